//! Where things were drawn.

use model::Position;
use ratatui::layout::Rect;

use super::Action;
use super::widgets::grid::Grid;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell of the board.
    Cell(Position),
    /// A button.
    Button(Action),
    /// A row of a list.
    Item(usize),
    /// One of the choices on a row.
    Choice(usize, usize),
    /// An arrow that changes the value on a row, by this much.
    Step(usize, isize),
    /// An arrow that scrolls the board, by rows and by columns.
    Scroll(isize, isize),
}

/// The places of a frame's targets.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub(super) grid: Option<Grid>,
    pub(super) help_overflow: usize,
    /// The rows that a list has room for.
    pub(super) list_rows: usize,
    pub(super) is_too_small: bool,
    /// Later ones lie on top.
    pub(super) targets: Vec<(Rect, Target)>,
}

impl Layout {
    /// What is at this column and row of the terminal.
    pub fn target(&self, x: u16, y: u16) -> Option<Target> {
        let listed = self.targets.iter().rev().find(|(area, _)| area.contains((x, y).into()));
        listed.map(|&(_, target)| target).or_else(|| self.grid?.cell_at(x, y).map(Target::Cell))
    }

    /// The top left cell in view, if there is a board.
    pub fn scroll(&self) -> Option<Position> {
        self.grid.map(|grid| grid.first)
    }

    /// Whether there is a board, and all of it is in view.
    pub fn shows_whole_board(&self) -> bool {
        self.grid.is_some_and(|grid| !grid.scrolls())
    }

    /// Whether the window was too small to show the page.
    pub fn is_too_small(&self) -> bool {
        self.is_too_small
    }

    /// The lines of the help that did not fit.
    pub fn help_overflow(&self) -> usize {
        self.help_overflow
    }

    /// The rows of the board or the list that are in view.
    pub fn rows_in_view(&self) -> usize {
        self.grid.map_or(self.list_rows.max(1), |grid| grid.rows)
    }
}
