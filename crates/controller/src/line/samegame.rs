//! The dialogue of one game of SameGame.

use std::io::{self, BufRead, Write};

use model::{History, Move, Outcome, Refusal};
use view::SameGameTextView;
use view::messages::{coach, samegame as words};

use super::Console;
use crate::command::{Command, Parsed, Parser};
use crate::session::Step;

/// The game behind the dialogue.
pub(super) trait SameGamePlay {
    fn history(&self) -> &History;

    fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal>;

    /// The best move, and the final score that it leads to.
    fn hint(&mut self) -> Option<(Move, i64)>;
}

pub(super) fn run(
    play: &mut impl SameGamePlay,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let view = SameGameTextView::new(console.look);
    if console.look.is_terminal() && !play.history().game().is_game_over() {
        console.say(&words::greeting(play.history().game()))?;
    }
    let last_words = loop {
        if play.history().game().is_game_over() {
            break words::GAME_OVER;
        }
        console.show(&view.state(play.history().game()))?;
        let reply = match read_command(console)? {
            Ok(Command::Quit) => break words::GAME_QUIT,
            Ok(Command::Help) => Some(words::help(play.history().game())),
            Ok(Command::Hint) => Some(hint(play)),
            Ok(Command::Step(step)) => take_step(play, step, console.look.is_terminal()),
            Err(token) => Some(words::unknown_command(&token, play.history().game())),
        };
        if let Some(reply) = reply {
            console.say(&reply)?;
        }
    };
    console.say(last_words)?;
    console.show(&view.state(play.history().game()))?;
    console.flush()
}

/// The next command, or the token that is none. The end of input quits.
fn read_command(
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<Result<Command, String>> {
    let mut parser = Parser::default();
    loop {
        let prompt = if console.typed { words::prompt(parser.unfinished()) } else { String::new() };
        let Some(token) = console.ask(&prompt)? else { return Ok(Ok(Command::Quit)) };
        let (dropped, parsed) = parser.feed(&token);
        if let Some(unfinished) = dropped {
            console.say(&words::skipped_command(&unfinished))?;
        }
        match parsed {
            Parsed::Command(command) => return Ok(Ok(command)),
            Parsed::Unknown => return Ok(Err(token.text().into())),
            Parsed::Waiting => {}
            Parsed::NoNumber { row_is_due } => {
                console.say(&words::skipped_token(token.text(), row_is_due))?
            }
        }
    }
}

fn hint(play: &mut impl SameGamePlay) -> String {
    play.hint().map_or(words::NO_HINT.into(), |(action, score)| coach::hint(action, score))
}

/// Returns what to say about it. Only a terminal is told the points.
fn take_step(play: &mut impl SameGamePlay, step: Step, on_terminal: bool) -> Option<String> {
    match play.step(step) {
        Ok(outcome) if on_terminal => words::scored(*play.history().moves().last()?, &outcome?),
        Ok(_) => None,
        Err(refusal) => Some(words::refused(refusal)),
    }
}
