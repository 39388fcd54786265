use super::{Plan, Reason};
use crate::{History, Piece, SameGameState};

/// On a larger board, following every piece through a plan takes longer than finding the plan.
const MAX_CELLS_FOR_REASON: usize = 10_000;

/// A way to finish a game, with the reason for its first move.
///
/// ```
/// use model::{ClassicSameGame, Hint, History, Plan, Reason};
///
/// let history = History::new(Box::new(ClassicSameGame::new("R R G G R".parse()?, 0)?));
/// let plan = Plan::new(vec!["m 1 3".parse()?, "m 1 1".parse()?], 1001);
/// assert!(matches!(Hint::new(&history, plan).reason, Some(Reason::Clears)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The moves, and the score that they end on.
    pub plan: Plan,
    /// `None` if the plan removes nothing, or the board has over 10,000 cells.
    pub reason: Option<Reason>,
}

impl Hint {
    /// Finds the reason by playing `plan` from where `history` stands.
    pub fn new(history: &History, plan: Plan) -> Self {
        if history.game().size().cells() > MAX_CELLS_FOR_REASON {
            return Self { plan, reason: None };
        }
        let game = history.game_after(history.moves().len());
        let reason = Reason::for_line(&*game, plan.moves());
        Self { plan, reason }
    }
}

/// Whether a board can still be emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clearing {
    /// A line that empties it is known.
    Possible,
    /// It is proved that no line does.
    Impossible,
    /// Neither is known.
    Unknown,
}

impl Clearing {
    /// What can be told without a search. It takes for granted that a lone piece is no block to
    /// remove, as in every [`GameType`](crate::GameType).
    ///
    /// ```
    /// use model::{ClassicSameGame, Clearing};
    ///
    /// let game = ClassicSameGame::new("R R G".parse()?, 0)?;
    /// assert_eq!(Clearing::at_a_glance(&game), Clearing::Impossible);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_a_glance(game: &dyn SameGameState) -> Self {
        let board = game.board();
        if Piece::ALL.iter().all(|&piece| board.count(piece) == 0) {
            Self::Possible
        } else if game.is_game_over() || Piece::ALL.iter().any(|&piece| board.count(piece) == 1) {
            Self::Impossible
        } else {
            Self::Unknown
        }
    }
}
