//! Line mode: a session plugged into the two controllers, and what a person is told around them.

mod analysis;
mod deck_preview;
mod learning;
mod memory;
mod replay;
mod samegame;

use std::io::{self, BufRead, Write};

use controller::{Audience, Command, Console, Saver, Stop, parse_commands};
use records::record::Recorded;
use scene::messages::saved::LeftGame;
use scene::messages::{calendar, scores, setup};
use view::Look;
use view::messages::memory::GOODBYE;

use crate::session::{AnySession, Recorder};

pub use analysis::{exercise, watch};
pub use deck_preview::preview;
pub use replay::replay;
pub use samegame::climb;

/// Plays until the game ends, the player quits or the input ends.
pub fn play(
    session: AnySession,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match session {
        AnySession::SameGame(session) => samegame::play(session, console),
        AnySession::Memory(session) if session.is_learning() => learning::play(session, console),
        AnySession::Memory(session) => memory::play(session, console),
    }
}

impl<G: Recorded> Saver<G> for Recorder {
    fn save(&mut self, game: &G) {
        Recorder::save(self, game);
    }

    fn save_hint(&mut self, game: &G) {
        Recorder::save_hint(self, game);
    }

    fn idle(&mut self, game: &G) {
        Recorder::idle(self, game);
    }

    fn stop(&mut self, game: &G) {
        self.set_in_view(false, game);
    }
}

/// Tells a terminal the day of a daily game, and the command that deals the game again, if any does.
fn announce_deal(recorder: &Recorder, console: &Console<impl BufRead, impl Write>) {
    let game = recorder.header();
    if console.look().is_terminal()
        && let Some(seed) = game.seed_to_share()
    {
        if let Some(day) = game.day() {
            console.note(&calendar::heading(game.setup(), day));
        }
        console.note(&setup::this_deal(game.setup(), seed));
    }
}

/// The first tries of the others at the deal of a finished game. No command among them is wrapped.
fn tries_of_others(recorder: &Recorder, look: Look) -> String {
    let tries = recorder.others.iter().map(scores::other_try);
    tries.map(|[result, command]| format!("{}{command}\n", look.lines(&result))).collect()
}

/// The time and the hints that a finished game took, in sentences.
fn what_it_took(recorder: &Recorder) -> impl Iterator<Item = String> + use<> {
    let time = recorder.time().map(|time| scores::time(time.elapsed));
    time.into_iter().chain(scores::what_it_took(recorder.header()))
}

/// Whether `line` is this `command` alone, spelled as it is in a game.
fn is_command(line: &str, command: Command) -> bool {
    parse_commands(line.lines()).is_some_and(|commands| commands == [command])
}

/// Waits for a key, and tells whether it was any but the one that quits.
fn goes_on(console: &mut Console<impl BufRead, impl Write>) -> io::Result<bool> {
    match console.pause() {
        Ok(()) => Ok(true),
        Err(Stop::Quit) => Ok(false),
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// Ends a run of memory, unless it has failed.
fn say_goodbye(
    outcome: Result<(), Stop>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match outcome {
        Ok(()) | Err(Stop::Quit) => console.say(GOODBYE),
        Err(Stop::Failed(error)) => Err(error),
    }
}

fn say_how_to_resume(
    recorder: &Recorder,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.flush()?;
    if recorder.ports.audience == Audience::Program || recorder.header().progress.finished {
        return Ok(());
    }
    let record = recorder.path();
    let name = recorder.ports.flags.player.as_ref();
    let game = LeftGame { header: recorder.header(), record: record.as_deref(), name };
    if let Some(way_back) = game.way_back() {
        console.note(&way_back);
    }
    Ok(())
}
