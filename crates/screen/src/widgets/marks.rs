//! The signs that single out a cell of a SameGame board.

use std::collections::HashMap;

use model::{Move, Position};

use super::grid::Grid;
use crate::{Aim, Pieces, RetryStage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Cursor,
    /// The first cell of a swap.
    Source,
    Hint,
    /// A cell of the move that a review blames.
    Mistake,
    /// A cell of both that move and the better one.
    Both,
}

/// What stands beside the glyph of a piece.
#[derive(Clone, Copy)]
pub(crate) struct Signs {
    pub(crate) left: char,
    pub(crate) right: char,
    /// The smallest tile has room for only this one, after its glyph.
    pub(crate) alone: char,
}

impl Mark {
    pub(crate) fn signs(self) -> Signs {
        match self {
            Self::Cursor => Signs { left: '[', right: ']', alone: '<' },
            Self::Source => Signs { left: '<', right: '>', alone: '#' },
            Self::Hint => Signs { left: '!', right: '!', alone: '!' },
            Self::Mistake => Signs { left: 'x', right: 'x', alone: 'x' },
            Self::Both => Signs { left: 'x', right: '!', alone: '&' },
        }
    }

    /// Its words in the legend.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Cursor => "cursor",
            Self::Source => "swap from here",
            Self::Hint => "hint",
            Self::Mistake => "your mistake",
            Self::Both => "in both moves",
        }
    }
}

/// The marks on a board, at most one a cell.
#[derive(Default)]
pub(crate) struct Marks {
    cells: HashMap<Position, Mark>,
    /// In the order in which they were first used.
    kinds: Vec<Mark>,
}

impl Marks {
    pub(crate) fn of(scene: &Pieces) -> Self {
        let mut marks = Self::default();
        if let Some(cursor) = scene.cursor() {
            marks.add(cursor, Mark::Cursor);
        }
        if let Aim::SwapTo(from, _) = *scene.aim {
            marks.add(from, Mark::Source);
        }
        if let Some(hint) = scene.hint {
            marks.add_move(hint, Mark::Hint);
        }
        if let Some(retry) = scene.retry
            && let RetryStage::Asking = retry.stage
        {
            marks.add_move(retry.exercise.mistake.played, Mark::Mistake);
        }
        marks
    }

    /// A cell keeps the first mark that it gets.
    pub(crate) fn add(&mut self, at: Position, mark: Mark) {
        if self.cells.contains_key(&at) {
            return;
        }
        self.cells.insert(at, mark);
        if !self.kinds.contains(&mark) {
            self.kinds.push(mark);
        }
    }

    /// Marks the cells that `action` names.
    pub(crate) fn add_move(&mut self, action: Move, mark: Mark) {
        match action {
            Move::Match(at) => self.add(at, mark),
            Move::Swap(from, to) => {
                self.add(from, mark);
                self.add(to, mark);
            }
            _ => {}
        }
    }

    /// A block can have a million cells, so those out of view are passed over.
    pub(crate) fn add_in_view(&mut self, grid: Grid, cells: &[Position], mark: Mark) {
        for &at in cells.iter().filter(|&&at| grid.shows(at)) {
            self.add(at, mark);
        }
    }

    pub(crate) fn get(&self, at: Position) -> Option<Mark> {
        self.cells.get(&at).copied()
    }

    /// Each kind of mark that is on the board, once.
    pub(crate) fn kinds(&self) -> &[Mark] {
        &self.kinds
    }
}
