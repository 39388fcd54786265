/// The size of the largest board file, in bytes.
pub const MAX_BOARD_BYTES: usize = 16 * 1024 * 1024;

/// What was read, with a note on each thing that was skipped or could be read in two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The board.
    pub board: T,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Sentences for the player, safe to print.
    pub notes: Vec<String>,
}
