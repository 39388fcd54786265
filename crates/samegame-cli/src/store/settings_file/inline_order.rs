//! Puts a table first in `setups = [{ ... }, { ... }]`, with its comments.
//!
//! toml_edit gives a comment at the end of a line to the value on the next line. Here it goes with
//! the value on its own line.

use toml_edit::{Array, InlineTable, RawString, Value};

/// An array, taken apart at the ends of its lines.
struct Rows {
    /// What follows `[` on its line.
    opening: String,
    rows: Vec<Row>,
    /// From the end of the last row's line to `]`.
    closing: String,
}

struct Row {
    /// From the end of the line before: the comments above the value, and its indent.
    above: String,
    value: Value,
    /// What follows the value and its comma on their line.
    beside: String,
}

/// Adds a table before the others, with the indent of the first.
pub(super) fn insert_first(array: &mut Array, table: InlineTable) {
    let mut rows = Rows::of(array);
    let mut above = String::new();
    if let Some(first) = rows.rows.first()
        && let Some(newline) = first.above.rfind('\n')
    {
        above = first.above[newline..].into();
    }
    rows.rows.insert(0, Row { above, value: table.into(), beside: String::new() });
    rows.write_to(array);
}

/// Moves the value with this index before the others.
pub(super) fn move_first(array: &mut Array, index: usize) {
    if index > 0 {
        let mut rows = Rows::of(array);
        rows.rows[..=index].rotate_right(1);
        rows.write_to(array);
    }
}

impl Rows {
    fn of(array: &Array) -> Self {
        let mut values: Vec<Value> = array.iter().cloned().collect();
        let mut last_gap = text_of(Some(array.trailing()));
        if !array.trailing_comma()
            && let Some(last) = values.last_mut()
        {
            last_gap.insert_str(0, &take_suffix(last));
        }

        let mut rows = Self { opening: String::new(), rows: Vec::new(), closing: String::new() };
        for value in values {
            let above = rows.end_line(text_of(value.decor().prefix()));
            rows.rows.push(Row { above, value, beside: String::new() });
        }
        rows.closing = rows.end_line(last_gap);
        rows
    }

    /// Gives the start of `gap` to the line that it ends, and returns the rest.
    fn end_line(&mut self, mut gap: String) -> String {
        let rest = gap.split_off(gap.find('\n').unwrap_or(0));
        match self.rows.last_mut() {
            Some(row) => row.beside = gap,
            None => self.opening = gap,
        }
        rest
    }

    fn write_to(self, array: &mut Array) {
        array.clear();
        let mut line_end = self.opening;
        for mut row in self.rows {
            row.value.decor_mut().set_prefix(join(&line_end, &row.above));
            array.push_formatted(row.value);
            line_end = row.beside;
        }
        array.set_trailing(join(&line_end, &self.closing));
        // On one line there are no comments to keep, only spaces to even out.
        if !array.to_string().contains('\n') {
            array.fmt();
        }
    }
}

/// A comment must end its line, or it would swallow what comes next.
fn join(line_end: &str, next: &str) -> String {
    let needs_newline = line_end.contains('#') && !next.starts_with('\n');
    let newline = if needs_newline { "\n" } else { "" };
    [line_end, newline, next].concat()
}

/// Removes the spaces and comments after a value, and returns them.
pub(super) fn take_suffix(value: &mut Value) -> String {
    let suffix = text_of(value.decor().suffix());
    value.decor_mut().set_suffix("");
    suffix
}

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}
