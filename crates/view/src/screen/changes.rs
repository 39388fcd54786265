//! The escape codes that turn one frame into the next.
//!
//! ratatui's own backend sends the 16 basic colours in a form that a 16-colour terminal lacks, and
//! sends colour resets under `NO_COLOR`. It has no setting for either.

use owo_colors::{DynColors, Style};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::widgets::canvas::width;
use crate::palette::indexed;

const RESET: &str = "\x1b[0m";

/// Only the cells that differ are sent. The frames must be of one size.
pub fn changes(shown: &Buffer, next: &Buffer) -> String {
    let mut text = String::new();
    // Where the terminal would put the next character, if that is known.
    let mut cursor = None;
    let mut current_style = Style::new();
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some(Position::new(x, y)) {
            text += &move_cursor(x, y);
        }
        let style = style(cell);
        if style != current_style {
            text += &format!("{RESET}{}", style.prefix_formatter());
            current_style = style;
        }
        text += cell.symbol();
        // Terminals disagree on the width of some wide characters, so the next cell is placed anew.
        cursor = if width(cell.symbol()) == 1 { Some(Position::new(x + 1, y)) } else { None };
    }
    text + RESET
}

/// A terminal counts its rows and columns from 1.
fn move_cursor(x: u16, y: u16) -> String {
    format!("\x1b[{};{}H", y + 1, x + 1)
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
