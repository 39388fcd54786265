//! What one variant of SameGame may do differently from another.

use std::ops::Range;

use crate::{Board, Effect, Outcome, Position, Slide};

/// The rules of a variant. [`Game`](crate::Game) does the rest.
///
/// ```
/// use model::{Game, Rules, SameGameModel, Turn};
///
/// struct Cascade;
///
/// impl Rules for Cascade {
///     const NAME: &str = "cascade";
///     const SUMMARY: &str = "Pieces fall, and the blocks that they land in go too.";
///
///     fn settle(turn: &mut Turn) {
///         turn.fall();
///         while turn.remove_blocks() {
///             turn.fall();
///         }
///     }
/// }
///
/// let mut game = Game::<Cascade>::new("G X X\nR X X\nR X X\nR G G".parse()?, 0)?;
/// assert_eq!(game.play("m 2 1".parse()?)?.points(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rules: 'static {
    /// The name that players type.
    const NAME: &str;

    /// The rules in a few sentences. The first should tell this variant from the others.
    const SUMMARY: &str;

    /// The fewest pieces in a removable block.
    const SMALLEST_BLOCK: usize = 3;

    /// Whether players may swap.
    const HAS_SWAPS: bool = true;

    /// Whether a board from [`Board::clearable`] is sure to be clearable. It is if pairs can be
    /// removed, pieces fall, empty columns close to the left, and nothing else happens.
    const CAN_DEAL_CLEARABLE: bool = false;

    /// The points for removing a block.
    fn points(pieces: usize) -> i64 {
        pieces as i64 - 2
    }

    /// What happens to the board before the first move. It never scores.
    fn start(_turn: &mut Turn) {}

    /// What happens after every match or swap.
    fn settle(_turn: &mut Turn) {}

    /// The bonus or the penalty for the move that ends the game on `board`.
    fn end_score(_board: &Board) -> i64 {
        0
    }
}

/// What is known of a board between moves, so that a move need only look where it acts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Known {
    nothing_floats: bool,
    no_block_is_ready: bool,
}

/// A board in the middle of a move, with the steps that [`Rules`] can take on it.
#[derive(Debug)]
pub struct Turn<'a> {
    board: &'a mut Board,
    smallest: usize,
    points: fn(usize) -> i64,
    /// The columns in which a piece may have lost its support.
    disturbed: Range<usize>,
    /// The cells at which a removable block may lie; `None` for anywhere.
    unchecked: Option<Vec<Position>>,
    effects: Vec<Effect>,
}

impl<'a> Turn<'a> {
    pub(crate) fn new<R: Rules>(board: &'a mut Board, known: Known) -> Self {
        let disturbed = 0..if known.nothing_floats { 0 } else { board.size().cols() };
        let unchecked = known.no_block_is_ready.then(Vec::new);
        Self {
            board,
            smallest: R::SMALLEST_BLOCK,
            points: R::points,
            disturbed,
            unchecked,
            effects: Vec::new(),
        }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Lets every piece fall as far as it can.
    pub fn fall(&mut self) {
        let slides = self.board.fall(std::mem::take(&mut self.disturbed));
        self.report(slides);
    }

    /// Closes empty columns up to the left.
    pub fn close_columns(&mut self) {
        let slides = self.board.close_columns(&self.disturbed);
        if !self.disturbed.is_empty() {
            self.disturbed.start = 0;
        }
        self.report(slides);
    }

    /// Removes and scores every removable block, and tells whether there was one.
    pub fn remove_blocks(&mut self) -> bool {
        let (cells, points) = match self.unchecked.replace(Vec::new()) {
            Some(unchecked) => self.remove_blocks_at(unchecked),
            None => self.remove_blocks_at(self.board.size().positions()),
        };
        let found = !cells.is_empty();
        if found {
            self.effects.push(Effect::AutoMatched { cells, points });
        }
        found
    }

    pub(crate) fn remove_blocks_at(
        &mut self,
        seeds: impl IntoIterator<Item = Position>,
    ) -> (Vec<Position>, i64) {
        let (mut cells, mut points, mut scratch) = (Vec::new(), 0, Vec::new());
        for at in seeds {
            if self.board.block_size(at, self.smallest, &mut scratch) == self.smallest {
                points += (self.points)(self.board.remove_block(at, &mut cells));
            }
        }
        cells.iter().for_each(|&at| self.disturb(at));
        (cells, points)
    }

    pub(crate) fn remove_match(&mut self, at: Position) {
        let (cells, points) = self.remove_blocks_at([at]);
        self.effects.push(Effect::Matched { cells, points });
    }

    pub(crate) fn swap(&mut self, a: Position, b: Position) {
        self.board.swap(a, b);
        // Two pieces leave no gap, and looking for one would take a pass over the columns between.
        if self.board.get(a).is_none() || self.board.get(b).is_none() {
            self.disturb(a);
            self.disturb(b);
        }
        self.unchecked.iter_mut().for_each(|unchecked| unchecked.extend([a, b]));
        self.effects.push(Effect::Swapped(a, b));
    }

    pub(crate) fn known(&self) -> Known {
        Known {
            nothing_floats: self.disturbed.is_empty(),
            no_block_is_ready: self.unchecked.as_ref().is_some_and(Vec::is_empty),
        }
    }

    pub(crate) fn finish(mut self, end_score: i64) -> Outcome {
        if end_score != 0 {
            self.effects.push(Effect::Ended { points: end_score });
        }
        Outcome::new(self.effects)
    }

    fn disturb(&mut self, Position { col, .. }: Position) {
        let Range { start, end } =
            if self.disturbed.is_empty() { col..col } else { self.disturbed.clone() };
        self.disturbed = start.min(col)..end.max(col + 1);
    }

    fn report(&mut self, slides: Vec<Slide>) {
        if !slides.is_empty() {
            self.unchecked = None;
            self.effects.push(Effect::Slid(slides));
        }
    }
}
