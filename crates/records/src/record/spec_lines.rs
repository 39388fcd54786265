//! The lines of a record that say which game it is: `game`, `size`, the settings and `deal`.

use std::fmt;

use model::SetupError;
use model::notation::ParseError;

use super::format::Format;
use super::reader::Reader;
use crate::spec::{GameSpec, Key, MemorySetup, Origin, Setup};

pub(super) fn read_spec(reader: &mut Reader, format: Format) -> Result<GameSpec, ParseError> {
    let setup = read_setup(reader, format)?;
    let origin = reader.field("deal", Origin::parse)?;
    GameSpec::new(setup, origin).map_err(|error| match error {
        SetupError::OddCards(size) => reader.bad_value("size", &size.to_string()),
        SetupError::Mismatch => reader.bad_value("deal", &origin.to_string()),
        SetupError::Players => reader.field_error("people", error),
        _ => reader.field_error("size", error),
    })
}

fn read_setup(reader: &mut Reader, format: Format) -> Result<Setup, ParseError> {
    let game = reader.field("game", Setup::standard)?;
    let mut setup = reader.field("size", |size| with_size(game, size))?;
    for (key, _) in game.fields() {
        let Some(name) = name_in_record(key) else { continue };
        // Format 1 lacks the extra keys, format 2 has them all, and format 3 has any.
        let is_stated = !MemorySetup::EXTRA_KEYS.contains(&key)
            || format == Format::Two
            || reader.has_key(name);
        if is_stated {
            setup = reader.field(name, |text| with_text(setup, key, text))?;
        }
    }
    Ok(setup)
}

pub(super) fn write_spec(spec: GameSpec, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let setup = spec.setup();
    writeln!(f, "game: {}", setup.name())?;
    writeln!(f, "size: {}", setup.size())?;
    for (key, value) in setup.stated_fields() {
        if let Some(name) = name_in_record(key) {
            writeln!(f, "{name}: {value}")?;
        }
    }
    writeln!(f, "deal: {}", spec.origin())
}

/// The rows and the columns have no lines of their own, because they share `size`.
fn name_in_record(key: Key) -> Option<&'static str> {
    match key {
        Key::Rows | Key::Cols => None,
        Key::FirstCard => Some("first card"),
        _ => Some(key.name()),
    }
}

fn with_size(setup: Setup, text: &str) -> Option<Setup> {
    let (rows, cols) = text.split_once('x')?;
    let setup = with_text(setup, Key::Rows, rows)?;
    with_text(setup, Key::Cols, cols)
}

fn with_text(setup: Setup, key: Key, text: &str) -> Option<Setup> {
    let value = setup.allowed(key)?.parse(text)?;
    setup.with(key, value).ok()
}
