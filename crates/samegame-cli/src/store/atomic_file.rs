//! One file that a game is saved in, replaced whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// What the name of a file starts with until it is whole.
pub(super) const TEMPORARY_PREFIX: &str = ".samegame";

#[derive(Debug)]
pub(super) struct AtomicFile {
    /// The name that was asked for.
    name: PathBuf,
    /// `name`, or a numbered sibling if another game has written there.
    path: PathBuf,
    /// What this game last put in the file or found there.
    stored: Option<Vec<u8>>,
    /// Whether the last write failed, so that the game has gone further than the file.
    is_behind: bool,
}

impl AtomicFile {
    pub(super) fn new(name: PathBuf, stored: Option<Vec<u8>>) -> Self {
        Self { path: name.clone(), name, stored, is_behind: false }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file holds the game as it now stands.
    pub(super) fn is_up_to_date(&self) -> bool {
        !self.is_behind && self.holds_game()
    }

    fn holds_game(&self) -> bool {
        self.stored.is_some() && self.path.is_file()
    }

    /// Whether the file holds what this game last put there or found there.
    pub(super) fn is_untouched(&self) -> bool {
        self.holds_game() && self.is_taken().is_ok_and(|is_taken| !is_taken)
    }

    /// Replaces this game's file. If another game has written there, it takes a numbered sibling.
    pub(super) fn write(&mut self, record: &str) -> io::Result<()> {
        self.is_behind = true;
        let _lock = lock(folder(&self.name));
        let mut number = 1;
        while self.is_taken()? {
            number += 1;
            self.path = numbered(&self.name, number);
        }
        replace(&self.path, record)?;
        self.stored = Some(record.into());
        self.is_behind = false;
        Ok(())
    }

    /// Replaces the game if the file still holds it, and keeps the time of its last change, by which
    /// the games are put in order.
    pub(super) fn amend(&mut self, record: &str) -> io::Result<()> {
        let _lock = lock(folder(&self.name));
        let is_unchanged = self.stored.as_deref() == Some(record.as_bytes());
        if is_unchanged || self.is_behind || !self.is_untouched() {
            return Ok(());
        }
        let modified = fs::metadata(&self.path)?.modified()?;
        replace(&self.path, record)?;
        self.stored = Some(record.into());
        File::options().write(true).open(&self.path)?.set_modified(modified)
    }

    /// Whether the file holds something that this game did not put there.
    fn is_taken(&self) -> io::Result<bool> {
        let file = match fs::metadata(&self.path) {
            Ok(file) => file,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
            Err(error) => return Err(error),
        };
        if !file.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let Some(stored) = &self.stored else { return Ok(true) };
        // A file of another length need not be read, however large it is.
        if file.len() != stored.len() as u64 {
            return Ok(true);
        }
        Ok(fs::read(&self.path)? != *stored)
    }
}

/// Makes `game-2.txt` of `game.txt` and 2.
fn numbered(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// The folder that holds `path`. That of a bare name is the working folder.
pub(super) fn folder(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if parent != "" => parent,
        _ => Path::new("."),
    }
}

/// Writes a new file beside the old one and renames it, so that no reader sees half of either.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let old_file = fs::metadata(&path).ok();
    if let Some(old_file) = &old_file
        && old_file.permissions().readonly()
    {
        return Err(io::Error::other("the file is read-only"));
    }
    let mut new = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(folder(&path), |path| File::create_new(path))?;
    new.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old_file) = &old_file {
        new.as_file().set_permissions(old_file.permissions())?;
    }
    // Otherwise a power cut could leave the new name without its data.
    new.as_file().sync_data()?;
    // On Windows, tempfile's own rename fails while another program has the record open.
    let mut new = new.into_temp_path();
    fs::rename(&new, &path)?;
    new.disable_cleanup(true);
    if old_file.is_none() {
        // A new name reaches the disk with its folder. Not every system can sync one.
        let _ = File::open(folder(&path)).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

const LOCK_WAIT: Duration = Duration::from_millis(500);
const LOCK_RETRY_PAUSE: Duration = Duration::from_millis(1);

/// Keeps other copies of the game from saving in `folder` until the result is dropped. It is `None`
/// after a short wait, or where folders cannot be locked, because the save matters more than the lock.
pub(super) fn lock(folder: &Path) -> Option<File> {
    let deadline = Instant::now() + LOCK_WAIT;
    loop {
        match try_lock(folder) {
            Ok(lock) => return Some(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                std::thread::sleep(LOCK_RETRY_PAUSE)
            }
            Err(_) => return None,
        }
    }
}

#[cfg(not(windows))]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    let folder = File::open(folder).map_err(TryLockError::Error)?;
    folder.try_lock()?;
    Ok(folder)
}

/// Windows cannot lock a folder. The lock is a file in it that only one program can have open, and
/// that the system deletes when it is closed, even if the program is killed.
#[cfg(windows)]
fn try_lock(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;

    use windows_sys::Win32::Foundation::{ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION};
    use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_DELETE_ON_CLOSE, FILE_SHARE_NONE};

    let lock = File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .share_mode(FILE_SHARE_NONE)
        .custom_flags(FILE_FLAG_DELETE_ON_CLOSE)
        .open(folder.join(".samegame.lock"));
    lock.map_err(|error| match error.raw_os_error().map(i32::cast_unsigned) {
        // Access is denied while the last holder's file is being deleted.
        Some(ERROR_SHARING_VIOLATION | ERROR_ACCESS_DENIED) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}

#[cfg(test)]
mod tests {
    use std::fs::{self, TryLockError};

    use super::{lock, try_lock};

    #[test]
    fn a_folder_has_one_holder_and_keeps_no_trace_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let first = lock(folder.path()).unwrap();
        assert!(matches!(try_lock(folder.path()), Err(TryLockError::WouldBlock)));
        drop(first);
        assert!(lock(folder.path()).is_some());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
