//! The page of a SameGame board: the board, at rest or in motion, and its panel.

use model::{Board, Piece};
use ratatui::layout::Rect;
use scene::messages::puzzles;
use scene::{Aim, AnimationFrame, Marks, Pieces};
use view::messages::reasons;

use crate::widgets::board::BoardPicture;
use crate::widgets::canvas::Canvas;
use crate::widgets::grid::{BoardToFit, Grid};
use crate::widgets::panel::{PanelItem, figure};
use crate::widgets::tile::{PITCHES, Tile};
use crate::widgets::{bars, effects, grid, panel};

pub(crate) fn draw(canvas: &mut Canvas, mut area: Rect, page: &Pieces) {
    if let Some(puzzle) = page.facts.puzzle {
        area = bars::draw_caption(canvas, area, puzzles::idea(puzzle.chapter));
    }
    let board = BoardToFit { size: page.game.size(), pitches: &PITCHES, viewport: page.viewport };
    let grid = panel::draw(canvas, area, &panel_items(page), board);
    grid::draw(canvas, grid, page.cursor());
    // A piece that slides out of view must not cover the numbers or the panel.
    canvas.clip = grid.area().intersection(area);
    match page.animation.and_then(AnimationFrame::effect) {
        Some(effect) => effects::draw(canvas, grid, effect),
        None => draw_at_rest(canvas, area, grid, page),
    }
}

fn draw_at_rest(canvas: &mut Canvas, area: Rect, grid: Grid, page: &Pieces) {
    let mut picture = BoardPicture::new(grid, page.game.board());
    picture.marks = Marks::of(page);
    if let Some(preview) = page.aim.preview() {
        picture.show_preview(preview);
    }
    picture.draw_with_outline(canvas, area);
}

fn panel_items(page: &Pieces) -> Vec<PanelItem> {
    let mut items = vec![figure("Score", score(page))];
    items.extend(yardsticks(page));
    items.push(PanelItem::Blank);
    if let Some(nudge) = page.nudge {
        items.extend([PanelItem::Text(reasons::nudge(nudge)), PanelItem::Blank]);
    }
    if let Some(swaps) = page.game.swaps_left() {
        items.push(figure("Swaps left", swaps));
    }
    items.extend(pieces_left(&page.game.board()));
    items.extend(panel::seed(page.facts));
    items.push(PanelItem::Blank);
    items.extend(legend(page));
    items
}

/// What the score is measured against, and in a replay how far that has come.
fn yardsticks(page: &Pieces) -> Vec<PanelItem> {
    let best_or_progress = panel::best_or_progress(page.facts);
    match (page.facts.puzzle, page.par) {
        (Some(puzzle), _) if page.facts.is_replay() => {
            vec![figure("Goal", puzzles::aim(puzzle)), best_or_progress]
        }
        (Some(puzzle), _) => vec![figure("Goal", puzzles::aim(puzzle))],
        (None, Some(par)) => {
            let about = if par.is_final { "" } else { "about " };
            let mut items = vec![best_or_progress, figure("Par", format!("{about}{}", par.score))];
            items.extend(
                par.next_stars.map(|(stars, score)| figure(format!("{stars} stars"), score)),
            );
            items
        }
        (None, None) => vec![best_or_progress],
    }
}

/// The score, after what the last move gained.
fn score(page: &Pieces) -> String {
    let score = page.game.score();
    match page.gained {
        0 => score.to_string(),
        gained => format!("({gained:+}) {score}"),
    }
}

/// All the pieces, and then those of each colour that is left.
fn pieces_left(board: &Board) -> Vec<PanelItem> {
    let total: usize = Piece::ALL.iter().map(|&piece| board.count(piece)).sum();
    let mut items = vec![figure("Pieces left", total)];
    for &piece in Piece::ALL.iter() {
        let count = board.count(piece);
        if count > 0 {
            items.push(PanelItem::Pieces { piece, count });
        }
    }
    items
}

/// What the marks and the light that are in view mean.
fn legend(page: &Pieces) -> Vec<PanelItem> {
    let mut items = Vec::new();
    for &mark in Marks::of(page).kinds() {
        let tile = Tile { mark: Some(mark), ..Tile::default() };
        items.push(PanelItem::Legend { tile, meaning: mark.meaning().into() });
    }
    if let Some(meaning) = meaning_of_light(page.aim) {
        // A swap can aim at an empty cell, and then any colour will do.
        let piece = page.game.piece_at(page.viewport.cursor).unwrap_or(Piece::Red);
        let tile = Tile { piece: Some(piece), is_lit: true, ..Tile::default() };
        items.push(PanelItem::Legend { tile, meaning: meaning.into() });
    }
    items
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
