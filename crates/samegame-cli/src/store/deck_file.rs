//! Reads the deck that a record names.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use decks::MAX_DECK_BYTES;
use model::memory::Deck;
use records::learning::{DeckFault, DeckFile};

use crate::files;

/// It gives no note, which the player had on naming the file.
pub(super) fn read(file: &DeckFile) -> Result<Deck, DeckFault> {
    let path = Path::new(&file.path);
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {}
        // Reading a pipe or a terminal could wait for ever.
        Ok(_) => return Err(unreadable("it is not a regular file")),
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(DeckFault::Gone),
        Err(error) => return Err(unreadable(error)),
    }
    let bytes =
        files::read(path, MAX_DECK_BYTES).map_err(|error| unreadable(error.root_cause()))?;
    Ok(decks::read_deck(bytes, &file.options).map_err(unreadable)?.deck)
}

fn unreadable(cause: impl ToString) -> DeckFault {
    DeckFault::Unreadable(cause.to_string())
}
