//! The escape codes that turn one frame into the next.

use owo_colors::{DynColors, Style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use view::fitting::grapheme_width;
use view::palette::indexed;

const RESET: &str = "\x1b[0m";

/// Only the cells that differ are sent. The frames must be of one size.
pub fn changes(shown: &Buffer, next: &Buffer) -> String {
    let mut text = String::new();
    // Where the terminal would put the next character, if that is known.
    let mut cursor = None;
    let mut current_style = Style::new();
    for place in changed_places(shown, next) {
        let cell = &next[place];
        if cursor != Some(place) {
            text += &move_cursor(place);
        }
        let style = style(cell);
        if style != current_style {
            text += &format!("{RESET}{}", style.prefix_formatter());
            current_style = style;
        }
        if columns(cell) == 1 {
            cursor = Some(Position::new(place.x + 1, place.y));
        } else {
            // Some terminals draw such a character narrower. So its cells are blanked before it is
            // sent, and the next cell is placed anew.
            text += &" ".repeat(columns(cell));
            text += &move_cursor(place);
            cursor = None;
        }
        text += cell.symbol();
    }
    text + RESET
}

/// Where a character of `next` starts that the terminal does not show yet.
fn changed_places(shown: &Buffer, next: &Buffer) -> Vec<Position> {
    let mut places = Vec::new();
    for row in next.area.rows() {
        // The column after the last character of `next`, and after the last that goes from `shown`.
        let mut covered_until = 0;
        let mut stale_until = 0;
        for (x, place) in row.positions().enumerate() {
            let is_covered = x < covered_until;
            let is_changed = x < stale_until || shown[place] != next[place];
            if is_changed {
                stale_until = stale_until.max(x + columns(&shown[place]));
            }
            if is_covered {
                continue;
            }
            covered_until = x + columns(&next[place]);
            if is_changed {
                places.push(place);
            }
        }
    }
    places
}

/// A wide character lies in one cell, and covers those to its right.
fn columns(cell: &Cell) -> usize {
    grapheme_width(cell.symbol())
}

/// A terminal counts its rows and columns from 1.
fn move_cursor(place: Position) -> String {
    format!("\x1b[{};{}H", place.y + 1, place.x + 1)
}

fn style(cell: &Cell) -> Style {
    let mut style = Style::new();
    if let Some(ink) = color(cell.fg) {
        style = style.color(ink);
    }
    if let Some(fill) = color(cell.bg) {
        style = style.on_color(fill);
    }
    if cell.modifier.contains(Modifier::BOLD) {
        style = style.bold();
    }
    if cell.modifier.contains(Modifier::DIM) {
        style = style.dimmed();
    }
    if cell.modifier.contains(Modifier::UNDERLINED) {
        style = style.underline();
    }
    if cell.modifier.contains(Modifier::REVERSED) {
        style = style.reversed();
    }
    style
}

/// `None` for the terminal's own colour.
fn color(color: Color) -> Option<DynColors> {
    match color {
        Color::Indexed(index) => Some(indexed(index)),
        Color::Rgb(red, green, blue) => Some(DynColors::Rgb(red, green, blue)),
        _ => None,
    }
}

/// Replaces each character that the font of the Linux console lacks.
pub(crate) fn substitute(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(stand_in) = cell.symbol().chars().next().and_then(stand_in) {
            cell.set_char(stand_in);
        }
    }
}

/// `None` for a character that can stay.
fn stand_in(character: char) -> Option<char> {
    Some(match character {
        '☆' => '-',
        '▏' | '▕' => ' ',
        '★' | '✱' => '*',
        '◆' => '♦',
        '✚' => '+',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '┏' => '╔',
        '┓' => '╗',
        '┗' => '╚',
        '┛' => '╝',
        '━' => '═',
        '┃' => '║',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::{RESET, changes};
    use crate::widgets::canvas::Canvas;
    use crate::widgets::canvas::PLAIN;
    use records::settings::Theme;
    use view::Look;

    fn frame(text: &str) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 4, 1));
        Canvas::new(&mut buffer, Look::default(), Theme::default()).text(0, 0, text, PLAIN);
        buffer
    }

    /// What is sent, with `<3>` for a move to the third column.
    fn sent(shown: &str, next: &str) -> String {
        let text = changes(&frame(shown), &frame(next));
        text.replace(RESET, "").replace("\x1b[1;", "<").replace('H', ">")
    }

    #[test]
    fn what_follows_a_wide_character_starts_two_columns_on() {
        for wide in ["日", "❤\u{fe0f}", "ｶﾞ"] {
            assert_eq!(sent("abcd", &format!("{wide}xd")), format!("<1>  <1>{wide}<3>x"));
            assert_eq!(sent(&format!("{wide}ab"), &format!("{wide}xb")), "<3>x");
        }
    }

    #[test]
    fn a_character_on_the_right_half_of_a_wide_one_is_shown() {
        let mut next = frame("日cd");
        Canvas::new(&mut next, Look::default(), Theme::default()).put(1, 0, '|', PLAIN);
        assert_eq!(next, frame(" |cd"));
    }

    #[test]
    fn nothing_is_left_of_a_wide_character_that_goes() {
        assert_eq!(sent("日cd", "a cd"), "<1>a ");
        assert_eq!(sent("a日d", "本 d"), "<1>  <1>本<3> ");
    }
}
