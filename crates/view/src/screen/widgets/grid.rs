//! Fits a board into an area: its scale, and the part in view.

use model::{Position, Size};
use ratatui::layout::Rect;

use crate::fitting::digits;
use crate::screen::Viewport;

/// The width and the height of one cell on the screen, with the gap that follows it.
pub(crate) type Pitch = (u16, u16);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) size: Size,
    pub(crate) pitch: Pitch,
    /// The top left cell in view, and how many are.
    pub(crate) first: Position,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// The grid with its numbers and its scroll arrows.
    pub(crate) frame: Rect,
}

impl Grid {
    /// Takes the first of `pitches` at which the whole board fits, or scrolls at the last.
    pub(crate) fn fit(area: Rect, size: Size, pitches: &[Pitch], viewport: Viewport) -> Self {
        let whole = |pitch| Self {
            size,
            pitch,
            first: Position::default(),
            rows: size.rows(),
            cols: size.cols(),
            frame: area,
        };
        let fits = |grid: &Self| grid.extent().0 <= area.width && grid.extent().1 <= area.height;
        let mut grid = pitches.iter().copied().map(whole).find(fits).unwrap_or_else(|| {
            let mut grid = whole(pitches.last().copied().unwrap_or((2, 1)));
            let (left, top) = grid.margins();
            grid.cols = usize::from(area.width.saturating_sub(left + 2) / grid.pitch.0)
                .clamp(1, size.cols());
            grid.rows = usize::from(area.height.saturating_sub(top + 1) / grid.pitch.1)
                .clamp(1, size.rows());
            grid
        });
        let Viewport { cursor, scroll, follow } = viewport;
        let first = |scroll: usize, cursor: usize, shown: usize, all: usize| {
            if follow { scroll.clamp((cursor + 1).saturating_sub(shown), cursor) } else { scroll }
                .min(all - shown)
        };
        grid.first.row = first(scroll.row, cursor.row, grid.rows, size.rows());
        grid.first.col = first(scroll.col, cursor.col, grid.cols, size.cols());
        let (width, height) = grid.extent();
        let (x, y) = (
            area.x + area.width.saturating_sub(width) / 2,
            area.y + area.height.saturating_sub(height) / 2,
        );
        Self { frame: Rect { x, y, width, height }, ..grid }
    }

    pub(crate) fn scrolls(&self) -> bool {
        self.rows * self.cols < self.size.cells()
    }

    /// The room for the row numbers, and for the column numbers, which stand upright if they must.
    pub(crate) fn margins(&self) -> (u16, u16) {
        let column_digits = digits(self.size.cols()) as u16;
        (
            digits(self.size.rows()) as u16 + 1,
            if column_digits < self.pitch.0 { 1 } else { column_digits },
        )
    }

    fn extent(&self) -> (u16, u16) {
        let ((left, top), arrows) = (self.margins(), u16::from(self.scrolls()));
        (
            left + self.cols as u16 * self.pitch.0 + 2 * arrows,
            top + self.rows as u16 * self.pitch.1 + arrows,
        )
    }

    /// The cells alone.
    pub(crate) fn area(&self) -> Rect {
        let (left, top) = self.margins();
        Rect::new(
            self.frame.x + left,
            self.frame.y + top,
            self.cols as u16 * self.pitch.0,
            self.rows as u16 * self.pitch.1,
        )
    }

    pub(crate) fn cell_at(&self, x: u16, y: u16) -> Option<Position> {
        let area = self.area();
        let (row, col) =
            (y.checked_sub(area.y)? / self.pitch.1, x.checked_sub(area.x)? / self.pitch.0);
        let at =
            Position::new(self.first.row + usize::from(row), self.first.col + usize::from(col));
        self.index(at).map(|_| at)
    }

    /// The top left corner of a cell, which may be out of view.
    pub(crate) fn place(&self, at: Position) -> (i32, i32) {
        let along = |start: u16, cell: usize, first: usize, pitch: u16| {
            i32::from(start) + (cell as i32 - first as i32) * i32::from(pitch)
        };
        let area = self.area();
        (
            along(area.x, at.col, self.first.col, self.pitch.0),
            along(area.y, at.row, self.first.row, self.pitch.1),
        )
    }

    /// The place of a cell among [`Grid::cells`], if it is in view.
    pub(crate) fn index(&self, at: Position) -> Option<usize> {
        let (row, col) = (at.row.checked_sub(self.first.row)?, at.col.checked_sub(self.first.col)?);
        (row < self.rows && col < self.cols).then(|| row * self.cols + col)
    }

    /// The cells in view, row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Position> {
        let Position { row, col } = self.first;
        (row..row + self.rows)
            .flat_map(move |row| (col..col + self.cols).map(move |col| Position::new(row, col)))
    }
}
