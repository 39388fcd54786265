//! The `.link` file beside a record in the data folder, which names the file that it is a copy of.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::files::{self, Loaded};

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
