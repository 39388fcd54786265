//! What stands in place of the board before and after a learning game.

use model::memory::Pair;
use records::learning::Report;
use records::scores::Summary;

/// A list of the pairs of a learning game.
#[derive(Clone, Debug)]
pub enum Sheet {
    /// Before the game, to be learned.
    Study(Vec<Pair>),
    /// After it, with how it went.
    Report(Box<Summary>, Report),
}
