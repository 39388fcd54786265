//! The settings as TOML, specified in `docs/files.md`. A front end only has to keep the text.
//!
//! The text is the player's own. So [`read()`] loses only the key that has a fault, and [`edit()`]
//! leaves alone whatever a change is not about.

mod decks;
mod edit;
mod error;
mod read;
mod values;

use toml_edit::Document;

pub use edit::edit;
pub use error::{Fault, TextError};
pub use read::{Reading, read};

/// The size of the largest text, in bytes.
pub const MAX_BYTES: usize = 1 << 20;

const SETUPS: &str = "setups";
const DECKS: &str = "decks";
/// The key that names the game that was chosen last. Without it, that is the first setup's.
const LATEST: &str = "latest";
/// The key that says which game a setup is for.
const GAME: &str = "game";
/// The key that says whose the games without a name are.
const OWNER: &str = "name";
const PLAYER: &str = "player";
const NAMES: &str = "names";
const HEAD_START: &str = "head_start";

/// The document, in which every part knows its place in `text`.
fn parse(text: &str) -> Result<Document<&str>, TextError> {
    Document::parse(text).map_err(|error| TextError::NotToml {
        line: LineEnds::of(text).line_at(error.span()),
        message: error.message().into(),
    })
}

/// Where a part of the document stands in its text, in bytes.
type Span = Option<std::ops::Range<usize>>;

/// The offset of each line break in a text.
struct LineEnds(Vec<usize>);

impl LineEnds {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// The line on which `span` starts, from 1.
    fn line_at(&self, span: Span) -> usize {
        let start = span.unwrap_or_default().start;
        self.0.partition_point(|&end| end < start) + 1
    }
}
