//! The page of a review: one position and its panel, above the graph of the whole game.

use model::{Mistake, Review};
use ratatui::layout::Rect;
use view::fitting::wrap;
use view::messages::reasons::cause;

use crate::messages::review::{blame, cost, in_reach, lesson};
use crate::widgets::board::BoardPicture;
use crate::widgets::canvas::{Canvas, PLAIN};
use crate::widgets::grid::{BoardToFit, Grid};
use crate::widgets::panel::{Line, figure};
use crate::widgets::tile::{Mark, Marks, PITCHES, Tile};
use crate::widgets::{graph, grid, panel};
use crate::{MoveOnBoard, ReviewedMove, ReviewedPosition};

/// The graph gets a quarter of the page, within these limits.
const MIN_GRAPH_ROWS: u16 = 3;
const MAX_GRAPH_ROWS: u16 = 10;
/// A lower page keeps all its rows for the board.
const MIN_HEIGHT_FOR_GRAPH: u16 = 12;
/// The panel holds sentences, so it takes a third of a wide page. At 80 columns, that still
/// leaves room for 15 tiles of three.
const MAX_PANEL_WIDTH: u16 = 40;
const PANEL_PERCENT: u16 = 36;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scene: &ReviewedPosition) {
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
    let board = BoardToFit { size: scene.game.size(), pitches: &PITCHES, viewport: scene.viewport };
    let share = area.width.saturating_mul(PANEL_PERCENT) / 100;
    let width = share.clamp(panel::WIDTH, MAX_PANEL_WIDTH);
    let grid = panel::draw_with_width(canvas, rest, &panel_lines(scene), board, width);
    grid::draw(canvas, grid, None);
    picture(grid, scene).draw_with_outline(canvas, rest);
}

/// Cuts the lowest `rows` off `area`.
fn take_foot(area: &mut Rect, rows: u16) -> Rect {
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// It takes at most half of `area`.
fn draw_comment_below(canvas: &mut Canvas, area: &mut Rect, scene: &ReviewedPosition) {
    let comment = match scene.next {
        ReviewedMove::Mistake { mistake, .. } => verdict(mistake).join(" "),
        _ => lesson(scene.review),
    };
    let lines = wrap(&comment, area.width.into());
    let rows = (lines.len() as u16).min(area.height / 2);
    for (row, line) in take_foot(area, rows).rows().zip(&lines) {
        canvas.text(row.x, row.y, line, PLAIN);
    }
}

/// The better move is lit, or the move played if there is no better one.
fn picture(grid: Grid, scene: &ReviewedPosition) -> BoardPicture {
    let mut picture = BoardPicture::new(grid, scene.game.board());
    let mut marks = Marks::default();
    match scene.next {
        ReviewedMove::None => {}
        ReviewedMove::Ordinary(played) => {
            picture.lit.add(&played.cells);
            marks.add_move(played.action, Mark::Cursor);
        }
        ReviewedMove::Mistake { played, better, .. } => {
            picture.lit.add(&better.cells);
            // A swap may share a cell with the other move.
            for &at in played.cells.iter().filter(|&&at| picture.lit.contains(at)) {
                marks.add(at, Mark::Both);
            }
            marks.add_in_view(grid, &played.cells, Mark::Mistake);
            marks.add_in_view(grid, &better.cells, Mark::Hint);
        }
    }
    picture.marks = marks;
    picture
}

fn panel_lines(scene: &ReviewedPosition) -> Vec<Line> {
    let mut lines = figures(scene);
    match scene.next {
        ReviewedMove::None => {
            lines.push(Line::Blank);
            lines.extend(overview(scene.review));
        }
        ReviewedMove::Ordinary(played) => {
            lines.push(legend(scene, played, Mark::Cursor, "played"));
            lines.push(Line::Blank);
            lines.extend(overview(scene.review));
        }
        ReviewedMove::Mistake { mistake, played, better } => {
            let is_costliest = scene.review.costliest == Some(**mistake);
            let title = if is_costliest { "The costliest mistake" } else { "A mistake" };
            lines.push(Line::Blank);
            lines.push(panel::heading(title));
            lines.push(legend(scene, played, Mark::Mistake, "played"));
            lines.push(legend(scene, better, Mark::Hint, "better"));
            lines.push(Line::Blank);
            lines.extend(verdict(mistake).map(Line::Text));
        }
    }
    lines
}

fn figures(scene: &ReviewedPosition) -> Vec<Line> {
    let shown = scene.progress.shown;
    let total = scene.progress.total;
    let place = if shown < total {
        figure("Move", format!("{} of {total}", shown + 1))
    } else {
        figure("Moves played", total)
    };
    let mut lines = vec![place, figure("Score", scene.game.score())];
    if scene.game.is_game_over() {
        lines.push(figure("Par", scene.review.par.score()));
    } else if let Some(score) = in_reach(scene.review, shown) {
        lines.push(figure("In reach", score));
    }
    lines.extend(scene.game.swaps_left().map(|swaps| figure("Swaps left", swaps)));
    lines
}

/// A piece of the move as the board marks it, and the move as it is typed.
fn legend(scene: &ReviewedPosition, shown: &MoveOnBoard, mark: Mark, name: &str) -> Line {
    let piece = shown.cells.iter().find_map(|&at| scene.game.piece_at(at));
    let tile = Tile { piece, is_lit: mark != Mark::Mistake, mark: Some(mark), ..Tile::default() };
    Line::Legend { tile, meaning: format!("{name}  {}", shown.action) }
}

/// What the move cost, and why.
fn verdict(mistake: &Mistake) -> [String; 2] {
    [cost(mistake), cause(mistake.reason).unwrap_or_default()]
}

/// The mistakes in the order of the game, or why there are none, and what the game lacked.
fn overview(review: &Review) -> Vec<Line> {
    let mut mistakes = review.mistakes.clone();
    mistakes.sort_by_key(|mistake| mistake.index);
    let mut sentences: Vec<_> = mistakes.iter().map(blame).collect();
    if mistakes.is_empty() {
        sentences.push(lesson(review));
    }

    sentences.into_iter().map(Line::Text).collect()
}
