//! The dialogue of one game of SameGame.

use crate::tokens::Token;
use std::io::{self, BufRead, Write};

use model::{History, Move, Outcome, Refusal, SameGameState};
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
    play: &mut dyn SameGamePlay,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    Dialogue { play, console, parser: Parser::default(), hint: None, has_skipped: false }.run()
}

struct Dialogue<'a, 'c, R, W> {
    play: &'a mut dyn SameGamePlay,
    console: &'a mut Console<'c, R, W>,
    parser: Parser,
    /// The move to mark on the board, until the position changes.
    hint: Option<Move>,
    /// Whether a token of this typed line has been skipped. Only the first is remarked on.
    has_skipped: bool,
}

/// What became of a token.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    /// The command needs more numbers.
    Waiting,
    Done,
    Refused,
    Quit,
}

impl<R: BufRead, W: Write> Dialogue<'_, '_, R, W> {
    fn game(&self) -> &dyn SameGameState {
        self.play.history().game()
    }

    fn run(&mut self) -> io::Result<()> {
        if self.console.look.is_terminal() && !self.game().is_game_over() {
            self.console.say(&words::greeting(self.game(), (self.console.window)()))?;
        }
        let mut reply = Reply::Done;
        while reply != Reply::Quit && !self.game().is_game_over() {
            if reply != Reply::Waiting {
                self.show_state()?;
            }
            reply = if self.console.typed { self.take_line()? } else { self.take_token()? };
        }
        self.console.say(if reply == Reply::Quit { words::GAME_QUIT } else { words::GAME_OVER })?;
        self.show_state()?;
        self.console.flush()
    }

    fn show_state(&mut self) -> io::Result<()> {
        let view = SameGameTextView::new(self.console.look).with_hint(self.hint);
        self.console.show(&view.state(self.game()))?;
        let width = view.width(self.game().size());
        match (self.console.window)() {
            Some(window) if width > window.cols => self.console.say(words::TOO_WIDE),
            _ => Ok(()),
        }
    }

    /// A program gets a board after each command. The end of input quits.
    fn take_token(&mut self) -> io::Result<Reply> {
        self.console.ask("")?.map_or(Ok(Reply::Quit), |token| self.feed(&token))
    }

    /// A person gets one board for a whole line, and a mistake drops the rest of the line.
    fn take_line(&mut self) -> io::Result<Reply> {
        let prompt = words::prompt(self.parser.unfinished());
        let Some(line) = self.console.ask_line(&prompt)? else { return Ok(Reply::Quit) };
        let mut reply = Reply::Waiting;
        self.has_skipped = false;
        for token in self.parser.spell_out(line) {
            match self.feed(&token)? {
                Reply::Waiting => {}
                Reply::Done if !self.game().is_game_over() => reply = Reply::Done,
                last => return Ok(last),
            }
        }
        Ok(reply)
    }

    fn feed(&mut self, token: &Token) -> io::Result<Reply> {
        let (dropped, parsed) = self.parser.feed(token);
        if let Some(unfinished) = dropped {
            self.console.say(&words::skipped_command(&unfinished))?;
        }
        let (reply, message) = match parsed {
            Parsed::Command(command) => self.obey(command),
            Parsed::Unknown if self.console.typed && token.is_integer() => {
                (Reply::Refused, Some(words::stray_numbers(self.game())))
            }
            Parsed::Unknown => {
                (Reply::Refused, Some(words::unknown_command(token.text(), self.game())))
            }
            Parsed::NoNumber { row_is_due } if !self.has_skipped => {
                self.has_skipped = self.console.typed;
                let due =
                    if row_is_due { words::Coordinate::Row } else { words::Coordinate::Column };
                (Reply::Waiting, Some(words::skipped_token(token.text(), due)))
            }
            Parsed::NoNumber { .. } | Parsed::Waiting => (Reply::Waiting, None),
        };
        message.map_or(Ok(()), |message| self.console.say(&message))?;
        Ok(reply)
    }

    /// Carries a command out, and returns what to say about it.
    fn obey(&mut self, command: Command) -> (Reply, Option<String>) {
        let message =
            match command {
                Command::Quit => return (Reply::Quit, None),
                Command::Help => Some(words::help(self.game(), (self.console.window)())),
                Command::Hint => {
                    let hint = self.play.hint();
                    self.hint = hint.map(|(action, _)| action);
                    Some(hint.map_or(words::NO_HINT.into(), |(action, score)| {
                        coach::hint(action, score)
                    }))
                }
                Command::Step(step) => match self.play.step(step) {
                    Ok(outcome) => {
                        self.hint = None;
                        let last = self.play.history().moves().last().zip(outcome);
                        let on_terminal = last.filter(|_| self.console.look.is_terminal());
                        on_terminal.and_then(|(&action, outcome)| words::scored(action, &outcome))
                    }
                    Err(refusal) => return (Reply::Refused, Some(words::refused(refusal))),
                },
            };
        (Reply::Done, message)
    }
}
