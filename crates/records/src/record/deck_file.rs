//! The lines of a learning game's record that name its deck.

use std::fmt;
use std::path::Path;

use decks::DeckOptions;
use model::notation::ParseError;
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::hash::hash;
use super::reader::{Reader, flag, yes_or_no};

const PATH: &str = "learning";
const ID: &str = "deck id";
const SEPARATOR: &str = "deck separator";
const COLUMNS: &str = "deck columns";
const HEADER: &str = "deck header";
const HTML: &str = "deck html";

/// Where a deck lies and how to read it, so that a later run can go on with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckFile {
    /// The whole path. A record has only the file's name here, so that it can be shared.
    pub path: String,
    /// What tells the deck from others of its name, where `path` is only that name.
    id: Option<String>,
    /// What the player said about the file.
    pub options: DeckOptions,
}

impl DeckFile {
    pub fn new(path: String, options: DeckOptions) -> Self {
        Self { path, id: None, options }
    }

    /// The deck as a record names it: by the name of its file, and by a hash of its path.
    #[must_use]
    pub fn without_folder(&self) -> Self {
        Self { path: self.name().into(), id: Some(self.id()), options: self.options.clone() }
    }

    /// The hash of the whole path.
    fn id(&self) -> String {
        self.id.clone().unwrap_or_else(|| format!("{:08x}", hash(&self.path)))
    }

    /// The name of the file, without its folder.
    pub fn name(&self) -> &str {
        let name = Path::new(&self.path).file_name().and_then(|name| name.to_str());
        name.unwrap_or(&self.path)
    }

    /// Whether both are the same file.
    pub fn is_same_deck(&self, other: &Self) -> bool {
        self.name() == other.name() && self.id() == other.id()
    }

    /// `None` if the record is not that of a learning game.
    pub(crate) fn read(reader: &mut Reader) -> Result<Option<Self>, ParseError> {
        let Some(path) = reader.optional_field(PATH, decode)? else { return Ok(None) };
        let options = DeckOptions {
            separator: reader.optional_field(SEPARATOR, |text| decode(text)?.parse().ok())?,
            columns: reader.optional_field(COLUMNS, |text| decode(text)?.parse().ok())?,
            header: reader.optional_field(HEADER, flag)?,
            html: reader.optional_field(HTML, flag)?,
        };
        Ok(Some(Self { path, id: reader.optional_field(ID, decode)?, options }))
    }

    pub(crate) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_field(f, PATH, &self.path)?;
        if let Some(id) = &self.id {
            write_field(f, ID, id)?;
        }
        if let Some(separator) = &self.options.separator {
            write_field(f, SEPARATOR, separator.as_str())?;
        }
        if let Some(columns) = &self.options.columns {
            write_field(f, COLUMNS, &columns.to_string())?;
        }
        for (key, flag) in [(HEADER, self.options.header), (HTML, self.options.html)] {
            if let Some(flag) = flag {
                write_field(f, key, yes_or_no(flag))?;
            }
        }
        Ok(())
    }
}

/// Spaces and control codes would not survive in a line, so they are escaped as in a URL.
fn write_field(f: &mut fmt::Formatter<'_>, key: &str, value: &str) -> fmt::Result {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b' ');
    writeln!(f, "{key}: {}", utf8_percent_encode(value, ESCAPED))
}

fn decode(value: &str) -> Option<String> {
    Some(percent_decode_str(value).decode_utf8().ok()?.into())
}
