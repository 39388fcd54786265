use crate::Size;
use crate::notation::notes::Notes;

/// Whether a text is a cell of some board, or why not.
pub(crate) type CheckCell = fn(&str) -> Result<(), String>;

/// A board that has been read from rows.
pub(crate) struct Parsed<T> {
    pub(crate) board: T,
    pub(crate) size: Size,
    /// How the cells of this board are written, to tell a title from a row with a typo.
    pub(crate) check_cell: CheckCell,
    pub(crate) notes: Notes,
}
