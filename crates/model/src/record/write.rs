use super::{Header, Origin, Standing};
use crate::History;
use crate::memory::MemoryGame;

/// A game that can be written as a record.
pub trait Recorded {
    /// Its score and marks.
    fn standing(&self) -> Standing;

    /// The moves or the picks so far.
    fn move_count(&self) -> usize;

    /// The starting board, one row a line.
    fn start(&self) -> String;

    /// The moves as they are typed, one a line.
    fn typed_moves(&self) -> String;

    /// The whole record.
    fn record(&self, origin: Origin) -> String {
        let header = Header { origin, standing: self.standing() };
        format!("{header}board:\n{}moves:\n{}end\n", self.start(), self.typed_moves())
    }
}

impl Recorded for History {
    fn standing(&self) -> Standing {
        let (score, finished) = (self.game().score(), self.game().is_game_over());
        Standing { used_undo: self.used_undo(), used_hints: self.used_hints(), score, finished }
    }

    fn move_count(&self) -> usize {
        self.moves().len()
    }

    fn start(&self) -> String {
        self.game_after(0).board().to_string()
    }

    fn typed_moves(&self) -> String {
        self.moves().iter().map(|action| format!("{action}\n")).collect()
    }
}

impl Recorded for MemoryGame {
    fn standing(&self) -> Standing {
        let score = self.table().turns() as i64;
        Standing {
            used_undo: false,
            used_hints: self.used_hints(),
            score,
            finished: self.is_game_over(),
        }
    }

    fn move_count(&self) -> usize {
        self.picks().len()
    }

    fn start(&self) -> String {
        let values: Vec<_> =
            self.board.cards().iter().map(|card| card.value().to_string()).collect();
        values.chunks(self.board.size().cols()).map(|row| row.join(" ") + "\n").collect()
    }

    fn typed_moves(&self) -> String {
        self.picks()
            .iter()
            .map(|at| at.as_typed())
            .map(|(row, col)| format!("{row} {col}\n"))
            .collect()
    }
}
