//! The cells of a SameGame board that are singled out.

use std::collections::HashMap;

use model::{Move, Position};

use crate::{Aim, Pieces};

/// The marks on a board, at most one a cell.
#[derive(Default)]
pub struct Marks {
    cells: HashMap<Position, Mark>,
    /// The legend lists them in the order in which they were first used.
    kinds: Vec<Mark>,
}

impl Marks {
    pub fn of(page: &Pieces) -> Self {
        let mut marks = Self::default();
        if let Some(cursor) = page.cursor() {
            marks.add(cursor, Mark::Cursor);
        }
        if let Aim::SwapTo(from, _) = *page.aim {
            marks.add(from, Mark::Source);
        }
        match page.hint {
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
    pub fn add(&mut self, at: Position, mark: Mark) {
        if self.cells.contains_key(&at) {
            return;
        }
        self.cells.insert(at, mark);
        if !self.kinds.contains(&mark) {
            self.kinds.push(mark);
        }
    }

    pub fn get(&self, at: Position) -> Option<Mark> {
        self.cells.get(&at).copied()
    }

    /// Each kind of mark that is on the board, once.
    pub fn kinds(&self) -> &[Mark] {
        &self.kinds
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Cursor,
    /// The first cell of a swap.
    Source,
    Hint,
    /// A cell of the move that was played in a reviewed game.
    Played,
    /// A piece that the coach speaks of.
    SpokenOf,
}

impl Mark {
    /// Its words in the legend.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Cursor => "cursor",
            Self::Source => "swap from here",
            Self::Hint => "hint",
            Self::Played => "your move",
            Self::SpokenOf => "meant by the coach",
        }
    }
}
