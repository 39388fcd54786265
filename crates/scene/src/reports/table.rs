//! Cells in columns.

use view::fitting::TextWidth;

/// The side of its column that a cell stands at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// One column of a table, in text or on the full screen.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub head: &'static str,
    pub align: Align,
    /// Its width in text, if that does not follow from its cells.
    fixed_width: Option<usize>,
}

impl Column {
    pub const fn left(head: &'static str) -> Self {
        Self { head, align: Align::Left, fixed_width: None }
    }

    pub const fn right(head: &'static str) -> Self {
        Self { head, align: Align::Right, fixed_width: None }
    }

    pub(crate) const fn with_fixed_width(self, width: usize) -> Self {
        Self { fixed_width: Some(width), ..self }
    }
}

/// One line of a table in text.
pub(crate) struct TableRow<const N: usize> {
    pub(crate) cells: [String; N],
    /// What ends the line, such as a path. It is not padded, so it may have any width.
    pub(crate) last: String,
}

/// A line with the heads of `columns` and `last_head`, and then a line for each row.
pub(crate) fn table<const N: usize>(
    columns: [Column; N],
    last_head: &str,
    rows: impl Iterator<Item = TableRow<N>>,
) -> String {
    let heads =
        TableRow { cells: columns.map(|column| column.head.into()), last: last_head.into() };
    let mut lines = vec![heads];
    lines.extend(rows);

    let mut widths = [0; N];
    for line in &lines {
        for (width, cell) in widths.iter_mut().zip(&line.cells) {
            *width = cell.width().max(*width);
        }
    }

    let mut text = String::new();
    for line in &lines {
        for (index, cell) in line.cells.iter().enumerate() {
            let column = columns[index];
            let width = column.fixed_width.unwrap_or(widths[index]);
            if width == 0 {
                continue;
            }
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            text += &match column.align {
                Align::Left => format!("{cell}{padding}  "),
                Align::Right => format!("{padding}{cell}  "),
            };
        }
        text += &line.last;
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}
