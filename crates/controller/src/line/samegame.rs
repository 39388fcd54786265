//! The dialogue of one game of SameGame.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use model::{History, Move};
use view::SameGameTextView;
use view::messages::{coach, samegame as words};

use super::console::Console;
use crate::command::{Command, Parsed, Parser};
use crate::session::{SameGameBackend, Session, Step};
use crate::tokens::Token;

/// Too short to hold up a person who has just been shown a board.
const ALERT_PATIENCE: Duration = Duration::from_millis(50);

pub(super) fn run(
    session: &mut Session<History, impl SameGameBackend>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.announce_deal(session.saved_header());
    session.work_ahead();
    Dialogue { session, console, parser: Parser::default(), hint: None, has_skipped: false }.run()
}

struct Dialogue<'a, 'c, B, R, W> {
    session: &'a mut Session<History, B>,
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

impl<B: SameGameBackend, R: BufRead, W: Write> Dialogue<'_, '_, B, R, W> {
    fn is_over(&self) -> bool {
        self.session.position().is_game_over()
    }

    fn run(&mut self) -> io::Result<()> {
        if self.console.look.is_terminal() && !self.is_over() {
            let window = (self.console.window)();
            self.console.say(&words::greeting(self.session.position(), window))?;
        }
        let mut reply = Reply::Done;
        while reply != Reply::Quit && !self.is_over() {
            if reply != Reply::Waiting {
                self.show_state()?;
                self.alert_if_clearing_is_lost()?;
            }
            reply = if self.console.typed { self.take_line()? } else { self.take_token()? };
        }
        let ending = if reply == Reply::Quit { words::GAME_QUIT } else { words::GAME_OVER };
        self.console.say(ending)?;
        self.show_state()?;
        self.console.flush()
    }

    fn show_state(&mut self) -> io::Result<()> {
        let position = self.session.position();
        let view = SameGameTextView::new(self.console.look).with_hint(self.hint);
        self.console.show(&view.state(position))?;
        if let Some(window) = (self.console.window)()
            && view.width(position.size()) > window.cols
        {
            self.console.say(words::TOO_WIDE)?;
        }
        Ok(())
    }

    /// Nothing can be said once the prompt is up, so the coach gets a moment after the board is out.
    fn alert_if_clearing_is_lost(&mut self) -> io::Result<()> {
        if self.console.typed {
            self.console.flush()?;
            if self.session.take_clearing_alert(ALERT_PATIENCE) {
                self.console.say(coach::CLEARING_LOST)?;
            }
        }
        Ok(())
    }

    /// A program gets a board after each command. The end of input quits.
    fn take_token(&mut self) -> io::Result<Reply> {
        match self.console.ask("")? {
            Some(token) => self.feed(&token),
            None => Ok(Reply::Quit),
        }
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
                Reply::Done if !self.is_over() => reply = Reply::Done,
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
        match parsed {
            Parsed::Command(command) => self.obey(command),
            Parsed::Waiting => Ok(Reply::Waiting),
            Parsed::Unknown => self.refuse_token(token),
            Parsed::NoNumber { due } => {
                if !self.has_skipped {
                    self.console.say(&words::skipped_token(token.text(), due))?;
                }
                self.has_skipped = self.console.typed;
                Ok(Reply::Waiting)
            }
        }
    }

    fn refuse_token(&mut self, token: &Token) -> io::Result<Reply> {
        let position = self.session.position();
        let message = if self.console.typed && token.is_integer() {
            words::stray_numbers(position)
        } else {
            words::unknown_command(token.text(), position)
        };
        self.console.say(&message)?;
        Ok(Reply::Refused)
    }

    fn obey(&mut self, command: Command) -> io::Result<Reply> {
        match command {
            Command::Quit => return Ok(Reply::Quit),
            Command::Step(step) => return self.take_step(step),
            Command::Hint => self.give_hint()?,
            Command::Help => {
                let window = (self.console.window)();
                self.console.say(&words::help(self.session.position(), window))?;
            }
        }
        Ok(Reply::Done)
    }

    fn take_step(&mut self, step: Step) -> io::Result<Reply> {
        let outcome = match self.session.step(step) {
            Ok(outcome) => outcome,
            Err(refusal) => {
                self.console.say(&words::refused(refusal))?;
                return Ok(Reply::Refused);
            }
        };
        self.hint = None;
        if self.console.look.is_terminal()
            && let Some(outcome) = outcome
            && let Some(&action) = self.session.game().moves().last()
            && let Some(points) = words::scored(action, &outcome)
        {
            self.console.say(&points)?;
        }
        Ok(Reply::Done)
    }

    fn give_hint(&mut self) -> io::Result<()> {
        self.hint = None;
        if let Some(plan) = self.session.ask_for_hint().wait()
            && let Some(action) = self.session.take_hint(&plan)
        {
            self.hint = Some(action);
            self.console.say(&coach::hint(action, plan.score()))
        } else {
            self.console.say(words::NO_HINT)
        }
    }
}
