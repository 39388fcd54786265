//! `settings.toml` in the data folder. It is the player's file, so a change edits it in place.

mod decks;
mod edit;
mod read;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use model::notation;
use records::settings::{Change, Settings};

use super::{atomic_file, data_folder, writer};
use crate::{files, warnings};

const MAX_BYTES: usize = 1 << 20;
/// A file with more faults is hardly a settings file, and the rest would bury the first ones.
const MAX_WARNINGS: usize = 20;
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Each fault gets a warning, and whatever is sound applies.
pub(super) fn load(path: &Path) -> Settings {
    match try_load(path) {
        Ok(settings) => settings,
        Err(error) => {
            warn(path, &format!("using the default settings: {error:#}"));
            Settings::default()
        }
    }
}

fn try_load(path: &Path) -> Result<Settings> {
    let bytes = read_bytes(path)?;
    let text = notation::decode(&bytes, MAX_BYTES)?;
    let reading = read::read(&text)?;
    for fault in reading.faults.iter().take(MAX_WARNINGS) {
        warn(path, &format!("settings, {}", fault.describe(&text)));
    }
    if reading.faults.len() > MAX_WARNINGS {
        let count = reading.faults.len();
        warn(path, &format!("the settings have {count} faults in all"));
    }
    Ok(reading.settings)
}

/// Makes the change in the file as it is by then. If that fails, the file stays as it is.
pub(super) fn save(path: PathBuf, change: Change) {
    writer::run(move || {
        if let Err(error) = try_save(&path, change) {
            warn(&path, &format!("your change was not saved: {error:#}"));
        }
    });
}

fn try_save(path: &Path, change: Change) -> Result<()> {
    let folder = atomic_file::folder(path);
    data_folder::create_private(folder)?;
    let _lock = atomic_file::lock(folder);
    let bytes = read_bytes(path)?;
    let edited = edit_bytes(&bytes, change)?;
    if edited.as_bytes() != bytes {
        atomic_file::replace(path, &edited)?;
    }
    Ok(())
}

/// The file with the change made. It keeps its line ends and a UTF-8 byte-order mark.
fn edit_bytes(bytes: &[u8], change: Change) -> Result<String> {
    let text = notation::decode(bytes, MAX_BYTES)?;
    // Writing such a text back would destroy the letters that could not be read.
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER)
        && str::from_utf8(bytes).is_err()
    {
        bail!("line {} is not UTF-8", read::line_number(&text, offset));
    }
    let mut edited = edit::apply(&text.replace("\r\n", "\n"), change)?;
    if text.contains("\r\n") {
        edited = edited.replace('\n', "\r\n");
    }
    if bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        edited.insert_str(0, BYTE_ORDER_MARK);
    }
    ensure!(edited.len() <= MAX_BYTES, "the file would pass the limit of {} MiB", MAX_BYTES >> 20);
    Ok(edited)
}

/// A missing file is an empty one.
fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => files::read(path, MAX_BYTES),
        Ok(_) => bail!("it is not a regular file"),
        Err(_) if path.is_symlink() => bail!("it is a link that leads to no file"),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error.into()),
    }
}

/// The path comes last, because the status line has room only for the start of a warning.
fn warn(path: &Path, message: &str) {
    warnings::warn_once(&format!("{message} ({})", path.display()));
}
