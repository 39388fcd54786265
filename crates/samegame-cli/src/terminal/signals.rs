//! Signals, handled on threads of their own.
//!
//! A flag that the event loop checks would never be seen: once the terminal has closed,
//! crossterm's read spins without returning.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, LazyLock};
use std::time::Duration;
use std::{mem, ptr, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, Signal, getpgrp, getsid, kill_current_process_group, kill_process_group,
};
use rustix::termios::{tcdrain, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::mode::Mode;
use super::{bot, mode};
use crate::store::{self, writer};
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
/// It is notified when a signal has been handled and the game goes on.
static RESUMED: Condvar = Condvar::new();

/// Starts the threads that wait for signals, and for the terminal to close.
pub(super) fn watch() -> io::Result<()> {
    thread::Builder::new().spawn(wait_for_hangup)?;
    watch_signals()
}

/// From the first call on, a signal leaves the game saved and the terminal tidy.
pub(crate) fn watch_signals() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    if IS_WATCHING.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    for signal in fatal_signals() {
        signal_hook::flag::register_conditional_default(signal, SUSPENDED.clone())?;
    }
    handle_on_a_thread(fatal_signals().chain([SIGTSTP]))
}

/// For the arena, which has a bot to end first: a signal that would end the program only sets `stop`.
pub(crate) fn stop_on_signals(stop: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in fatal_signals() {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    handle_on_a_thread([SIGTSTP])
}

fn handle_on_a_thread(signals: impl IntoIterator<Item = i32>) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handle))?;
    Ok(())
}

/// Leaves out the signals that are ignored, because catching those would undo `nohup`.
fn fatal_signals() -> impl Iterator<Item = i32> {
    FATAL.into_iter().filter(|&signal| !is_ignored(signal))
}

#[expect(unsafe_code, reason = "no safe wrapper reads what a signal does")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with a null action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Does what the signal would have done, with the game saved and the terminal as the shell expects it.
fn handle(signal: i32) {
    // While this is held, no other thread writes to the terminal.
    let current = mode::current();
    if signal != SIGTSTP {
        progress::clear();
        store::save_before_exit();
        hand_terminal_back(*current);
        let _ = emulate_default_handler(signal);
    } else if has_shell_above() {
        writer::wait();
        hand_terminal_back(*current);
        stop_until_continued(*current);
        take_terminal_again(*current);
    }
    RESUMED.notify_all();
}

fn hand_terminal_back(mode: Option<Mode>) {
    if let Some(mode) = mode {
        mode.leave();
    }
    SUSPENDED.store(true, Ordering::SeqCst);
}

/// The clock and the arena's bot stop too, so that nobody loses time or gains any.
fn stop_until_continued(mode: Option<Mode>) {
    let bot = bot::playing_bot();
    let group = bot.and_then(|id| Pid::from_raw(id.cast_signed()));
    // It fails only if the bot has gone.
    let tell_bot = |signal| group.map(|group| kill_process_group(group, signal));
    uptime::leave_out(|| {
        tell_bot(Signal::STOP);
        let _ = emulate_default_handler(SIGTSTP);
        if mode.is_some() {
            stop_while_in_background();
        }
        tell_bot(Signal::CONT);
    });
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

/// A process group that leads its session is no job of a shell, so nobody could type `fg`.
fn has_shell_above() -> bool {
    getsid(None) != Ok(getpgrp())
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

/// Does what Ctrl-C does outside raw mode. If the program survives that, the caller gets an error to return.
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
