use crate::Size;
use crate::notation::notes::Notes;

/// A board that has been read from rows.
pub(crate) struct Parsed<T> {
    pub(crate) board: T,
    pub(crate) size: Size,
    /// Whether a text is a cell of this board, or why not.
    pub(crate) check_cell: fn(&str) -> Result<(), String>,
    pub(in crate::notation) notes: Notes,
}
