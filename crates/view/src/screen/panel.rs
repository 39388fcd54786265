//! The figures that go with a board: beside it, or above it in a narrow window.

use model::memory::perfect_turns;
use model::{Piece, Size};
use ratatui::layout::Rect;

use super::canvas::{BOLD, Canvas, PLAIN, REVERSED, width};
use super::grid::{Grid, Pitch};
use super::{Cards, Facts, Pieces, Viewport, tile};
use crate::palette::Paint;
use crate::words::wrap;

const WIDTH: u16 = 22;
const GAP: u16 = 3;
/// The narrowest window that has room for the panel beside the board.
const BESIDE_FROM: u16 = 58;

pub(super) enum Line {
    Figure(&'static str, String),
    Pieces(Piece, usize),
    Banner(&'static str),
    Text(String),
    Blank,
}

fn figure(name: &'static str, value: impl ToString) -> Line {
    Line::Figure(name, value.to_string())
}

pub(super) fn for_pieces(scene: &Pieces) -> Vec<Line> {
    let Pieces { game, facts, gained, .. } = *scene;
    let gained = if gained == 0 { String::new() } else { format!("({gained:+}) ") };
    let mut lines = vec![figure("Score", format!("{gained}{}", game.score()))];
    lines.push(standing(
        facts,
        game.is_game_over().then(|| facts.best.unwrap_or(i64::MIN).max(game.score())),
    ));
    let board = game.board();
    let left: Vec<_> = Piece::ALL
        .iter()
        .map(|&piece| (piece, board.count(piece)))
        .filter(|&(_, count)| count > 0)
        .collect();
    if game.is_game_over() {
        lines.extend(scene.review.map(|review| figure("Par", review.par.score())));
        lines.extend([
            Line::Blank,
            Line::Banner(if left.is_empty() { "Board cleared!" } else { "Game over" }),
        ]);
        lines.extend(new_best(facts.best.is_some_and(|best| game.score() > best)));
        lines.extend(scene.review.map(|review| Line::Text(crate::report::costliest(review))));
    }
    lines.push(Line::Blank);
    lines.extend(game.swaps_left().map(|swaps| figure("Swaps left", swaps)));
    lines.push(figure("Pieces left", left.iter().map(|(_, count)| count).sum::<usize>()));
    lines.extend(left.into_iter().map(|(piece, count)| Line::Pieces(piece, count)));
    lines.extend(seed(facts));
    lines
}

pub(super) fn for_cards(Cards { table, facts, .. }: &Cards) -> Vec<Line> {
    let mut lines = vec![figure("Turns", table.turns()), figure("Pairs left", table.pairs_left())];
    lines.push(standing(
        *facts,
        (table.pairs_left() == 0).then(|| facts.best.unwrap_or(i64::MAX).min(table.turns() as i64)),
    ));
    if table.pairs_left() == 0 {
        let perfect = perfect_turns(table.deck().len(), table.first_card());
        lines.extend([Line::Blank, Line::Banner("All pairs found!")]);
        lines.extend(new_best(facts.best.is_some_and(|best| (table.turns() as i64) < best)));
        lines.extend([
            Line::Blank,
            figure("Perfect memory", format!("{perfect:.2}")),
            figure("Slips", table.slips()),
            Line::Blank,
        ]);
        let slips = crate::report::slips(table);
        lines.push(Line::Text(format!(
            "Perfect memory needs {perfect:.2} turns on average. {slips}"
        )));
    }
    lines.extend(seed(*facts));
    lines
}

/// `with_this_game` is the best score once this game has ended. Only a seeded deal counts for it.
fn standing(facts: Facts, with_this_game: Option<i64>) -> Line {
    let best = with_this_game.filter(|_| facts.seed.is_some()).or(facts.best);
    match facts.progress {
        Some((shown, all)) => figure("Move", format!("{shown} of {all}")),
        None => figure("Best", best.map_or("-".to_string(), |best| best.to_string())),
    }
}

fn new_best(is_new_best: bool) -> Option<Line> {
    is_new_best.then(|| Line::Text("A new best score!".into()))
}

fn seed(facts: Facts) -> impl Iterator<Item = Line> {
    facts.seed.into_iter().flat_map(|seed| [Line::Blank, figure("Seed", seed)])
}

/// Draws the panel, and places the board in the room that is left.
pub(super) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    lines: &[Line],
    board: (Size, &[Pitch], Viewport),
) -> Grid {
    let (size, pitches, viewport) = board;
    canvas.clip = area;
    if area.width < BESIDE_FROM {
        let rows = (area.height / 4).clamp(2, 4);
        draw_above(canvas, Rect { height: rows, ..area }, lines);
        return Grid::fit(
            Rect { y: area.y + rows, height: area.height - rows, ..area },
            size,
            pitches,
            viewport,
        );
    }
    let grid = Grid::fit(Rect { width: area.width - WIDTH - GAP, ..area }, size, pitches, viewport);
    // High enough for the end of a game, so that it does not jump then.
    let y = (grid.area().y + grid.pitch.1 / 2).min(area.bottom().saturating_sub(19)).max(area.y);
    draw_beside(canvas, Rect::new(grid.frame.right() + GAP - 1, y, WIDTH, 1), lines);
    grid
}

fn draw_beside(canvas: &mut Canvas, mut row: Rect, lines: &[Line]) {
    let right_aligned = |canvas: &mut Canvas, row: Rect, value: &str| {
        canvas.text(row.right().saturating_sub(width(value)), row.y, value, BOLD)
    };
    for line in lines {
        match line {
            Line::Figure(name, value) => {
                canvas.text(row.x, row.y, name, PLAIN);
                row.y += u16::from(width(name) + width(value) >= row.width);
                right_aligned(canvas, row, value);
            }
            Line::Pieces(piece, count) => {
                let x = swatch(canvas, row.x, row.y, *piece);
                canvas.text(x + 1, row.y, piece.name(), PLAIN);
                right_aligned(canvas, row, &count.to_string());
            }
            Line::Banner(text) => {
                _ = canvas.text(row.x, row.y, &format!("{text:^0$}", row.width.into()), REVERSED)
            }
            Line::Text(text) => {
                for text in wrap(text, row.width.into()) {
                    canvas.text(row.x, row.y, &text, PLAIN);
                    row.y += 1;
                }
                continue;
            }
            Line::Blank => {}
        }
        row.y += 1;
    }
}

fn draw_above(canvas: &mut Canvas, area: Rect, lines: &[Line]) {
    let (mut x, mut y) = (area.x, area.y);
    for line in lines {
        let (piece, text, style) = match line {
            Line::Figure(name, value) => (None, format!("{name} {value}"), PLAIN),
            Line::Pieces(piece, count) => (Some(*piece), count.to_string(), PLAIN),
            Line::Banner(text) => (None, text.to_string(), REVERSED),
            Line::Text(_) | Line::Blank => continue,
        };
        if x > area.x && x + width(&text) + piece.map_or(0, |_| 3) > area.right() {
            (x, y) = (area.x, y + 1);
        }
        if y < area.bottom() {
            x = piece.map_or(x, |piece| swatch(canvas, x, y, piece));
            x = canvas.text(x, y, &text, style) + 2;
        }
    }
}

fn swatch(canvas: &mut Canvas, x: u16, y: u16, piece: Piece) -> u16 {
    canvas.text(
        x,
        y,
        &format!(" {} ", tile::glyph(canvas, piece)),
        canvas.painted(Paint::of_piece(piece)),
    )
}
