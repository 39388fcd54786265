//! One file that a game is saved in, replaced whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Debug)]
pub(super) struct AtomicFile {
    /// The name that was asked for.
    name: PathBuf,
    /// `name`, or a numbered sibling if another game has written there.
    path: PathBuf,
    /// What this game last put in the file or found there.
    stored: Option<Vec<u8>>,
}

impl AtomicFile {
    pub(super) fn new(name: PathBuf, stored: Option<Vec<u8>>) -> Self {
        Self { path: name.clone(), name, stored }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn holds_game(&self) -> bool {
        self.stored.is_some() && self.path.is_file()
    }

    pub(super) fn write(&mut self, record: &str, sync: bool) -> io::Result<()> {
        let _lock = lock(folder(&self.name));
        let mut copies = 2..;
        while self.is_taken()? {
            let mut name = self.name.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{}", copies.next().unwrap_or(0)));
            if let Some(extension) = self.name.extension() {
                name.extend([".".as_ref(), extension]);
            }
            self.path = self.name.with_file_name(name);
        }
        replace(&self.path, record, sync)?;
        self.stored = Some(record.into());
        Ok(())
    }

    /// Whether the file holds something that this game did not put there.
    fn is_taken(&self) -> io::Result<bool> {
        match (fs::metadata(&self.path), &self.stored) {
            (Err(error), _) if error.kind() == ErrorKind::NotFound => Ok(false),
            (Err(error), _) => Err(error),
            (Ok(file), _) if !file.is_file() => Err(io::Error::other("it is not a regular file")),
            (Ok(file), Some(stored)) if file.len() == stored.len() as u64 => {
                Ok(fs::read(&self.path)? != *stored)
            }
            (Ok(_), _) => Ok(true),
        }
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(".".as_ref())
}

/// Keeps another game from writing between our look at the file and our write. It gives up after
/// a moment, and where folders cannot be locked, because a save matters more.
fn lock(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    for _ in 0..500 {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

/// Writes a new file beside the old one and renames it, so that no reader sees half of either.
pub(super) fn replace(path: &Path, record: &str, sync: bool) -> io::Result<()> {
    // A link is followed, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let mut new = tempfile::Builder::new()
        .prefix(".samegame")
        .make_in(folder(&path), |path| File::create_new(path))?;
    new.as_file_mut().write_all(record.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| new.as_file().set_permissions(permissions))?;
    if sync {
        // Otherwise a power cut could leave the new name without its data.
        new.as_file().sync_data()?;
    }
    // On Windows, tempfile's own rename fails while another program has the record open.
    let mut new = new.into_temp_path();
    fs::rename(&new, &path)?;
    new.disable_cleanup(true);
    Ok(())
}
