//! Hands the saves of a game to the writer's thread, and finishes them before a signal ends the program.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use app::ports::{RecordFile, SharedRecord};
use records::record::Transcript;
use scene::Failure;

use super::data_folder::DataFolder;
use super::game_files::GameFiles;
use super::writer;

/// The session's record file. It hands each save to the writer.
#[derive(Debug)]
pub(super) struct QueuedFile {
    queue: Arc<Queue>,
    /// A copy of [`GameFiles::has_files`], which can be read while a save has the files locked.
    has_files: bool,
    data: Option<DataFolder>,
    /// A game that is saved in the data folder tidies it after its first save.
    data_to_tidy: Option<DataFolder>,
}

impl QueuedFile {
    pub(super) fn new(files: GameFiles, data: Option<DataFolder>) -> Self {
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
        files.save_as(path, &record.to_string()).map_err(Failure::of_front_end)?;
        // A game that is saved into the data folder needs no second file there.
        if self.lists(path) {
            files.drop_automatic_file();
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
            .any(|file| file.is_up_to_date() && file.is_untouched() && self.lists(file.path()))
    }
}

/// The files of one game, and what is still to be written to them.
#[derive(Debug)]
struct Queue {
    files: Mutex<GameFiles>,
    /// The record, while it is ahead of the files. A save writes its latest state, so saves do not
    /// pile up on a slow disk.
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

/// The queue of the game that changed last.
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
