//! Makes one change in the text of the file, and leaves the rest as the player wrote it.

use anyhow::{Result, bail, ensure};
use records::PlayerName;
use records::settings::Change;
use records::spec::{Setup, Value};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::read::{GAME, HEAD_START, LATEST, NAMES, NOT_SETUPS, OWNER, PLAYER, SETUPS, TextKey};
use super::{decks, read};

/// The lines of `text` end in `\n` alone. Fails if it is not TOML, or has no place for the change.
pub(super) fn apply(text: &str, change: Change) -> Result<String> {
    let mut text = text.to_owned();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    read::parse(&text)?;
    // Left in the document, the comment would end up below the first key that is added.
    let comments = text.split_inclusive('\n').take_while(|line| line.trim_start().starts_with('#'));
    let (top_comment, rest) = text.split_at(comments.map(str::len).sum());
    let mut document: DocumentMut = rest.parse()?;
    match change {
        Change::Preference(preference, value) => {
            set(document.as_table_mut(), preference.key(), value)?
        }
        Change::Owner(owner) => set_text(&mut document, OWNER, name_text(owner.as_ref()))?,
        Change::Player(player) => set_text(&mut document, PLAYER, name_text(player.as_ref()))?,
        Change::Names(names) => set_text(&mut document, NAMES, names)?,
        Change::HeadStart(head_start) => set_text(&mut document, HEAD_START, head_start)?,
        Change::Deck(deck) => decks::write(&mut document, &deck)?,
        Change::Setup { old, new } => {
            update_setup(&mut document, old, new)?;
            set(document.as_table_mut(), LATEST, Value::Name(new.name()))?;
        }
    }
    let edited = format!("{top_comment}{document}");
    ensure!(read::parse(&edited).is_ok(), "it would damage the file");
    Ok(edited)
}

/// The player without a name is an empty text.
pub(super) fn name_text(player: Option<&PlayerName>) -> String {
    player.map(PlayerName::to_string).unwrap_or_default()
}

/// Writes what has changed from `old` to `new`. A game without a table gets one below the others.
fn update_setup(document: &mut DocumentMut, old: Setup, new: Setup) -> Result<()> {
    match document.entry(SETUPS).or_insert(ArrayOfTables::new().into()) {
        Item::ArrayOfTables(tables) => {
            if let Some(table) = tables.iter_mut().find(|table| is_for_game(*table, new)) {
                return set_changed(table, old, new);
            }
            let mut table = new_table(new);
            table.decor_mut().set_prefix("\n");
            tables.push(table);
        }
        Item::Value(toml_edit::Value::Array(array)) => {
            let found = array
                .iter_mut()
                .flat_map(|value| value.as_inline_table_mut())
                .find(|table| is_for_game(*table, new));
            if let Some(table) = found {
                set_changed(table, old, new)?;
                // Otherwise the space before `}` would stay before the comma of a key that is added.
                table.fmt();
                return Ok(());
            }
            array.push(new_table(new).into_inline_table());
        }
        _ => bail!(NOT_SETUPS),
    }
    Ok(())
}

fn is_for_game(table: &dyn TableLike, setup: Setup) -> bool {
    read::game_of(table).is_some_and(|game| game.name() == setup.name())
}

fn set_changed(table: &mut dyn TableLike, old: Setup, new: Setup) -> Result<()> {
    for (key, value) in new.fields() {
        if old.get(key) != Some(value) {
            set(table, key.name(), value)?;
        }
    }
    Ok(())
}

fn set(table: &mut dyn TableLike, key: &str, value: Value) -> Result<()> {
    if table.get(key).is_some_and(|item| read::spells(item, value)) {
        return Ok(());
    }
    replace(table, key, read::to_toml(value))
}

fn set_text(table: &mut Table, key: TextKey, value: impl ToString) -> Result<()> {
    let text = value.to_string();
    if table.get(key.name).and_then(Item::as_str) == Some(&text) {
        return Ok(());
    }
    replace(table, key.name, text.into())
}

/// Writes one key. The spaces around its value and the comment after it stay.
fn replace(table: &mut dyn TableLike, key: &str, mut new: toml_edit::Value) -> Result<()> {
    match table.get_mut(key) {
        None => {
            table.insert(key, Item::Value(new));
        }
        Some(Item::Value(old)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        Some(_) => bail!("{key} is a table in the file"),
    }
    Ok(())
}

/// It has every key, because the menu starts a game at the easy level and not at its defaults.
fn new_table(setup: Setup) -> Table {
    let mut table = Table::new();
    table.insert(GAME, toml_edit::value(setup.name()));
    for (key, value) in setup.fields() {
        table.insert(key.name(), Item::Value(read::to_toml(value)));
    }
    table
}
