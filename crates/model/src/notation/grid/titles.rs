//! The words above and below a board, and how they are told from a row with a typo.

use super::{CheckCell, Dialect, Line, LineKind, Parsed, Row};
use crate::notation::reading::Notes;
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// A board ends at the first caption below a row, such as the score of a pasted game. This gives
/// the lines above that, and a note for each caption from there on. A row among those is an error.
pub(super) fn split_off_footer<'a>(
    group: &'a [Line<'a>],
    dialect: &Dialect,
) -> Result<(&'a [Line<'a>], Notes), ParseError> {
    let is_caption = |line: &Line| line.kind == LineKind::Title && dialect.is_caption(&line.text);
    let first_row = group.iter().position(Line::has_cells).unwrap_or(group.len());
    let first_caption = (first_row..group.len()).find(|&index| is_caption(&group[index]));
    let (lines, footer) = group.split_at(first_caption.unwrap_or(group.len()));

    let mut notes = Notes::default();
    for line in footer.iter().filter(|line| !line.text.trim().is_empty()) {
        if is_caption(line) || line.kind == LineKind::Ignored {
            notes.add_ignored(line);
        } else if line.has_cells() || line.kind == LineKind::Title {
            let cause = "a row after the score lines: paste one board at a time";
            return Err(line.error(Kind::SeveralBoards, cause));
        }
    }
    Ok((lines, notes))
}

/// Fails if one of the titles could be a row of `board`, in cells or in packed characters.
pub(super) fn check<T>(
    titles: &[Row],
    board: &Parsed<T>,
    dialect: &Dialect,
) -> Result<(), ParseError> {
    let width = board.size.cols();
    for title in titles.iter().filter(|title| !dialect.is_caption(&title.text())) {
        let fields = without_padding(title, board.check_cell);
        let mut typo = typo_as_row(fields, width, board.check_cell);
        if typo.is_none() && dialect.allows_packed_rows {
            let characters = fields.iter().flat_map(|field| field.split_inclusive(|_| true));
            let packed: Vec<_> = characters.take(Dialect::CUTOFF).collect();
            typo = typo_as_row(&packed, width, board.check_cell);
        }
        if let Some(typo) = typo {
            let error = title.error(Kind::UnknownCell, typo.cause).in_cell(typo.index);
            return Err(error.with_advice("if this line is a title, start it with #"));
        }
    }
    Ok(())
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

/// With fewer cells, too many short words would look like a row with one stray cell.
const MIN_CELLS_OF_NEAR_ROW: usize = 3;

/// A cell that is none of the board's.
struct Typo {
    index: usize,
    cause: String,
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
