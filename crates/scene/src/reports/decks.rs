//! The decks that have been learned from, as a table.

use model::notation::escape;
use records::learning::DeckProgress;

use super::table::{Column, TableRow, table};
use crate::messages::learning::{fault_label, shown_name};

pub const COLUMNS: [Column; 5] = [
    Column::left("deck"),
    Column::right("pairs"),
    Column::right("seen"),
    Column::right("learned"),
    Column::right("due"),
];

/// What a deck has in each of the [`COLUMNS`].
pub fn cells(deck: &DeckProgress) -> [String; 5] {
    let pairs = match &deck.pairs {
        Ok(pairs) => pairs.to_string(),
        Err(fault) => fault_label(fault).into(),
    };
    [
        shown_name(&deck.file),
        pairs,
        deck.counts.seen.to_string(),
        deck.counts.learned.to_string(),
        deck.counts.due.to_string(),
    ]
}

/// A line for each deck, which ends in the path of its file.
pub fn decks(decks: &[DeckProgress]) -> String {
    let rows =
        decks.iter().map(|deck| TableRow { cells: cells(deck), last: escape(&deck.file.path) });
    table(COLUMNS, "file", rows)
}
