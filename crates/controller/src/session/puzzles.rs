//! What a session does for the puzzles.

use model::History;
use records::puzzles::{LadderProgress, Puzzle, PuzzleEnd};
use records::record::Record;
use records::spec::GameSpec;

use super::backend::Backend;
use super::common::Session;
use super::saved::own_entries;
use crate::ports::Ports;

/// The state of every puzzle. A record is replayed before it counts as a solution.
pub fn ladder_progress(ports: &Ports) -> LadderProgress {
    LadderProgress::of(&own_entries(ports), |entry| ports.store.is_sound(entry))
}

impl<G, B: Backend<G>> Session<G, B> {
    /// The puzzle that is being played, if it is one.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.saved_header()?.spec.puzzle()
    }
}

impl Session<History> {
    /// Starts a try at `puzzle`.
    pub fn of_puzzle(ports: &Ports, puzzle: &Puzzle) -> Self {
        let record = Record::start(GameSpec::of_puzzle(puzzle), None, (ports.now)());
        Self::start(ports, record.expect("the model's tests start every puzzle"))
    }

    /// How the try at a puzzle has ended, once it has.
    pub fn puzzle_end(&self) -> Option<PuzzleEnd> {
        PuzzleEnd::of(self.header())
    }
}
