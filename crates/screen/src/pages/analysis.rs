//! The analysis board: one position and what the coach says of it, above the graph of the whole game.

use model::Position;
use ratatui::layout::Rect;
use view::fitting::wrap;

use crate::widgets::board::{BoardPicture, place_in_preview};
use crate::widgets::canvas::{Canvas, PLAIN};
use crate::widgets::grid::{BoardToFit, Grid};
use crate::widgets::panel::{Line, figure};
use crate::widgets::tile::{Mark, Marks, PITCHES, Tile};
use crate::widgets::{effects, graph, grid, panel};
use crate::{Aim, Analysed, AnimationFrame};

/// The graph gets a quarter of the page, within these limits.
const MIN_GRAPH_ROWS: u16 = 3;
const MAX_GRAPH_ROWS: u16 = 10;
/// A lower page keeps all its rows for the board.
const MIN_HEIGHT_FOR_GRAPH: u16 = 12;
/// The panel holds sentences, so it takes a third of a wide page. At 80 columns, that still
/// leaves room for 15 tiles of three.
const MAX_PANEL_WIDTH: u16 = 40;
const PANEL_PERCENT: u16 = 36;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scene: &Analysed) {
    let mut rest = area;
    if area.height >= MIN_HEIGHT_FOR_GRAPH {
        let rows = (area.height / 4).clamp(MIN_GRAPH_ROWS, MAX_GRAPH_ROWS);
        let foot = take_foot(&mut rest, rows);
        graph::draw(canvas, foot, scene.review, scene.progress.shown);
    }
    // The panel above a board has no room for sentences.
    if !panel::is_beside(area) {
        draw_comment_below(canvas, &mut rest, scene);
    }

    canvas.clip = rest;
    let pieces = &scene.pieces;
    let board =
        BoardToFit { size: pieces.game.size(), pitches: &PITCHES, viewport: pieces.viewport };
    let share = area.width.saturating_mul(PANEL_PERCENT) / 100;
    let width = share.clamp(panel::WIDTH, MAX_PANEL_WIDTH);
    let lines = panel_lines(scene, canvas.has_light());
    let grid = panel::draw_with_width(canvas, rest, &lines, board, width);
    grid::draw(canvas, grid, pieces.cursor());
    canvas.clip = grid.area().intersection(rest);
    match pieces.animation.and_then(AnimationFrame::step) {
        Some(step) => effects::draw(canvas, grid, step),
        None => picture(grid, scene, canvas.has_light()).draw_with_outline(canvas, rest),
    }
}

/// Cuts the lowest `rows` off `area`.
fn take_foot(area: &mut Rect, rows: u16) -> Rect {
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// It takes at most half of `area`.
fn draw_comment_below(canvas: &mut Canvas, area: &mut Rect, scene: &Analysed) {
    let lines = wrap(&scene.comment.sentences.join(" "), area.width.into());
    let rows = (lines.len() as u16).min(area.height / 2);
    for (row, line) in take_foot(area, rows).rows().zip(&lines) {
        canvas.text(row.x, row.y, line, PLAIN);
    }
}

/// Where colours allow it, the move played is dark and the later block light, each in an outline.
/// Elsewhere they have signs.
fn picture(grid: Grid, scene: &Analysed, has_light: bool) -> BoardPicture {
    let mut picture = BoardPicture::new(grid, scene.pieces.game.board());
    picture.marks = Marks::of(&scene.pieces);
    let mut later_block = scene.later_block.to_vec();
    if let Some(preview) = scene.pieces.aim.preview() {
        picture.show_preview(preview);
        for at in &mut later_block {
            *at = place_in_preview(*at, preview);
        }
    }
    if !has_light {
        picture.marks.add_in_view(grid, played(scene), Mark::Played);
        picture.marks.add_in_view(grid, &later_block, Mark::Later);
        return picture;
    }
    picture.dark.add(played(scene));
    picture.outlined.add(&later_block);
    // A preview takes the light, and on small tiles an outline alone is too thin to see.
    if scene.pieces.aim.preview().is_some() {
        picture.marks.add_in_view(grid, &later_block, Mark::Later);
    } else {
        picture.lit.add(&later_block);
    }
    picture
}

/// The cells of the move played, unless the board shows another swap as if it were made.
fn played<'a>(scene: &'a Analysed) -> &'a [Position] {
    if matches!(scene.pieces.aim, Aim::SwapTo(_, Ok(_))) { &[] } else { scene.played }
}

fn panel_lines(scene: &Analysed, has_light: bool) -> Vec<Line> {
    let mut lines = figures(scene);
    lines.push(Line::Blank);
    lines.extend(scene.comment.heading.iter().map(panel::heading));
    lines.extend(scene.comment.sentences.iter().cloned().map(Line::Text));
    lines.push(Line::Blank);
    lines.extend(legend(scene, has_light));
    lines
}

fn figures(scene: &Analysed) -> Vec<Line> {
    let game = scene.pieces.game;
    let shown = scene.progress.shown;
    let total = scene.progress.total;
    let place = match scene.is_on_game {
        true if shown < total => figure("Move", format!("{} of {total}", shown + 1)),
        true => figure("Moves played", total),
        false => figure("Branched off at move", shown + 1),
    };
    let mut lines = vec![place, figure("Score", game.score())];
    if game.is_game_over() {
        lines.push(figure("Par", scene.review.par.score()));
    } else {
        lines.push(figure("In reach", scene.in_reach.as_deref().unwrap_or("...")));
    }
    lines.extend(game.swaps_left().map(|swaps| figure("Swaps left", swaps)));
    lines
}

/// A piece of each kind that is singled out, as the board shows it.
fn legend(scene: &Analysed, has_light: bool) -> Vec<Line> {
    let has_preview = scene.pieces.aim.preview().is_some();
    let tile = |cells: &[Position], mark| Tile {
        piece: cells.iter().find_map(|&at| scene.pieces.game.piece_at(at)),
        mark: (!has_light || mark == Mark::Later && has_preview).then_some(mark),
        is_dark: has_light && mark == Mark::Played,
        is_lit: has_light && mark == Mark::Later && !has_preview,
        ..Tile::default()
    };
    let kinds = [(played(scene), Mark::Played), (scene.later_block, Mark::Later)];
    let in_view = kinds.into_iter().filter(|(cells, _)| !cells.is_empty());
    in_view
        .map(|(cells, mark)| Line::Legend {
            tile: tile(cells, mark),
            meaning: mark.meaning().into(),
        })
        .collect()
}
