//! Comments, which start with `#` or `//` and run to the end of the line.

use super::Dialect;
use crate::notation::is_game_id;

/// What a spreadsheet puts in a cell that it cannot work out. As a comment, it would hide the rest
/// of its row.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// `line` without its comment.
pub(super) fn strip<'a>(line: &'a str, dialect: &Dialect) -> &'a str {
    let starts = [hash_comment(line, dialect), slash_comment(line)];
    let Some(start) = starts.into_iter().flatten().min() else { return line };
    let before = without_open_quote(&line[..start]);
    if before.trim().is_empty() {
        return "";
    }
    // A spreadsheet gives the comment a field of its own, as in `R,G,# top`. The separator before
    // that field goes with it, or it would add an empty cell.
    match before.trim_end_matches(' ').strip_suffix([',', ';', '\t']) {
        Some(fields) => fields,
        None => before,
    }
}

/// The index of the first `#`, if that starts a comment.
fn hash_comment(line: &str, dialect: &Dialect) -> Option<usize> {
    let hash = line.find('#')?;
    if CELL_ERRORS.iter().any(|error| line[hash..].starts_with(error)) {
        return None;
    }
    // A number sign belongs to a title such as `Puzzle #3`, and to a game ID such as `5x5#123`.
    let is_number_sign = line[hash + 1..].starts_with(|next: char| next.is_ascii_digit());
    if is_number_sign && (dialect.is_prose(&line[..hash]) || is_game_id(&line[..=hash])) {
        return None;
    }
    Some(hash)
}

/// The index of the first `//`, if that starts a comment.
fn slash_comment(line: &str) -> Option<usize> {
    let slashes = line.find("//")?;
    let is_in_address = line[..slashes].ends_with(':');
    if is_in_address { None } else { Some(slashes) }
}

/// Takes off the quote that opens a quoted comment, as in `R,G,"# top, left"`.
fn without_open_quote(text: &str) -> &str {
    match text.strip_suffix('"') {
        Some(before) if before.matches('"').count().is_multiple_of(2) => before,
        _ => text,
    }
}
