//! What a program can plug into the two controllers. Each hook needs one method, and has defaults
//! for the rest.

use std::io;
use std::time::Duration;

use model::memory::MemoryGame;
use model::{Hint, History, Move, Plan};
use view::Look;
use view::messages::{memory, reasons};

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

    /// Called in its place after a hint.
    fn save_hint(&mut self, history: &History) {
        self.save(history);
    }

    /// Called before the first board.
    fn start(&mut self, _history: &History) {}

    /// Called before more input is read, and before the player sees the latest output. A burst of
    /// moves can be written once, here.
    fn idle(&mut self, _history: &History) {}

    /// Called when the dialogue ends, however it does.
    fn stop(&mut self, _history: &History) {}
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

    /// A line to stand below every board.
    fn caption(&self) -> Option<String> {
        None
    }

    /// What a person is told between a board and the prompt.
    fn comment(&mut self, _history: &History) -> Option<String> {
        None
    }

    /// Whether the player is to find one right move. Then the dialogue has no greeting, which the
    /// task takes the place of, and gives no example of a move.
    fn sets_task(&self) -> bool {
        false
    }

    /// Whether the dialogue goes on although the game is over, since the task is not.
    fn keeps_open(&self) -> bool {
        false
    }

    /// Takes a word that is no command of the dialogue; `None` if it is none of the adviser's either.
    fn command(&mut self, _word: &str) -> Option<OwnCommand> {
        None
    }
}

/// What a [`Dealer`] asks before a game.
#[derive(Clone, Debug)]
pub struct Question {
    /// Its lines, each with its end.
    pub text: String,
    /// What stands before the answer.
    pub prompt: &'static str,
}

/// What a player is told on asking for a hint.
#[derive(Clone, Debug)]
pub struct Clue {
    /// Its words.
    pub text: String,
    /// The move to mark on the board, if it names one.
    pub action: Option<Move>,
}

/// What a command of the [`Adviser`] does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum OwnCommand {
    /// It ends the dialogue without a word.
    Leave,
    /// Nothing but this answer.
    Say(String),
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

    /// Called in place of [`Dealer::save`] after a hint.
    fn save_hint(&mut self, game: &MemoryGame) {
        self.save(game);
    }

    /// As [`Saver::idle`].
    fn idle(&mut self, _game: &MemoryGame) {}

    /// Called when the dialogue ends, however it does.
    fn stop(&mut self, _game: &MemoryGame) {}

    /// The next question to ask before a game, if any is left.
    fn question(&mut self, _look: Look) -> Option<Question> {
        None
    }

    /// Takes the answer to that question, and gives what is to be said to it.
    ///
    /// # Errors
    ///
    /// What is to be said to a word that is no answer, and then the player is asked again.
    fn answer(&mut self, _word: &str) -> Result<String, String> {
        Ok(String::new())
    }

    /// The lines before a game, of which the last asks for a key.
    fn introduce(&mut self, _game: &MemoryGame, look: Look) -> String {
        look.lines(memory::START)
    }

    /// A line to stand above every board.
    fn heading(&self) -> Option<String> {
        None
    }

    /// How a finished solo game compares with saved ones. Without that, it is compared with
    /// [`Dealer::best`] and the games of this run.
    fn rank(&mut self, _game: &MemoryGame) -> Option<Rank> {
        None
    }

    /// The lines between the result of a game and `Game over.`
    fn conclude(&mut self, game: &MemoryGame, look: Look) -> String {
        memory::most_missed(&game.table(), None).map(|list| look.lines(&list)).unwrap_or_default()
    }
}

/// How a game of memory compares with others.
#[derive(Clone, Debug)]
pub struct Rank {
    /// A sentence on it.
    pub verdict: Option<String>,
    /// The fewest turns of them all.
    pub best: Option<usize>,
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
