//! Windows has no signals to handle, and no job control.

pub(super) fn watch() -> std::io::Result<()> {
    Ok(())
}

pub(super) fn wait_for_foreground() {}

pub(super) fn suspend() {}

pub(super) fn interrupt() -> std::io::Error {
    std::io::ErrorKind::Interrupted.into()
}

pub(crate) fn survive_file_limit() {}
