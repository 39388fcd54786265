//! What Windows has in place of signals: the console's control events. It has no job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::core::BOOL;

use super::mode;
use crate::progress;
use crate::store;

/// Sees to it that closing the window, Ctrl-Break and Ctrl-C all wait for the game to be saved.
///
/// The ctrlc crate cannot do that: its handler returns at once, and Windows then ends the program.
#[expect(unsafe_code, reason = "the system's call has no safe wrapper that waits")]
pub(crate) fn watch_signals() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    // SAFETY: `handle` has the signature that is asked for, and lasts as long as the program.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(handle), TRUE) } != FALSE;
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

pub(super) fn watch() -> io::Result<()> {
    watch_signals()
}

/// For the arena, which has a bot to end first: Ctrl-C only sets `stop`.
pub(crate) fn stop_on_signals(stop: &Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(signal_hook::consts::SIGINT, stop.clone()).map(drop)
}

/// Windows calls this on a new thread, and lets the other threads go on until it returns.
extern "system" fn handle(_event: u32) -> BOOL {
    store::save_before_exit();
    progress::clear();
    mode::restore();
    // This passes the event on to the default handler, which ends the program.
    FALSE
}

pub(super) fn wait_for_foreground() {}

pub(super) fn suspend() {}

pub(super) fn wake_reader() {}

pub(super) fn interrupt() -> io::Error {
    io::ErrorKind::Interrupted.into()
}

pub(crate) fn survive_file_limit() {}
