//! What a move did, or would do: all that a preview or an animation needs.

use crate::Position;

/// The effects of one move, in the order in which they happened.
///
/// ```
/// use model::{ClassicSameGame, Move, Position, SameGameModel};
///
/// let mut game = ClassicSameGame::new("R R R R".parse()?, 0)?;
/// let outcome = game.play(Move::Match(Position::new(0, 0)))?;
/// assert_eq!(outcome.points(), 4 + 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome(Vec<Effect>);

impl Outcome {
    /// For a model that is not built on [`Game`](crate::Game).
    pub fn new(effects: Vec<Effect>) -> Self {
        Self(effects)
    }

    /// The effects in order. [`Board::apply`](crate::Board::apply) repeats them.
    pub fn effects(&self) -> &[Effect] {
        &self.0
    }

    /// The change in score.
    pub fn points(&self) -> i64 {
        self.0.iter().map(Effect::points).sum()
    }
}

/// One step of a move.
///
/// ```
/// use model::{Board, Effect, Position};
///
/// let mut board: Board = "R G".parse()?;
/// board.apply(&Effect::Swapped(Position::new(0, 0), Position::new(0, 1)));
/// assert_eq!(board.to_string(), "G R\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// Two cells were exchanged.
    Swapped(Position, Position),
    /// The block that the player named was removed.
    Matched {
        /// Where its pieces were.
        cells: Vec<Position>,
        /// What it scored.
        points: i64,
    },
    /// Blocks were removed by the rules.
    AutoMatched {
        /// Where their pieces were.
        cells: Vec<Position>,
        /// What they scored together.
        points: i64,
    },
    /// Pieces fell, or columns closed up.
    Slid(Vec<Slide>),
    /// The game ended with a bonus or a penalty.
    Ended {
        /// Negative for a penalty.
        points: i64,
    },
}

impl Effect {
    /// The pairs of cells that it exchanges, in order. A piece that falls changes places with an
    /// empty cell.
    pub fn exchanges(&self) -> impl Iterator<Item = (Position, Position)> {
        let (swap, slides) = match self {
            Self::Swapped(a, b) => (Some((*a, *b)), &[][..]),
            Self::Slid(slides) => (None, &slides[..]),
            Self::Matched { .. } | Self::AutoMatched { .. } | Self::Ended { .. } => (None, &[][..]),
        };
        swap.into_iter().chain(slides.iter().flat_map(|slide| slide.pieces().rev()))
    }

    /// What it adds to the score.
    fn points(&self) -> i64 {
        match self {
            Self::Matched { points, .. }
            | Self::AutoMatched { points, .. }
            | Self::Ended { points } => *points,
            Self::Swapped(..) | Self::Slid(_) => 0,
        }
    }
}

/// A vertical run of cells that moved as one.
///
/// ```
/// use model::{Position, Slide};
///
/// let fall = Slide::new(Position::new(0, 0), Position::new(3, 0), 2);
/// assert_eq!(fall.pieces().last(), Some((Position::new(1, 0), Position::new(4, 0))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    from: Position,
    to: Position,
    height: usize,
}

impl Slide {
    /// A run of `height` cells whose top went from `from` to `to`.
    pub fn new(from: Position, to: Position, height: usize) -> Self {
        Self { from, to, height }
    }

    /// Where each cell was and where it is, from the top down.
    pub fn pieces(self) -> impl DoubleEndedIterator<Item = (Position, Position)> {
        let below = |top: Position, rows| Position::new(top.row.saturating_add(rows), top.col);
        (0..self.height).map(move |rows| (below(self.from, rows), below(self.to, rows)))
    }
}

/// What a move would do.
///
/// ```
/// use model::{FourPieceSameGame, SameGameState};
///
/// let game = FourPieceSameGame::new("R R G R".parse()?, 1)?;
/// let preview = game.preview("s 1 3 1 4".parse()?)?;
/// assert_eq!(preview.formed().len(), 3);
/// assert_eq!(preview.formed_points(), 1);
/// assert_eq!(preview.outcome().points(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    outcome: Outcome,
    formed: Vec<Position>,
    formed_points: i64,
}

impl Preview {
    /// For a model that is not built on [`Game`](crate::Game).
    pub fn new(outcome: Outcome, formed: Vec<Position>, formed_points: i64) -> Self {
        Self { outcome, formed, formed_points }
    }

    /// What playing the move would return.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// For a swap, the removable blocks that it would make or add to, as they would lie after it.
    pub fn formed(&self) -> &[Position] {
        &self.formed
    }

    /// What those blocks would be worth.
    pub fn formed_points(&self) -> i64 {
        self.formed_points
    }
}
