//! What the JSON of several commands has in common.

use anyhow::Result;
use model::memory::Level;
use model::record::{Setup, date};
use model::scores::Entry;
use serde_json::{Value, json};

use crate::files;

/// The settings of a game, as an object that a command adds its own keys to.
pub(crate) fn setup(setup: Setup) -> Value {
    let (swaps, colors, clearable, first_card) = match setup {
        Setup::SameGame(setup) => (setup.swaps, Some(setup.colors.count()), setup.clearable, None),
        Setup::Memory(setup) => (None, None, false, Some(setup.first_card.to_string())),
    };
    let mut keys = json!({
        "game": setup.name(),
        "rows": setup.size().rows(),
        "cols": setup.size().cols(),
        "swaps": swaps,
        "colors": colors,
        "clearable": clearable,
        "first_card": first_card,
    });
    if let Setup::Memory(setup) = setup
        && !setup.is_plain()
    {
        keys["deck"] = setup.deck.name().into();
        keys["people"] = setup.people.into();
        keys["computer"] = setup.computer.map(Level::name).into();
    }
    keys
}

/// Adds what a record says of its game to the object `keys`.
pub(crate) fn entry(Entry { header, path, .. }: &Entry, mut keys: Value) -> Value {
    keys["score"] = header.progress.score.into();
    keys["date"] = date(header.started).to_string().into();
    keys["seed"] = header.deal.seed().into();
    keys["undo"] = header.progress.used_undo.into();
    keys["hints"] = header.progress.used_hints.into();
    keys["record"] = path.to_string_lossy().into();
    keys
}

pub(crate) fn print(value: &Value) -> Result<()> {
    files::print(escape_c1(&serde_json::to_string_pretty(value)?) + "\n")
}

/// JSON lets DEL and the C1 control codes stand raw in a string, and a path may hold them.
fn escape_c1(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe
}
