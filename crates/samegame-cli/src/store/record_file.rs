//! The controller's record file. It hands each save to the background thread.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use app::ports::{Failure, RecordFile};

use super::autosave::Autosave;
use super::data_folder::DataFolder;
use crate::background;

#[derive(Debug)]
pub(super) struct QueuedFile {
    files: Arc<Mutex<Autosave>>,
    /// The record that is still to be written. A newer one replaces it, so a slow disk never lags.
    waiting: Arc<Mutex<Option<String>>>,
    /// What `files` would say, known without waiting for a save that holds them.
    has_files: bool,
    data: Option<DataFolder>,
    /// A game that is saved in the data folder tidies it after its first save.
    data_to_tidy: Option<DataFolder>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl QueuedFile {
    pub(super) fn new(files: Autosave, data: Option<DataFolder>) -> Self {
        Self {
            has_files: files.has_files(),
            data_to_tidy: data.clone().filter(|_| files.is_in_data_folder()),
            files: Arc::new(files.into()),
            waiting: Arc::default(),
            data,
        }
    }
}

impl RecordFile for QueuedFile {
    fn has_place(&self) -> bool {
        self.has_files
    }

    fn save(&mut self, record: &dyn Display) {
        let record = record.to_string();
        *lock(&self.waiting) = Some(record);
        let files = self.files.clone();
        let waiting = self.waiting.clone();
        let data_to_tidy = self.data_to_tidy.take();
        background::run(move || {
            // The lock is let go before the write, so that the next move need not wait for it.
            let record = lock(&waiting).take();
            if let Some(record) = record {
                lock(&files).save(&record);
            }
            if let Some(data) = data_to_tidy {
                data.remove_leftovers();
            }
        });
    }

    fn save_as(&mut self, path: &Path, record: &str) -> Result<(), Failure> {
        lock(&self.files).save_as(path, record)?;
        self.has_files = true;
        Ok(())
    }

    fn path(&self) -> Option<PathBuf> {
        background::wait();
        lock(&self.files).path().map(Path::to_owned)
    }

    fn listed_path(&self) -> Option<PathBuf> {
        background::wait();
        let data = self.data.as_ref()?;
        lock(&self.files).current_files().find_map(|file| data.listed_path(file.path()))
    }

    fn is_listed(&self) -> bool {
        background::wait();
        let Some(data) = &self.data else { return false };
        let files = lock(&self.files);
        files
            .current_files()
            .any(|file| file.is_up_to_date() && data.listed_path(file.path()).is_some())
    }
}
