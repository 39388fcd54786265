//! The tables under `[[decks]]`: where each deck lies, and how each player reads it.

use anyhow::{Context, Result};
use decks::DeckOptions;
use records::PlayerName;
use records::record::DeckFile;
use records::settings::{KnownDeck, Reader};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::edit::name_text;

pub(super) const DECKS: &str = "decks";
pub(super) const NOT_A_DECK: &str = "a deck is a table under [[decks]], with a path in quotes; \
    it may have player, separator and columns in quotes, and header and html as true or false";
const PATH: &str = "path";
const PLAYER: &str = "player";
const OPTIONS: [&str; 4] = ["separator", "columns", "header", "html"];

/// `None` if it is damaged.
pub(super) fn read(table: &Table) -> Option<KnownDeck> {
    let [separator, columns, header, html] = OPTIONS.map(|key| table.get(key));
    let options = DeckOptions {
        separator: optional(separator, |item| item.as_str()?.parse().ok())?,
        columns: optional(columns, |item| item.as_str()?.parse().ok())?,
        header: optional(header, Item::as_bool)?,
        html: optional(html, Item::as_bool)?,
    };
    let is_known = |(key, _): (&str, _)| key == PATH || key == PLAYER || OPTIONS.contains(&key);
    let path = table.get(PATH)?.as_str().filter(|_| table.iter().all(is_known))?;
    Some(KnownDeck { file: DeckFile::new(path.into(), options), reader: reader(table)? })
}

/// `None` if it is damaged.
fn reader(table: &Table) -> Option<Reader> {
    let player = optional(table.get(PLAYER), |item| PlayerName::unless_blank(item.as_str()?).ok())?;
    Some(player.map_or(Reader::Everyone, Reader::Player))
}

/// `None` if the item is there and cannot be read.
fn optional<T>(item: Option<&Item>, read: impl Fn(&Item) -> Option<T>) -> Option<Option<T>> {
    item.map_or(Some(None), |item| read(item).map(Some))
}

pub(super) fn write(document: &mut DocumentMut, deck: &KnownDeck) -> Result<()> {
    let file = &deck.file;
    let decks = document.entry(DECKS).or_insert(ArrayOfTables::new().into());
    let decks = decks.as_array_of_tables_mut().context(NOT_A_DECK)?;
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
    decks.push(table);
    Ok(())
}
