//! Records and settings on disk. Scores and statistics are derived from the records.

mod atomic_file;
pub(crate) mod autosave;
mod data_folder;
mod settings_file;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use app::ports::{Failure, Opened, RecordFile, Store};
use controller::Audience;
use decks::MAX_DECK_BYTES;
use model::memory::Deck;
use records::learning::{DeckFault, DeckFile, Lesson};
use records::record::Header;
use records::scores::Entry;
use records::settings::{Change, Settings};
use records::spec::Setup;

use crate::files::Loaded;
use crate::{files, warnings};
use atomic_file::AtomicFile;
use autosave::{Autosave, QueuedFile};
use data_folder::{DataFolder, load_or_warn};

#[derive(Debug)]
pub(crate) struct DiskStore {
    /// `None` if the player has no home folder.
    data: Option<DataFolder>,
    /// Only a person's games are saved without being asked for.
    audience: Audience,
}

impl DiskStore {
    pub(crate) fn new(data: Option<PathBuf>, audience: Audience) -> Self {
        Self { data: data.map(DataFolder), audience }
    }

    fn data(&self) -> Option<&DataFolder> {
        if self.data.is_none() {
            warnings::warn_once("there is no data folder for saved games; set SAMEGAME_DATA_DIR");
        }
        self.data.as_ref()
    }

    /// Where a game is saved by itself, if games are.
    fn automatic_path(&self, header: &Header) -> Option<PathBuf> {
        if self.audience == Audience::Program {
            return None;
        }
        Some(self.data()?.path_for(header))
    }

    fn record_file(
        &self,
        named: Option<AtomicFile>,
        automatic: Option<AtomicFile>,
    ) -> Box<dyn RecordFile> {
        let files = Autosave::new(named, automatic);
        Box::new(QueuedFile::new(files, self.data.clone()))
    }

    /// Opens a file that the player named. Its copy in the data folder goes on with it.
    fn open_named(&self, named: Loaded) -> Opened {
        let copy = self.automatic_path(&named.record.header()).map(|path| copy_of(&named, path));
        let file = self.record_file(Some(as_found(&named)), copy);
        Opened { record: named.record, file, needs_saving: false }
    }

    /// Opens a record in the data folder. If it is the copy of a named file, that file goes on with it.
    fn open_copy(&self, copy: Loaded) -> Opened {
        let header = copy.record.header();
        let named = autosave::follow(&copy.path).filter(|named| {
            !header.progress.finished && named.record.header().game_id() == header.game_id()
        });
        let file = self.record_file(named.as_ref().map(as_found), Some(as_found(&copy)));
        match named {
            Some(named) if named.bytes != copy.bytes && is_ahead(&named, &copy) => {
                Opened { record: named.record, file, needs_saving: true }
            }
            _ => Opened { record: copy.record, file, needs_saving: false },
        }
    }
}

/// A file that may be replaced for as long as it holds what was loaded from it.
fn as_found(loaded: &Loaded) -> AtomicFile {
    AtomicFile::new(loaded.path.clone(), Some(loaded.bytes.clone()))
}

/// The copy of `named` at `path`. Anything else that lies there is left alone.
fn copy_of(named: &Loaded, path: PathBuf) -> AtomicFile {
    let is_linked = autosave::follow(&path).is_some_and(|linked| linked.bytes == named.bytes);
    match files::load(&path) {
        Ok(copy) if is_linked && is_ahead(named, &copy) => as_found(&copy),
        _ => AtomicFile::new(path, Some(named.bytes.clone())),
    }
}

/// Whether `named` may replace its copy. A piped run takes the named file further, and not the copy.
fn is_ahead(named: &Loaded, copy: &Loaded) -> bool {
    named.modified >= copy.modified && named.record.can_replace(&copy.record)
}

impl Store for DiskStore {
    fn list(&self, like: Option<Setup>) -> Vec<Entry> {
        autosave::wait();
        self.data().map(|data| data.list(like)).unwrap_or_default()
    }

    fn is_sound(&self, entry: &Entry) -> bool {
        load_or_warn(&entry.path).is_some()
    }

    fn lessons(&self) -> Vec<Lesson> {
        autosave::wait();
        self.data().map(DataFolder::lessons).unwrap_or_default()
    }

    fn deck(&self, file: &DeckFile) -> Result<Deck, DeckFault> {
        read_deck(file)
    }

    fn deck_bytes(&self, path: &Path) -> Result<(String, Vec<u8>), Failure> {
        let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
        let path = in_home.map_or(path.into(), |(rest, home)| home.join(rest));
        let bytes = read_regular_file(&path).map_err(|fault| match fault {
            DeckFault::Unreadable(cause) => Failure(format!("{}: {cause}", path.display())),
            _ => Failure(format!("{}: there is no such file", path.display())),
        })?;
        Ok((files::lasting_path(&path).ok_or("a deck's path must be Unicode")?, bytes))
    }

    fn open(&self, path: &Path) -> Result<Opened, Failure> {
        autosave::wait();
        let loaded = files::load(path).map_err(|error| Failure(format!("{error:#}")))?;
        let is_in_data = self.data.as_ref().is_some_and(|data| data.listed_path(path).is_some());
        Ok(if is_in_data { self.open_copy(loaded) } else { self.open_named(loaded) })
    }

    fn create(&self, header: &Header) -> Box<dyn RecordFile> {
        let automatic = self.automatic_path(header).map(|path| AtomicFile::new(path, None));
        self.record_file(None, automatic)
    }

    fn settings(&self) -> Settings {
        autosave::wait();
        self.data().map(|data| settings_file::load(&data.settings_path())).unwrap_or_default()
    }

    fn change_settings(&self, change: Change) {
        if let Some(data) = self.data() {
            settings_file::save(data.settings_path(), change);
        }
    }
}

/// It gives no note, which the player had on naming the file.
fn read_deck(file: &DeckFile) -> Result<Deck, DeckFault> {
    let bytes = read_regular_file(Path::new(&file.path))?;
    Ok(decks::read_deck(bytes, &file.options).map_err(unreadable)?.deck)
}

fn read_regular_file(path: &Path) -> Result<Vec<u8>, DeckFault> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => {}
        // Reading a pipe or a terminal could wait for ever.
        Ok(_) => return Err(unreadable("it is not a regular file")),
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(DeckFault::Gone),
        Err(error) => return Err(unreadable(error)),
    }
    files::read(path, MAX_DECK_BYTES).map_err(|error| unreadable(error.root_cause()))
}

fn unreadable(cause: impl ToString) -> DeckFault {
    DeckFault::Unreadable(cause.to_string())
}
