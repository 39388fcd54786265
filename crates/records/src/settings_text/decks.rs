//! The tables under `[[decks]]`: where each deck lies, and how each player reads it.

use decks::DeckOptions;
use toml_edit::{ArrayOfTables, Item, Table, value};

use super::values::name_text;
use super::{DECKS, PLAYER, TextError};
use crate::PlayerName;
use crate::record::DeckFile;
use crate::settings::{KnownDeck, Reader};

const SKIPPED: &str = "skipped";
const PATH: &str = "path";
const OPTIONS: [&str; 4] = ["separator", "columns", "header", "html"];

/// The deck that `table` describes, or `None` if the table has a fault.
pub(super) fn read(table: &Table) -> Option<KnownDeck> {
    let [separator, columns, header, html] = OPTIONS.map(|key| table.get(key));
    let options = DeckOptions {
        separator: optional(separator, |item| item.as_str()?.parse().ok())?,
        columns: optional(columns, |item| item.as_str()?.parse().ok())?,
        header: optional(header, Item::as_bool)?,
        html: optional(html, Item::as_bool)?,
    };
    let is_known =
        |(key, _): (&str, _)| [PATH, PLAYER, SKIPPED].contains(&key) || OPTIONS.contains(&key);
    let path = table.get(PATH)?.as_str().filter(|_| table.iter().all(is_known))?;
    let skipped = optional(table.get(SKIPPED), |item| item.as_integer()?.try_into().ok())?;
    let file = DeckFile::new(path.into(), options);
    Some(KnownDeck { file, reader: reader(table)?, skipped: skipped.unwrap_or(0) })
}

/// Whose table it is, or `None` if its `player` is no name.
fn reader(table: &Table) -> Option<Reader> {
    let player = optional(table.get(PLAYER), |item| PlayerName::unless_blank(item.as_str()?).ok())?;
    Some(player.map_or(Reader::Everyone, Reader::Player))
}

/// Reads a key that may be missing. The outer `None` means that it is there and cannot be read.
fn optional<T>(item: Option<&Item>, read: impl Fn(&Item) -> Option<T>) -> Option<Option<T>> {
    item.map_or(Some(None), |item| read(item).map(Some))
}

/// Adds a table for `deck`, in place of any that has the same path and player.
pub(super) fn write(root: &mut Table, deck: &KnownDeck) -> Result<(), TextError> {
    let file = &deck.file;
    let decks = root.entry(DECKS).or_insert(ArrayOfTables::new().into());
    let decks = decks.as_array_of_tables_mut().ok_or(TextError::NotDecks)?;
    decks.retain(|table| {
        table.get(PATH).and_then(Item::as_str) != Some(&file.path)
            || reader(table).as_ref() != Some(&deck.reader)
    });

    let DeckOptions { separator, columns, header, html } = &file.options;
    let options = [
        separator.as_ref().map(|separator| value(separator.as_str())),
        columns.as_ref().map(|columns| value(columns.to_string())),
        header.map(value),
        html.map(value),
    ];
    let mut table = Table::new();
    table.decor_mut().set_prefix("\n");
    table.insert(PATH, value(&file.path));
    if let Reader::Player(player) = &deck.reader {
        table.insert(PLAYER, value(name_text(player.as_ref())));
    }
    table.extend(OPTIONS.into_iter().zip(options).filter_map(|(key, item)| Some((key, item?))));
    if deck.skipped > 0 {
        table.insert(SKIPPED, value(deck.skipped as i64));
    }
    decks.push(table);
    Ok(())
}
