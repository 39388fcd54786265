//! A memory board.

use crate::Charset;
use model::Position;
use model::memory::perfect_turns;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;

use crate::messages::coach::slips;
use crate::palette::Paint;
use crate::screen::Cards;
use crate::screen::widgets::canvas::{Canvas, DIM, REVERSED, width};
use crate::screen::widgets::grid::Pitch;
use crate::screen::widgets::panel::{self, Line, figure};
use crate::screen::widgets::rulers;

const PITCHES: [Pitch; 7] = [(18, 9), (14, 7), (10, 5), (8, 4), (8, 3), (5, 2), (5, 1)];

/// One for each of the 50 pairs that a board can hold.
const SYMBOLS: &str = "●▲■★◆✚♥♣♠♪☼▼◐✿§¶ΩπΣ∞≈√µ£¥¤©®±÷×ßðþΔΦΨλξζЖЯЮФ◊○□△☆◇";
const ASCII_SYMBOLS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Cards) {
    let grid = panel::draw(
        canvas,
        area,
        &panel_lines(scene),
        (scene.table.size(), &PITCHES, scene.viewport),
    );
    let cursor = Some(scene.viewport.cursor).filter(|_| scene.table.pairs_left() > 0);
    rulers::draw(canvas, grid, cursor);
    for at in grid.cells() {
        let (x, y) = grid.place(at);
        let card = Card::new(canvas, scene, at, cursor == Some(at));
        let area = Rect::new(x as u16, y as u16, grid.pitch.0 - 1, grid.pitch.1);
        if area.height < 3 { card.draw_small(canvas, area) } else { card.draw_large(canvas, area) }
    }
}

fn panel_lines(Cards { table, facts, .. }: &Cards) -> Vec<Line> {
    let mut lines = vec![figure("Turns", table.turns()), figure("Pairs left", table.pairs_left())];
    lines.push(panel::best(*facts));
    if table.pairs_left() == 0 {
        let perfect = format!("{:.2}", perfect_turns(table.deck().len(), table.first_card()));
        lines.extend([Line::Blank, Line::Banner("All pairs found!")]);
        lines.extend(panel::verdict(*facts));
        let text = format!("Perfect memory needs {perfect} turns on average. {}", slips(table));
        lines.extend([
            Line::Blank,
            figure("Perfect memory", perfect),
            figure("Slips", table.slips()),
        ]);
        lines.extend([Line::Blank, Line::Text(text)]);
    }
    lines.extend(panel::seed(*facts));
    lines
}

struct Card {
    /// The symbol, the value and the colours of a card that shows.
    face: Option<(char, String, Style)>,
    /// What stands on a face-down card that is picked or hinted.
    sign: Option<&'static str>,
    /// Whether it belongs to the turn in progress.
    in_turn: bool,
    cursor: bool,
}

impl Card {
    fn new(canvas: &Canvas, Cards { table, hint, .. }: &Cards, at: Position, cursor: bool) -> Self {
        let face = table.face(at).map(|value| {
            let index = table.deck().partition_point(|&other| other < value);
            let symbol =
                if canvas.look.charset == Charset::Unicode { SYMBOLS } else { ASCII_SYMBOLS }
                    .chars()
                    .nth(index)
                    .unwrap_or(' ');
            (symbol, value.to_string(), canvas.painted(Paint::of_card(index)))
        });
        let picked = table.first() == Some(at);
        let sign = picked.then_some("?").or((*hint == Some(at)).then_some("!"));
        Self { face, sign, in_turn: table.is_in_turn(at), cursor }
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect) {
        let inside = area.inner(Margin::new(1, 1));
        let middle = Rect { y: inside.y + (inside.height - 1) / 2, ..inside };
        match &self.face {
            Some((symbol, value, style)) => {
                canvas.fill(inside, ' ', *style);
                canvas.centered(middle, &format!("{symbol} {value}"), *style);
            }
            None => {
                canvas.fill(inside, canvas.choose('░', ':'), DIM);
                if let Some(sign) = self.sign {
                    canvas.centered(middle, &format!(" {sign} "), REVERSED);
                }
            }
        }
        let border = match (self.cursor, self.in_turn) {
            (true, _) => canvas.border(border::THICK, ["#"; 4]).border_style(REVERSED),
            (false, true) => canvas.border(border::DOUBLE, ["+", "+", "=", "|"]),
            (false, false) => canvas.thin_border().border_style(DIM),
        };
        canvas.render(border, area);
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        let y = area.y + area.height / 2;
        let (text, style) = match (&self.face, self.sign) {
            (Some((symbol, value, style)), _) => (format!("{symbol}{value:>3}"), *style),
            (None, Some(sign)) => (format!(" {sign}{sign} "), REVERSED),
            (None, None) => (canvas.choose("░░░░", "::::").to_string(), DIM),
        };
        canvas.text(area.x, y, &text, if self.in_turn { style.underlined() } else { style });
        if self.cursor {
            canvas.put(area.x - 1, y, '[', REVERSED);
            canvas.put(area.x + width(&text), y, ']', REVERSED);
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_value_has_its_own_symbol() {
        for symbols in [super::SYMBOLS, super::ASCII_SYMBOLS] {
            assert_eq!(symbols.chars().collect::<std::collections::HashSet<_>>().len(), 50);
        }
    }
}
