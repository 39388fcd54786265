//! Line mode: a session plugged into the two controllers, and what a person is told around them.

mod analysis;
mod deck_preview;
mod memory;
mod replay;
mod samegame;

use std::io::{self, BufRead, Write};

use controller::{Audience, Keyboard, SameGameController};
use model::History;
use screen::messages::saved::LeftGame;
use screen::messages::{calendar, scores, setup};
use view::{Look, Window};

use crate::session::{AnySession, Recorder};

pub use analysis::{exercise, watch};
pub use deck_preview::preview;
pub use replay::replay;
pub use samegame::climb;

/// All that the dialogues are given, one after the other.
pub struct Console<'a, R, W> {
    pub input: R,
    pub output: W,
    pub look: Look,
    /// The size of the window at this moment, if the output goes to one.
    pub window: fn() -> Option<Window>,
    /// A person's.
    pub keyboard: Option<&'a mut dyn Keyboard>,
    /// Takes the remarks that are no part of the dialogue, such as the seed.
    pub note: fn(&str),
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    /// Without a window, a keyboard or remarks.
    pub fn new(input: R, output: W, look: Look) -> Self {
        Self { input, output, look, window: || None, keyboard: None, note: |_| {} }
    }

    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { keyboard: Some(keyboard), ..self }
    }

    /// A dialogue for `game` on this console.
    fn samegame_controller(&mut self, game: History) -> SameGameController<'_, &mut R, &mut W> {
        let controller = SameGameController::resume(game, &mut self.input, &mut self.output)
            .with_look(self.look)
            .with_window(self.window);
        match &mut self.keyboard {
            Some(keyboard) => controller.with_keyboard(*keyboard),
            None => controller,
        }
    }

    fn look(&self) -> Look {
        self.look.with_window((self.window)())
    }

    fn show(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())
    }

    /// A line without its end; `None` at the end of input.
    fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.output.flush()?;
        if let Some(editor) = self.keyboard.as_mut().filter(|keyboard| keyboard.edits_lines()) {
            return editor.read_line(prompt);
        }
        self.show(prompt)?;
        self.output.flush()?;
        (&mut self.input).lines().next().transpose()
    }

    fn say(&mut self, message: &str) -> io::Result<()> {
        self.show(&self.look().lines(message))
    }
}

/// Plays until the game ends, the player quits or the input ends.
pub fn play(
    session: AnySession,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match session {
        AnySession::SameGame(session) => samegame::play(session, console),
        AnySession::Memory(session) => memory::play(session, console),
    }
}

/// Tells a terminal the day of a daily game, and the command that deals the game again, if any does.
fn announce_deal(recorder: &Recorder, look: Look, note: fn(&str)) {
    let game = recorder.header();
    if look.is_terminal()
        && let Some(seed) = game.seed_to_share()
    {
        if let Some(day) = game.day() {
            note(&calendar::heading(game.setup(), day));
        }
        note(&setup::this_deal(game.setup(), seed));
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

fn say_how_to_resume(
    recorder: &Recorder,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.output.flush()?;
    if recorder.ports.audience == Audience::Program || recorder.header().progress.finished {
        return Ok(());
    }
    let record = recorder.path();
    let name = recorder.ports.flags.player.as_ref();
    let game = LeftGame { header: recorder.header(), record: record.as_deref(), name };
    if let Some(way_back) = game.way_back() {
        (console.note)(&way_back);
    }
    Ok(())
}
