//! One memory card.

use model::memory::{DeckKind, animal_name};
use ratatui::layout::Rect;
use ratatui::style::Style;
use view::Charset;
use view::card::{Card, Player};
use view::fitting::shorten;
use view::frame::{self, Stroke};
use view::shapes::Shape;

use super::big_text::BigText;
use super::canvas::{BOLD, BORDER, Canvas, DIM, PLAIN, REVERSED, width};
use super::card_size::MIN_BORDERED_HEIGHT;

/// There is a symbol for each of the 50 pairs that a board can hold.
const SYMBOLS: &str = "●▲■★◆✚♥♣♠♪☼▼◐✿§¶ΩπΣ∞≈√µ£¥¤©®±÷×ßðþΔΦΨλξζЖЯЮФ◊○□△☆◇";
const ASCII_SYMBOLS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz";

/// A card, and how the page marks it.
pub(crate) struct CardPicture<'a> {
    pub(crate) card: Card<'a>,
    pub(crate) has_cursor: bool,
    pub(crate) is_hinted: bool,
    /// The scale of big text on every card of the board; `None` for plain text.
    pub(crate) scale: Option<u16>,
}

impl<'a> CardPicture<'a> {
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if area.height < MIN_BORDERED_HEIGHT {
            self.draw_small(canvas, area);
        } else if let Some(shape) = self.card.shape() {
            self.draw_shape(canvas, area, shape);
        } else {
            self.draw_large(canvas, area);
        }
    }

    /// `None` while the card is face down.
    fn caption(&self) -> Option<Caption<'a>> {
        let symbols =
            if self.card.look.charset() == Charset::Unicode { SYMBOLS } else { ASCII_SYMBOLS };
        let symbol = self.card.number_index().and_then(|index| symbols.chars().nth(index));
        Some(Caption { symbol, label: self.card.text()? })
    }

    /// What stands on a face-down card that is picked or hinted.
    fn sign(&self) -> Option<&'static str> {
        if self.card.is_in_turn() {
            Some(" ? ")
        } else if self.is_hinted {
            Some(" ! ")
        } else {
            None
        }
    }

    fn face_style(&self, canvas: &Canvas) -> Style {
        canvas.painted(self.card.paint())
    }

    /// In a contest, the cursor has the colour of the player who picks.
    fn cursor_style(&self, canvas: &Canvas) -> Style {
        match self.card.table.players() {
            Some(players) => {
                canvas.painted_or(Player::new(players, players.turn()).paint(), REVERSED)
            }
            None => REVERSED,
        }
    }

    fn draw_shape(&self, canvas: &mut Canvas, area: Rect, shape: &Shape) {
        let taker = self.card.taker();
        let picture = Rect { height: area.height - u16::from(taker.is_some()), ..area };
        let style = if self.card.is_bright() {
            canvas.painted_or(self.card.paint(), REVERSED)
        } else if taker.is_some() {
            // A picture that was won is a prize, and its taker's badge tells it from those of the turn.
            canvas.painted_or(self.card.paint(), DIM)
        } else {
            DIM
        };
        draw_picture(canvas, picture, shape, style);
        if let Some(taker) = taker {
            draw_badge(canvas, Rect { y: picture.bottom(), ..area }, taker);
        }
        if self.has_cursor {
            draw_cursor(canvas, area, self.cursor_style(canvas));
        }
    }

    fn draw_large(&self, canvas: &mut Canvas, area: Rect) {
        let inside = area.inner(BORDER);
        let caption = self.caption();
        let taker = self.card.taker();
        // A found pair has no border, unless that ties it to the name of its taker.
        if self.has_cursor {
            canvas.border(area, Stroke::Thick, self.cursor_style(canvas));
        } else if self.card.is_bright() {
            canvas.border(area, Stroke::Double, PLAIN);
        } else if caption.is_none() {
            canvas.border(area, Stroke::Round, PLAIN);
        } else if taker.is_some() {
            canvas.border(area, Stroke::Round, DIM);
        }
        match &caption {
            Some(caption) if self.card.is_bright() => self.draw_face(canvas, area, caption),
            Some(caption) => draw_text(canvas, inside, &caption.text(), DIM),
            None => self.draw_back(canvas, inside),
        }
        if let Some(taker) = taker {
            draw_badge(canvas, Rect { y: inside.bottom(), ..inside }, taker);
        } else if (caption.is_none() || self.card.is_in_turn())
            && let Some(side) = self.card.side(inside.width.into())
        {
            canvas.centered(Rect { y: inside.bottom(), ..inside }, side, PLAIN);
        }
    }

    fn draw_back(&self, canvas: &mut Canvas, inside: Rect) {
        let back = self.card.back();
        let style = canvas.painted_or(back.paint, DIM);
        for (index, row) in inside.rows().enumerate() {
            canvas.text(row.x, row.y, &back.line(index, row.width.into()), style);
        }
        if let Some(sign) = self.sign() {
            let middle = Rect { y: inside.y + (inside.height - 1) / 2, ..inside };
            canvas.centered(middle, sign, REVERSED);
        }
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
        } else if self.card.table.deck_kind() == DeckKind::Animals
            && let Some(name) = animal_name(caption.label)
        {
            draw_animal(canvas, inside, caption.label, name, style);
        } else {
            draw_text(canvas, inside, &caption.text(), style);
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        let row = Rect { y: area.y + area.height / 2, height: 1, ..area };
        if let Some(caption) = self.caption() {
            let text = caption.text_for(row.width);
            if self.card.is_in_turn() {
                canvas.filled_row(row, &text, self.face_style(canvas).bold().underlined());
            } else if let Some(taker) = self.card.taker() {
                draw_badge(canvas, row, taker);
            } else {
                canvas.filled_row(row, &text, DIM);
            }
        } else if let Some(sign) = self.sign() {
            canvas.filled_row(row, sign, REVERSED);
        } else {
            self.draw_back(canvas, row);
        }
        if self.has_cursor {
            canvas.put(row.x - 1, row.y, '[', REVERSED);
            canvas.put(row.right(), row.y, ']', REVERSED);
        }
    }
}

/// What a face-up card says.
struct Caption<'a> {
    /// Only a card with a number has a symbol.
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

    /// The space after the symbol is left out if `room` is too narrow for it.
    fn text_for(&self, room: u16) -> String {
        let text = self.text();
        match self.symbol {
            Some(symbol) if width(&text) > room => format!("{symbol}{}", self.label),
            _ => text,
        }
    }
}

/// The mark and the name of the player who took a card, in their colour.
fn draw_badge(canvas: &mut Canvas, row: Rect, taker: Player) {
    let badge = taker.badge(row.width.into(), canvas.look);
    canvas.filled_row(row, &badge, canvas.painted_or(taker.paint(), BOLD));
}

/// The animal's name stands below its picture, if there is room.
fn draw_animal(canvas: &mut Canvas, area: Rect, picture: &str, name: &str, style: Style) {
    let row = Rect { y: area.y + (area.height - 1) / 2, ..area };
    canvas.centered(row, picture, style);
    if area.height > 1 && width(name) <= area.width {
        canvas.centered(Rect { y: row.y + 1, ..row }, name, style);
    }
}

/// Wraps `text`, and draws it in the middle of `area`.
fn draw_text(canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
    let lines = frame::lines_inside(text, area.width.into(), area.height.into());
    canvas.centered_lines(area, &lines, style);
}

/// Fills `area` with the picture of a shape, or with its sign where the picture does not fit.
fn draw_picture(canvas: &mut Canvas, area: Rect, shape: &Shape, style: Style) {
    if !canvas.drawing(area, &shape.drawing, style) {
        canvas.fill(area, ' ', style);
        let middle = Rect { y: area.y + area.height / 2, ..area };
        canvas.centered(middle, shape.sign(canvas.look), style);
    }
}

/// The cursor stands in the gaps on both sides of the card.
fn draw_cursor(canvas: &mut Canvas, area: Rect, style: Style) {
    let bar = canvas.choose('┃', '#');
    for y in area.top()..area.bottom() {
        canvas.put(area.x - 1, y, bar, style);
        canvas.put(area.right(), y, bar, style);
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
