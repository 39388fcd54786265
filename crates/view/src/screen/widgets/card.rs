//! One memory card, at any size.

use model::Position;
use model::memory::{DeckKind, Table, animal_name};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;

use super::big_text::BigText;
use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};
use crate::{Charset, fitting, labels};

/// One for each of the 50 pairs that a board can hold.
const SYMBOLS: &str = "●▲■★◆✚♥♣♠♪☼▼◐✿§¶ΩπΣ∞≈√µ£¥¤©®±÷×ßðþΔΦΨλξζЖЯЮФ◊○□△☆◇";
const ASCII_SYMBOLS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

pub(crate) struct Card<'a> {
    pub(crate) table: &'a Table,
    pub(crate) at: Position,
    pub(crate) has_cursor: bool,
    pub(crate) is_hinted: bool,
    /// The scale of big text on every card of the board; 0 for plain text.
    pub(crate) scale: u16,
}

impl Card<'_> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < 3 { self.draw_small(canvas, area) } else { self.draw_large(canvas, area) }
    }

    fn is_in_turn(&self) -> bool {
        self.table.is_in_turn(self.at)
    }

    /// The label, and before a number its symbol.
    fn caption(&self, canvas: &Canvas) -> Option<String> {
        let label = labels::label(self.table, self.at, canvas.look)?;
        let index = self.table.deck().binary_search(&self.table.face(self.at)?).ok()?;
        let symbols = if canvas.look.charset == Charset::Unicode { SYMBOLS } else { ASCII_SYMBOLS };
        let symbol =
            symbols.chars().nth(index).filter(|_| self.table.deck_kind() == DeckKind::Numbers);
        Some(symbol.map_or(label.into(), |symbol| format!("{symbol} {label}")))
    }

    /// What stands on a face-down card that is picked or hinted.
    fn sign(&self) -> Option<&'static str> {
        self.is_in_turn().then_some(" ? ").or(self.is_hinted.then_some(" ! "))
    }

    fn taker(&self, room: u16) -> Option<String> {
        labels::taker(self.table.players()?, self.at, room.into())
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect) {
        let (inside, caption) = (area.inner(Margin::new(1, 1)), self.caption(canvas));
        let border = match (self.has_cursor, self.is_in_turn()) {
            (true, _) => Some(canvas.border(border::THICK, ["#"; 4]).border_style(REVERSED)),
            (false, true) => Some(canvas.border(border::DOUBLE, ["+", "+", "=", "|"])),
            // A found pair steps back: it has no border and no colour.
            (false, false) => caption.is_none().then(|| canvas.thin_border()),
        };
        if let Some(border) = border {
            canvas.render(border, area);
        }
        match caption {
            Some(caption) if self.is_in_turn() => self.draw_face(canvas, area, &caption),
            Some(caption) => draw_text(canvas, inside, &caption, DIM),
            None => {
                canvas.fill(inside, canvas.choose('░', ':'), DIM);
                let middle = Rect { y: inside.y + (inside.height - 1) / 2, ..inside };
                canvas.centered(middle, self.sign().unwrap_or_default(), REVERSED);
            }
        }
        if let Some(name) = self.taker(inside.width - 2) {
            let y = if self.has_cursor || self.is_in_turn() || inside.height < 3 {
                inside.bottom()
            } else {
                inside.bottom() - 1
            };
            canvas.centered(Rect { y, ..inside }, &format!("({name})"), PLAIN);
        }
    }

    fn draw_face(&self, canvas: &mut Canvas, area: Rect, caption: &str) {
        let (inside, style) =
            (area.inner(Margin::new(1, 1)), canvas.painted(labels::paint(self.table, self.at)));
        canvas.fill(inside, ' ', style);
        let label = labels::label(self.table, self.at, canvas.look).unwrap_or(caption);
        if let Some(big) = BigText::new(label).filter(|_| self.scale > 0) {
            big.draw(canvas, inside, self.scale, style);
            let title = fitting::shorten(&format!(" {caption} "), inside.width.into());
            canvas.centered(area, &title, PLAIN);
        } else if let Some(name) =
            animal_name(label).filter(|_| self.table.deck_kind() == DeckKind::Animals)
        {
            // A terminal cannot enlarge a picture, so a large card gets a herd.
            let herd = vec![label; usize::from((inside.width / 3).max(1))].join(" ");
            let has_name = inside.height > 1 && width(name) <= inside.width;
            for (index, row) in inside.rows().enumerate() {
                let is_name = has_name && index == usize::from(inside.height / 2);
                canvas.centered(row, if is_name { name } else { &herd }, style);
            }
        } else {
            draw_text(canvas, inside, caption, style);
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        let row = Rect { y: area.y + area.height / 2, height: 1, ..area };
        let line = |text: &str| {
            fitting::centered(&fitting::shorten(text, row.width.into()), row.width.into())
        };
        // A symbol gives way to a long number.
        let caption = self.caption(canvas).map(|caption| match self.table.deck_kind() {
            DeckKind::Numbers if width(&caption) > row.width => caption.replacen(' ', "", 1),
            _ => caption,
        });
        let (text, style) = match (caption, self.sign()) {
            (Some(caption), _) if self.is_in_turn() => (
                line(&caption),
                canvas.painted(labels::paint(self.table, self.at)).bold().underlined(),
            ),
            (Some(caption), _) => (line(&self.taker(row.width).unwrap_or(caption)), DIM),
            (None, Some(sign)) => (line(sign), REVERSED),
            (None, None) => (canvas.choose("░", ":").repeat(row.width.into()), PLAIN),
        };
        canvas.text(row.x, row.y, &text, style);
        if self.has_cursor {
            canvas.put(row.x - 1, row.y, '[', REVERSED);
            canvas.put(row.right(), row.y, ']', REVERSED);
        }
    }
}

fn draw_text(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let lines = fitting::fit(text, area.width.into(), area.height.into());
    let top = (usize::from(area.height) - lines.len()) / 2;
    for (row, line) in area.rows().skip(top).zip(lines) {
        canvas.centered(row, &line, style);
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
