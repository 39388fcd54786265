//! Reads the files that a player names, and writes to stdout.

use std::fmt::Display;
use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use decks::{DeckOptions, DeckReport, MAX_DECK_BYTES};
use model::notation::Reading;
use records::record::{AnyRecord, MAX_RECORD_BYTES, Timestamp};

use crate::warnings;

/// A record that has been played through, with the bytes that it came from.
pub(crate) struct Loaded {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
    pub(crate) record: AnyRecord,
    pub(crate) modified: Timestamp,
}

/// Where the platform does not tell, every file is equally old.
pub(crate) fn modified(metadata: &Metadata) -> Timestamp {
    metadata.modified().ok().and_then(|time| time.try_into().ok()).unwrap_or_default()
}

pub(crate) fn load(path: &Path) -> Result<Loaded> {
    let bytes = read(path, MAX_RECORD_BYTES)?;
    let record = AnyRecord::parse(&bytes).with_context(|| path.display().to_string())?;
    let modified = path.metadata().map(|file| modified(&file)).unwrap_or_default();
    Ok(Loaded { path: path.into(), bytes, record, modified })
}

pub(crate) fn deck(path: &Path, options: &DeckOptions) -> Result<DeckReport> {
    let bytes = read(path, MAX_DECK_BYTES)?;
    let refusal = |error| anyhow!("{}: {}", path.display(), scene::messages::deck::refusal(&error));
    decks::read_deck(bytes, options).map_err(refusal)
}

/// The path as it holds in any working folder; `None` if it is not Unicode.
pub(crate) fn lasting_path(path: &Path) -> Option<String> {
    // On Windows, the standard library's would start with `\\?\`.
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.into());
    path.into_os_string().into_string().ok()
}

/// Tells the notes on what was read from the file `name`, and returns what was read.
pub(crate) fn with_notes<T>(name: &str, reading: Reading<T>) -> T {
    reading.notes.iter().for_each(|note| warnings::note(&format!("{name}: {note}")));
    reading.board
}

/// Reads at most one byte past `limit`, which is enough to tell that a file is too long.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(limit.min(4096) + 1);
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

/// Writes to stdout, and returns the error where `print!` would panic.
pub(crate) fn print(text: impl Display) -> Result<()> {
    let mut output = BufWriter::new(io::stdout());
    write!(output, "{text}")?;
    Ok(output.flush()?)
}
