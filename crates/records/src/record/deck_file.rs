//! The lines of a learning game's record that name its deck.

use std::fmt;
use std::path::Path;

use decks::DeckOptions;
use model::notation::ParseError;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::reader::Reader;

const PATH: &str = "learning";
const SEPARATOR: &str = "deck separator";
const COLUMNS: &str = "deck columns";

/// Where a deck lies and how to read it, so that a later run can go on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckFile {
    /// It holds in any working folder.
    pub path: String,
    /// What the player said about the file.
    pub options: DeckOptions,
}

impl DeckFile {
    /// The name of the file, without its folder.
    pub fn name(&self) -> &str {
        let name = Path::new(&self.path).file_name().and_then(|name| name.to_str());
        name.unwrap_or(&self.path)
    }

    /// Whether both are the same columns of the same file.
    pub fn is_same_deck(&self, other: &Self) -> bool {
        self.path == other.path && self.options.columns == other.options.columns
    }

    /// `None` if the record is not that of a learning game.
    pub(crate) fn read(reader: &mut Reader) -> Result<Option<Self>, ParseError> {
        let Some(path) = reader.optional_field(PATH, decode)? else { return Ok(None) };
        let options = DeckOptions {
            separator: reader.optional_field(SEPARATOR, |text| decode(text)?.parse().ok())?,
            columns: reader.optional_field(COLUMNS, |text| decode(text)?.parse().ok())?,
        };
        Ok(Some(Self { path, options }))
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_field(f, PATH, &self.path)?;
        if let Some(separator) = &self.options.separator {
            write_field(f, SEPARATOR, separator.as_str())?;
        }
        if let Some(columns) = &self.options.columns {
            write_field(f, COLUMNS, &columns.to_string())?;
        }
        Ok(())
    }
}

/// What a line would lose or be broken by is written as in a URL, such as `%20` for a space.
fn write_field(f: &mut fmt::Formatter<'_>, key: &str, value: &str) -> fmt::Result {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');
    writeln!(f, "{key}: {}", utf8_percent_encode(value, ESCAPED))
}

fn decode(value: &str) -> Option<String> {
    Some(percent_decode_str(value).decode_utf8().ok()?.into())
}
