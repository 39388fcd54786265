//! Notes on what is read as cells of a SameGame board, and may have been meant otherwise.

use super::grid::Row;
use super::grid::headers::{Body, Symbols, is_counting};
use super::notes::Notes;

/// The fewest rows that are surely a board of their own.
const MIN_BOARD_ROWS: usize = 2;

pub(super) fn about(body: &Body, symbols: Symbols) -> Notes {
    let mut notes = Notes::default();
    if symbols == Symbols::Numbers && !body.has_column_numbers() {
        note_counting(&mut notes, &body.rows);
    }
    note_blank_rows(&mut notes, &body.rows);
    note_blank_columns(&mut notes, &body.rows);
    notes
}

/// A first row or column that counts up may be a header, with nothing to mark it as one.
fn note_counting(notes: &mut Notes, rows: &[Row]) {
    let Some(first) = rows.first() else { return };
    if first.fields.len() < 2 {
        return;
    }
    if is_counting(first.fields.iter().copied()) {
        notes.add(first.line, "read as pieces, though it counts like column numbers");
    }
    // Two rows count up by chance too often to be worth a note.
    let first_column = rows.iter().filter_map(|row| row.fields.first().copied());
    if rows.len() > 2 && is_counting(first_column) {
        let doubt = "the first column is read as pieces, though it counts like row numbers";
        notes.add(first.line, doubt);
    }
}

/// A row of nothing but separators and dashes may be a spare row of a spreadsheet, or a rule.
fn note_blank_rows(notes: &mut Notes, rows: &[Row]) {
    let is_blank = |field: &&str| field.chars().all(|c| c == '-' || c == '_');
    for (rows_above, row) in rows.iter().enumerate() {
        if !row.fields.iter().all(is_blank) {
            continue;
        }
        let mut doubt = "read as a row of empty cells".to_string();
        let rows_below = rows.len() - rows_above - 1;
        if rows_above >= MIN_BOARD_ROWS && rows_below >= MIN_BOARD_ROWS {
            doubt += "; if it stands between two boards, leave the line empty";
        }
        notes.add(row.line, &doubt);
    }
}

/// A column of empty fields may come from a stray separator on every line.
fn note_blank_columns(notes: &mut Notes, rows: &[Row]) {
    let Some(first) = rows.first() else { return };
    for col in 0..first.fields.len() {
        if rows.iter().all(|row| row.fields.get(col) == Some(&"")) {
            let number = col + 1;
            let doubt =
                format!("field {number} of every row is blank: read as a column of empty cells");
            notes.add(first.line, &doubt);
        }
    }
}
