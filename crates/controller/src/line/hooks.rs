//! What a program can plug into the two controllers.

use std::io;

use model::memory::MemoryGame;
use model::{History, Plan};

/// Keeps a game of SameGame. A closure will do.
///
/// ```
/// let game = Box::new(model::FourPieceSameGame::new("R R R G G G".parse()?, 0)?);
/// let mut scores = Vec::new();
/// controller::SameGameController::new(game, "m 1 1 undo".as_bytes(), std::io::sink())
///     .with_saver(&mut |history: &model::History| scores.push(history.game().score()))
///     .run()?;
/// assert_eq!(scores, [1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Saver {
    /// Called after each change, before the player sees it. A failure must not stop the game.
    fn save(&mut self, history: &History);
}

impl<F: FnMut(&History)> Saver for F {
    fn save(&mut self, history: &History) {
        self(history);
    }
}

/// Gives hints in SameGame. A closure will do.
///
/// ```
/// let game = Box::new(model::FourPieceSameGame::new("R R R G G G".parse()?, 0)?);
/// let plan = model::Plan::new(vec!["m 1 1".parse()?, "m 1 4".parse()?], 2);
/// let history = controller::SameGameController::new(game, "hint".as_bytes(), std::io::sink())
///     .with_adviser(&mut |_: &model::History| Some(plan.clone()))
///     .run()?;
/// assert!(history.used_hints());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Adviser {
    /// The best way found to finish the game; `None` if there is no advice to give.
    fn advise(&mut self, history: &History) -> Option<Plan>;
}

impl<F: FnMut(&History) -> Option<Plan>> Adviser for F {
    fn advise(&mut self, history: &History) -> Option<Plan> {
        self(history)
    }
}

/// Deals the memory games that follow the first, and may keep them. A closure will do.
///
/// ```
/// use controller::Dealer;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let cards = MemoryGame::new(MemoryBoard::default(), FirstCard::Hidden);
/// let mut dealer = || cards.reshuffled(7);
/// assert_eq!(dealer.deal().table().pairs_left(), 8);
/// ```
pub trait Dealer {
    /// A new game.
    fn deal(&mut self) -> MemoryGame;

    /// Called after each card, before the player sees it, so that quitting gives no free look.
    fn save(&mut self, _game: &MemoryGame) {}

    /// The fewest turns of any earlier game like the present one.
    fn best(&mut self) -> Option<usize> {
        None
    }
}

impl<F: FnMut() -> MemoryGame> Dealer for F {
    fn deal(&mut self) -> MemoryGame {
        self()
    }
}

/// The answer to "press any key".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyPress {
    /// Go on.
    Continue,
    /// End the run.
    Quit,
}

/// A real key press, which a `BufRead` cannot give.
///
/// ```
/// use controller::{KeyPress, Keyboard};
///
/// struct NeverWaits;
///
/// impl Keyboard for NeverWaits {
///     fn wait_for_key(&mut self) -> std::io::Result<KeyPress> {
///         Ok(KeyPress::Continue)
///     }
/// }
/// assert_eq!(NeverWaits.wait_for_key()?, KeyPress::Continue);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Keyboard {
    /// Waits for one key.
    ///
    /// # Errors
    ///
    /// Whatever kept the key from being read. It ends the dialogue.
    fn wait_for_key(&mut self) -> io::Result<KeyPress>;
}
