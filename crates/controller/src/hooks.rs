//! What a program can plug into the two controllers. Each hook needs one method, and has defaults
//! for the rest.

use std::io;
use std::time::Duration;

use model::memory::MemoryGame;
use model::{Hint, History, Move, Plan};
use view::messages::reasons;

/// Keeps a game, which is one of SameGame unless `G` says otherwise. A closure will do.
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
pub trait Saver<G = History> {
    /// Is called after each change, before the player sees it. A failure must not stop the game.
    fn save(&mut self, game: &G);

    /// Is called in place of [`Saver::save`] after a hint.
    fn save_hint(&mut self, game: &G) {
        self.save(game);
    }

    /// Is called before more input is read, and before the player sees the latest output. A burst of
    /// moves can be written once, here.
    fn idle(&mut self, _game: &G) {}

    /// Is called when play ends, however it does.
    fn stop(&mut self, _game: &G) {}
}

impl<G, F: FnMut(&G)> Saver<G> for F {
    fn save(&mut self, game: &G) {
        self(game);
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

    /// The answer to `h`: by default, the first move of the advice and its reason.
    fn clue(&mut self, history: &History) -> Option<Clue> {
        let hint = Hint::new(history, self.advise(history)?);
        let &action = hint.plan.moves().first()?;
        Some(Clue { text: reasons::hint(action, &hint), action: Some(action) })
    }

    /// Is told of each move, undo and redo, and may have something to say about it.
    fn follow(&mut self, _history: &History) -> Option<String> {
        None
    }

    /// What a person is told between a board and the prompt.
    fn comment(&mut self, _history: &History) -> Option<String> {
        None
    }
}

/// What a player is told on asking for a hint.
#[derive(Clone, Debug)]
pub struct Clue {
    /// Its words.
    pub text: String,
    /// The move to mark on the board, if it names one.
    pub action: Option<Move>,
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

    /// Is called after each card and each hint, before the player sees it, so that quitting gives no free look.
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

    /// Whether it has a line editor. Then lines come from [`Keyboard::read_line`], and not from the reader.
    fn edits_lines(&self) -> bool {
        false
    }

    /// Lets the player edit a line; `None` at the end of input. If the last key began an answer, the
    /// line begins with it.
    ///
    /// # Errors
    ///
    /// Whatever kept the line from being read.
    fn read_line(&mut self, _prompt: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Keeps the last key out of the next line.
    fn forget_key(&mut self) {}

    /// Waits for a key no longer than `time`, and tells whether one came.
    ///
    /// # Errors
    ///
    /// Whatever kept the key from being read.
    fn key_within(&mut self, time: Duration) -> io::Result<bool> {
        std::thread::sleep(time);
        Ok(false)
    }
}
