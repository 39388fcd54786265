//! Makes one change in the text, and leaves the rest as the player wrote it.

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike};

use super::values::{game_of, name_text, spells, to_toml};
use super::{GAME, HEAD_START, LATEST, NAMES, OWNER, PLAYER, SETUPS};
use super::{MAX_BYTES, TextError, decks, parse};
use crate::settings::Change;
use crate::spec::{Setup, Value};

type Result<T> = std::result::Result<T, TextError>;

/// The text with the change made. It keeps its comments, its order and its line ends.
///
/// # Errors
///
/// The text is not TOML, or has no place for the change.
pub fn edit(text: &str, change: Change) -> Result<String> {
    let mut lines = text.replace("\r\n", "\n");
    if !lines.is_empty() && !lines.ends_with('\n') {
        lines.push('\n');
    }
    parse(&lines)?;
    // Left in the document, the comment would end up below the first key that is added.
    let (top_comment, rest) = split_top_comment(&lines);
    let mut document: DocumentMut = rest.parse().map_err(|_| TextError::WouldDamage)?;
    apply(&mut document, change)?;

    let mut edited = format!("{top_comment}{document}");
    if text.contains("\r\n") {
        edited = edited.replace('\n', "\r\n");
    }
    if edited.len() > MAX_BYTES {
        return Err(TextError::WouldBeTooLarge);
    }
    if parse(&edited).is_err() {
        return Err(TextError::WouldDamage);
    }
    Ok(edited)
}

fn split_top_comment(text: &str) -> (&str, &str) {
    let comments = text.split_inclusive('\n').take_while(|line| line.trim_start().starts_with('#'));
    text.split_at(comments.map(str::len).sum())
}

fn apply(root: &mut Table, change: Change) -> Result<()> {
    match change {
        Change::Preference(preference, value) => set(root, preference.key(), value),
        Change::Owner(owner) => set_text(root, OWNER, name_text(owner.as_ref())),
        Change::Player(player) => set_text(root, PLAYER, name_text(player.as_ref())),
        Change::Names(names) => set_text(root, NAMES, names),
        Change::HeadStart(head_start) => set_text(root, HEAD_START, head_start),
        Change::Deck(deck) => decks::write(root, &deck),
        Change::Setup { old, new } => {
            update_setup(root, old, new)?;
            set(root, LATEST, Value::Name(new.name()))
        }
    }
}

/// Writes what has changed from `old` to `new`. A game without a table gets one below the others.
fn update_setup(root: &mut Table, old: Setup, new: Setup) -> Result<()> {
    match root.entry(SETUPS).or_insert(ArrayOfTables::new().into()) {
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
        _ => return Err(TextError::NotSetups),
    }
    Ok(())
}

fn is_for_game(table: &dyn TableLike, setup: Setup) -> bool {
    game_of(table).is_some_and(|game| game.name() == setup.name())
}

fn set_changed(table: &mut dyn TableLike, old: Setup, new: Setup) -> Result<()> {
    for (key, value) in new.fields() {
        if old.get(key) != Some(value) {
            set(table, key.name(), value)?;
        }
    }
    Ok(())
}

fn set(table: &mut dyn TableLike, key: &'static str, value: Value) -> Result<()> {
    if table.get(key).is_some_and(|item| spells(item, value)) {
        return Ok(());
    }
    replace(table, key, to_toml(value))
}

fn set_text(table: &mut Table, key: &'static str, value: impl ToString) -> Result<()> {
    let text = value.to_string();
    if table.get(key).and_then(Item::as_str) == Some(&text) {
        return Ok(());
    }
    replace(table, key, text.into())
}

/// Writes one key. The spaces around its value and the comment after it stay.
fn replace(table: &mut dyn TableLike, key: &'static str, mut new: toml_edit::Value) -> Result<()> {
    match table.get_mut(key) {
        None => {
            table.insert(key, Item::Value(new));
        }
        Some(Item::Value(old)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        Some(_) => return Err(TextError::KeyIsTable(key)),
    }
    Ok(())
}

/// It has every key, because the menu starts a game at the easy level and not at its defaults.
fn new_table(setup: Setup) -> Table {
    let mut table = Table::new();
    table.insert(GAME, toml_edit::value(setup.name()));
    for (key, value) in setup.fields() {
        table.insert(key.name(), Item::Value(to_toml(value)));
    }
    table
}
