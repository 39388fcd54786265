//! What a record may note about its game, beyond what formats 1 and 2 hold.

use std::fmt;

use jiff::Timestamp;

use super::reader::{Reader, flag};
use crate::notation::{ParseError, natural};

const SEEN_BEFORE: &str = "seen before";
const CONTINUES: &str = "continues";
const HINTS_TAKEN: &str = "hints taken";
const PAR: &str = "par";

/// The optional lines of a record. A new fact is a field here, which `read` and `fmt` give a key.
///
/// A record without any is written in an older format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// Whether this memory deal or puzzle had a move in another game before the last move of this.
    pub seen_before: bool,
    /// The start of the game's first record, if this one goes on from taking its last move back.
    pub continues: Option<Timestamp>,
    /// How many hints this game has taken; 0 also if they were not counted.
    pub hints_taken: usize,
    /// The solver's score on this deal of SameGame, once the game's review has found it.
    pub par: Option<i64>,
    /// The lines whose keys this version does not know. They are written back as they were.
    unknown: Vec<String>,
}

impl Facts {
    /// Takes every key that is left, but for those that the body will read.
    pub(super) fn read(reader: &mut Reader, body_keys: &[&str]) -> Result<Self, ParseError> {
        Ok(Self {
            seen_before: reader.optional_field(SEEN_BEFORE, flag)?.unwrap_or(false),
            continues: reader.optional_field(CONTINUES, |time| time.parse().ok())?,
            hints_taken: reader.optional_field(HINTS_TAKEN, natural)?.unwrap_or(0),
            par: reader.optional_field(PAR, |par| par.parse().ok())?,
            unknown: reader.unknown_lines(body_keys)?,
        })
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.seen_before {
            writeln!(f, "{SEEN_BEFORE}: yes")?;
        }
        if let Some(started) = self.continues {
            writeln!(f, "{CONTINUES}: {started:.3}")?;
        }
        if self.hints_taken > 0 {
            writeln!(f, "{HINTS_TAKEN}: {}", self.hints_taken)?;
        }
        if let Some(par) = self.par {
            writeln!(f, "{PAR}: {par}")?;
        }
        for line in &self.unknown {
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
