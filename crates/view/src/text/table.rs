//! Cells in columns.

use std::fmt::Write;

/// A line for each row. The columns in `numbers` are aligned to the right, and the last is not padded.
pub(super) fn table(rows: &[Vec<String>], numbers: &[usize]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.first().map_or(0, |row| row.len() - 1)).map(width).collect();
    let mut text = String::new();
    for row in rows {
        for (column, (cell, &width)) in row.iter().zip(&widths).enumerate() {
            // Writing to a string cannot fail.
            let _ = if numbers.contains(&column) {
                write!(text, "{cell:>width$}  ")
            } else {
                write!(text, "{cell:width$}  ")
            };
        }
        text += &row[widths.len()];
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}
