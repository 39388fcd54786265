//! Signals, handled on threads of their own.
//!
//! A flag that the event loop checks would never be seen: once the terminal has closed,
//! crossterm's read spins without returning.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, LazyLock};
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::mode;
use super::mode::Mode;
use crate::store::writer;
use crate::{progress, uptime};

/// The signals that end the program.
const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Time for a signal that came together with "continue", as `kill %1` sends it, to take effect.
const GRACE: Duration = Duration::from_millis(100);
/// How long one wait for a hangup lasts. On macOS, the first key uses a `poll` up without ending it,
/// and it then misses the hangup. So there it is made anew every second.
const HANGUP_WAIT: Option<Timespec> =
    if cfg!(target_os = "macos") { Some(Timespec { tv_sec: 1, tv_nsec: 0 }) } else { None };

/// While it is set, the game is saved and the terminal is the shell's, so a signal may end it at once.
static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Is told when a signal has been handled and the game goes on.
static RESUMED: Condvar = Condvar::new();

/// Starts the threads that wait for signals, and for the terminal to close.
pub(super) fn watch() -> io::Result<()> {
    thread::Builder::new().spawn(wait_for_hangup)?;
    watch_signals()
}

/// From the first call on, a signal leaves the terminal tidy.
pub(crate) fn watch_signals() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    for signal in FATAL {
        signal_hook::flag::register_conditional_default(signal, SUSPENDED.clone())?;
    }
    let mut signals = Signals::new(FATAL.into_iter().chain([SIGTSTP]))?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handle))?;
    Ok(())
}

/// Does what the signal would have done, with the game saved and the terminal as the shell expects it.
fn handle(signal: i32) {
    // While this is held, no other thread writes to the terminal.
    let current = mode::current();
    // Without a shell above us, nobody could type `fg`.
    let would_stop_for_ever = signal == SIGTSTP && is_session_leader();
    if signal != SIGTSTP {
        progress::clear();
    }
    if !would_stop_for_ever {
        hand_terminal_back(*current);
        uptime::leave_out(|| {
            let _ = emulate_default_handler(signal);
            // Only a stop comes back here.
            stop_while_in_background();
        });
        take_terminal_again(*current);
    }
    RESUMED.notify_all();
}

fn hand_terminal_back(mode: Option<Mode>) {
    writer::wait();
    if let Some(mode) = mode {
        mode.leave();
    }
    SUSPENDED.store(true, Ordering::SeqCst);
}

/// After `bg` the game stops again, since it needs the terminal.
fn stop_while_in_background() {
    while is_in_background() {
        thread::sleep(GRACE);
        if is_in_background() {
            let _ = raise(SIGTTOU);
        }
    }
}

fn take_terminal_again(mode: Option<Mode>) {
    SUSPENDED.store(false, Ordering::SeqCst);
    if let Some(mode) = mode {
        let _ = mode.enter();
    }
    // A resize makes the screen draw itself anew.
    let _ = raise(SIGWINCH);
}

/// Whether our process group leads the terminal's session, and so is no job of a shell.
fn is_session_leader() -> bool {
    getsid(None) == Ok(getpgrp())
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stops the program for as long as it is a background job.
pub(super) fn wait_for_foreground() {
    // The system stops a background job that makes this call, until it is in the foreground.
    let _ = tcdrain(io::stdin());
}

/// A terminal can close without any signal reaching us, if the shell does not pass it on.
fn wait_for_hangup() {
    let stdin = io::stdin();
    // macOS reports a hangup only if it is asked for.
    let mut terminal = [PollFd::new(&stdin, PollFlags::HUP)];
    // The wait starts again when its time is up, or a signal has interrupted it.
    while matches!(poll(&mut terminal, HANGUP_WAIT.as_ref()), Ok(0) | Err(Errno::INTR)) {}
    // A `poll` that starts after the hangup may report an invalid file instead.
    if terminal[0].revents().contains(PollFlags::HUP) || !stdin.is_terminal() {
        handle(SIGHUP);
    }
}

/// What Ctrl-Z does outside raw mode. It returns after `fg`.
pub(super) fn suspend() {
    // The signal thread needs this lock, and gets it only once we wait, so its notice is not missed.
    let current = mode::current();
    if kill_current_process_group(Signal::TSTP).is_ok() {
        let _current = RESUMED.wait(current);
    }
}

/// Gives the thread that waits for the terminal an event: a resize.
pub(super) fn wake_reader() {
    let _ = raise(SIGWINCH);
}

/// What Ctrl-C does outside raw mode. The error is for the caller, should it get to return one.
pub(super) fn interrupt() -> io::Error {
    let _ = kill_current_process_group(Signal::INT);
    handle(SIGINT);
    io::ErrorKind::Interrupted.into()
}

/// Makes a write past the file size limit fail like a full disk, rather than end the game.
pub(crate) fn survive_file_limit() {
    // Any handler will do, so this one sets a flag that nobody reads.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}
