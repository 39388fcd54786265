//! How settings are spelled in TOML.

use anyhow::{Result, anyhow};
use records::spec::{Allowed, Setup, Value};
use toml_edit::{Document, Item, TableLike};

/// The key of the list of setups.
pub(super) const SETUPS: &str = "setups";
/// The key that names the game that was chosen last. Without it, that is the first setup's.
pub(super) const LATEST: &str = "latest";
/// The key that says which game a setup is for.
pub(super) const GAME: &str = "game";

/// The document, in which every part knows its place in `text`.
pub(super) fn parse(text: &str) -> Result<Document<&str>> {
    Document::parse(text).map_err(|error| match error.span() {
        Some(span) => anyhow!("line {}: {}", line_number(text, span.start), error.message()),
        None => anyhow!("{}", error.message()),
    })
}

/// The line that the byte at `offset` is on, from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The defaults of the game that a setup's table names, in either letter case.
pub(super) fn game_of(table: &dyn TableLike) -> Option<Setup> {
    let name = table.get(GAME)?.as_str()?;
    records::presets::settings_default(&name.to_lowercase())
}

pub(super) fn to_toml(value: Value) -> toml_edit::Value {
    match value {
        Value::Number(number) => (number as i64).into(),
        Value::Flag(flag) => flag.into(),
        Value::Name(_) | Value::None => value.to_string().into(),
    }
}

/// Whether `item` stands for `value`. A name may be in either letter case.
pub(super) fn spells(item: &Item, value: Value) -> bool {
    match value {
        Value::Number(number) => item.as_integer() == Some(number as i64),
        Value::Flag(flag) => item.as_bool() == Some(flag),
        Value::Name(_) | Value::None => {
            item.as_str().is_some_and(|name| name.eq_ignore_ascii_case(&value.to_string()))
        }
    }
}

/// The allowed value that `item` stands for.
pub(super) fn from_toml(item: &Item, allowed: &Allowed) -> Option<Value> {
    match allowed {
        Allowed::Numbers(_) => allowed.parse(&item.as_integer()?.to_string()),
        Allowed::Choices(choices) => choices.iter().copied().find(|&choice| spells(item, choice)),
    }
}
