//! Advice on a game that has been played.

use super::line::Line;
use super::{Plan, Reason, Shortfall, Stretch};
use crate::{History, Move, Piece, SameGameModel};

/// A game beside the solver's game on the same deal.
///
/// ```
/// let par = model::Plan::new(vec!["m 1 1".parse()?], 7);
/// let review = model::Review::of_game(par, vec![7, 7], Vec::new(), model::Conclusion::Perfect);
/// assert_eq!(review.par.score(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The solver's game, from the start.
    pub par: Plan,
    /// The first of [`Review::mistakes`].
    pub costliest: Option<Mistake>,
    /// Up to three moves that are known to have lost something, the gravest first.
    pub mistakes: Vec<Mistake>,
    /// The final score in reach before the first move and after each one. It starts at par and
    /// never rises. Where the game could not be solved exactly, it is an estimate.
    pub in_reach: Vec<i64>,
    /// What can be said of the game as a whole.
    pub conclusion: Conclusion,
    /// It is set by [`Review::with_largest_blocks`].
    pub largest_blocks: Option<LargestBlocks>,
    /// For each of the mistakes, in their order. It is set by [`Review::with_lines`].
    pub lines: Vec<Lines>,
    /// Where most of the points of a finished game went. It is set by [`Review::explained`].
    pub shortfall: Option<Shortfall>,
    /// In the order of the game. They are set by [`Review::explained`].
    pub stretches: Vec<Stretch>,
}

/// The two ways on from a [`Mistake`]. Each runs to the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    /// The best line found that starts with the better move.
    pub better: Plan,
    /// The best line found that starts with the move played.
    pub played: Plan,
}

/// What a [`Review`] can say of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// It is proved that no move lost a point.
    Perfect,
    /// No line was found that beats the player's, though there may be one.
    NothingFound,
    /// The review names at least one mistake.
    Mistakes,
    /// Par is out of reach, but no one move was found to have lost much.
    SmallSteps,
    /// Par is out of reach, and it is not known how it was lost: the board was too large to search
    /// well, or the review was stopped.
    Unjudged,
}

impl Review {
    /// A whole review. The gravest of the `mistakes` comes first.
    pub fn of_game(
        par: Plan,
        in_reach: Vec<i64>,
        mistakes: Vec<Mistake>,
        conclusion: Conclusion,
    ) -> Self {
        let costliest = mistakes.first().copied();
        Self {
            par,
            costliest,
            mistakes,
            in_reach,
            conclusion,
            largest_blocks: None,
            lines: Vec::new(),
            shortfall: None,
            stretches: Vec::new(),
        }
    }

    /// Adds the lines of the mistakes, in their order.
    #[must_use]
    pub fn with_lines(self, lines: Vec<Lines>) -> Self {
        Self { lines, ..self }
    }

    /// The mistake that follows so many moves, with its lines.
    pub fn mistake_after(&self, moves: usize) -> Option<(Mistake, &Lines)> {
        let mut mistakes = self.mistakes.iter().copied().zip(&self.lines);
        mistakes.find(|(mistake, _)| mistake.index == moves)
    }

    /// Compares the largest blocks of par and of the reviewed game, if that was judged to fall short.
    #[must_use]
    pub fn with_largest_blocks(mut self, history: &History) -> Self {
        if matches!(self.conclusion, Conclusion::Mistakes | Conclusion::SmallSteps) {
            self.largest_blocks = LargestBlocks::of(history, &self.par);
        }
        self
    }
}

/// A move after which the best score in reach was lower than before.
///
/// ```
/// let mistake = model::Mistake::new(0, "m 1 4".parse()?, "m 1 2".parse()?, 12);
/// assert_eq!(mistake.better.to_string(), "m 1 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// The move.
    pub played: Move,
    /// What the solver would have played.
    pub better: Move,
    /// All that it lost: [`Mistake::points`], and the bonus if it lost the clearing of the board.
    pub cost: i64,
    /// What it lost apart from that bonus. Beside a lost clearing this may be 0, or less where
    /// clearing the board would have meant giving up other points.
    pub points: i64,
    /// Whether `cost` and `points` are exact. Estimates are rounded to what they can bear.
    pub certainty: Certainty,
    /// Set if the better move leads to an empty board and its bonus, and the move played does not:
    /// either provably, or as far as a deep search can tell.
    pub lost_clearing: Option<Certainty>,
    /// Why the better move is better. It may give that move away.
    pub reason: Reason,
}

impl Mistake {
    /// A mistake of which only an estimated cost is known.
    pub fn new(index: usize, played: Move, better: Move, cost: i64) -> Self {
        Self {
            index,
            played,
            better,
            cost,
            points: cost,
            certainty: Certainty::Estimated,
            lost_clearing: None,
            reason: Reason::ScoresMore,
        }
    }

    /// Finds the reason by playing both `lines` from `game`, which stands just before the mistake.
    #[must_use]
    pub fn with_reason(self, game: &dyn SameGameModel, lines: &Lines) -> Self {
        let explain = match self.lost_clearing {
            Some(_) => Reason::for_mistake,
            None => Reason::for_lost_points,
        };
        Self { reason: explain(game, lines.played.moves(), lines.better.moves()), ..self }
    }
}

/// How far a judgement can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It holds for every way to play on.
    Proved,
    /// It holds for the best lines that a search found.
    Estimated,
}

/// How a new move compares, when a player tries a [`Mistake`] again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It is the coach's move, perhaps named by another piece of the block.
    CoachsMove,
    /// It is another move, and about as good as the coach's or better.
    AsGood,
    /// It wins back a good part of what the mistake lost, but the coach's move is better.
    Closer,
    /// It loses about as much as the mistake, or more.
    NoBetter,
    /// It is the mistake again.
    Repeated,
}

impl Attempt {
    /// Whether the player has put the mistake right.
    pub fn is_good(self) -> bool {
        matches!(self, Self::CoachsMove | Self::AsGood)
    }
}

/// What the coach makes of a new try at a [`Mistake`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How it compares.
    pub attempt: Attempt,
    /// What the try loses and why, unless it is good.
    pub loss: Option<Mistake>,
    /// The lines that this rests on, where the try is a new move.
    pub lines: Option<Lines>,
}

/// The largest block of the solver's game, where it is far larger than any of the player's.
///
/// A game that loses its points in small steps has no one mistake, but this still shows what it
/// lacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LargestBlocks {
    /// The colour of the solver's block.
    pub piece: Piece,
    /// Its pieces.
    pub par_size: usize,
    /// The pieces of the player's largest block, of any colour.
    pub played_size: usize,
}

impl LargestBlocks {
    /// Plays both games. `None` unless the player's is over, and par's largest block is at least
    /// half as large again as the player's.
    ///
    /// ```
    /// use model::{ClassicSameGame, History, LargestBlocks, Plan};
    ///
    /// let start = History::new(Box::new(ClassicSameGame::new("R R G G R R".parse()?, 0)?));
    /// let played = start.following(&["m 1 5".parse()?, "m 1 3".parse()?, "m 1 1".parse()?]);
    /// let par = Plan::new(vec!["m 1 3".parse()?, "m 1 1".parse()?], 1004);
    /// let blocks = LargestBlocks::of(&played, &par).unwrap();
    /// assert_eq!((blocks.par_size, blocks.played_size), (4, 2));
    /// assert_eq!(LargestBlocks::of(&played, &Plan::new(played.moves().to_vec(), 1000)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(history: &History, par: &Plan) -> Option<Self> {
        if !history.game().is_game_over() {
            return None;
        }
        let start = history.game_after(0);
        let played_size = Line::play(&*start, history.moves()).largest()?.size();
        let par_line = Line::play(&*start, par.moves());
        let largest = par_line.largest()?;
        let blocks = Self { piece: largest.piece, par_size: largest.size(), played_size };
        (2 * blocks.par_size >= 3 * played_size).then_some(blocks)
    }
}
