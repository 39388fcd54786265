//! Signals, handled on threads of their own.
//!
//! A flag that the event loop checks would never be seen: once the terminal has closed,
//! crossterm's read spins without returning.

use std::io;
use std::sync::Arc;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::mode::{self, Mode};

pub(super) fn watch() -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handle))?;
    thread::Builder::new().spawn(wait_for_hangup)?;
    Ok(())
}

/// Does what the signal would have done, with the terminal as the shell expects it.
fn handle(signal: i32) {
    // Without a shell above us, nobody could type `fg`.
    if signal == SIGTSTP && getsid(None) == Ok(getpgrp()) {
        return;
    }
    let current = mode::current();
    if let Some(mode) = *current {
        mode.leave();
    }
    let _ = emulate_default_handler(signal);
    // Only a stop comes back here, after `fg`. A resize makes the screen draw itself anew.
    let _ = current.map(Mode::enter);
    let _ = raise(SIGWINCH);
}

/// A terminal can close without any signal reaching us, if the shell does not pass it on.
fn wait_for_hangup() {
    let stdin = io::stdin();
    let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
    while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
    if terminal[0].revents().contains(PollFlags::HUP) {
        handle(SIGHUP);
    }
}

/// What Ctrl-Z does outside raw mode.
pub(super) fn suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Makes a write past the file size limit fail like a full disk, rather than end the game.
pub(crate) fn survive_file_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}
