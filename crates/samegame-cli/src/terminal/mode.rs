//! The modes of the terminal, and getting it out of one however the program ends.

use std::cell::Cell;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

use super::{signals, termios};
use crate::store::writer;
use crate::warnings;

/// A way of using the terminal that must be undone before the shell gets it back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// The line editor is in charge, and nothing is echoed between its lines.
    Lines,
    /// Keys arrive one by one.
    Raw,
    /// Raw, on the alternate screen, with the mouse and bracketed paste.
    FullScreen,
}

impl Mode {
    pub(super) fn enter(self) -> io::Result<()> {
        match self {
            Self::Lines => termios::turn_echo_off()?,
            Self::Raw => {
                enable_raw_mode()?;
                termios::stop_reads_from_waiting()?;
            }
            Self::FullScreen => {
                Self::Raw.enter()?;
                execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, Hide)?;
                // On Windows, crossterm reports no paste.
                if cfg!(unix) {
                    execute!(io::stdout(), EnableBracketedPaste)?;
                }
            }
        }
        Ok(())
    }

    /// Every step is tried, because a terminal that has gone fails them all.
    pub(super) fn leave(self) {
        if self == Self::FullScreen {
            let _ = execute!(io::stdout(), DisableBracketedPaste);
            let _ = execute!(io::stdout(), DisableMouseCapture, Show, LeaveAlternateScreen);
        }
        let _ = disable_raw_mode();
        termios::restore();
    }
}

/// Holds the terminal in a mode until it is dropped.
pub(crate) struct Guard(());

impl Guard {
    pub(crate) fn enter(mode: Mode) -> io::Result<Self> {
        // A game that was started in the background waits here, where a signal can still end it.
        signals::wait_for_foreground();
        watch_other_ways_out()?;
        // The guard comes first, so that a mode that is only half entered is left again.
        let guard = Self(());
        switch_to(mode)?;
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        writer::wait();
        restore();
    }
}

static CURRENT: Mutex<Option<Mode>> = Mutex::new(None);

/// The mode in force. Whoever holds this may write to the terminal or change its mode.
pub(super) fn current() -> MutexGuard<'static, Option<Mode>> {
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes to the full screen, unless a signal or a panic has already left it.
pub(crate) fn write_frame(frame: &str) -> io::Result<()> {
    let current = current();
    if *current == Some(Mode::FullScreen) {
        io::stdout().write_all(frame.as_bytes())?;
    }
    io::stdout().flush()
}

/// Changes a setting of the terminal, unless a signal or a panic has already restored it.
pub(super) fn adjust(change: fn() -> io::Result<()>) -> io::Result<()> {
    let current = current();
    if current.is_some() { change() } else { Ok(()) }
}

/// Enters `mode`, and notes that it is in force even if that fails half way.
fn switch_to(mode: Mode) -> io::Result<()> {
    let mut current = current();
    *current = Some(mode);
    mode.enter()
}

/// Leaves the mode in force, if there is one.
pub(super) fn restore() {
    let mut current = current();
    if let Some(mode) = current.take() {
        mode.leave();
    }
}

/// The status with which Rust ends a program whose main thread has panicked.
const PANIC_STATUS: i32 = 101;

thread_local! {
    /// Whether the game can go on without this thread.
    static IS_DISPENSABLE: Cell<bool> = const { Cell::new(false) };
}

/// From now on, a panic of this thread is a warning, and the terminal stays in its mode.
pub(crate) fn survive_panics_of_this_thread() {
    IS_DISPENSABLE.set(true);
}

/// Makes a signal and a panic of another thread restore the terminal too, since neither drops a guard.
fn watch_other_ways_out() -> io::Result<()> {
    static IS_WATCHING: AtomicBool = AtomicBool::new(false);
    let was_watching = IS_WATCHING.swap(true, Ordering::SeqCst);
    if was_watching {
        return Ok(());
    }
    restore_on_panic();
    signals::watch()
}

fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if IS_DISPENSABLE.get() {
            warnings::warn(&panic.to_string());
            return;
        }
        // This comes first, or the message would vanish with the alternate screen.
        restore();
        report(panic);
        writer::wait();
        // If another thread panicked, the game would go on unseen.
        std::process::exit(PANIC_STATUS);
    }));
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Guard, Mode};

    /// Runs itself again in a pseudo-terminal, because no input makes the real game panic.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const IN_TERMINAL: &str = "SAMEGAME_TEST_PANIC";
        if std::env::var_os(IN_TERMINAL).is_some() {
            let _screen = Guard::enter(Mode::FullScreen).unwrap();
            let dispensable = std::thread::spawn(|| {
                super::survive_panics_of_this_thread();
                panic!("survived");
            });
            assert!(dispensable.join().is_err());
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        let modes_before = pty.master.get_termios();
        let mut child = pty.slave.spawn_command(command).unwrap();
        // Otherwise the output would not end with the child.
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();

        // Large enough that no backtrace scrolls the message away.
        let mut terminal = vt100::Parser::new(200.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios(), modes_before);
    }
}
