//! The page of a SameGame board: the board, at rest or in motion, and its panel.

use model::{Board, Piece};
use ratatui::layout::Rect;
use scene::messages::puzzles;
use scene::{Aim, AnimationFrame, Pieces};
use view::messages::reasons;

use crate::widgets::board::BoardPicture;
use crate::widgets::canvas::Canvas;
use crate::widgets::grid::{BoardToFit, Grid};
use crate::widgets::panel::{Line, figure};
use crate::widgets::tile::{Marks, PITCHES, Tile};
use crate::widgets::{bars, effects, grid, panel};

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, scene: &Pieces) {
    if let Some(puzzle) = scene.facts.puzzle {
        area = bars::draw_caption(canvas, area, puzzles::idea(puzzle.chapter));
    }
    let board = BoardToFit { size: scene.game.size(), pitches: &PITCHES, viewport: scene.viewport };
    let grid = panel::draw(canvas, area, &panel_lines(scene), board);
    grid::draw(canvas, grid, scene.cursor());
    // A piece that slides out of view must not cover the numbers or the panel.
    canvas.clip = grid.area().intersection(area);
    match scene.animation.and_then(AnimationFrame::step) {
        Some(step) => effects::draw(canvas, grid, step),
        None => draw_at_rest(canvas, area, grid, scene),
    }
}

fn draw_at_rest(canvas: &mut Canvas, area: Rect, grid: Grid, scene: &Pieces) {
    let mut picture = BoardPicture::new(grid, scene.game.board());
    picture.marks = Marks::of(scene);
    if let Some(preview) = scene.aim.preview() {
        picture.show_preview(preview);
    }
    picture.draw_with_outline(canvas, area);
}

fn panel_lines(scene: &Pieces) -> Vec<Line> {
    let mut lines = vec![figure("Score", score(scene))];
    lines.extend(yardsticks(scene));
    lines.push(Line::Blank);
    if let Some(nudge) = scene.nudge {
        lines.extend([Line::Text(reasons::nudge(nudge)), Line::Blank]);
    }
    if let Some(swaps) = scene.game.swaps_left() {
        lines.push(figure("Swaps left", swaps));
    }
    lines.extend(pieces_left(&scene.game.board()));
    lines.extend(panel::seed(scene.facts));
    lines.push(Line::Blank);
    lines.extend(legend(scene));
    lines
}

/// What the score is measured against, and in a replay how far that has come.
fn yardsticks(scene: &Pieces) -> Vec<Line> {
    let best_or_progress = panel::best_or_progress(scene.facts);
    match (scene.facts.puzzle, scene.par) {
        (Some(puzzle), _) if scene.facts.is_replay() => {
            vec![figure("Goal", puzzles::aim(puzzle)), best_or_progress]
        }
        (Some(puzzle), _) => vec![figure("Goal", puzzles::aim(puzzle))],
        (None, Some(par)) => {
            let about = if par.is_final { "" } else { "about " };
            let mut lines = vec![best_or_progress, figure("Par", format!("{about}{}", par.score))];
            lines.extend(
                par.next_stars.map(|(stars, score)| figure(format!("{stars} stars"), score)),
            );
            lines
        }
        (None, None) => vec![best_or_progress],
    }
}

/// The score, after what the last move gained.
fn score(scene: &Pieces) -> String {
    let score = scene.game.score();
    match scene.gained {
        0 => score.to_string(),
        gained => format!("({gained:+}) {score}"),
    }
}

/// All the pieces, and then those of each colour that is left.
fn pieces_left(board: &Board) -> Vec<Line> {
    let total: usize = Piece::ALL.iter().map(|&piece| board.count(piece)).sum();
    let mut lines = vec![figure("Pieces left", total)];
    for &piece in Piece::ALL.iter() {
        let count = board.count(piece);
        if count > 0 {
            lines.push(Line::Pieces { piece, count });
        }
    }
    lines
}

/// What the marks and the light that are in view mean.
fn legend(scene: &Pieces) -> Vec<Line> {
    let mut lines = Vec::new();
    for &mark in Marks::of(scene).kinds() {
        let tile = Tile { mark: Some(mark), ..Tile::default() };
        lines.push(Line::Legend { tile, meaning: mark.meaning().into() });
    }
    if let Some(meaning) = meaning_of_light(scene.aim) {
        // A swap can aim at an empty cell, and then any colour will do.
        let piece = scene.game.piece_at(scene.viewport.cursor).unwrap_or(Piece::Red);
        let tile = Tile { piece: Some(piece), is_lit: true, ..Tile::default() };
        lines.push(Line::Legend { tile, meaning: meaning.into() });
    }
    lines
}

/// `None` if nothing is lit.
fn meaning_of_light(aim: &Aim) -> Option<&'static str> {
    match aim {
        Aim::Match(Ok(_)) => Some("would go"),
        Aim::SwapTo(_, Ok(preview)) if preview.outcome().points() > 0 => Some("would go"),
        Aim::SwapTo(_, Ok(preview)) if !preview.formed().is_empty() => Some("would be a block"),
        _ => None,
    }
}
