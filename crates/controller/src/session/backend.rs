//! What stands behind a session: the binary's records and coach, or a library user's hooks.

use std::time::Duration;

use model::memory::MemoryGame;
use model::{Attempt, Hint, History, Mistake, Move};
use records::learning::Report;
use records::record::Header;
use records::scores::Standing;

use crate::ports::{Failure, Pending};

/// Keeps a game of the kind `G`.
pub trait Backend<G> {
    /// Keeps the game after a change.
    fn save(&mut self, game: &G);

    /// Keeps the game after it has had a hint.
    fn save_hint(&mut self, game: &G) {
        self.save(game);
    }

    /// Is told that the dialogue is about to read more input.
    fn idle(&mut self, _game: &G) {}

    /// Learns whether the player has the board before them, which the clock follows.
    fn set_in_view(&mut self, _is_in_view: bool, _game: &G) {}

    /// The time of a finished game, if it was timed and the player wants to see it.
    fn time_to_show(&self) -> Option<Duration> {
        None
    }

    /// What the game's record says; `None` for a game that a library user has started.
    fn saved_header(&self) -> Option<&Header> {
        None
    }
}

/// Gives hints in SameGame.
pub trait SameGameBackend: Backend<History> {
    /// Starts looking for the best way to go on.
    fn ask_for_hint(&mut self, history: &History) -> Pending<Hint>;

    /// Starts comparing `action` with the better move of a `mistake` in `history`.
    fn judge_retry(
        &self,
        _history: &History,
        _mistake: Mistake,
        _action: Move,
    ) -> Pending<Attempt> {
        Pending::settled(None)
    }

    /// Is told of each new position, and may work ahead on it.
    fn work_ahead(&mut self, _history: &History) {}

    /// Whether to tell the player now that a clearable deal can no longer be cleared. It is true
    /// once for each time that this is proved, and waits up to `patience` for the proof.
    fn take_clearing_alert(&mut self, _patience: Duration) -> bool {
        false
    }
}

/// Deals and judges the games of a run of memory.
pub trait MemoryBackend: Backend<MemoryGame> {
    /// Puts the next game in place of `game`.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    fn next_deal(&mut self, game: &mut MemoryGame) -> Result<(), Failure>;

    /// How the finished game ranks among the saved ones; `None` if no scores are kept.
    fn rank(&mut self) -> Option<Standing> {
        None
    }

    /// What the finished game taught; `None` unless it is a learning game.
    fn report(&mut self, _game: &MemoryGame) -> Option<Report> {
        None
    }

    /// Where no scores are kept: the fewest turns in any game before this run.
    fn earlier_best(&mut self) -> Option<usize> {
        None
    }
}
