//! Fits the labels of cards, and the names of players, into the room that they have.

use model::Position;
use model::memory::{DeckKind, Players, Table, animal_name};
use unicode_width::UnicodeWidthStr;

use crate::messages::words::wrap;
use crate::palette::Paint;
use crate::{Charset, Look};

/// Ends a text that is cut short.
const CUT: &str = "..";

/// What a card that shows says. An animal is a word where there are no pictures.
pub(crate) fn label(table: &Table, at: Position, look: Look) -> Option<&str> {
    table.label(at).map(|label| spelled(table, label, look))
}

/// The same for every label in play.
pub(crate) fn all(table: &Table, look: Look) -> impl Iterator<Item = &str> {
    table.all_labels().iter().map(move |label| spelled(table, label, look))
}

fn spelled<'a>(table: &Table, label: &'a str, look: Look) -> &'a str {
    let needs_word = table.deck_kind() == DeckKind::Animals && look.charset != Charset::Unicode;
    animal_name(label).filter(|_| needs_word).unwrap_or(label)
}

/// The columns of the widest label in play.
pub(crate) fn widest(table: &Table, look: Look) -> usize {
    all(table, look).map(UnicodeWidthStr::width).max().unwrap_or(1).max(1)
}

/// Only numbers have a colour each. On other decks, it would tell which faces belong together.
pub(crate) fn paint(table: &Table, at: Position) -> Paint {
    match table.face(at).filter(|_| table.deck_kind() == DeckKind::Numbers) {
        Some(value) => Paint::of_card(table.deck().partition_point(|&other| other < value)),
        None => Paint::PAPER,
    }
}

/// `text` in at most `rows` lines of `width` columns.
pub(crate) fn fit(text: &str, width: usize, rows: usize) -> Vec<String> {
    let mut lines = wrap(text, width.max(1));
    if lines.len() > rows.max(1) {
        let rest = lines.split_off(rows.max(1) - 1).join(" ");
        lines.push(shorten(&rest, width));
    }
    lines.iter().map(|line| shorten(line, width)).collect()
}

/// `text` in at most `width` columns.
pub(crate) fn shorten(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    let start = starts.take_while(|start| start.width() + CUT.len() <= width).last();
    start.map_or(".".repeat(width), |start| start.to_string() + CUT)
}

/// `text` in the middle of `width` columns. `format!` counts characters, not columns.
pub(crate) fn centered(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    " ".repeat(spare / 2) + text + &" ".repeat(spare.div_ceil(2))
}

/// Who took the card at `at`: a name, or a number where the names would be cut to look alike.
pub(crate) fn taker(players: &Players, at: Position, width: usize) -> Option<String> {
    let player = players.taker(at)?;
    let names: Vec<_> = players.names().iter().map(|name| shorten(name, width)).collect();
    let is_clear = names.iter().filter(|&name| *name == names[player]).count() == 1;
    Some(if is_clear { names[player].clone() } else { format!("#{}", player + 1) })
}
