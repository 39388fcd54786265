//! The signs that single out a cell of a SameGame board.

use model::{Move, Position};

use crate::screen::{Aim, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Cursor,
    /// The first cell of a swap.
    Source,
    Hint,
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
        }
    }

    /// Its words in the legend.
    pub(crate) fn meaning(self) -> &'static str {
        match self {
            Self::Cursor => "cursor",
            Self::Source => "swap from here",
            Self::Hint => "hint",
        }
    }
}

struct MarkedCell {
    at: Position,
    mark: Mark,
}

/// The marks on a board, at most one a cell.
#[derive(Default)]
pub(crate) struct Marks {
    cells: Vec<MarkedCell>,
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
        match scene.hint {
            Some(Move::Match(at)) => marks.add(at, Mark::Hint),
            Some(Move::Swap(from, to)) => {
                marks.add(from, Mark::Hint);
                marks.add(to, Mark::Hint);
            }
            _ => {}
        }
        marks
    }

    /// A cell keeps the first mark that it gets.
    fn add(&mut self, at: Position, mark: Mark) {
        if self.get(at).is_none() {
            self.cells.push(MarkedCell { at, mark });
        }
    }

    pub(crate) fn get(&self, at: Position) -> Option<Mark> {
        self.cells.iter().find(|cell| cell.at == at).map(|cell| cell.mark)
    }

    /// Each kind of mark that is on the board, once.
    pub(crate) fn kinds(&self) -> Vec<Mark> {
        let mut kinds: Vec<_> = self.cells.iter().map(|cell| cell.mark).collect();
        kinds.dedup();
        kinds
    }
}
