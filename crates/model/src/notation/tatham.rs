//! Game IDs from Simon Tatham's Same Game, such as `3x2c3s2:1,2,3,3,2,1`.

use super::text::{excerpt, natural};
use super::{ParseError, ParseErrorKind as Kind};
use crate::{Board, Piece, Size};

/// Whether `text` starts like a game ID from Simon Tatham's Same Game, readable or not.
///
/// ```
/// assert!(model::notation::is_game_id("2x1c3s2:1,1"));
/// assert!(!model::notation::is_game_id("5x5.txt"));
/// ```
pub fn is_game_id(text: &str) -> bool {
    GameId::split(text).is_some()
}

/// The parts of a game ID. Its numbers are still text, because they may be too large to read.
///
/// ```text
/// 3x2c3s2:1,2,3,3,2,1     3 wide, 2 high, 3 colours, a way of scoring, and the cells row by row
/// 3x2c3s2#12345           the same with a seed in place of the cells
/// ```
pub(super) struct GameId<'a> {
    width: &'a str,
    height: &'a str,
    colors: Option<&'a str>,
    /// From the `:` or the `#` on.
    contents: &'a str,
}

impl<'a> GameId<'a> {
    /// `None` unless `text` starts like a game ID.
    pub(super) fn split(text: &'a str) -> Option<Self> {
        let text = text.trim().trim_matches('"');
        let (width, after_width) = split_number(text)?;
        let (height, after_size) = match after_width.strip_prefix(['x', 'X']) {
            Some(after_x) => split_number(after_x)?,
            None if can_follow_side_of_square(after_width) => (width, after_width),
            None => return None,
        };
        let after_c = after_size.strip_prefix(['c', 'C']);
        let colors = after_c.and_then(split_number).map(|(number, _)| number);
        // The other parameters do not change the board.
        let contents = after_size.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        if !contents.starts_with([':', '#']) {
            return None;
        }
        Some(Self { width, height, colors, contents })
    }

    /// What follows the parameters.
    pub(super) fn contents(&self) -> &str {
        self.contents
    }

    /// Whether it gives a seed, and not the cells.
    pub(super) fn has_seed(&self) -> bool {
        self.contents.starts_with('#')
    }

    pub(super) fn board(&self) -> Result<Board, ParseError> {
        let Some(cells) = self.contents.strip_prefix(':') else {
            let cause = "a #seed ID needs Tatham's own generator: copy the ID under Game > Specific instead";
            return Err(ParseError::new(Kind::GameId, cause));
        };
        let size = self.size()?;
        let colors = self.color_count()?;
        let found = cells.split(',').count();
        if found != size.cells() {
            let cause = format!("the ID has {found} cells, but its size needs {}", size.cells());
            return Err(ParseError::new(Kind::Shape, cause));
        }

        let mut pieces = Vec::with_capacity(found);
        for (index, field) in cells.split(',').enumerate() {
            pieces.push(read_cell(field, colors).map_err(|error| error.in_cell(index))?);
        }
        Ok(Board::from_fn(size, |at| pieces[at.row * size.cols() + at.col]))
    }

    fn size(&self) -> Result<Size, ParseError> {
        let rows = saturating_number(self.height);
        let cols = saturating_number(self.width);
        Size::new(rows, cols).map_err(|error| ParseError::new(Kind::TooLarge, error))
    }

    fn color_count(&self) -> Result<usize, ParseError> {
        let Some(digits) = self.colors else { return Ok(Piece::ALL.len()) };
        let count = saturating_number(digits);
        if count > Piece::ALL.len() {
            let cause = "the ID has more than six colors, and there are only six pieces";
            return Err(ParseError::new(Kind::GameId, cause));
        }
        Ok(count)
    }
}

/// One number alone is the side of a square, if a parameter or the cells follow it. That leaves out
/// a packed row with a comment, such as `0110#2`, and a row number, such as `1: R G`.
fn can_follow_side_of_square(rest: &str) -> bool {
    match rest.strip_prefix(':') {
        Some(cells) => cells.starts_with(|c: char| c.is_ascii_digit()),
        None => rest.starts_with(['c', 's']),
    }
}

/// The digits at the start of `text`, and the rest of it; `None` if it starts with no digit.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    if end == 0 { None } else { Some(text.split_at(end)) }
}

/// A number that is too long to read is past every limit, like the largest that can be read.
fn saturating_number(digits: &str) -> usize {
    natural(digits).unwrap_or(usize::MAX)
}

/// Here 0 is an empty cell, and the colours count from 1.
fn read_cell(field: &str, colors: usize) -> Result<Option<Piece>, ParseError> {
    match natural::<usize>(field.trim()) {
        Some(0) => Ok(None),
        Some(color) if color <= colors => Ok(Some(Piece::ALL[color - 1])),
        _ => {
            let cause = format!("unknown piece '{}' (expected 0 to {colors})", excerpt(field));
            Err(ParseError::new(Kind::UnknownCell, cause))
        }
    }
}
