//! The frame of a card and the room inside it, for line mode and the full screen alike.

use crate::fitting::fit;

/// The two edges of a frame take this many columns, and this many lines.
pub const EDGES: usize = 2;
/// A card with fewer lines has no room for a frame, and is one line of text.
pub const MIN_HEIGHT: usize = EDGES + 1;

/// The kind of line that a frame is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// A thin line with square corners.
    Square,
    /// A thin line with round corners.
    Round,
    /// A thick line.
    Thick,
    /// Two thin lines.
    Double,
}

impl Stroke {
    /// The frame around a single blank, row by row.
    pub fn unicode(self) -> [[char; 3]; 3] {
        match self {
            Self::Square => [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']],
            Self::Round => [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']],
            Self::Thick => [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']],
            Self::Double => [['╔', '═', '╗'], ['║', ' ', '║'], ['╚', '═', '╝']],
        }
    }

    /// The same frame for output that has only ASCII.
    pub fn ascii(self) -> [[char; 3]; 3] {
        match self {
            Self::Square => [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']],
            Self::Round => [['.', '-', '.'], ['|', ' ', '|'], ['\'', '-', '\'']],
            Self::Thick => [['#', '#', '#'], ['#', ' ', '#'], ['#', '#', '#']],
            Self::Double => [['+', '=', '+'], ['|', ' ', '|'], ['+', '=', '+']],
        }
    }
}

/// The width of a frame that holds a label with a space on each side of it.
pub const fn width_around(label_width: usize) -> usize {
    label_width + 2 + EDGES
}

/// The `height` lines inside a frame, with `text` wrapped to `width` in the middle ones.
pub fn lines_inside(text: &str, width: usize, height: usize) -> Vec<String> {
    let text_lines = fit(text, width, height);
    let blank_lines_above = height.saturating_sub(text_lines.len()) / 2;
    let mut lines = vec![String::new(); blank_lines_above];
    lines.extend(text_lines);
    lines.resize(height, String::new());
    lines
}
