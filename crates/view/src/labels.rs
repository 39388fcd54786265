//! What stands on a memory card: its label, its colour, and who took it.

use model::Position;
use model::memory::{DeckKind, Players, Table, animal_name};
use unicode_width::UnicodeWidthStr;

use crate::fitting::shorten;
use crate::palette::Paint;
use crate::{Charset, Look};

/// What the card at `at` says; `None` while it is face down.
pub(crate) fn label(table: &Table, at: Position, look: Look) -> Option<&str> {
    table.label(at).map(|label| printable(table, label, look))
}

/// Every label in play.
pub(crate) fn all(table: &Table, look: Look) -> impl Iterator<Item = &str> {
    table.all_labels().iter().map(move |label| printable(table, label, look))
}

/// An animal is a word where there are no pictures.
fn printable<'a>(table: &Table, label: &'a str, look: Look) -> &'a str {
    if table.deck_kind() == DeckKind::Animals && look.charset != Charset::Unicode {
        animal_name(label).unwrap_or(label)
    } else {
        label
    }
}

/// The columns of the widest label in play, and at least one.
pub(crate) fn widest(table: &Table, look: Look) -> usize {
    let widest = all(table, look).map(UnicodeWidthStr::width).max();
    widest.unwrap_or(0).max(1)
}

/// Only numbers have a colour each. On other decks, it would tell which faces belong together.
pub(crate) fn paint(table: &Table, at: Position) -> Paint {
    match table.face(at) {
        Some(value) if table.deck_kind() == DeckKind::Numbers => {
            let index_in_deck = table.deck().partition_point(|&other| other < value);
            Paint::of_card(index_in_deck)
        }
        _ => Paint::PAPER,
    }
}

/// Who took the card at `at`: a name, or a number where the names would be cut to look alike.
pub(crate) fn taker(players: &Players, at: Position, width: usize) -> Option<String> {
    let player = players.taker(at)?;
    let names: Vec<_> = players.names().iter().map(|name| shorten(name, width)).collect();
    let name = &names[player];
    let is_unique = names.iter().filter(|&other| other == name).count() == 1;
    Some(if is_unique { name.clone() } else { format!("#{}", player + 1) })
}
