//! A SameGame board in motion: one frame of one effect of a move.

use model::{Board, Effect, Position};
use scene::RunningEffect;
use view::palette::Paint;

use super::board::BoardPicture;
use super::canvas::{Canvas, Point};
use super::grid::Grid;
use super::tile::Tile;

/// How far a removal has come when its pieces turn into sparks, and when those shrink.
const SPARKS_FROM: f32 = 0.5;
const SMALL_SPARKS_FROM: f32 = 0.75;

pub(crate) fn draw(canvas: &mut Canvas, grid: Grid, running: RunningEffect) {
    let RunningEffect { effect, board, progress } = running;
    match effect {
        Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
            draw_removal(canvas, grid, board, cells, progress);
        }
        &Effect::Swapped(first, second) => {
            let paths = [Path { from: first, to: second }, Path { from: second, to: first }];
            draw_motion(canvas, grid, &board, paths.into_iter(), progress);
        }
        Effect::Slid(slides) => {
            let paths =
                slides.iter().flat_map(|slide| slide.pieces()).map(|(from, to)| Path { from, to });
            // The progress is squared, so that a fall gathers speed.
            draw_motion(canvas, grid, &board, paths, progress * progress);
        }
        _ => BoardPicture::new(grid, board).draw(canvas),
    }
}

/// The pieces light up, and then shrink to sparks.
fn draw_removal(canvas: &mut Canvas, grid: Grid, board: Board, cells: &[Position], progress: f32) {
    if progress < SPARKS_FROM {
        let mut picture = BoardPicture::new(grid, board);
        picture.light(cells);
        picture.draw(canvas);
        return;
    }
    BoardPicture::new(grid, without(&board, grid.in_view(cells))).draw(canvas);
    let spark = if progress < SMALL_SPARKS_FROM {
        canvas.choose('✱', '*')
    } else {
        canvas.choose('•', '+')
    };
    for at in grid.in_view(cells) {
        let Some(piece) = board.get(at) else { continue };
        let middle = grid.pitch.middle(grid.corner(at));
        canvas.put(middle.x, middle.y, spark, canvas.tinted(Paint::of_piece(piece)));
    }
}

struct Path {
    from: Position,
    to: Position,
}

/// Draws the pieces that stay, and over them those that move, each `progress` of its way along.
fn draw_motion(
    canvas: &mut Canvas,
    grid: Grid,
    board: &Board,
    paths: impl Iterator<Item = Path>,
    progress: f32,
) {
    let paths: Vec<_> = paths
        .filter(|path| grid.shows(path.from) || grid.shows(path.to))
        .filter(|path| board.get(path.from).is_some())
        .collect();
    let staying = without(board, paths.iter().map(|path| path.from));
    BoardPicture::new(grid, staying).draw(canvas);
    for path in paths {
        let corner = between(grid.corner(path.from), grid.corner(path.to), progress);
        let tile = Tile { piece: board.get(path.from), ..Tile::default() };
        tile.draw(canvas, corner, grid.pitch);
    }
}

fn between(start: Point, end: Point, progress: f32) -> Point {
    let along = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
    Point { x: along(start.x, end.x), y: along(start.y, end.y) }
}

/// A copy of `board` on which `cells` are empty.
fn without(board: &Board, cells: impl Iterator<Item = Position>) -> Board {
    let mut rest = board.clone();
    rest.apply(&Effect::Matched { cells: cells.collect(), points: 0 });
    rest
}
