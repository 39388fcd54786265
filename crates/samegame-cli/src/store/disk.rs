//! The controller's store, on the disk.

use std::path::{Path, PathBuf};

use controller::ports::{Failure, RecordFile, Store};
use controller::settings::{Change, Settings};
use model::record::{AnyRecord, Header, Setup};
use model::scores::Entry;

use super::atomic_file::AtomicFile;
use super::autosave::{Autosave, linked_file};
use super::data_folder::{DataFolder, load_or_warn};
use super::record_file::QueuedFile;
use super::settings_file;
use crate::files::{self, Loaded};
use crate::{background, warnings};

#[derive(Debug)]
pub(crate) struct DiskStore {
    /// `None` if the player has no home folder.
    data: Option<DataFolder>,
    /// Whether the games are a person's. Those are also worth waiting for the disk.
    autosaves: bool,
}

impl DiskStore {
    pub(crate) fn new(data: Option<PathBuf>, autosaves: bool) -> Self {
        Self { data: data.map(DataFolder), autosaves }
    }

    fn data(&self) -> Option<&DataFolder> {
        if self.data.is_none() {
            warnings::warn_once("there is no data folder for saved games; set SAMEGAME_DATA_DIR");
        }
        self.data.as_ref()
    }

    /// Where a game is saved by itself, if games are.
    fn automatic_path(&self, header: &Header) -> Option<PathBuf> {
        Some(self.autosaves.then(|| self.data())??.path_for(header))
    }

    /// Opens a file that the player named. Its copy in the data folder goes on with it.
    fn open_named(&self, named: Loaded) -> (AnyRecord, Autosave) {
        let copy = self.automatic_path(&named.record.header()).map(|path| {
            // A piped run may have taken the named file further. Its older copy may then be replaced.
            let is_linked = linked_file(&path).is_some_and(|linked| linked.bytes == named.bytes);
            let older =
                files::load(&path).ok().filter(|copy| is_linked && !copy.is_newer_than(&named));
            AtomicFile::new(
                path,
                Some(older.map_or_else(|| named.bytes.clone(), |copy| copy.bytes)),
            )
        });
        (
            named.record,
            Autosave::new(
                Some(AtomicFile::new(named.path, Some(named.bytes))),
                copy,
                self.autosaves,
            ),
        )
    }
}

/// Opens a record in the data folder. If it is the copy of a named file, that file goes on with it.
fn open_copy(copy: Loaded, syncs: bool) -> (AnyRecord, Autosave) {
    let header = copy.record.header();
    let named = linked_file(&copy.path)
        .filter(|named| !header.progress.finished && named.record.header().is_same_game(&header));
    let newer = named
        .as_ref()
        .filter(|named| named.bytes != copy.bytes && !copy.is_newer_than(named))
        .map(|named| named.record.clone());
    let [named, automatic] =
        [named.map(|named| (named.path, named.bytes)), Some((copy.path, copy.bytes))]
            .map(|file| file.map(|(path, bytes)| AtomicFile::new(path, Some(bytes))));
    let mut autosave = Autosave::new(named, automatic, syncs);
    if let Some(record) = &newer {
        autosave.save(&record.to_string());
    }
    (newer.unwrap_or(copy.record), autosave)
}

impl Store for DiskStore {
    fn autosaves(&self) -> bool {
        self.autosaves
    }

    fn list(&self, like: Option<Setup>) -> Vec<Entry> {
        background::wait();
        self.data().map(|data| data.list(like)).unwrap_or_default()
    }

    fn is_sound(&self, entry: &Entry) -> bool {
        load_or_warn(&entry.path).is_some()
    }

    fn open(&self, path: &Path) -> Result<(AnyRecord, Box<dyn RecordFile>), Failure> {
        background::wait();
        let loaded = files::load(path).map_err(|error| Failure(format!("{error:#}")))?;
        let is_in_data = self.data.as_ref().is_some_and(|data| data.listed_path(path).is_some());
        let (record, autosave) =
            if is_in_data { open_copy(loaded, self.autosaves) } else { self.open_named(loaded) };
        Ok((record, Box::new(QueuedFile::new(autosave, self.data.clone()))))
    }

    fn create(&self, header: &Header) -> Box<dyn RecordFile> {
        let automatic = self.automatic_path(header).map(|path| AtomicFile::new(path, None));
        Box::new(QueuedFile::new(Autosave::new(None, automatic, self.autosaves), self.data.clone()))
    }

    fn settings(&self) -> Settings {
        self.data().map(|data| settings_file::load(&data.settings_path())).unwrap_or_default()
    }

    fn change_settings(&self, change: Change) {
        if let Some(data) = self.data() {
            settings_file::save(data.settings_path(), change);
        }
    }
}
