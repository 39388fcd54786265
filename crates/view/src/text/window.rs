//! The window that text must fit.

use crate::fitting::wrap;

/// The size of a terminal's window, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The width.
    pub cols: usize,
    /// The height.
    pub rows: usize,
}

impl Window {
    /// `text` with its long lines broken between words.
    pub fn wrap(self, text: &str) -> String {
        wrap(text, self.cols).join("\n")
    }
}
