//! A SameGame board, at rest or in motion.

use model::{Board, Effect, Piece, Position};
use ratatui::layout::Rect;

use crate::messages::coach::costliest;
use crate::palette::Paint;
use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::grid::Grid;
use crate::screen::widgets::marks::{Mark, Marks};
use crate::screen::widgets::panel::{self, Line, figure};
use crate::screen::widgets::rulers;
use crate::screen::widgets::tile::{PITCHES, Tile};
use crate::screen::{Aim, Pieces};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Pieces) {
    let grid = panel::draw(
        canvas,
        area,
        &panel_lines(scene),
        (scene.game.size(), &PITCHES, scene.viewport),
    );
    let cursor = Some(scene.viewport.cursor).filter(|_| !matches!(scene.aim, Aim::Nothing));
    rulers::draw(canvas, grid, cursor);
    canvas.clip = grid.area().intersection(area);
    match scene.animation.and_then(|(animation, elapsed)| animation.step(elapsed)) {
        Some((effect, board, progress)) => draw_effect(canvas, grid, board, effect, progress),
        None => {
            let (marks, board) = Marks::preview(grid, scene);
            draw_board(canvas, grid, &board, &marks, cursor);
        }
    }
}

fn panel_lines(&Pieces { game, facts, gained, review, .. }: &Pieces) -> Vec<Line> {
    let gained = if gained == 0 { String::new() } else { format!("({gained:+}) ") };
    let mut lines = vec![figure("Score", format!("{gained}{}", game.score())), panel::best(facts)];
    let board = game.board();
    let counts = Piece::ALL.iter().map(|&piece| (piece, board.count(piece)));
    let left: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    if game.is_game_over() {
        lines.extend(review.map(|review| figure("Par", review.par.score())));
        let banner = if left.is_empty() { "Board cleared!" } else { "Game over" };
        lines.extend([Line::Blank, Line::Banner(banner.into())]);
        lines.extend(panel::verdict(facts));
        lines.extend(review.map(costliest).map(Line::Text));
    }
    lines.push(Line::Blank);
    lines.extend(game.swaps_left().map(|swaps| figure("Swaps left", swaps)));
    lines.push(figure("Pieces left", left.iter().map(|(_, count)| count).sum::<usize>()));
    lines.extend(left.into_iter().map(|(piece, count)| Line::Pieces(piece, count)));
    lines.extend(panel::seed(facts));
    lines
}

fn tile(board: &Board, at: Position) -> Tile {
    let (piece, above) = (board.get(at), at.row.wrapping_sub(1));
    let joins = [(above, at.col), (at.row, at.col + 1), (above, at.col + 1)]
        .map(|(row, col)| board.get(Position::new(row, col)) == piece);
    Tile { piece, joins, ..Tile::default() }
}

fn draw_board(
    canvas: &mut Canvas,
    grid: Grid,
    board: &Board,
    marks: &Marks,
    cursor: Option<Position>,
) {
    for at in grid.cells() {
        Tile { mark: marks.get(at), cursor: cursor == Some(at), ..tile(board, at) }.draw(
            canvas,
            grid.place(at),
            grid.pitch,
        );
    }
}

fn draw_effect(canvas: &mut Canvas, grid: Grid, board: Board, effect: &Effect, progress: f32) {
    match effect {
        Effect::Matched { cells, .. } => {
            draw_removal(canvas, grid, board, (cells, Mark::Block), progress)
        }
        Effect::AutoMatched { cells, .. } => {
            draw_removal(canvas, grid, board, (cells, Mark::Automatic), progress)
        }
        Effect::Swapped(a, b) => {
            draw_motion(canvas, grid, board, [(*a, *b), (*b, *a)].into_iter(), progress)
        }
        // Squared, so that a fall gathers speed.
        Effect::Slid(slides) => draw_motion(
            canvas,
            grid,
            board,
            slides.iter().flat_map(|slide| slide.pieces()),
            progress * progress,
        ),
        _ => draw_board(canvas, grid, &board, &Marks::none(grid), None),
    }
}

/// The pieces light up, and then shrink to sparks.
fn draw_removal(
    canvas: &mut Canvas,
    grid: Grid,
    board: Board,
    (cells, mark): (&[Position], Mark),
    progress: f32,
) {
    let mut marks = Marks::none(grid);
    let in_view = || cells.iter().copied().filter(|&at| grid.index(at).is_some());
    if progress < 0.5 {
        marks.set(in_view(), mark);
        return draw_board(canvas, grid, &board, &marks, None);
    }
    draw_board(canvas, grid, &without(&board, in_view()), &marks, None);
    let spark = if progress < 0.75 { canvas.choose('✱', '*') } else { canvas.choose('•', '+') };
    for (at, piece) in in_view().filter_map(|at| Some((at, board.get(at)?))) {
        let (x, y) = grid.place(at);
        canvas.put(
            x + i32::from(grid.pitch.0) / 2 - 1,
            y + i32::from(grid.pitch.1) / 2,
            spark,
            canvas.tinted(Paint::of_piece(piece)),
        );
    }
}

fn draw_motion(
    canvas: &mut Canvas,
    grid: Grid,
    board: Board,
    moves: impl Iterator<Item = (Position, Position)>,
    progress: f32,
) {
    let moves: Vec<_> = moves
        .filter(|&(from, to)| {
            grid.index(from).or(grid.index(to)).is_some() && board.get(from).is_some()
        })
        .collect();
    draw_board(
        canvas,
        grid,
        &without(&board, moves.iter().map(|&(from, _)| from)),
        &Marks::none(grid),
        None,
    );
    let between = |from: i32, to: i32| from + ((to - from) as f32 * progress).round() as i32;
    for (from, to) in moves {
        let (start, end) = (grid.place(from), grid.place(to));
        let tile = Tile { piece: board.get(from), ..Tile::default() };
        tile.draw(canvas, (between(start.0, end.0), between(start.1, end.1)), grid.pitch);
    }
}

fn without(board: &Board, cells: impl Iterator<Item = Position>) -> Board {
    let mut rest = board.clone();
    rest.apply(&Effect::Matched { cells: cells.collect(), points: 0 });
    rest
}
