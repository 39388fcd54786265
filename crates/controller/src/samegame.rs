//! The dialogue of one game of SameGame.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::{History, Move, SameGameModel, example_moves};
use view::messages::samegame as words;
use view::{Look, SameGameTextView, Window};

use crate::command::{Command, Parsed, Parser, Step};
use crate::console::{Audience, Console};
use crate::hooks::{Adviser, Keyboard, Saver};
use crate::tokens::{Token, is_integer};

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
    saver: Option<&'a mut dyn Saver>,
    adviser: Option<&'a mut dyn Adviser>,
    parser: Parser,
    /// The line that stands below every board.
    caption: Option<String>,
    gives_examples: bool,
    /// The move to mark on the board, until the position changes.
    hint: Option<Move>,
    /// Whether a command still lacks numbers, so that the board is not shown again.
    is_waiting: bool,
    /// Whether a token has been skipped since the last read. Of a typed line, only the first is remarked on.
    has_skipped: bool,
}

/// What became of the input that a [step](SameGameController::step) read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// The command needs more numbers.
    Waiting,
    /// It has been carried out.
    Done,
    /// The rules do not allow it, and the player has been told why.
    Refused,
    /// This word is no command, and nothing has been said to it yet.
    Unknown(String),
    /// The player has quit, or the input has ended.
    Quit,
}

impl<'a, R: BufRead, W: Write> SameGameController<'a, R, W> {
    /// A dialogue for a new game.
    pub fn new(game: Box<dyn SameGameModel>, input: R, output: W) -> Self {
        Self::resume(History::new(game), input, output)
    }

    /// A dialogue that goes on with a game.
    pub fn resume(history: History, input: R, output: W) -> Self {
        Self::on(Console::new(input, output), history)
    }

    /// A dialogue that goes on with a game, on a console that has been set up already.
    pub fn on(console: Console<'a, R, W>, history: History) -> Self {
        Self {
            history,
            console,
            saver: None,
            adviser: None,
            parser: Parser::default(),
            caption: None,
            gives_examples: true,
            hint: None,
            is_waiting: false,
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
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { console: self.console.with_keyboard(keyboard), ..self }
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
        Self { saver: Some(saver), ..self }
    }

    /// Answers `h` from `adviser`. Without one, there are no hints.
    #[must_use]
    pub fn with_adviser(self, adviser: &'a mut dyn Adviser) -> Self {
        Self { adviser: Some(adviser), ..self }
    }

    /// Sets the line that stands below every board.
    #[must_use]
    pub fn with_caption(self, caption: Option<String>) -> Self {
        Self { caption, ..self }
    }

    /// Names no move in the greeting and the help, where the player is to find the right one.
    #[must_use]
    pub fn without_examples(self) -> Self {
        Self { gives_examples: false, ..self }
    }

    /// Greets the player, and then [plays](Self::play).
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn run(mut self) -> io::Result<History> {
        let greeting = words::greeting(self.history.game(), &self.examples(), self.console.look());
        self.console.say_if_any(greeting)?;
        self.play()
    }

    /// Plays until the game is over, the player quits or the input ends, and hands the game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn play(mut self) -> io::Result<History> {
        let outcome = match self.adviser.take() {
            Some(adviser) => self.take_steps(adviser),
            None => self.take_steps(&mut |_: &History| None),
        };
        if let Some(saver) = &mut self.saver {
            saver.stop(&self.history);
        }
        outcome?;
        self.finish()
    }

    fn take_steps(&mut self, adviser: &mut dyn Adviser) -> io::Result<()> {
        while !self.is_over() {
            match self.step(adviser)? {
                Reply::Quit => break,
                Reply::Unknown(word) => self.refuse(&word)?,
                Reply::Waiting | Reply::Done | Reply::Refused => {}
            }
        }
        Ok(())
    }

    /// Shows the board, and takes a program's next word or a person's next line.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn step(&mut self, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        if !self.is_waiting {
            self.show_state()?;
        }
        self.has_skipped = false;
        let reply = match self.console.audience {
            Audience::Program => self.take_token(adviser)?,
            Audience::Person => self.take_line(adviser)?,
        };
        self.is_waiting = reply == Reply::Waiting;
        Ok(reply)
    }

    /// Tells the player that `word` is no command.
    ///
    /// # Errors
    ///
    /// The writer's.
    pub fn refuse(&mut self, word: &str) -> io::Result<()> {
        let game = self.history.game();
        if self.console.audience == Audience::Person && is_integer(word) {
            self.console.say(&words::stray_numbers(game))
        } else {
            self.console.say(&words::unknown_command(word, game))
        }
    }

    /// Shows how the game stands at the end of the dialogue, and hands it back.
    ///
    /// # Errors
    ///
    /// The writer's.
    pub fn finish(mut self) -> io::Result<History> {
        self.console.say(if self.is_over() { words::GAME_OVER } else { words::GAME_QUIT })?;
        self.show_state()?;
        self.console.flush()?;
        Ok(self.history)
    }

    /// Whether the game is over.
    pub fn is_over(&self) -> bool {
        self.history.game().is_game_over()
    }

    /// For what a program has to say between two steps.
    pub fn console(&mut self) -> &mut Console<'a, R, W> {
        &mut self.console
    }

    fn show_state(&mut self) -> io::Result<()> {
        let game = self.history.game();
        let view = SameGameTextView::new(self.console.look()).with_hint(self.hint);
        self.console.show(&view.state(game))?;
        self.console.say_if_any(self.caption.as_ref())?;
        self.console.say_if_any(view.too_wide(game.size()))
    }

    /// A program gets a board after each command. The end of input quits.
    fn take_token(&mut self, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        match self.console.ask("", &mut || idle(&mut self.saver, &self.history))? {
            Some(token) => self.feed(&token, adviser),
            None => Ok(Reply::Quit),
        }
    }

    /// A person gets one board for a whole line, and an unknown word or a refused move drops the rest of it.
    fn take_line(&mut self, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        if !self.is_waiting {
            // The adviser may take a moment, so the board goes out first.
            self.console.flush()?;
            self.console.say_if_any(adviser.comment(&self.history))?;
        }
        let prompt = words::prompt(self.parser.unfinished());
        let line = self.console.ask_line(&prompt, &mut || idle(&mut self.saver, &self.history))?;
        let Some(line) = line else { return Ok(Reply::Quit) };
        let mut reply = Reply::Waiting;
        for token in self.parser.spell_out(line) {
            match self.feed(&token, adviser)? {
                Reply::Waiting => {}
                Reply::Done if !self.is_over() => reply = Reply::Done,
                last => return Ok(last),
            }
        }
        Ok(reply)
    }

    fn feed(&mut self, token: &Token, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        let (dropped, parsed) = self.parser.feed(token);
        self.console.say_if_any(dropped.as_ref().map(words::skipped_command))?;
        match parsed {
            Parsed::Command(command) => self.obey(command, adviser),
            Parsed::Waiting => Ok(Reply::Waiting),
            Parsed::Unknown => Ok(Reply::Unknown(token.text().into())),
            Parsed::NoNumber { due } => {
                if !self.has_skipped {
                    self.console.say(&words::skipped_token(token.text(), due))?;
                }
                self.has_skipped = true;
                Ok(Reply::Waiting)
            }
        }
    }

    fn obey(&mut self, command: Command, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        match command {
            Command::Quit => return Ok(Reply::Quit),
            Command::Step(step) => return self.change_game(step, adviser),
            Command::Hint => self.give_hint(adviser)?,
            Command::Help => {
                let help = words::help(self.history.game(), &self.examples(), self.console.look());
                self.console.say(&help)?;
            }
        }
        Ok(Reply::Done)
    }

    fn change_game(&mut self, step: Step, adviser: &mut dyn Adviser) -> io::Result<Reply> {
        let outcome = match step.take(&mut self.history) {
            Ok(outcome) => outcome,
            Err(refusal) => {
                self.console.say(&words::refused(refusal))?;
                return Ok(Reply::Refused);
            }
        };
        self.hint = None;
        if let Some(saver) = &mut self.saver {
            saver.save(&self.history);
        }
        if let Some(outcome) = outcome
            && let Some(&action) = self.history.moves().last()
        {
            self.console.say_if_any(words::scored(action, &outcome, self.console.look))?;
        }
        if self.console.audience == Audience::Person {
            // The adviser may take a moment here too.
            self.console.flush()?;
        }
        self.console.say_if_any(adviser.follow(&self.history))?;
        Ok(Reply::Done)
    }

    fn give_hint(&mut self, adviser: &mut dyn Adviser) -> io::Result<()> {
        let Some(clue) = adviser.clue(&self.history) else {
            self.hint = None;
            return self.console.say(words::NO_HINT);
        };
        self.history.mark_hinted();
        if let Some(saver) = &mut self.saver {
            saver.save_hint(&self.history);
        }
        self.hint = clue.action;
        self.console.say(&clue.text)
    }

    /// The moves that the greeting and the help name. Only a terminal gets any.
    fn examples(&self) -> Vec<Move> {
        if self.gives_examples && self.console.look.is_terminal() {
            example_moves(self.history.game())
        } else {
            Vec::new()
        }
    }
}

fn idle(saver: &mut Option<&mut dyn Saver>, history: &History) {
    if let Some(saver) = saver {
        saver.idle(history);
    }
}

impl<R, W> fmt::Debug for SameGameController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SameGameController").field(&self.history).finish_non_exhaustive()
    }
}
