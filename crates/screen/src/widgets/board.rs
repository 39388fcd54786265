//! A SameGame board at rest, with the preview of a move.

use std::collections::HashSet;

use model::{Board, Effect, Position, Preview};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use scene::{Mark, Marks};

use super::canvas::{BORDER, Canvas, PLAIN, Pitch, Point};
use super::grid::Grid;
use super::tile::{Joins, Tile};

/// A board as it is to be drawn. A block can have a million cells, so only those in view are kept.
pub(crate) struct BoardPicture {
    grid: Grid,
    board: Board,
    lit: HashSet<Position>,
    dark: HashSet<Position>,
    pub(crate) marks: Marks,
}

impl BoardPicture {
    /// The pieces alone, with no light and no marks.
    pub(crate) fn new(grid: Grid, board: Board) -> Self {
        Self { grid, board, lit: HashSet::new(), dark: HashSet::new(), marks: Marks::default() }
    }

    /// Shows a swap as if it were made, and lights what the move would remove or join into blocks.
    pub(crate) fn show_preview(&mut self, preview: &Preview) {
        let (shown, rest) = split_at_first_removal(preview);
        for effect in shown {
            self.board.apply(effect);
        }
        for effect in rest {
            // After any other effect, positions refer to a board that is not the one shown.
            let Some(cells) = removed_cells(effect) else { return };
            self.light(cells);
        }
        self.light(preview.formed());
    }

    pub(crate) fn light(&mut self, cells: &[Position]) {
        self.lit.extend(self.grid.in_view(cells));
    }

    pub(crate) fn darken(&mut self, cells: &[Position]) {
        self.dark.extend(self.grid.in_view(cells));
    }

    pub(crate) fn mark(&mut self, cells: &[Position], mark: Mark) {
        for at in self.grid.in_view(cells) {
            self.marks.add(at, mark);
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for at in self.grid.cells() {
            self.tile(at).draw(canvas, self.grid.corner(at), self.grid.pitch);
        }
    }

    /// Also draws a line around the pieces that are lit. Nothing is drawn outside `area`.
    pub(crate) fn draw_with_outline(&self, canvas: &mut Canvas, area: Rect) {
        canvas.clip = self.grid.area().intersection(area);
        self.draw(canvas);
        // The outline of a block at the edge lies just outside the cells.
        canvas.clip = self.grid.area().outer(BORDER).intersection(area);
        draw_outline(canvas, self.grid, &self.lit);
    }

    fn tile(&self, at: Position) -> Tile {
        let piece = self.board.get(at);
        let is_alike = |row, col| self.board.get(Position::new(row, col)) == piece;
        // Above the top row, this wraps around to a row that no board has.
        let row_above = at.row.wrapping_sub(1);
        let joins = Joins {
            up: is_alike(row_above, at.col),
            right: is_alike(at.row, at.col + 1),
            up_right: is_alike(row_above, at.col + 1),
        };
        Tile {
            piece,
            is_lit: self.lit.contains(&at),
            is_dark: self.dark.contains(&at),
            mark: self.marks.get(at),
            joins,
        }
    }
}

/// The effects that a preview shows as if they had happened, and the rest.
fn split_at_first_removal(preview: &Preview) -> (&[Effect], &[Effect]) {
    let effects = preview.outcome().effects();
    let first_removal = effects.iter().position(|effect| removed_cells(effect).is_some());
    effects.split_at(first_removal.unwrap_or(effects.len()))
}

fn removed_cells(effect: &Effect) -> Option<&[Position]> {
    match effect {
        Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => Some(cells),
        _ => None,
    }
}

/// Where the piece at `at` lies on the board that [`BoardPicture::show_preview`] shows.
pub(crate) fn place_in_preview(mut at: Position, preview: &Preview) -> Position {
    let (shown, _) = split_at_first_removal(preview);
    for (one, other) in shown.iter().flat_map(Effect::exchanges) {
        if at == one {
            at = other;
        } else if at == other {
            at = one;
        }
    }
    at
}

/// The line is reversed background, because many fonts leave gaps between their block characters.
const SOLID: Style = Style::new().reversed();

/// The sides of a cell on which its neighbour is not one of the cells.
#[derive(Clone, Copy)]
struct Edges {
    top: bool,
    bottom: bool,
    left: bool,
    right: bool,
}

impl Edges {
    fn of(at: Position, cells: &HashSet<Position>) -> Self {
        let [above, below, left, right] = at.neighbors();
        Self {
            top: !cells.contains(&above),
            bottom: !cells.contains(&below),
            left: !cells.contains(&left),
            right: !cells.contains(&right),
        }
    }
}

fn draw_outline(canvas: &mut Canvas, grid: Grid, cells: &HashSet<Position>) {
    if !canvas.has_light() {
        return;
    }
    for at in grid.cells().filter(|at| cells.contains(at)) {
        let edges = Edges::of(at, cells);
        if grid.pitch.height > 1 {
            draw_in_gaps(canvas, grid.corner(at), grid.pitch, edges);
        } else {
            draw_on_tile(canvas, grid.corner(at), grid.pitch, edges);
        }
    }
}

/// A large tile has a gap of one column, or half a row, on each side that it does not join. The
/// gaps above it and to its right are its own, and the other two are those of its neighbours.
fn draw_in_gaps(canvas: &mut Canvas, corner: Point, pitch: Pitch, edges: Edges) {
    let left = corner.x - 1;
    let right = corner.x + i32::from(pitch.width) - 1;
    let top = corner.y;
    let bottom = corner.y + i32::from(pitch.height);
    if edges.top {
        draw_horizontal(canvas, top, left, right);
    }
    if edges.bottom {
        draw_horizontal(canvas, bottom, left, right);
    }
    if edges.left {
        draw_vertical(canvas, left, top, bottom);
    }
    if edges.right {
        draw_vertical(canvas, right, top, bottom);
    }
}

fn draw_horizontal(canvas: &mut Canvas, y: i32, left: i32, right: i32) {
    for x in left..=right {
        fill_upper_half(canvas, x, y);
    }
}

fn draw_vertical(canvas: &mut Canvas, x: i32, top: i32, bottom: i32) {
    for y in top..bottom {
        canvas.put(x, y, ' ', SOLID);
    }
    fill_upper_half(canvas, x, bottom);
}

/// The lower half of the cell keeps its colour.
fn fill_upper_half(canvas: &mut Canvas, x: i32, y: i32) {
    let Some(cell) = canvas.cell(x, y) else { return };
    // A reversed cell is a mark, or already a part of the line.
    if cell.modifier.contains(Modifier::REVERSED) {
        return;
    }
    let lower_color = if cell.symbol() == "▄" { cell.fg } else { cell.bg };
    // Reversed, the background is the colour of the half block.
    canvas.put(x, y, '▄', SOLID.bg(lower_color));
}

/// A tile of one row has no gaps, so the line goes on it, wherever no shape or mark is.
fn draw_on_tile(canvas: &mut Canvas, corner: Point, pitch: Pitch, edges: Edges) {
    let first = corner.x;
    let last = corner.x + i32::from(pitch.width) - 1;
    for x in first..=last {
        let Some(cell) = canvas.cell(x, corner.y) else { continue };
        if cell.symbol() == " " {
            if edges.left && x == first {
                cell.set_char('▏');
            } else if edges.right && x == last {
                cell.set_char('▕');
            }
        }
        if edges.bottom {
            cell.set_style(PLAIN.underlined());
        }
    }
}

#[cfg(test)]
mod tests {
    use model::{GravitySameGame, SameGameState};

    use super::*;

    #[test]
    fn a_piece_is_followed_through_a_swap_and_the_fall_after_it() {
        let game = GravitySameGame::new("R X\nG X\nR R".parse().unwrap(), 1).unwrap();
        let preview = game.preview("s 2 1 2 2".parse().unwrap()).unwrap();
        let before = [(0, 0), (1, 0), (2, 1)].map(|(row, col)| Position::new(row, col));
        let after = [(1, 0), (1, 1), (2, 1)].map(|(row, col)| Position::new(row, col));
        assert_eq!(before.map(|at| place_in_preview(at, &preview)), after);
    }
}
