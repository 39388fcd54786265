//! The dialogue of one game of SameGame.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use model::{History, Move, example_moves};
use screen::messages::{coach, puzzles, retry as retry_words};
use view::SameGameTextView;
use view::messages::samegame as words;

use super::console::Console;
use crate::command::{Command, NEXT_MISTAKE, Parsed, Parser};
use crate::session::{Clue, Clues, HintStyle, Retry, SameGameBackend, Session, Step};
use crate::tokens::Token;

/// Too short to hold up a person who has just been shown a board.
const ALERT_PATIENCE: Duration = Duration::from_millis(50);

pub(super) fn run(
    session: &mut Session<History, impl SameGameBackend>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    greet(session, None, console)?;
    run_without_greeting(session, console)
}

pub(super) fn run_without_greeting(
    session: &mut Session<History, impl SameGameBackend>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    session.work_ahead();
    Dialogue::new(session, console, None).run()?;
    Ok(())
}

/// The dialogue for the present mistake of `retry`, which the game stands just before.
pub(super) fn run_retry(
    session: &mut Session<History>,
    retry: &Retry,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<Exit> {
    console.remark(&retry_words::introduction(retry.exercise()))?;
    if console.typed {
        console.say(&retry_words::how_to_get_help(retry.exercise()))?;
    }
    Dialogue::new(session, console, Some(retry)).run()
}

/// Tells a person the deal, the rules and the commands.
pub(super) fn greet(
    session: &Session<History, impl SameGameBackend>,
    retry: Option<&Retry>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.announce_deal(session.saved_header());
    if console.look.is_terminal() && !session.position().is_game_over() {
        let window = (console.window)();
        console.say(&words::greeting(session.position(), &examples(session, retry), window))?;
    }
    Ok(())
}

/// A puzzle or a retry asks for one right move, which an example would give away or lead away from.
fn examples(session: &Session<History, impl SameGameBackend>, retry: Option<&Retry>) -> Vec<Move> {
    if session.puzzle().is_some() || retry.is_some() {
        return Vec::new();
    }
    example_moves(session.position())
}

/// Why a dialogue has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    /// The game is over, or the player has quit.
    Ended,
    /// The player wants the next mistake, and there is one.
    NextMistake,
}

struct Dialogue<'a, 'c, B, R, W> {
    session: &'a mut Session<History, B>,
    console: &'a mut Console<'c, R, W>,
    parser: Parser,
    /// The move to mark on the board, until the position changes.
    hint: Option<Move>,
    hint_style: HintStyle,
    clues: Clues,
    retry: Option<&'a Retry>,
    /// Whether the last move was a new try at the mistake, and did not put it right.
    has_missed: bool,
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
    NextMistake,
    Quit,
}

impl<'a, 'c, B: SameGameBackend, R: BufRead, W: Write> Dialogue<'a, 'c, B, R, W> {
    fn new(
        session: &'a mut Session<History, B>,
        console: &'a mut Console<'c, R, W>,
        retry: Option<&'a Retry>,
    ) -> Self {
        let puzzle = session.puzzle();
        // A program that asks for a hint counts on getting a move.
        let nudges = (retry.is_some() || puzzle.is_some()) && console.typed;
        let hint_style = if nudges { HintStyle::NudgeFirst } else { HintStyle::Direct };
        Self {
            session,
            console,
            parser: Parser::default(),
            hint: None,
            hint_style,
            clues: Clues::new(hint_style, puzzle),
            retry,
            has_missed: false,
            has_skipped: false,
        }
    }

    fn is_over(&self) -> bool {
        self.session.position().is_game_over()
    }

    /// The end of the game does not cut a person's retry short.
    fn has_ended(&self) -> bool {
        let has_more_to_try = self.has_missed || self.has_next_mistake();
        self.is_over() && !(self.console.typed && has_more_to_try)
    }

    fn has_next_mistake(&self) -> bool {
        self.retry.is_some_and(|retry| retry.exercise().has_next())
    }

    /// The game's clock runs for as long as the dialogue does.
    fn run(&mut self) -> io::Result<Exit> {
        self.session.set_in_view(true);
        let exit = self.take_commands();
        self.session.set_in_view(false);
        exit
    }

    fn take_commands(&mut self) -> io::Result<Exit> {
        let mut reply = Reply::Done;
        while reply != Reply::Quit && !self.has_ended() {
            if reply != Reply::Waiting {
                self.show_state()?;
                self.alert_if_clearing_is_lost()?;
                if let Some(retry) = self.retry
                    && self.is_over()
                {
                    self.console.say(retry_words::game_over(retry.exercise()))?;
                }
            }
            reply = if self.console.typed { self.take_line()? } else { self.take_token()? };
            if reply == Reply::NextMistake {
                return Ok(Exit::NextMistake);
            }
        }
        self.session.set_in_view(false);
        self.console.say(if self.is_over() { words::GAME_OVER } else { words::GAME_QUIT })?;
        self.show_state()?;
        self.console.flush()?;
        Ok(Exit::Ended)
    }

    fn show_state(&mut self) -> io::Result<()> {
        let position = self.session.position();
        let view = SameGameTextView::new(self.console.look).with_hint(self.hint);
        self.console.show(&view.state(position))?;
        if self.console.look.is_terminal()
            && let Some(puzzle) = self.session.puzzle()
        {
            self.console.say(&puzzles::goal(puzzle))?;
        }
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
        match self.console.ask("", &mut || self.session.idle())? {
            Some(token) => self.feed(&token),
            None => Ok(Reply::Quit),
        }
    }

    /// A person gets one board for a whole line, and a mistake drops the rest of the line.
    fn take_line(&mut self) -> io::Result<Reply> {
        let prompt = words::prompt(self.parser.unfinished());
        let Some(line) = self.console.ask_line(&prompt, &mut || self.session.idle())? else {
            return Ok(Reply::Quit);
        };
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
            Parsed::Unknown if self.retry.is_some() && token.is(NEXT_MISTAKE) => {
                self.next_mistake()
            }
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

    fn next_mistake(&mut self) -> io::Result<Reply> {
        if self.has_next_mistake() {
            return Ok(Reply::NextMistake);
        }
        self.console.say(retry_words::NO_NEXT_MISTAKE)?;
        Ok(Reply::Refused)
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
            Command::Help => self.give_help()?,
        }
        Ok(Reply::Done)
    }

    fn give_help(&mut self) -> io::Result<()> {
        let position = self.session.position();
        self.console.say(&words::help(position, (self.console.window)()))?;
        if self.console.look.is_terminal() {
            self.console.say(&words::guidance(position, &examples(self.session, self.retry)))?;
        }
        Ok(())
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
        self.clues = Clues::new(self.hint_style, self.session.puzzle());
        if self.console.look.is_terminal()
            && let Some(outcome) = outcome
            && let Some(&action) = self.session.game().moves().last()
            && let Some(points) = words::scored(action, &outcome)
        {
            self.console.say(&points)?;
        }
        self.judge_retry()?;
        Ok(Reply::Done)
    }

    /// Gives the verdict on the last move, if it was a new try at the mistake.
    fn judge_retry(&mut self) -> io::Result<()> {
        self.has_missed = false;
        let Some(retry) = self.retry else { return Ok(()) };
        let Some(pending) = self.session.judge_retry(retry) else { return Ok(()) };
        self.console.flush()?;
        let Some(attempt) = pending.wait() else {
            return self.console.remark(retry_words::JUDGING_FAILED);
        };
        self.has_missed = !attempt.is_good();
        let verdict = if self.console.typed {
            retry_words::verdict_and_keys(retry.exercise(), attempt)
        } else {
            retry_words::verdict(retry.exercise(), attempt)
        };
        self.console.remark(&verdict)
    }

    fn give_hint(&mut self) -> io::Result<()> {
        let Some(clue) = self.next_clue() else {
            self.hint = None;
            return self.console.say(words::NO_HINT);
        };
        self.hint = clue.action();
        self.console.say(&clue.words())
    }

    fn next_clue(&mut self) -> Option<Clue> {
        if let Some(clue) = self.clues.at_once(self.session, self.retry) {
            return Some(clue);
        }
        let hint = self.session.ask_for_hint().wait()?;
        self.clues.for_hint(self.session, hint)
    }
}
