//! One memory card, at any size.

use model::Position;
use model::memory::{DeckKind, Table, animal_name};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::big_text::BigText;
use super::canvas::{Canvas, DIM, PLAIN, REVERSED, width};
use super::geometry::BORDER;
use crate::fitting::{centered, fit, shorten};
use crate::{Charset, labels};

/// A lower card is one row of text.
pub(super) const MIN_BORDERED_HEIGHT: u16 = 3;
/// With fewer rows inside a card, the name of its taker would cover its label.
const MIN_ROWS_FOR_TAKER: u16 = 3;
/// The columns of an animal's picture and the space after it.
const ANIMAL_PITCH: u16 = 3;

/// One for each of the 50 pairs that a board can hold.
const SYMBOLS: &str = "●▲■★◆✚♥♣♠♪☼▼◐✿§¶ΩπΣ∞≈√µ£¥¤©®±÷×ßðþΔΦΨλξζЖЯЮФ◊○□△☆◇";
const ASCII_SYMBOLS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// What a card that shows says.
struct Caption<'a> {
    /// Only a number has one.
    symbol: Option<char>,
    label: &'a str,
}

impl Caption<'_> {
    fn text(&self) -> String {
        match self.symbol {
            Some(symbol) => format!("{symbol} {}", self.label),
            None => self.label.into(),
        }
    }

    /// The same, but without the space after the symbol if `room` is too narrow for it.
    fn text_for(&self, room: u16) -> String {
        let text = self.text();
        match self.symbol {
            Some(symbol) if width(&text) > room => format!("{symbol}{}", self.label),
            _ => text,
        }
    }
}

pub(crate) struct Card<'a> {
    pub(crate) table: &'a Table,
    pub(crate) at: Position,
    pub(crate) has_cursor: bool,
    pub(crate) is_hinted: bool,
    /// The scale of big text on every card of the board; `None` for plain text.
    pub(crate) scale: Option<u16>,
}

impl<'a> Card<'a> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < MIN_BORDERED_HEIGHT {
            self.draw_small(canvas, area);
        } else {
            self.draw_large(canvas, area);
        }
    }

    fn is_in_turn(&self) -> bool {
        self.table.is_in_turn(self.at)
    }

    /// `None` while the card is face down.
    fn caption(&self, canvas: &Canvas) -> Option<Caption<'a>> {
        let label = labels::label(self.table, self.at, canvas.look)?;
        let value = self.table.face(self.at)?;
        let index_in_deck = self.table.deck().binary_search(&value).ok()?;
        let symbols = if canvas.look.charset == Charset::Unicode { SYMBOLS } else { ASCII_SYMBOLS };
        let symbol = match self.table.deck_kind() {
            DeckKind::Numbers => symbols.chars().nth(index_in_deck),
            _ => None,
        };
        Some(Caption { symbol, label })
    }

    /// What stands on a face-down card that is picked or hinted.
    fn sign(&self) -> Option<&'static str> {
        if self.is_in_turn() {
            Some(" ? ")
        } else if self.is_hinted {
            Some(" ! ")
        } else {
            None
        }
    }

    /// In a contest, who took the card.
    fn taker(&self, room: u16) -> Option<String> {
        labels::taker(self.table.players()?, self.at, room.into())
    }

    fn face_style(&self, canvas: &Canvas) -> Style {
        canvas.painted(labels::paint(self.table, self.at))
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect) {
        let inside = area.inner(BORDER);
        let caption = self.caption(canvas);
        // A found pair steps back: it has no border and no colour.
        if self.has_cursor {
            canvas.render(canvas.thick_border().border_style(REVERSED), area);
        } else if self.is_in_turn() {
            canvas.render(canvas.double_border(), area);
        } else if caption.is_none() {
            canvas.render(canvas.thin_border(), area);
        }
        match caption {
            Some(caption) if self.is_in_turn() => self.draw_face(canvas, area, &caption),
            Some(caption) => draw_text(canvas, inside, &caption.text(), DIM),
            None => self.draw_back(canvas, inside),
        }
        self.draw_taker(canvas, inside);
    }

    fn draw_back(&self, canvas: &mut Canvas, inside: Rect) {
        canvas.fill(inside, canvas.choose('░', ':'), DIM);
        if let Some(sign) = self.sign() {
            let middle = Rect { y: inside.y + (inside.height - 1) / 2, ..inside };
            canvas.centered(middle, sign, REVERSED);
        }
    }

    /// The name goes on the bottom border, or on a card without one a row higher if there is room.
    fn draw_taker(&self, canvas: &mut Canvas, inside: Rect) {
        let Some(name) = self.taker(inside.width - width("()")) else { return };
        let has_border = self.has_cursor || self.is_in_turn();
        let y = if has_border || inside.height < MIN_ROWS_FOR_TAKER {
            inside.bottom()
        } else {
            inside.bottom() - 1
        };
        canvas.centered(Rect { y, ..inside }, &format!("({name})"), PLAIN);
    }

    fn draw_face(&self, canvas: &mut Canvas, area: Rect, caption: &Caption) {
        let inside = area.inner(BORDER);
        let style = self.face_style(canvas);
        canvas.fill(inside, ' ', style);
        if let Some(scale) = self.scale
            && let Some(big) = BigText::new(caption.label)
        {
            big.draw(canvas, inside, scale, style);
            let title = shorten(&format!(" {} ", caption.text()), inside.width.into());
            canvas.centered(area, &title, PLAIN);
        } else if self.table.deck_kind() == DeckKind::Animals
            && let Some(name) = animal_name(caption.label)
        {
            draw_animals(canvas, inside, caption.label, name, style);
        } else {
            draw_text(canvas, inside, &caption.text(), style);
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        let row = Rect { y: area.y + area.height / 2, height: 1, ..area };
        if let Some(caption) = self.caption(canvas) {
            let text = caption.text_for(row.width);
            if self.is_in_turn() {
                draw_row(canvas, row, &text, self.face_style(canvas).bold().underlined());
            } else {
                draw_row(canvas, row, &self.taker(row.width).unwrap_or(text), DIM);
            }
        } else if let Some(sign) = self.sign() {
            draw_row(canvas, row, sign, REVERSED);
        } else {
            let back = canvas.choose("░", ":").repeat(row.width.into());
            canvas.text(row.x, row.y, &back, PLAIN);
        }
        if self.has_cursor {
            canvas.put(row.x - 1, row.y, '[', REVERSED);
            canvas.put(row.right(), row.y, ']', REVERSED);
        }
    }
}

/// A terminal cannot enlarge a picture, so it fills the card many times, around the animal's name.
fn draw_animals(canvas: &mut Canvas, area: Rect, picture: &str, name: &str, style: Style) {
    let per_row = (area.width / ANIMAL_PITCH).max(1);
    let pictures = vec![picture; usize::from(per_row)].join(" ");
    let has_room_for_name = area.height > 1 && width(name) <= area.width;
    let middle = area.y + area.height / 2;
    for row in area.rows() {
        let text = if has_room_for_name && row.y == middle { name } else { &pictures };
        canvas.centered(row, text, style);
    }
}

/// `text` in the middle of `row`, all of which gets the style.
fn draw_row(canvas: &mut Canvas, row: Rect, text: &str, style: Style) {
    let room = usize::from(row.width);
    canvas.text(row.x, row.y, &centered(&shorten(text, room), room), style);
}

/// `text`, wrapped, in the middle of `area`.
fn draw_text(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let lines = fit(text, area.width.into(), area.height.into());
    let rows_above = (usize::from(area.height) - lines.len()) / 2;
    for (row, line) in area.rows().skip(rows_above).zip(lines) {
        canvas.centered(row, &line, style);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ASCII_SYMBOLS, SYMBOLS};

    #[test]
    fn every_value_has_its_own_symbol() {
        for symbols in [SYMBOLS, ASCII_SYMBOLS] {
            let distinct: HashSet<_> = symbols.chars().collect();
            assert_eq!(distinct.len(), 50);
        }
    }
}
