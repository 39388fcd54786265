//! Tells a title from a first row with a typo, which must never be skipped.

use super::Dialect;
use super::rows::{Row, characters};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// Fails if `title` could be a row of a board that is `width` wide, in cells or in packed characters.
pub(super) fn check(
    title: &Row,
    width: usize,
    check_cell: fn(&str) -> Result<(), String>,
    dialect: &Dialect,
) -> Result<(), ParseError> {
    // A spreadsheet pads a title to the width of the board.
    let is_padded = title.fields.len() > 2
        && title.fields.last() == Some(&"")
        && title
            .fields
            .iter()
            .filter(|field| !field.is_empty())
            .all(|field| check_cell(field).is_err() || field.parse::<u64>().is_ok());
    let filled =
        title.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
    let fields = &title.fields[..if is_padded { filled } else { title.fields.len() }];
    let packed: Vec<_> =
        fields.iter().flat_map(|field| characters(field)).take(Dialect::CUTOFF).collect();
    for cells in [fields, &packed].into_iter().take(1 + usize::from(dialect.packs)) {
        let typos = cells
            .iter()
            .enumerate()
            .filter_map(|(index, cell)| Some((index, check_cell(cell).err()?)));
        let typos: Vec<_> = typos.take(2).collect();
        let is_one_off = cells.len() >= 3
            && cells.len().abs_diff(width) == 1
            && typos.len() == 1
            && !is_capitalized(cells);
        if let Some((index, cause)) = typos.first().filter(|_| cells.len() == width || is_one_off) {
            let error = title.error(Kind::UnknownCell, cause).in_cell(*index);
            return Err(error.with_advice("if this line is a title, start it with #"));
        }
    }
    Ok(())
}

/// Such as `Copy`, which is a word and not a row with a stray `o`.
fn is_capitalized(cells: &[&str]) -> bool {
    cells[0].contains(char::is_uppercase)
        && cells[1..].iter().any(|cell| cell.len() == 1 && cell.contains(char::is_lowercase))
}
