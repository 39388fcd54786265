//! The dialogue of one game of SameGame.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::{History, Move, SameGameModel, example_moves};
use view::messages::samegame as words;
use view::{Look, SameGameTextView, Window};

use crate::command::{Command, Parsed, Parser, Step};
use crate::console::{Audience, Console};
use crate::hooks::{Adviser, Keyboard, OwnCommand, Saver};
use crate::tokens::Token;

/// Plays one game of any SameGame model in line mode.
///
/// ```
/// use controller::SameGameController;
/// use model::GravitySameGame;
///
/// let game = GravitySameGame::new("R R G R".parse()?, 2)?;
/// let input = "swap 1 3 1 4  undo  quit".as_bytes();
/// let history = SameGameController::new(Box::new(game), input, std::io::sink()).run()?;
/// assert!(history.used_undo());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct SameGameController<'a, R, W> {
    history: History,
    console: Console<'a, R, W>,
    saver: &'a mut dyn Saver,
    adviser: &'a mut dyn Adviser,
    parser: Parser,
    /// The move to mark on the board, until the position changes.
    hint: Option<Move>,
    /// Whether a token has been skipped since the last read. Of a typed line, only the first is remarked on.
    has_skipped: bool,
}

/// What became of a token.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    /// The command needs more numbers.
    Waiting,
    Done,
    Refused,
    /// A command of the adviser's has ended the dialogue.
    Left,
    Quit,
}

impl<'a, R: BufRead, W: Write> SameGameController<'a, R, W> {
    /// A dialogue for a new game.
    pub fn new(game: Box<dyn SameGameModel>, input: R, output: W) -> Self {
        Self::resume(History::new(game), input, output)
    }

    /// A dialogue that goes on with a game.
    pub fn resume(history: History, input: R, output: W) -> Self {
        Self {
            history,
            console: Console::new(input, output),
            // These closures take no memory, so nothing is leaked.
            saver: Box::leak(Box::new(|_: &History| {})),
            adviser: Box::leak(Box::new(|_: &History| None)),
            parser: Parser::default(),
            hint: None,
            has_skipped: false,
        }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.console.look = look;
        self
    }

    /// Fits messages and boards to the size that `window` gives at each moment.
    #[must_use]
    pub fn with_window(mut self, window: fn() -> Option<Window>) -> Self {
        self.console.window = window;
        self
    }

    /// For a person at a terminal, whose keys and edited lines come from `keyboard`.
    #[must_use]
    pub fn with_keyboard(mut self, keyboard: &'a mut dyn Keyboard) -> Self {
        self.console.set_keyboard(keyboard);
        self
    }

    /// Prompts for each line, for a person who types at a terminal.
    #[must_use]
    pub fn with_prompt(mut self, prompt: bool) -> Self {
        self.console.audience = if prompt { Audience::Person } else { Audience::Program };
        self
    }

    /// Hands the game to `saver` after each change.
    #[must_use]
    pub fn with_saver(self, saver: &'a mut dyn Saver) -> Self {
        Self { saver, ..self }
    }

    /// Answers `h` from `adviser`. Without one, there are no hints.
    #[must_use]
    pub fn with_adviser(self, adviser: &'a mut dyn Adviser) -> Self {
        Self { adviser, ..self }
    }

    /// Plays until the game is over, the player quits or the input ends, and hands the game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn run(mut self) -> io::Result<History> {
        if !self.adviser.sets_task() {
            let greeting =
                words::greeting(self.history.game(), &self.examples(), self.console.look());
            self.console.say_if_any(greeting)?;
        }
        self.saver.start(&self.history);
        let last_reply = self.take_commands();
        self.saver.stop(&self.history);
        if last_reply? != Reply::Left {
            self.console.say(if self.is_over() { words::GAME_OVER } else { words::GAME_QUIT })?;
            self.show_state()?;
        }
        self.console.flush()?;
        Ok(self.history)
    }

    fn take_commands(&mut self) -> io::Result<Reply> {
        let mut reply = Reply::Done;
        while !matches!(reply, Reply::Quit | Reply::Left) && !self.has_ended() {
            if reply != Reply::Waiting {
                self.show_state()?;
            }
            self.has_skipped = false;
            reply = match self.console.audience {
                Audience::Program => self.take_token()?,
                Audience::Person => self.take_line(reply)?,
            };
        }
        Ok(reply)
    }

    fn is_over(&self) -> bool {
        self.history.game().is_game_over()
    }

    fn has_ended(&self) -> bool {
        self.is_over() && !self.adviser.keeps_open()
    }

    fn show_state(&mut self) -> io::Result<()> {
        let game = self.history.game();
        let view = SameGameTextView::new(self.console.look()).with_hint(self.hint);
        self.console.show(&view.state(game))?;
        self.console.say_if_any(self.adviser.caption())?;
        self.console.say_if_any(view.too_wide(game.size()))
    }

    /// A program gets a board after each command. The end of input quits.
    fn take_token(&mut self) -> io::Result<Reply> {
        match self.console.ask("", &mut || self.saver.idle(&self.history))? {
            Some(token) => self.feed(&token),
            None => Ok(Reply::Quit),
        }
    }

    /// A person gets one board for a whole line, and a mistake drops the rest of the line.
    fn take_line(&mut self, last_reply: Reply) -> io::Result<Reply> {
        if last_reply != Reply::Waiting {
            // The adviser may take a moment, so the board goes out first.
            self.console.flush()?;
            self.console.say_if_any(self.adviser.comment(&self.history))?;
        }
        let prompt = words::prompt(self.parser.unfinished());
        let line = self.console.ask_line(&prompt, &mut || self.saver.idle(&self.history))?;
        let Some(line) = line else { return Ok(Reply::Quit) };
        let mut reply = Reply::Waiting;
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
        self.console.say_if_any(dropped.as_ref().map(words::skipped_command))?;
        match parsed {
            Parsed::Command(command) => self.obey(command),
            Parsed::Waiting => Ok(Reply::Waiting),
            Parsed::Unknown => self.take_unknown(token),
            Parsed::NoNumber { due } => {
                if !self.has_skipped {
                    self.console.say(&words::skipped_token(token.text(), due))?;
                }
                self.has_skipped = true;
                Ok(Reply::Waiting)
            }
        }
    }

    fn take_unknown(&mut self, token: &Token) -> io::Result<Reply> {
        let game = self.history.game();
        let answer = match (self.adviser.command(token.text()), self.console.audience) {
            (Some(OwnCommand::Leave), _) => return Ok(Reply::Left),
            (Some(OwnCommand::Say(answer)), _) => answer,
            (None, Audience::Person) if token.is_integer() => words::stray_numbers(game),
            (None, _) => words::unknown_command(token.text(), game),
        };
        self.console.say(&answer)?;
        Ok(Reply::Refused)
    }

    fn obey(&mut self, command: Command) -> io::Result<Reply> {
        match command {
            Command::Quit => return Ok(Reply::Quit),
            Command::Step(step) => return self.take_step(step),
            Command::Hint => self.give_hint()?,
            Command::Help => {
                let help = words::help(self.history.game(), &self.examples(), self.console.look());
                self.console.say(&help)?;
            }
        }
        Ok(Reply::Done)
    }

    fn take_step(&mut self, step: Step) -> io::Result<Reply> {
        let outcome = match step.take(&mut self.history) {
            Ok(outcome) => outcome,
            Err(refusal) => {
                self.console.say(&words::refused(refusal))?;
                return Ok(Reply::Refused);
            }
        };
        self.hint = None;
        self.saver.save(&self.history);
        if let Some(outcome) = outcome
            && let Some(&action) = self.history.moves().last()
        {
            self.console.say_if_any(words::scored(action, &outcome, self.console.look))?;
        }
        if self.adviser.sets_task() {
            // Its verdict may take a while.
            self.console.flush()?;
        }
        self.console.say_if_any(self.adviser.follow(&self.history))?;
        Ok(Reply::Done)
    }

    fn give_hint(&mut self) -> io::Result<()> {
        let Some(clue) = self.adviser.clue(&self.history) else {
            self.hint = None;
            return self.console.say(words::NO_HINT);
        };
        self.history.mark_hinted();
        self.saver.save_hint(&self.history);
        self.hint = clue.action;
        self.console.say(&clue.text)
    }

    /// An example would give the answer to a task away, or lead away from it. A pipe is given none.
    fn examples(&self) -> Vec<Move> {
        if self.adviser.sets_task() || !self.console.look.is_terminal() {
            Vec::new()
        } else {
            example_moves(self.history.game())
        }
    }
}

impl<R, W> fmt::Debug for SameGameController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SameGameController").field(&self.history).finish_non_exhaustive()
    }
}
