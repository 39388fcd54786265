//! Where things were drawn.

use model::Position;
use ratatui::layout::Rect;
use records::record::Date;

use crate::Action;
use crate::widgets::grid::Grid;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell of the board.
    Cell(Position),
    /// A day of the calendar.
    Day(Date),
    /// The row of the player's own mistakes.
    Mistakes,
    /// A tab of the History page.
    Tab(crate::Tab),
    /// A button.
    Button(Action),
    /// A row of a list.
    Item(usize),
    /// The place in the line in view that so many moves lead to.
    Place(usize),
    /// A row of the menu, and one of the choices on it.
    Choice(usize, usize),
    /// A row of the menu, and by how much this arrow changes the row's value.
    Step(usize, isize),
    /// An arrow that scrolls the board, by rows and by columns.
    Scroll(isize, isize),
}

/// A target, and where it was drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clickable {
    pub(crate) area: Rect,
    pub(crate) target: Target,
}

/// The places of a frame's targets.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The board, if the page has one.
    pub(crate) grid: Option<Grid>,
    /// The column and the row of what is selected.
    pub(crate) focus: Option<(u16, u16)>,
    pub(crate) help_overflow: usize,
    /// The rows that a list has room for.
    pub(crate) list_rows: usize,
    pub(crate) list_overflow: usize,
    pub(crate) is_too_small: bool,
    /// Later ones lie on top.
    pub(crate) clickables: Vec<Clickable>,
}

impl Layout {
    /// What is at this column and row of the terminal.
    pub fn target(&self, x: u16, y: u16) -> Option<Target> {
        let place = (x, y).into();
        let topmost = self.clickables.iter().rfind(|clickable| clickable.area.contains(place));
        match topmost {
            Some(clickable) => Some(clickable.target),
            None => self.grid?.cell_at(x, y).map(Target::Cell),
        }
    }

    /// Where the terminal's own cursor is to rest, which screen readers and magnifiers follow.
    pub fn focus(&self) -> Option<(u16, u16)> {
        self.focus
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

    /// The lines of a list of pairs that did not fit.
    pub fn list_overflow(&self) -> usize {
        self.list_overflow
    }

    /// The rows of the board or the list that are in view.
    pub fn rows_in_view(&self) -> usize {
        match self.grid {
            Some(grid) => grid.rows,
            None => self.list_rows.max(1),
        }
    }
}
