//! The two dialogues on a bare game, for programs that use this crate as a library.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::memory::{MemoryGame, MemoryHint, Pick, PickRefusal};
use model::scores::{RunBest, Standing};
use model::{History, Move, Outcome, Position, Refusal, SameGameModel};
use view::Look;

use super::Console;
use super::hooks::{Adviser, Dealer, Keyboard, Saver};
use super::memory::{self, MemoryPlay};
use super::samegame::{self, SameGamePlay};
use crate::session::Step;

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
    game: HookedSameGame<'a>,
    console: Console<'a, R, W>,
}

struct HookedSameGame<'a> {
    history: History,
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
        let game = HookedSameGame { history, saver: None, adviser: None };
        Self { game, console: Console::new(input, output, Look::default()) }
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
        self.game.saver = Some(saver);
        self
    }

    /// Answers `h` from `adviser`. Without one, there are no hints.
    #[must_use]
    pub fn with_adviser(mut self, adviser: &'a mut dyn Adviser) -> Self {
        self.game.adviser = Some(adviser);
        self
    }

    /// Plays until the game is over, the player quits or the input ends, and hands the game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader or the writer.
    pub fn run(mut self) -> io::Result<History> {
        samegame::run(&mut self.game, &mut self.console)?;
        Ok(self.game.history)
    }
}

impl HookedSameGame<'_> {
    fn save(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.save(&self.history);
        }
    }
}

impl SameGamePlay for HookedSameGame<'_> {
    fn history(&self) -> &History {
        &self.history
    }

    fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal> {
        step.apply(&mut self.history).inspect(|_| self.save())
    }

    fn hint(&mut self) -> Option<(Move, i64)> {
        let plan = self.adviser.as_mut()?.advise(&self.history)?;
        let &action = plan.moves().first()?;
        self.history.mark_hinted();
        self.save();
        Some((action, plan.score()))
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
    games: HookedMemory<'a>,
    console: Console<'a, R, W>,
}

struct HookedMemory<'a> {
    game: MemoryGame,
    dealer: &'a mut dyn Dealer,
}

impl<'a, R: BufRead, W: Write> MemoryController<'a, R, W> {
    /// A dialogue that starts with `game`, new or not, and takes later games from `dealer`.
    pub fn new(game: MemoryGame, dealer: &'a mut dyn Dealer, input: R, output: W) -> Self {
        let console = Console::new(input, output, Look::default());
        Self { games: HookedMemory { game, dealer }, console }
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
        memory::run(&mut self.games, &mut self.console)?;
        Ok(self.games.game)
    }
}

impl MemoryPlay for HookedMemory<'_> {
    fn game(&self) -> &MemoryGame {
        &self.game
    }

    fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        self.game.pick(at).inspect(|_| self.dealer.save(&self.game))
    }

    fn turn_back(&mut self) {
        self.game.turn_back();
    }

    fn hint(&mut self) -> Option<MemoryHint> {
        self.game.hint().inspect(|_| self.dealer.save(&self.game))
    }

    fn next_deal(&mut self) -> io::Result<Option<String>> {
        self.game = self.dealer.deal();
        Ok(None)
    }

    fn judge(&mut self, run: &mut RunBest) -> Standing {
        if run.is_empty()
            && let Some(earlier) = self.dealer.best()
        {
            run.add(earlier);
        }
        run.add(self.game.table().turns())
    }
}

impl<R, W> fmt::Debug for SameGameController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SameGameController").field(&self.game.history).finish_non_exhaustive()
    }
}

impl<R, W> fmt::Debug for MemoryController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryController").field(&self.games.game).finish_non_exhaustive()
    }
}
