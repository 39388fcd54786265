//! Windows has no signals to handle, and no job control.

pub(super) fn watch() -> std::io::Result<()> {
    Ok(())
}

pub(super) fn suspend() {}

pub(crate) fn survive_file_limit() {}
