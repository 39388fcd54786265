//! `settings.toml` in the data folder. It is the player's file, so a change edits it in place.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use model::notation;
use records::settings::{Change, Settings};
use records::settings_text::{self, MAX_BYTES};

use super::{atomic_file, data_folder, writer};
use crate::{files, warnings};

/// A file with more faults is hardly a settings file, and the rest would bury the first ones.
const MAX_WARNINGS: usize = 20;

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
    let reading = settings_text::read(&text)?;
    for fault in reading.faults.iter().take(MAX_WARNINGS) {
        warn(path, &format!("settings, {fault}"));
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
    // Writing back a text with letters that could not be read would destroy them.
    let text = notation::decode_strictly(&bytes, MAX_BYTES)?;
    let edited = settings_text::edit(&text, change)?;
    if edited != text {
        atomic_file::replace(path, &edited)?;
    }
    Ok(())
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

#[cfg(test)]
mod tests {
    use std::fs;

    use records::settings::{Change, Preference};
    use records::spec::Value;

    use super::{MAX_BYTES, try_load, try_save};

    const SHAPES: Change = Change::Preference(Preference::Theme, Value::Name("shapes"));

    #[test]
    fn any_unicode_becomes_utf_8_with_every_letter() {
        let text = "\u{feff}# Zoë\n";
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        for bytes in [text.as_bytes(), &utf_16] {
            fs::write(&path, bytes).unwrap();
            try_save(&path, SHAPES).unwrap();
            assert_eq!(fs::read_to_string(&path).unwrap(), "# Zoë\ntheme = \"shapes\"\n");
        }
    }

    #[test]
    fn latin_1_applies_and_is_not_edited() {
        let bytes = b"vi_keys = true\n# Zo\xeb\n";
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, bytes).unwrap();
        assert!(try_load(&path).unwrap().vi_keys);
        let refusal = try_save(&path, SHAPES).unwrap_err().to_string();
        assert!(refusal.starts_with("line 2: this is not Unicode text"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }

    #[test]
    fn a_file_past_the_limit_is_not_edited() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        fs::write(&path, "#".repeat(MAX_BYTES + 1)).unwrap();
        let refusal = try_save(&path, SHAPES).unwrap_err().to_string();
        assert!(refusal.contains("past the limit of 1 MiB"), "{refusal}");
    }
}
