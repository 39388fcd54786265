use std::io::{self, BufRead, Write};

use model::{History, SameGameModel};
use view::dialogue::samegame as words;
use view::{Look, SameGameTextView};

use super::console::Console;
use crate::command::{Command, Parsed, Parser};
use crate::{Adviser, Saver};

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
    console: Console<R, W>,
    parser: Parser,
    look: Look,
    saver: Option<&'a mut dyn Saver>,
    adviser: Option<&'a mut dyn Adviser>,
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
            parser: Parser::default(),
            look: Look::default(),
            saver: None,
            adviser: None,
        }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Prompts for each line, for a person who types at a terminal.
    #[must_use]
    pub fn with_prompt(mut self, prompt: bool) -> Self {
        self.console.typed = prompt;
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

    /// Plays until the game is over, the player quits or the input ends, and hands the game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn run(mut self) -> io::Result<History> {
        if self.look.is_terminal() && !self.history.game().is_game_over() {
            self.console.say(&words::greeting(self.history.game()))?;
        }
        let last_words = loop {
            if self.history.game().is_game_over() {
                break words::GAME_OVER;
            }
            self.show_state()?;
            match self.next_command()? {
                Some(Command::Quit) => break words::GAME_QUIT,
                Some(command) => self.obey(command)?,
                None => {}
            }
        };
        self.console.say(last_words)?;
        self.show_state()?;
        self.console.flush()?;
        Ok(self.history)
    }

    fn save(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.save(&self.history);
        }
    }

    fn hint(&mut self) -> Option<String> {
        let plan = self.adviser.as_mut()?.advise(&self.history)?;
        let &action = plan.moves().first()?;
        self.history.mark_hinted();
        self.save();
        Some(view::report::hint(action, plan.score()))
    }

    fn show_state(&mut self) -> io::Result<()> {
        self.console.show(&SameGameTextView::new(self.look).state(self.history.game()))
    }

    /// `None` after a token that is no command.
    fn next_command(&mut self) -> io::Result<Option<Command>> {
        loop {
            let prompt = if self.console.typed {
                words::prompt(self.parser.unfinished())
            } else {
                String::new()
            };
            let Some(token) = self.console.ask(&prompt)? else { return Ok(Some(Command::Quit)) };
            let (dropped, parsed) = self.parser.feed(&token);
            if let Some(unfinished) = dropped {
                self.console.say(&words::skipped_command(&unfinished))?;
            }
            match parsed {
                Parsed::Command(command) => return Ok(Some(command)),
                Parsed::Waiting => {}
                Parsed::NoNumber { row_is_due } => {
                    self.console.say(&words::skipped_token(token.text(), row_is_due))?
                }
                Parsed::Unknown => {
                    self.console.say(&words::unknown_command(token.text(), self.history.game()))?;
                    return Ok(None);
                }
            }
        }
    }

    fn obey(&mut self, command: Command) -> io::Result<()> {
        let reply = match command {
            Command::Help => Some(words::help(self.history.game())),
            Command::Hint => Some(self.hint().unwrap_or_else(|| words::NO_HINT.into())),
            _ => match command.apply(&mut self.history) {
                Ok(outcome) => {
                    self.save();
                    let played = self
                        .history
                        .moves()
                        .last()
                        .zip(outcome)
                        .filter(|_| self.look.is_terminal());
                    played.and_then(|(&action, outcome)| words::scored(action, &outcome))
                }
                Err(refusal) => Some(words::refused(refusal)),
            },
        };
        reply.map_or(Ok(()), |reply| self.console.say(&reply))
    }
}
