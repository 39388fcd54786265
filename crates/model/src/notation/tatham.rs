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
    Id::split(text).is_some()
}

struct Id<'a> {
    width: &'a str,
    height: &'a str,
    colors: Option<&'a str>,
    /// From the `:` or the `#` on.
    rest: &'a str,
}

fn digits(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|character: char| !character.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

impl<'a> Id<'a> {
    fn split(text: &'a str) -> Option<Self> {
        let (width, rest) = digits(text.trim().trim_matches('"'))?;
        let (height, rest) = match rest.strip_prefix(['x', 'X']) {
            Some(rest) => digits(rest)?,
            // One number is a square. A packed row with a comment is none, and nor is a row number.
            None if rest.starts_with(['c', 's'])
                || rest.strip_prefix(':').and_then(digits).is_some() =>
            {
                (width, rest)
            }
            None => return None,
        };
        let colors = rest.strip_prefix(['c', 'C']).and_then(digits).map(|(colors, _)| colors);
        let rest = rest.trim_start_matches(|character: char| character.is_ascii_alphanumeric());
        rest.starts_with([':', '#']).then_some(Self { width, height, colors, rest })
    }

    fn board(&self) -> Result<Board, ParseError> {
        let seeded =
            "a #seed ID needs Tatham's own generator: copy the ID under Game > Specific instead";
        let cells =
            self.rest.strip_prefix(':').ok_or_else(|| ParseError::new(Kind::GameId, seeded))?;
        let number = |digits| natural(digits).unwrap_or(usize::MAX);
        let size = Size::new(number(self.height), number(self.width))
            .map_err(|error| ParseError::new(Kind::TooLarge, error))?;
        let colors = self.colors.map_or(Piece::ALL.len(), number);
        if colors > Piece::ALL.len() {
            return Err(ParseError::new(
                Kind::GameId,
                "the ID has more than six colors, and there are only six pieces",
            ));
        }
        let found = cells.split(',').count();
        if found != size.cells() {
            return Err(ParseError::new(
                Kind::Shape,
                format!("the ID has {found} cells, but its size needs {}", size.cells()),
            ));
        }
        let piece = |(index, field): (usize, &str)| match natural::<usize>(field.trim()) {
            Some(color) if color <= colors => {
                Ok(color.checked_sub(1).map(|index| Piece::ALL[index]))
            }
            _ => Err(ParseError::new(
                Kind::UnknownCell,
                format!("unknown piece '{}' (expected 0 to {colors})", excerpt(field)),
            )
            .in_cell(index)),
        };
        let pieces = cells.split(',').enumerate().map(piece).collect::<Result<Vec<_>, _>>()?;
        Ok(Board::from_fn(size, |at| pieces[at.row * size.cols() + at.col]))
    }
}

/// Whether a line is a game ID. A title may start with a size and a colon too, but words follow them.
pub(super) fn is_id_line(line: &str, is_prose: impl Fn(&str) -> bool) -> bool {
    Id::split(line).is_some_and(|id| !is_prose(id.rest) || id.rest.starts_with('#'))
}

/// `None` unless `line` is a game ID.
pub(super) fn read(line: &str) -> Option<Result<Board, ParseError>> {
    Id::split(line).map(|id| id.board())
}
