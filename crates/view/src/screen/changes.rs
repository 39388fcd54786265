//! The escape codes that turn one frame into the next.
//!
//! ratatui's own backend sends the 16 basic colours in a form that a 16-colour terminal lacks, and
//! sends colour resets under `NO_COLOR`. It has no setting for either.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::widgets::canvas::width;
use crate::palette::indexed;

const RESET: &str = "\x1b[0m";

/// Only the cells that differ are sent. The frames must be of one size.
pub fn changes(shown: &Buffer, next: &Buffer) -> String {
    let (mut text, mut cursor, mut current) = (String::new(), None, owo_colors::Style::new());
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            text += &format!("\x1b[{};{}H", y + 1, x + 1);
        }
        if std::mem::replace(&mut current, style(cell)) != current {
            text += &format!("{RESET}{}", current.prefix_formatter());
        }
        text += cell.symbol();
        // Terminals disagree on the width of some wide characters, so the next cell is placed anew.
        cursor = (width(cell.symbol()) == 1).then_some((x + 1, y));
    }
    text + RESET
}

fn style(cell: &Cell) -> owo_colors::Style {
    let color = |color| match color {
        Color::Indexed(index) => Some(indexed(index)),
        Color::Rgb(red, green, blue) => Some(owo_colors::DynColors::Rgb(red, green, blue)),
        _ => None,
    };
    let mut style = owo_colors::Style::new();
    style = color(cell.fg).map_or(style, |ink| style.color(ink));
    style = color(cell.bg).map_or(style, |fill| style.on_color(fill));
    let effects = [
        (Modifier::BOLD, owo_colors::Effect::Bold),
        (Modifier::DIM, owo_colors::Effect::Dimmed),
        (Modifier::UNDERLINED, owo_colors::Effect::Underline),
        (Modifier::REVERSED, owo_colors::Effect::Reversed),
    ];
    let in_use = effects.into_iter().filter(|&(modifier, _)| cell.modifier.contains(modifier));
    in_use.fold(style, |style, (_, effect)| style.effect(effect))
}
