//! Keeps one game in its files: the one that the player named, and the one in the data folder.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, mem};

use app::ports::{Failure, RecordFile, SharedRecord};
use records::record::Transcript;
use screen::messages::saved::path_argument;

use super::atomic_file::AtomicFile;
use super::data_folder::{DataFolder, create_private};
use super::{link, writer};
use crate::warnings;

#[derive(Debug)]
pub(super) struct Autosave {
    named: Option<AtomicFile>,
    automatic: Option<AtomicFile>,
    /// The link between the two, as it was last written. Either may move to another name.
    link: Option<Link>,
}

#[derive(Debug, PartialEq, Eq)]
struct Link {
    named: PathBuf,
    automatic: PathBuf,
}

impl Autosave {
    pub(super) fn new(named: Option<AtomicFile>, automatic: Option<AtomicFile>) -> Self {
        Self { named, automatic, link: None }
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

    fn has_files(&self) -> bool {
        self.named.is_some() || self.automatic.is_some()
    }

    fn is_in_data_folder(&self) -> bool {
        self.automatic.is_some()
    }

    fn save(&mut self, record: &str) {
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

    /// A file that the player named may well be read-only, and only the review's wait is lost with it.
    fn amend(&mut self, record: &str) {
        if let Some(file) = &mut self.named {
            let _ = file.amend(record);
        }
        if let Some(file) = &mut self.automatic
            && let Err(error) = file.amend(record)
        {
            warn_unsaved(file.path(), &error);
        }
    }

    fn save_as(&mut self, path: &Path, record: &str) -> Result<(), Failure> {
        let name = path_argument(path);
        if path.is_file() {
            return Err(Failure(format!(
                "{name} exists, and --save never overwrites; if it is a saved game: samegame resume {name}"
            )));
        }
        // This also finds a link that leads nowhere.
        if path.symlink_metadata().is_ok() {
            return Err(Failure(format!("cannot save {name}: it is not a regular file")));
        }
        let mut file = AtomicFile::new(path.into(), None);
        if let Err(error) = file.write(record) {
            return Err(Failure(format!("cannot save {name}: {error}")));
        }
        self.named = Some(file);
        Ok(())
    }

    /// The file to tell the player of: the named one, unless it has gone or is behind.
    fn path(&self) -> Option<&Path> {
        self.files().find(|file| file.is_up_to_date()).map(AtomicFile::path)
    }

    fn files(&self) -> impl Iterator<Item = &AtomicFile> {
        self.named.iter().chain(&self.automatic)
    }
}

fn warn_unsaved(place: &Path, error: &io::Error) {
    warnings::warn_once(&format!("cannot save {}: {error}; the game goes on", place.display()));
}

/// The files of one game, and what is still to be written to them.
#[derive(Debug)]
struct Queue {
    files: Mutex<Autosave>,
    /// The record, while it is ahead of the files. It is written as it is by then, so a slow disk never lags.
    unsaved: Mutex<Option<SharedRecord>>,
}

impl Queue {
    fn save(&self) {
        let mut files = lock(&self.files);
        // These locks are let go before the write, so that the next move need not wait for it.
        let Some(record) = lock(&self.unsaved).take() else { return };
        let text = record.lock().to_string();
        files.save(&text);
    }
}

/// That of the game which changed last.
static LATEST: Mutex<Option<Arc<Queue>>> = Mutex::new(None);

/// Saves what has been played, for a signal that is about to end the program.
pub(crate) fn save_before_exit() {
    let latest = lock(&LATEST);
    writer::wait();
    if let Some(queue) = &*latest {
        queue.save();
    }
    // The next move now waits here for the end, so the player sees none that is not saved.
    mem::forget(latest);
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The session's record file. It hands each save to the writer.
#[derive(Debug)]
pub(super) struct QueuedFile {
    queue: Arc<Queue>,
    /// What the files would say, known without waiting for a save that holds them.
    has_files: bool,
    data: Option<DataFolder>,
    /// A game that is saved in the data folder tidies it after its first save.
    data_to_tidy: Option<DataFolder>,
}

impl QueuedFile {
    pub(super) fn new(files: Autosave, data: Option<DataFolder>) -> Self {
        Self {
            has_files: files.has_files(),
            data_to_tidy: data.clone().filter(|_| files.is_in_data_folder()),
            queue: Arc::new(Queue { files: files.into(), unsaved: None.into() }),
            data,
        }
    }

    fn lists(&self, path: &Path) -> bool {
        self.data.as_ref().is_some_and(|data| data.lists(path))
    }
}

impl RecordFile for QueuedFile {
    fn has_place(&self) -> bool {
        self.has_files
    }

    fn note_change(&mut self, record: &SharedRecord) {
        *lock(&self.queue.unsaved) = Some(record.clone());
        *lock(&LATEST) = Some(self.queue.clone());
    }

    fn save(&mut self) {
        if lock(&self.queue.unsaved).is_none() {
            return;
        }
        let queue = self.queue.clone();
        let data_to_tidy = self.data_to_tidy.take();
        writer::run(move || {
            queue.save();
            if let Some(data) = data_to_tidy {
                data.remove_leftovers();
            }
        });
    }

    fn amend(&mut self, record: &Transcript) {
        let record = record.to_string();
        let queue = self.queue.clone();
        writer::run(move || lock(&queue.files).amend(&record));
    }

    fn save_as(&mut self, path: &Path, record: &Transcript) -> Result<(), Failure> {
        let mut files = lock(&self.queue.files);
        files.save_as(path, &record.to_string())?;
        // A game that is saved into the data folder needs no second file there.
        if self.lists(path) {
            files.automatic = None;
        }
        self.has_files = true;
        Ok(())
    }

    fn path(&self) -> Option<PathBuf> {
        writer::wait();
        lock(&self.queue.files).path().map(Path::to_owned)
    }

    fn is_listed(&self) -> bool {
        writer::wait();
        let files = lock(&self.queue.files);
        files
            .files()
            .any(|file| file.is_up_to_date() && file.is_current() && self.lists(file.path()))
    }
}
