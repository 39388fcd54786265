//! A board in the middle of a move.

use std::ops::Range;

use crate::{Board, Effect, Outcome, Position, Slide};

/// What is known of a board between moves, so that a move need only look where it acts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Known {
    nothing_floats: bool,
    no_block_is_ready: bool,
}

/// Which blocks can be removed, and what they score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scoring {
    pub smallest_block: usize,
    pub points: fn(usize) -> i64,
}

/// The pieces of some blocks that were removed together, and what they scored.
#[derive(Default)]
pub(crate) struct Removed {
    pub cells: Vec<Position>,
    pub points: i64,
}

/// Where a removable block may lie.
#[derive(Debug)]
enum Unchecked {
    Anywhere,
    Only(Vec<Position>),
}

/// A board in the middle of a move, with the steps that [`Rules`](crate::Rules) can take on it.
#[derive(Debug)]
pub struct Turn<'a> {
    board: &'a mut Board,
    scoring: Scoring,
    /// The columns in which a piece may have lost its support.
    disturbed: Range<usize>,
    unchecked: Unchecked,
    effects: Vec<Effect>,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(board: &'a mut Board, scoring: Scoring, known: Known) -> Self {
        let disturbed = if known.nothing_floats { 0..0 } else { 0..board.size().cols() };
        let unchecked =
            if known.no_block_is_ready { Unchecked::Only(Vec::new()) } else { Unchecked::Anywhere };
        Self { board, scoring, disturbed, unchecked, effects: Vec::new() }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.board
    }

    /// Lets every piece fall as far as it can.
    pub fn fall(&mut self) {
        let slides = self.board.fall(std::mem::take(&mut self.disturbed));
        self.record_slides(slides);
    }

    /// Closes empty columns up to the left.
    pub fn close_columns(&mut self) {
        let slides = self.board.close_columns(&self.disturbed);
        // A floating piece may have been carried any distance to the left.
        if !self.disturbed.is_empty() {
            self.disturbed.start = 0;
        }
        self.record_slides(slides);
    }

    /// Removes and scores every removable block, and tells whether there was one.
    pub fn remove_blocks(&mut self) -> bool {
        let unchecked = std::mem::replace(&mut self.unchecked, Unchecked::Only(Vec::new()));
        let Removed { cells, points } = match unchecked {
            Unchecked::Anywhere => self.remove_blocks_at(self.board.size().positions()),
            Unchecked::Only(cells) => self.remove_blocks_at(cells),
        };
        if cells.is_empty() {
            return false;
        }
        self.effects.push(Effect::AutoMatched { cells, points });
        true
    }

    /// Removes the removable blocks that hold any of `cells`, and records no effect.
    pub(crate) fn remove_blocks_at(
        &mut self,
        cells: impl IntoIterator<Item = Position>,
    ) -> Removed {
        let Scoring { smallest_block, points } = self.scoring;
        let mut removed = Removed::default();
        let mut scratch = Vec::new();
        for at in cells {
            // The count stops at the smallest block.
            if self.board.block_size(at, smallest_block, &mut scratch) == smallest_block {
                let pieces = self.board.remove_block(at, &mut removed.cells);
                removed.points += points(pieces);
            }
        }
        for at in &removed.cells {
            self.disturb(at.col);
        }
        removed
    }

    pub(crate) fn remove_match(&mut self, at: Position) {
        let Removed { cells, points } = self.remove_blocks_at([at]);
        self.effects.push(Effect::Matched { cells, points });
    }

    pub(crate) fn swap(&mut self, a: Position, b: Position) {
        self.board.swap(a, b);
        // Two pieces leave no gap, and looking for one would take a pass over the columns between.
        if self.board.get(a).is_none() || self.board.get(b).is_none() {
            self.disturb(a.col);
            self.disturb(b.col);
        }
        if let Unchecked::Only(cells) = &mut self.unchecked {
            cells.extend([a, b]);
        }
        self.effects.push(Effect::Swapped(a, b));
    }

    pub(crate) fn known(&self) -> Known {
        Known {
            nothing_floats: self.disturbed.is_empty(),
            no_block_is_ready: matches!(&self.unchecked, Unchecked::Only(cells) if cells.is_empty()),
        }
    }

    pub(crate) fn finish(mut self, end_score: i64) -> Outcome {
        if end_score != 0 {
            self.effects.push(Effect::Ended { points: end_score });
        }
        Outcome::new(self.effects)
    }

    fn disturb(&mut self, col: usize) {
        self.disturbed = if self.disturbed.is_empty() {
            col..col + 1
        } else {
            self.disturbed.start.min(col)..self.disturbed.end.max(col + 1)
        };
    }

    fn record_slides(&mut self, slides: Vec<Slide>) {
        if !slides.is_empty() {
            self.unchecked = Unchecked::Anywhere;
            self.effects.push(Effect::Slid(slides));
        }
    }
}
