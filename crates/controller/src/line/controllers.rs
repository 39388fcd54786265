//! The two dialogues for programs that use this crate as a library. Each is a session, with the
//! program's hooks as its backend.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::memory::MemoryGame;
use model::{Hint, History, SameGameModel};
use view::Look;

use super::console::Console;
use super::hooks::{Adviser, Dealer, Keyboard, Saver};
use super::{memory, samegame};
use crate::ports::{Failure, Pending};
use crate::session::{Backend, MemoryBackend, SameGameBackend, Session};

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
    session: Session<History, SameGameHooks<'a>>,
    console: Console<'a, R, W>,
}

#[derive(Default)]
struct SameGameHooks<'a> {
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
        let session = Session::new(history, SameGameHooks::default());
        let console = Console::new(input, output, Look::default());
        Self { session, console }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.console.look = look;
        self
    }

    /// Prompts for each line, for a person who types at a terminal.
    #[must_use]
    pub fn with_prompt(mut self, prompt: bool) -> Self {
        self.console.typed = prompt;
        self
    }

    /// Hands the game to `saver` after each change.
    #[must_use]
    pub fn with_saver(mut self, saver: &'a mut dyn Saver) -> Self {
        self.session.backend_mut().saver = Some(saver);
        self
    }

    /// Answers `h` from `adviser`. Without one, there are no hints.
    #[must_use]
    pub fn with_adviser(mut self, adviser: &'a mut dyn Adviser) -> Self {
        self.session.backend_mut().adviser = Some(adviser);
        self
    }

    /// Plays until the game is over, the player quits or the input ends, and hands the game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn run(mut self) -> io::Result<History> {
        samegame::run(&mut self.session, &mut self.console)?;
        Ok(self.session.into_game())
    }
}

impl Backend<History> for SameGameHooks<'_> {
    fn save(&mut self, history: &History) {
        if let Some(saver) = &mut self.saver {
            saver.save(history);
        }
    }
}

impl SameGameBackend for SameGameHooks<'_> {
    fn ask_for_hint(&mut self, history: &History) -> Pending<Hint> {
        let plan = self.adviser.as_mut().and_then(|adviser| adviser.advise(history));
        Pending::settled(plan.map(|plan| Hint::new(history, plan)))
    }
}

/// Plays any number of memory games in line mode.
///
/// ```
/// use controller::MemoryController;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let game = MemoryGame::new(MemoryBoard::new(model::Size::new(1, 2)?)?, FirstCard::Hidden);
/// let mut dealer = || game.clone();
/// let mut output = Vec::new();
/// MemoryController::new(game.clone(), &mut dealer, "\n1 1\n1 2\n\nno\n".as_bytes(), &mut output).run()?;
/// assert!(String::from_utf8(output)?.contains("You did it in 1 turn."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MemoryController<'a, R, W> {
    session: Session<MemoryGame, MemoryHooks<'a>>,
    console: Console<'a, R, W>,
}

struct MemoryHooks<'a> {
    dealer: &'a mut dyn Dealer,
}

impl<'a, R: BufRead, W: Write> MemoryController<'a, R, W> {
    /// A dialogue that starts with `game`, new or not, and takes later games from `dealer`.
    pub fn new(game: MemoryGame, dealer: &'a mut dyn Dealer, input: R, output: W) -> Self {
        let session = Session::new(game, MemoryHooks { dealer });
        let console = Console::new(input, output, Look::default());
        Self { session, console }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.console.look = look;
        self
    }

    /// For a person at a terminal: "press any key" takes a real key, not a line.
    #[must_use]
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { console: self.console.with_keyboard(keyboard), ..self }
    }

    /// Plays until the player has had enough or the input ends, and hands the last game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader, the writer or the keyboard.
    pub fn run(mut self) -> io::Result<MemoryGame> {
        memory::run(&mut self.session, &mut self.console)?;
        Ok(self.session.into_game())
    }
}

impl Backend<MemoryGame> for MemoryHooks<'_> {
    fn save(&mut self, game: &MemoryGame) {
        self.dealer.save(game);
    }
}

impl MemoryBackend for MemoryHooks<'_> {
    fn next_deal(&mut self, game: &mut MemoryGame) -> Result<(), Failure> {
        *game = self.dealer.deal();
        Ok(())
    }

    fn earlier_best(&mut self) -> Option<usize> {
        self.dealer.best()
    }
}

impl<R, W> fmt::Debug for SameGameController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SameGameController").field(self.session.game()).finish_non_exhaustive()
    }
}

impl<R, W> fmt::Debug for MemoryController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryController").field(self.session.game()).finish_non_exhaustive()
    }
}
