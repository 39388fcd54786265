//! How TOML spells the values of the settings.

use toml_edit::{Item, TableLike};

use super::GAME;
use crate::spec::{Allowed, Setup, Value};
use crate::{PlayerName, presets};

/// The defaults of the game that a setup's table names, in either letter case.
pub(super) fn game_of(table: &dyn TableLike) -> Option<Setup> {
    let name = table.get(GAME)?.as_str()?;
    presets::settings_default(&name.to_lowercase())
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

/// The player without a name is an empty text.
pub(super) fn name_text(player: Option<&PlayerName>) -> String {
    player.map(PlayerName::to_string).unwrap_or_default()
}
