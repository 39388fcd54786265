//! Tells a title from a first row with a typo, which must never be skipped.

use super::fields::characters;
use super::{CheckCell, Dialect, Row};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// With fewer cells, too many short words would look like a row with one stray cell.
const MIN_CELLS_OF_NEAR_ROW: usize = 3;

/// A cell that is none of the board's.
struct Typo {
    index: usize,
    cause: String,
}

/// Fails if `title` could be a row of a board that is `width` wide, in cells or in packed characters.
pub(super) fn check(
    title: &Row,
    width: usize,
    check_cell: CheckCell,
    dialect: &Dialect,
) -> Result<(), ParseError> {
    let fields = without_padding(title, check_cell);
    let mut typo = typo_as_row(fields, width, check_cell);
    if typo.is_none() && dialect.allows_packed_rows {
        let packed = fields.iter().flat_map(|field| characters(field));
        let packed: Vec<_> = packed.take(Dialect::CUTOFF).collect();
        typo = typo_as_row(&packed, width, check_cell);
    }
    let Some(typo) = typo else { return Ok(()) };
    let error = title.error(Kind::UnknownCell, typo.cause).in_cell(typo.index);
    Err(error.with_advice("if this line is a title, start it with #"))
}

/// A spreadsheet pads a title to the width of the board, as in `Level,2,,`. The empty fields count
/// only if there are pieces among the others, as in `R,oops,,`.
fn without_padding<'a>(title: &'a Row, check_cell: CheckCell) -> &'a [&'a str] {
    let fits_a_title = |field: &&str| {
        field.is_empty() || check_cell(field).is_err() || field.parse::<u64>().is_ok()
    };
    let mut fields = &title.fields[..];
    if fields.len() > 2 && title.ends_with_empty_field() && fields.iter().all(fits_a_title) {
        while let [before @ .., ""] = fields {
            fields = before;
        }
    }
    fields
}

/// The first typo among `cells`, if they look like a row: they are as many as the board is wide, or
/// they are one more or one fewer and have a single typo.
fn typo_as_row(cells: &[&str], width: usize, check_cell: CheckCell) -> Option<Typo> {
    let mut typos = cells.iter().enumerate().filter_map(|(index, cell)| {
        let cause = check_cell(cell).err()?;
        Some(Typo { index, cause })
    });
    let first_typo = typos.next()?;
    let is_only_typo = typos.next().is_none();
    let is_near_row = is_only_typo
        && cells.len() >= MIN_CELLS_OF_NEAR_ROW
        && cells.len().abs_diff(width) == 1
        && !is_capitalized(cells);
    if cells.len() == width || is_near_row { Some(first_typo) } else { None }
}

/// Such as `Copy`, which is a word and not a row with a stray `o`.
fn is_capitalized(cells: &[&str]) -> bool {
    let is_small_letter = |cell: &&str| cell.len() == 1 && cell.contains(char::is_lowercase);
    cells[0].contains(char::is_uppercase) && cells[1..].iter().any(is_small_letter)
}
