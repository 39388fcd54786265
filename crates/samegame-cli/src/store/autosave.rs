//! Keeps one game in its files: the one that the player named, and the one in the data folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use controller::ports::Failure;
use view::messages::records::path_argument;

use super::atomic_file::AtomicFile;
use crate::files::{self, Loaded};
use crate::warnings;

/// The extension of the file, beside a record in the data folder, that holds its named file's path.
const LINK: &str = "link";

#[derive(Debug)]
pub(super) struct Autosave {
    named: Option<AtomicFile>,
    automatic: Option<AtomicFile>,
    /// The paths of the two when the link between them was last written.
    linked: Option<(PathBuf, PathBuf)>,
    /// Whether each record reaches the disk before it replaces the last.
    syncs: bool,
}

impl Autosave {
    pub(super) fn new(
        named: Option<AtomicFile>,
        automatic: Option<AtomicFile>,
        syncs: bool,
    ) -> Self {
        Self { named, automatic, linked: None, syncs }
    }

    fn save_named(&mut self, record: &str) -> io::Result<()> {
        let Some(file) = &mut self.named else { return Ok(()) };
        let before = file.path().to_owned();
        file.write(record, self.syncs)?;
        if file.path() != before {
            let (before, now) = (before.display(), file.path().display());
            warnings::warn(&format!(
                "{before} was changed by another game, so this one goes on in {now}"
            ));
        }
        Ok(())
    }

    fn save_automatic(&mut self, record: &str) -> io::Result<()> {
        let Some(file) = &mut self.automatic else { return Ok(()) };
        file.path().parent().map_or(Ok(()), fs::create_dir_all)?;
        file.write(record, self.syncs)?;
        let paths = self.named.as_ref().map(|named| (named.path().into(), file.path().into()));
        if let Some((named, automatic)) = paths.as_ref().filter(|_| paths != self.linked) {
            let named = std::path::absolute(named)?;
            fs::write(automatic.with_extension(LINK), named.as_os_str().as_encoded_bytes())?;
            self.linked = paths;
        }
        Ok(())
    }

    pub(super) fn has_files(&self) -> bool {
        self.named.is_some() || self.automatic.is_some()
    }

    pub(super) fn save(&mut self, record: &str) {
        let results = [self.save_named(record), self.save_automatic(record)];
        // Every game in the data folder fails alike, so naming its folder gives one warning for all.
        let places = [
            self.named.as_ref().map(AtomicFile::path),
            self.automatic.as_ref().and_then(|file| file.path().parent()),
        ];
        for (result, place) in results.into_iter().zip(places) {
            if let (Err(error), Some(place)) = (result, place) {
                warnings::warn_once(&format!(
                    "cannot save {}: {error}; the game goes on",
                    place.display()
                ));
            }
        }
    }

    pub(super) fn save_as(&mut self, path: &Path, record: &str) -> Result<(), Failure> {
        let (mut file, name) = (AtomicFile::new(path.into(), None), path_argument(path));
        let cause = match path.symlink_metadata() {
            Ok(_) if path.is_file() => format!(
                "{name} exists, and --save never overwrites; if it is a saved game: samegame resume {name}"
            ),
            Ok(_) => format!("cannot save {name}: it is not a regular file"),
            Err(_) => match file.write(record, self.syncs) {
                Ok(()) => {
                    self.named = Some(file);
                    return Ok(());
                }
                Err(error) => format!("cannot save {name}: {error}"),
            },
        };
        Err(Failure(cause))
    }

    /// The files that hold the game as it was last saved.
    pub(super) fn current_paths(&self) -> impl Iterator<Item = &Path> {
        let files = self.named.iter().chain(&self.automatic);
        files.filter(|file| file.is_current()).map(AtomicFile::path)
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.named
            .iter()
            .chain(&self.automatic)
            .find(|file| file.holds_game())
            .map(AtomicFile::path)
    }
}

/// The named file of which the record at `automatic` is a copy, if it is still there.
pub(super) fn linked_file(automatic: &Path) -> Option<Loaded> {
    let bytes = files::read(&automatic.with_extension(LINK), 1 << 16).ok()?;
    #[cfg(unix)]
    let named: OsString = std::os::unix::ffi::OsStringExt::from_vec(bytes);
    #[cfg(not(unix))]
    let named: OsString = String::from_utf8(bytes).ok()?.into();
    files::load(Some(Path::new(&named)).filter(|named| named.is_file())?).ok()
}
