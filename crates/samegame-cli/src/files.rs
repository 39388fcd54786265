//! Reads the files that a player names.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use model::Board;
use model::memory::MemoryBoard;
use model::notation::{self, MAX_BOARD_BYTES, ParseError, Reading};
use model::record::{MAX_RECORD_BYTES, Record};

use crate::warnings;

/// A record that has been played through, with the bytes that it came from.
pub(crate) struct Loaded {
    pub(crate) path: PathBuf,
    pub(crate) bytes: Vec<u8>,
    pub(crate) record: Record,
}

pub(crate) fn load(path: &Path) -> Result<Loaded> {
    let bytes = read(path, MAX_RECORD_BYTES)?;
    let record = Record::parse(&bytes).with_context(|| path.display().to_string())?;
    Ok(Loaded { path: path.into(), bytes, record })
}

/// `source` is a file, or a game ID that names no file.
pub(crate) fn board(source: &Path) -> Result<Board> {
    match source.to_str().filter(|id| notation::is_game_id(id) && !source.exists()) {
        Some(id) => accept("--board", notation::read_board(id.as_bytes())),
        None => {
            accept(&source.to_string_lossy(), notation::read_board(&read(source, MAX_BOARD_BYTES)?))
        }
    }
}

pub(crate) fn layout(path: &Path) -> Result<MemoryBoard> {
    accept(&path.to_string_lossy(), notation::read_layout(&read(path, MAX_BOARD_BYTES)?))
}

fn accept<T>(name: &str, reading: Result<Reading<T>, ParseError>) -> Result<T> {
    let reading = reading.with_context(|| name.to_string())?;
    reading.notes.iter().for_each(|note| warnings::note(&format!("{name}: {note}")));
    Ok(reading.board)
}

/// Reads at most one byte past `limit`, which is enough to tell that a file is too long.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(limit.min(4096) + 1);
    let read =
        File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}
