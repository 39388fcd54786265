//! The end of a game: a card with the result, and confetti for a cleared board.

use std::time::Duration;

use model::Piece;
use model::scores::{MAX_STARS, Summary};
use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::Clear;

use super::big_text::BigText;
use super::canvas::{BOLD, Canvas, DIM, PLAIN};
use super::panel::BESIDE_FROM;
use super::tile::SHAPES;
use crate::fitting::wrap;
use crate::messages::{contest, scores};
use crate::palette::Paint;
use crate::screen::{Body, Ending};

const WIDTH: u16 = 34;
/// The rows of the large score.
const FIGURE: u16 = 3;

/// Draws the card over the top of the board, which is where a finished one is emptiest.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, ending: &Ending, body: &Body) {
    let board = canvas.layout.grid.map_or(area, |grid| grid.area());
    let (summary, is_tall) = (ending.summary, area.height >= 13);
    let (banner, has_score) = banner(summary, body);
    let verdict = ending.verdict.filter(|_| has_score).map(scores::verdict).unwrap_or_default();
    let verdict = wrap(&verdict, usize::from(WIDTH.min(area.width) - 4));
    let height =
        if has_score { 5 + verdict.len() as u16 + if is_tall { FIGURE + 1 } else { 0 } } else { 5 };
    let corner = (
        (board.x + board.width / 2).saturating_sub(WIDTH / 2),
        board.y + board.height.saturating_sub(height) / 3,
    );
    // It must not cover the panel, which starts just right of a small board.
    let last =
        if area.width < BESIDE_FROM { u16::MAX } else { (board.right() + 1).saturating_sub(WIDTH) };
    let card = Rect::new(corner.0.min(last), corner.1, WIDTH, height).clamp(area);
    canvas.clip = area;
    if let Some(elapsed) = ending.celebration {
        draw_confetti(canvas, board.union(card), elapsed);
    }
    canvas.render(Clear, card);
    canvas.render(canvas.thin_border(), card);
    let mut row = Rect::new(card.x + 1, card.y + 1 + u16::from(!has_score), card.width - 2, 1);
    canvas.centered(row, &banner, BOLD);
    if has_score {
        row.y = draw_score(
            canvas,
            Rect { y: row.y + 1, height: if is_tall { FIGURE + 2 } else { 1 }, ..row },
            summary,
        );
        draw_stars(canvas, row, summary.stars);
        for (y, line) in (row.y + 1..).zip(verdict) {
            canvas.centered(Rect { y, ..row }, &line, PLAIN);
        }
    }
}

/// What happened, and whether the game has a score.
fn banner(summary: Summary, body: &Body) -> (String, bool) {
    match body {
        Body::Cards(cards) => match cards.table.players() {
            Some(players) => {
                (crate::fitting::shorten(&contest::winner(players), usize::from(WIDTH) - 2), false)
            }
            None => ("All pairs found!".into(), true),
        },
        _ if summary.is_won => ("Board cleared!".into(), true),
        _ => ("Game over".into(), true),
    }
}

/// Returns the row below it.
fn draw_score(canvas: &mut Canvas, area: Rect, Summary { header, .. }: Summary) -> u16 {
    let (text, figure) = (
        scores::score(header.setup(), header.progress.score),
        Rect { height: area.height - 2.min(area.height), ..area },
    );
    let big = BigText::new(&header.progress.score.to_string())
        .filter(|big| big.scale(canvas, figure) > 0);
    match big {
        Some(big) => {
            big.draw(canvas, figure, 1, PLAIN);
            canvas.centered(
                Rect { y: figure.bottom(), ..area },
                text.rsplit(' ').next().unwrap_or_default(),
                DIM,
            );
        }
        None => canvas.centered(area.centered_vertically(Constraint::Length(1)), &text, BOLD),
    }
    area.bottom()
}

fn draw_stars(canvas: &mut Canvas, row: Rect, stars: Option<u8>) {
    let Some(stars) = stars else { return canvas.centered(row, "Looking for par...", DIM) };
    let mut x = row.x + row.width.saturating_sub(6 * u16::from(MAX_STARS) - 1) / 2;
    for star in 0..MAX_STARS {
        let (text, style) = if star < stars {
            (canvas.choose("  ★  ", "  *  "), canvas.painted(Paint::of_piece(Piece::Yellow)))
        } else {
            (canvas.choose("  ☆  ", "  -  "), DIM)
        };
        x = canvas.text(x, row.y, text, style) + 1;
    }
}

/// Pieces fall through `area`, each from its own place and at its own speed.
fn draw_confetti(canvas: &mut Canvas, area: Rect, elapsed: Duration) {
    let progress = elapsed.div_duration_f32(Ending::CELEBRATION);
    let shapes = canvas.choose(SHAPES, ['o', '^', '#', '*', 'x', '+']);
    for number in 0..u64::from(area.area() / 5) {
        let [across, start, speed, color, ..] = model::next_seed(number).to_le_bytes();
        let share = |byte: u8| f32::from(byte) / 256.0;
        let fallen = progress * (2.0 + share(speed)) - share(start);
        if (0.0..1.0).contains(&fallen) {
            let sway = (fallen * 9.0 + f32::from(color)).sin() * 1.5;
            let x = f32::from(area.x)
                + (share(across) * f32::from(area.width) + sway)
                    .clamp(0.0, f32::from(area.width) - 1.0);
            let (y, color) = (
                f32::from(area.y) + fallen * f32::from(area.height),
                usize::from(color) % shapes.len(),
            );
            canvas.put(
                x as i32,
                y as i32,
                shapes[color],
                canvas.tinted(Paint::of_piece(Piece::ALL[color])),
            );
        }
    }
}
