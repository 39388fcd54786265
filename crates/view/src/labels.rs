//! What stands on a memory card: its label, its colour, and who took it.

use model::Position;
use model::memory::{DeckKind, Side, Table, animal_name};

use crate::fitting::TextWidth;
use crate::palette::Paint;
use crate::player::Player;
use crate::shapes::Shape;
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
    let widest = all(table, look).map(TextWidth::width).max();
    widest.unwrap_or(0).max(1)
}

/// The columns of the longest word on any label in play.
pub(crate) fn longest_word(table: &Table, look: Look) -> usize {
    let words = all(table, look).flat_map(str::split_whitespace);
    words.map(TextWidth::width).max().unwrap_or(0)
}

/// The picture on the card at `at`, if it shows one of the `shapes` deck.
pub(crate) fn shape(table: &Table, at: Position) -> Option<&'static Shape> {
    if table.deck_kind() == DeckKind::Shapes { Shape::named(table.label(at)?) } else { None }
}

/// The word for the side of the card at `at`, if that is known and the word fits in `width` columns.
pub(crate) fn side(table: &Table, at: Position, width: usize) -> Option<&'static str> {
    let word = match table.side(at)? {
        Side::Front => "front",
        Side::Back => "back",
    };
    (width >= "front".len()).then_some(word)
}

/// The colours of a card that is drawn as one, and not just as its label.
pub(crate) fn card_paint(table: &Table, at: Position) -> Paint {
    match shape(table, at) {
        Some(shape) => Paint::of_picture(shape.color),
        None if table.side(at) == Some(Side::Back) => Paint::TINTED_PAPER,
        None => paint(table, at),
    }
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

/// In a contest, who took the card at `at`.
pub(crate) fn taker(table: &Table, at: Position) -> Option<Player<'_>> {
    let players = table.players()?;
    Some(Player::new(players, players.taker(at)?))
}

/// Whether the contest is over, and the card at `at` is one of the winner's.
pub(crate) fn is_winners(table: &Table, at: Position) -> bool {
    let Some(players) = table.players() else { return false };
    table.pairs_left() == 0 && players.taker(at) == players.leader()
}
