//! Makes one change in the text of the file, and leaves the rest as the player wrote it.

use anyhow::{Result, bail, ensure};
use records::settings::Change;
use records::spec::{Setup, Value};
use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike};

use super::fault::NOT_SETUPS;
use super::syntax::{GAME, SETUPS};
use super::{inline_order, section_order, syntax};

/// The lines of `text` end in `\n` alone. Fails if it is not TOML, or has no place for the change.
pub(super) fn apply(text: &str, change: Change) -> Result<String> {
    let mut text = text.to_owned();
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let document = syntax::parse(&text)?.into_mut();
    let edited = match change {
        Change::Preference(preference, value) => {
            edit_top_level(&text, |table| set(table, preference.key(), value))?
        }
        Change::Text(setting, typed) => {
            edit_top_level(&text, |table| set_text(table, setting.key(), &typed))?
        }
        Change::Setup { old, new } => choose_setup(document, old, new)?,
    };
    ensure!(syntax::parse(&edited).is_ok(), "it would damage the file");
    Ok(edited)
}

fn edit_top_level(text: &str, edit: impl FnOnce(&mut Table) -> Result<()>) -> Result<String> {
    // Left in the document, the comment would end up below the first key that is added.
    let (top_comment, rest) = text.split_at(section_order::comment_length(text));
    let mut document: DocumentMut = rest.parse()?;
    edit(document.as_table_mut())?;
    Ok(format!("{top_comment}{document}"))
}

/// Writes what has changed from `old` to `new`, and makes that game the first.
fn choose_setup(mut document: DocumentMut, old: Setup, new: Setup) -> Result<String> {
    match document.get_mut(SETUPS) {
        None => Ok(section_order::append(&document.to_string(), &new_section(new))),
        Some(Item::ArrayOfTables(tables)) => match update_section(tables, old, new)? {
            Some(index) => section_order::move_first(&document.to_string(), index),
            None => section_order::insert_first(&document.to_string(), &new_section(new)),
        },
        Some(Item::Value(toml_edit::Value::Array(array))) => {
            match update_inline(array, old, new)? {
                Some(index) => inline_order::move_first(array, index),
                None => inline_order::insert_first(array, new_table(new).into_inline_table()),
            }
            Ok(document.to_string())
        }
        Some(_) => bail!(NOT_SETUPS),
    }
}

/// Updates the game's `[[setups]]` table and returns its index, if it has one.
fn update_section(tables: &mut ArrayOfTables, old: Setup, new: Setup) -> Result<Option<usize>> {
    for (index, table) in tables.iter_mut().enumerate() {
        if is_for_game(table, new) {
            set_changed(table, old, new)?;
            return Ok(Some(index));
        }
    }
    Ok(None)
}

/// Updates the game's table in `setups = [...]` and returns its index, if it has one.
fn update_inline(array: &mut Array, old: Setup, new: Setup) -> Result<Option<usize>> {
    for (index, value) in array.iter_mut().enumerate() {
        if let Some(table) = value.as_inline_table_mut()
            && is_for_game(table, new)
        {
            // The space before `}` belongs to the last value, and must stay last if a key is added.
            let closing_space = last_value(table).map(inline_order::take_suffix);
            set_changed(table, old, new)?;
            if let Some(last) = last_value(table) {
                last.decor_mut().set_suffix(closing_space.unwrap_or_default());
            }
            return Ok(Some(index));
        }
    }
    Ok(None)
}

fn last_value(table: &mut InlineTable) -> Option<&mut toml_edit::Value> {
    table.iter_mut().last().map(|(_, value)| value)
}

fn is_for_game(table: &dyn TableLike, setup: Setup) -> bool {
    syntax::game_of(table).is_some_and(|game| game.name() == setup.name())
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
    if table.get(key).is_some_and(|item| syntax::spells(item, value)) {
        return Ok(());
    }
    replace(table, key, syntax::to_toml(value))
}

fn set_text(table: &mut Table, key: &str, text: &str) -> Result<()> {
    if table.get(key).and_then(Item::as_str) == Some(text) {
        return Ok(());
    }
    replace(table, key, text.into())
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
        table.insert(key.name(), Item::Value(syntax::to_toml(value)));
    }
    table
}

fn new_section(setup: Setup) -> String {
    format!("[[{SETUPS}]]\n{}", new_table(setup))
}
