//! Keeps one game in its files: the one that the player named, and the one in the data folder.
//! A thread of its own writes them, so that no key waits for the disk.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SendError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::{fs, io};

use app::ports::{Failure, RecordFile};
use screen::messages::saved::path_argument;

use super::atomic_file::AtomicFile;
use super::data_folder::{DataFolder, create_private};
use crate::files::Loaded;
use crate::{files, warnings};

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
            write(&link.automatic, &link.named)?;
            self.link = Some(link);
        }
        Ok(())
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

    pub(super) fn save_as(&mut self, path: &Path, record: &str) -> Result<(), Failure> {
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

    /// The files that hold the game as it was last saved.
    pub(super) fn current_files(&self) -> impl Iterator<Item = &AtomicFile> {
        self.files().filter(|file| file.is_current())
    }

    /// The file to tell the player of: the named one, unless it has gone or is behind.
    pub(super) fn path(&self) -> Option<&Path> {
        self.files().find(|file| file.is_up_to_date()).map(AtomicFile::path)
    }

    fn files(&self) -> impl Iterator<Item = &AtomicFile> {
        self.named.iter().chain(&self.automatic)
    }
}

fn warn_unsaved(place: &Path, error: &io::Error) {
    warnings::warn_once(&format!("cannot save {}: {error}; the game goes on", place.display()));
}

/// The session's record file. It hands each save to the background thread.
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
        run(move || {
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

    fn amend(&mut self, record: &dyn Display) {
        let record = record.to_string();
        let files = self.files.clone();
        run(move || lock(&files).amend(&record));
    }

    fn save_as(&mut self, path: &Path, record: &str) -> Result<(), Failure> {
        lock(&self.files).save_as(path, record)?;
        self.has_files = true;
        Ok(())
    }

    fn path(&self) -> Option<PathBuf> {
        wait();
        lock(&self.files).path().map(Path::to_owned)
    }

    fn listed_path(&self) -> Option<PathBuf> {
        wait();
        let data = self.data.as_ref()?;
        lock(&self.files).current_files().find_map(|file| data.listed_path(file.path()))
    }

    fn is_listed(&self) -> bool {
        wait();
        let Some(data) = &self.data else { return false };
        let files = lock(&self.files);
        files
            .current_files()
            .any(|file| file.is_up_to_date() && data.listed_path(file.path()).is_some())
    }
}

const EXTENSION: &str = "link";
/// Longer than any path.
const MAX_BYTES: usize = 1 << 16;

pub(super) fn write(copy: &Path, named: &Path) -> io::Result<()> {
    let named = std::path::absolute(named)?;
    fs::write(copy.with_extension(EXTENSION), named.as_os_str().as_encoded_bytes())
}

/// The named file of which the record at `copy` is a copy, if it is still there.
pub(super) fn follow(copy: &Path) -> Option<Loaded> {
    let bytes = files::read(&copy.with_extension(EXTENSION), MAX_BYTES).ok()?;
    let named = path_from(bytes)?;
    // Reading anything else, such as a pipe, could wait for ever.
    if !named.is_file() {
        return None;
    }
    files::load(&named).ok()
}

#[cfg(unix)]
fn path_from(bytes: Vec<u8>) -> Option<PathBuf> {
    use std::os::unix::ffi::OsStringExt;
    Some(std::ffi::OsString::from_vec(bytes).into())
}

#[cfg(not(unix))]
fn path_from(bytes: Vec<u8>) -> Option<PathBuf> {
    String::from_utf8(bytes).ok().map(PathBuf::from)
}

/// Jobs run in order.
type Job = Box<dyn FnOnce() + Send>;

struct Worker {
    jobs: Sender<Job>,
    thread: ThreadId,
}

static WORKER: OnceLock<Worker> = OnceLock::new();

/// From now on, jobs run on the thread. The caller must [`wait`] on every way out of the program.
pub(crate) fn start() -> io::Result<()> {
    let (sender, receiver) = mpsc::channel::<Job>();
    let handle = thread::Builder::new().spawn(move || {
        for job in receiver {
            job();
        }
    })?;
    WORKER.get_or_init(|| Worker { jobs: sender, thread: handle.thread().id() });
    Ok(())
}

/// Runs `job` on the thread, or at once if there is none.
pub(crate) fn run(job: impl FnOnce() + Send + 'static) {
    let Some(worker) = WORKER.get() else { return job() };
    // The thread itself must not queue a job, or its own `wait` would never return.
    if worker.thread == thread::current().id() {
        return job();
    }
    if let Err(SendError(unsent_job)) = worker.jobs.send(Box::new(job)) {
        unsent_job();
    }
}

/// Returns once the jobs so far are done.
pub(crate) fn wait() {
    // Jobs run in order, so all the others are done when this one closes the channel.
    let (sender, receiver) = mpsc::channel::<()>();
    run(move || drop(sender));
    let _ = receiver.recv();
}
