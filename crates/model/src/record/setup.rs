//! The lines of a record that give its setup.

use std::fmt;

use super::reader::Reader;
use crate::memory::MemoryBoard;
use crate::notation::ParseError;
use crate::spec::{Interface, Key, MemorySetup, Setup};

/// The oldest format that can hold `setup`.
pub(super) fn format(setup: Setup) -> u32 {
    match setup {
        Setup::Memory(setup) if !setup.is_plain() => 2,
        _ => 1,
    }
}

pub(super) fn read(reader: &mut Reader, format: u32) -> Result<Setup, ParseError> {
    let game = reader.field("game", |name| Setup::standard(name, Interface::Lines))?;
    let mut setup = reader.field("size", |size| with_size(game, size))?;
    for (key, _) in game.fields() {
        let Some(name) = name_in_record(key) else { continue };
        if format == 1 && MemorySetup::EXTRA_KEYS.contains(&key) {
            continue;
        }
        setup = reader.field(name, |text| with_text(setup, key, text))?;
    }
    Ok(setup)
}

pub(super) fn write(setup: Setup, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(f, "game: {}", setup.name())?;
    writeln!(f, "size: {}", setup.size())?;
    for (key, value) in setup.stated_fields() {
        if let Some(name) = name_in_record(key) {
            writeln!(f, "{name}: {value}")?;
        }
    }
    Ok(())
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
    let setup = with_text(setup, Key::Cols, cols)?;
    if let Setup::Memory(setup) = setup {
        MemoryBoard::check(setup.size).ok()?;
    }
    Some(setup)
}

fn with_text(setup: Setup, key: Key, text: &str) -> Option<Setup> {
    let value = setup.allowed(key)?.parse(text)?;
    setup.with(key, value).ok()
}
