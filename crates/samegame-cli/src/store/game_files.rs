//! Keeps one game in its files: the one that the player named, and the one in the data folder.

use std::io;
use std::path::{Path, PathBuf};

use scene::messages::saved::path_argument;

use super::atomic_file::AtomicFile;
use super::data_folder::create_private;
use super::link;
use crate::warnings;

#[derive(Debug)]
pub(super) struct GameFiles {
    /// The file that the player named, as with `--save`.
    named: Option<AtomicFile>,
    /// The file in the data folder.
    automatic: Option<AtomicFile>,
    /// The link between the two, as it was last written. Either may move to another name.
    link: Option<Link>,
}

impl GameFiles {
    pub(super) fn new(named: Option<AtomicFile>, automatic: Option<AtomicFile>) -> Self {
        Self { named, automatic, link: None }
    }

    pub(super) fn has_files(&self) -> bool {
        self.named.is_some() || self.automatic.is_some()
    }

    pub(super) fn is_in_data_folder(&self) -> bool {
        self.automatic.is_some()
    }

    pub(super) fn save(&mut self, record: &str) {
        if let Err(error) = self.save_named(record)
            && let Some(file) = &self.named
        {
            warn_unsaved(file.path(), &error);
        }
        // Every game in the data folder fails alike, so naming its folder gives one warning for all.
        if let Err(error) = self.save_automatic(record)
            && let Some(folder) = self.automatic.as_ref().and_then(|file| file.path().parent())
        {
            warn_unsaved(folder, &error);
        }
    }

    /// Adds what was found out after the last move, such as the review. A file that the player named
    /// may well be read-only. That gets no warning, because the review can be searched for again.
    pub(super) fn amend(&mut self, record: &str) {
        if let Some(file) = &mut self.named {
            let _ = file.amend(record);
        }
        if let Some(file) = &mut self.automatic
            && let Err(error) = file.amend(record)
        {
            warn_unsaved(file.path(), &error);
        }
    }

    pub(super) fn save_as(&mut self, path: &Path, record: &str) -> Result<(), SaveError> {
        let name = path_argument(path);
        if path.is_file() {
            return Err(SaveError::Exists(name));
        }
        // This also finds a link that leads nowhere.
        if path.symlink_metadata().is_ok() {
            return Err(SaveError::NoRegularFile(name));
        }
        let mut file = AtomicFile::new(path.into(), None);
        file.write(record).map_err(|error| SaveError::Unwritable(name, error))?;
        self.named = Some(file);
        Ok(())
    }

    pub(super) fn drop_automatic_file(&mut self) {
        self.automatic = None;
    }

    /// The file to tell the player of: the named one, unless it has gone or is behind.
    pub(super) fn path(&self) -> Option<&Path> {
        self.files().find(|file| file.is_up_to_date()).map(AtomicFile::path)
    }

    fn save_named(&mut self, record: &str) -> io::Result<()> {
        let Some(file) = &mut self.named else { return Ok(()) };
        let before = file.path().to_owned();
        file.write(record)?;
        if file.path() != before {
            let before = before.display();
            let now = file.path().display();
            warnings::warn(&format!(
                "{before} was changed by another game, so this one goes on in {now}"
            ));
        }
        Ok(())
    }

    fn save_automatic(&mut self, record: &str) -> io::Result<()> {
        let Some(file) = &mut self.automatic else { return Ok(()) };
        let created = file.path().parent().map_or(Ok(()), create_private);
        // The write is tried in any case, so that the file knows that it is behind.
        let written = file.write(record);
        created.and(written)?;
        let Some(named) = &self.named else { return Ok(()) };
        let link = Link { named: named.path().into(), automatic: file.path().into() };
        if self.link.as_ref() != Some(&link) {
            link::write(&link.automatic, &link.named)?;
            self.link = Some(link);
        }
        Ok(())
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &AtomicFile> {
        self.named.iter().chain(&self.automatic)
    }
}

#[derive(Debug, PartialEq, Eq)]
struct Link {
    named: PathBuf,
    automatic: PathBuf,
}

fn warn_unsaved(place: &Path, error: &io::Error) {
    warnings::warn_once(&format!("cannot save {}: {error}; the game goes on", place.display()));
}

/// Why `--save` cannot have the file that it names.
#[derive(Debug, thiserror::Error)]
pub(super) enum SaveError {
    #[error("{0} exists, and --save never overwrites; if it is a saved game: samegame resume {0}")]
    Exists(String),
    #[error("cannot save {0}: it is not a regular file")]
    NoRegularFile(String),
    #[error("cannot save {0}: {1}")]
    Unwritable(String, io::Error),
}
