//! The tables under `[[decks]]`: where each deck lies, and how it is read.

use anyhow::{Context, Result};
use decks::DeckOptions;
use records::record::DeckFile;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

pub(super) const DECKS: &str = "decks";
pub(super) const NOT_A_DECK: &str = "a deck is a table under [[decks]], with a path in quotes; \
    it may have separator and columns in quotes, and header and html as true or false";
const PATH: &str = "path";
const OPTIONS: [&str; 4] = ["separator", "columns", "header", "html"];

/// `None` if it is damaged.
pub(super) fn read(table: &Table) -> Option<DeckFile> {
    let [separator, columns, header, html] = OPTIONS.map(|key| table.get(key));
    let options = DeckOptions {
        separator: optional(separator, |item| item.as_str()?.parse().ok())?,
        columns: optional(columns, |item| item.as_str()?.parse().ok())?,
        header: optional(header, Item::as_bool)?,
        html: optional(html, Item::as_bool)?,
    };
    let is_known = |(key, _): (&str, _)| key == PATH || OPTIONS.contains(&key);
    let path = table.get(PATH)?.as_str().filter(|_| table.iter().all(is_known))?;
    Some(DeckFile::new(path.into(), options))
}

/// `None` if the item is there and cannot be read.
fn optional<T>(item: Option<&Item>, read: impl Fn(&Item) -> Option<T>) -> Option<Option<T>> {
    item.map_or(Some(None), |item| read(item).map(Some))
}

pub(super) fn write(document: &mut DocumentMut, file: &DeckFile) -> Result<()> {
    let decks = document.entry(DECKS).or_insert(ArrayOfTables::new().into());
    let decks = decks.as_array_of_tables_mut().context(NOT_A_DECK)?;
    decks.retain(|table| table.get(PATH).and_then(Item::as_str) != Some(&file.path));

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
    table.extend(OPTIONS.into_iter().zip(options).filter_map(|(key, item)| Some((key, item?))));
    decks.push(table);
    Ok(())
}
