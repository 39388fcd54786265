//! Gets the terminal out of a mode however the program ends.

use std::io;
use std::sync::Once;

use super::mode::{Mode, current, restore};
use crate::background;

/// Holds the terminal in a mode until it is dropped.
pub(crate) struct Guard(());

impl Guard {
    pub(crate) fn enter(mode: Mode) -> io::Result<Self> {
        // A game that was started in the background waits here, where a signal can still end it.
        super::signals::wait_for_foreground();
        static WATCH: Once = Once::new();
        let mut watching = Ok(());
        WATCH.call_once(|| watching = watch());
        watching?;
        let guard = Self(());
        let entered = current().insert(mode).enter();
        entered.map(|()| guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        background::wait();
        restore();
    }
}

fn watch() -> io::Result<()> {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // First, or the message would vanish with the alternate screen.
        restore();
        report(panic);
        background::wait();
        // If another thread panicked, the game would go on unseen.
        std::process::exit(101);
    }));
    super::signals::watch()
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
            std::thread::spawn(|| panic!("on purpose")).join().unwrap();
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores", "--nocapture"]);
        command.env(IN_TERMINAL, "1");
        let (modes, mut child) =
            (pty.master.get_termios(), pty.slave.spawn_command(command).unwrap());
        drop(pty.slave);
        let mut output = Vec::new();
        pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
        let mut terminal = vt100::Parser::new(200.try_into().unwrap(), 200.try_into().unwrap(), 0);
        terminal.process(&output);
        let screen = terminal.screen();
        assert!(
            screen.contents().contains("on purpose")
                && !screen.alternate_screen()
                && !screen.hide_cursor()
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, modes));
    }
}
