//! Times a game while its board is in view.

use std::time::Duration;

use records::record::Header;

/// The time itself is kept in the header. This knows how much has yet to be added to it.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    pub(super) is_in_view: bool,
    /// The uptime at which the header's time was right, while the clock runs.
    running_since: Option<Duration>,
}

impl Stopwatch {
    /// `None` for a game that is not timed.
    pub(super) fn read(&self, game: &Header, uptime: Duration) -> Option<GameTime> {
        let counted = game.facts.time?;
        let uncounted = uptime.saturating_sub(self.running_since.unwrap_or(uptime));
        let is_running = self.running_since.is_some();
        Some(GameTime { elapsed: counted.saturating_add(uncounted), is_running })
    }

    pub(super) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Adds the time that has passed to `game`, and stops.
    fn stop(&mut self, game: &mut Header, uptime: Duration) {
        game.facts.time = self.read(game, uptime).map(|time| time.elapsed);
        self.running_since = None;
    }

    /// Adds the time that has passed to `game`, and runs on if that is timed, unfinished and in view.
    pub(super) fn update(&mut self, game: &mut Header, uptime: Duration) {
        self.stop(game, uptime);
        if self.is_in_view && game.facts.time.is_some() && !game.progress.finished {
            self.running_since = Some(uptime);
        }
    }
}

/// How long a game has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameTime {
    pub elapsed: Duration,
    pub is_running: bool,
}
