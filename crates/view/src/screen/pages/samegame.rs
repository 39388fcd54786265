//! A SameGame board, at rest or in motion.

use model::{Board, Effect, Piece, Position};
use ratatui::layout::{Margin, Rect};

use crate::messages::coach::costliest;
use crate::palette::Paint;
use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::grid::Grid;
use crate::screen::widgets::marks::{Lit, Mark};
use crate::screen::widgets::panel::{self, Line, figure};
use crate::screen::widgets::tile::{PITCHES, Tile};
use crate::screen::widgets::{outline, rulers};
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
            let (lit, board) = Lit::preview(grid, scene);
            draw_board(canvas, grid, &board, &lit, &Mark::all(scene));
            canvas.clip = grid.area().outer(Margin::new(1, 1)).intersection(area);
            outline::draw(canvas, grid, &lit);
        }
    }
}

fn panel_lines(scene: &Pieces) -> Vec<Line> {
    let &Pieces { game, facts, gained, review, .. } = scene;
    let gained = if gained == 0 { String::new() } else { format!("({gained:+}) ") };
    let mut lines = vec![figure("Score", format!("{gained}{}", game.score())), panel::best(facts)];
    if let Some(review) = review {
        lines.extend([
            figure("Par", review.par.score()),
            Line::Blank,
            Line::Text(costliest(review)),
        ]);
    }
    let board = game.board();
    let counts = Piece::ALL.iter().map(|&piece| (piece, board.count(piece)));
    let left: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    lines.push(Line::Blank);
    lines.extend(game.swaps_left().map(|swaps| figure("Swaps left", swaps)));
    lines.push(figure("Pieces left", left.iter().map(|(_, count)| count).sum::<usize>()));
    lines.extend(left.into_iter().map(|(piece, count)| Line::Pieces(piece, count)));
    lines.extend(panel::seed(facts));
    lines.push(Line::Blank);
    lines.extend(legend(scene));
    lines
}

/// What the marks and the light that are in view mean.
fn legend(scene: &Pieces) -> Vec<Line> {
    let mut marks = Mark::all(scene);
    let cells: Vec<_> = marks.iter().map(|&(at, _)| at).collect();
    let mut places = 0..;
    marks.retain(|(at, _)| places.next() == cells.iter().position(|cell| cell == at));
    marks.dedup_by_key(|&mut (_, mark)| mark);
    let line = |(_, mark)| {
        let meaning = match mark {
            Mark::Cursor => "cursor",
            Mark::Source => "swap from here",
            Mark::Hint => "hint",
        };
        Line::Legend(Tile { mark: Some(mark), ..Tile::default() }, meaning)
    };
    let light = match scene.aim {
        Aim::Match(Ok(_)) => Some("would go"),
        Aim::SwapTo(_, Ok(preview)) if preview.outcome().points() > 0 => Some("would go"),
        Aim::SwapTo(_, Ok(preview)) if !preview.formed().is_empty() => Some("would be a block"),
        _ => None,
    };
    let lit = Tile {
        piece: scene.game.piece_at(scene.viewport.cursor).or(Some(Piece::Red)),
        is_lit: true,
        ..Tile::default()
    };
    marks.into_iter().map(line).chain(light.map(|meaning| Line::Legend(lit, meaning))).collect()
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
    lit: &Lit,
    marks: &[(Position, Mark)],
) {
    for at in grid.cells() {
        let mark = marks.iter().find(|&&(marked, _)| marked == at).map(|&(_, mark)| mark);
        Tile { is_lit: lit.contains(at), mark, ..tile(board, at) }.draw(
            canvas,
            grid.place(at),
            grid.pitch,
        );
    }
}

fn draw_effect(canvas: &mut Canvas, grid: Grid, board: Board, effect: &Effect, progress: f32) {
    match effect {
        Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
            draw_removal(canvas, grid, board, cells, progress)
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
        _ => draw_board(canvas, grid, &board, &Lit::none(grid), &[]),
    }
}

/// The pieces light up, and then shrink to sparks.
fn draw_removal(canvas: &mut Canvas, grid: Grid, board: Board, cells: &[Position], progress: f32) {
    let mut lit = Lit::none(grid);
    let in_view = || cells.iter().copied().filter(|&at| grid.index(at).is_some());
    if progress < 0.5 {
        lit.add(cells);
        return draw_board(canvas, grid, &board, &lit, &[]);
    }
    draw_board(canvas, grid, &without(&board, in_view()), &lit, &[]);
    let spark = if progress < 0.75 { canvas.choose('✱', '*') } else { canvas.choose('•', '+') };
    for (at, piece) in in_view().filter_map(|at| Some((at, board.get(at)?))) {
        let (x, y) = grid.place(at);
        canvas.put(
            x + i32::from(grid.pitch.0 - 1) / 2,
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
        &Lit::none(grid),
        &[],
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
