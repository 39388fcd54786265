//! A shell in a pseudo-terminal, with a screen that can be read.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::sandbox::{SAMEGAME, Sandbox};

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(30);
/// How long a test waits for output before it looks at the terminal again.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
const PROMPT: &str = "ready$";

/// Something that a player or the system does to end a game.
pub(crate) enum WayOut {
    Keys(&'static str),
    Signal(Signal),
}

/// A program that runs in a pseudo-terminal.
pub(crate) struct Process {
    /// Our end of the terminal. Dropping it closes the terminal.
    pub(crate) master: Box<dyn MasterPty + Send>,
    pub(crate) child: Box<dyn Child + Send + Sync>,
}

impl Process {
    /// Starts a program in the sandbox, with `samegame` on its path.
    pub(crate) fn start(sandbox: &Sandbox, program: &str, arguments: &[&str]) -> Self {
        let binary_folder = Path::new(SAMEGAME).parent().unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(sandbox.path(""));
        command.env_clear();
        command.env("PATH", format!("{}:/usr/bin:/bin", binary_folder.display()));
        command.env("SAMEGAME_DATA_DIR", "data");
        command.env("TERM", "xterm-256color");
        command.env("PS1", PROMPT);

        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        Self { master: pty.master, child }
    }
}

/// Reads on another thread, because a read cannot be given a time limit and a channel can.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// A place on the screen, counted from 1 as the mouse reports it.
struct Cell {
    row: usize,
    col: usize,
}

/// A shell to type into. Its methods return the terminal, so that a test reads as a list of steps.
pub(crate) struct Terminal {
    pub(crate) screen: vt100::Parser,
    /// Everything that was written to it.
    pub(crate) raw: Vec<u8>,
    shell: Process,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    /// How many commands have been run.
    commands: usize,
}

impl Terminal {
    pub(crate) fn new(sandbox: &Sandbox) -> Self {
        // A shell that edits its own lines changes the terminal's modes, and hides what the game left.
        let shell = Process::start(sandbox, "/bin/sh", &["+o", "emacs", "+o", "vi", "-i"]);
        let output = read_in_background(shell.master.try_clone_reader().unwrap());
        let input = shell.master.take_writer().unwrap();
        let PtySize { rows, cols, .. } = shell.master.get_size().unwrap();
        let scrollback = 0;
        let screen =
            vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), scrollback);
        let mut terminal = Self { screen, raw: Vec::new(), shell, input, output, commands: 0 };
        terminal.sees(PROMPT);
        terminal
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Runs a command on a clean screen.
    pub(crate) fn run(&mut self, command: &str) -> &mut Self {
        self.commands += 1;
        // The number tells this clean screen from an earlier one.
        let number = self.commands;
        self.send(&format!("printf '\\033[H\\033[J<%d>\\n' {number}\n"));
        self.sees(&format!("<{number}>\n{PROMPT}"));
        self.send(&format!("{command}\n"))
    }

    /// Waits for `text`, and clicks its first character.
    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        self.sees(text);
        let Cell { row, col } = self.find(text).unwrap();
        let press = format!("\x1b[<0;{col};{row}M");
        let release = format!("\x1b[<0;{col};{row}m");
        self.send(&(press + &release))
    }

    /// The first cell at which `text` starts.
    fn find(&self, text: &str) -> Option<Cell> {
        for (index, line) in self.screen.screen().rows(0, u16::MAX).enumerate() {
            if let Some((before, _)) = line.split_once(text) {
                return Some(Cell { row: index + 1, col: before.chars().count() + 1 });
            }
        }
        None
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.shell.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Sends `signal` to the job in the foreground.
    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        let leader = self.shell.master.process_group_leader().unwrap();
        kill_process_group(Pid::from_raw(leader).unwrap(), signal).unwrap();
        self
    }

    pub(crate) fn leave_by(&mut self, way_out: WayOut) -> &mut Self {
        match way_out {
            WayOut::Keys(keys) => self.send(keys),
            WayOut::Signal(signal) => self.signal(signal),
        }
    }

    pub(crate) fn text(&self) -> String {
        self.screen.screen().contents()
    }

    /// Reads output until `holds` is true. A failure names `what` it waited for.
    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            let bytes = self.output.recv_timeout(POLL_INTERVAL).unwrap_or_default();
            self.screen.process(&bytes);
            // As on a slow link, a move of the mouse is still on its way when the answer is sent.
            if bytes.windows(4).any(|code| code == b"\x1b[6n") {
                self.send("\x1b[<35;9;9M\x1b[1;1R");
            }
            self.raw.extend(bytes);
        }
        self
    }

    /// Waits until `text` is on the screen.
    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    /// Whether the local mode of this name is on. portable-pty does not export the flags' type, so
    /// they are told apart by the names that `Debug` gives them.
    fn has_mode(&self, name: &str) -> bool {
        let modes = format!("{:?}", self.shell.master.get_termios().unwrap().local_flags);
        modes.split(|character: char| !character.is_alphanumeric()).any(|mode| mode == name)
    }

    /// Whether Ctrl-C and Ctrl-Z reach the program as keys, rather than as signals.
    pub(crate) fn is_raw(&self) -> bool {
        !self.has_mode("ISIG")
    }

    /// Waits for the shell's prompt, and checks that the terminal is as it was.
    #[track_caller]
    pub(crate) fn is_restored(&mut self) -> &mut Self {
        self.until("the prompt", |terminal| terminal.text().trim_end().ends_with(PROMPT));
        let screen = self.screen.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        for mode in ["ISIG", "ICANON", "ECHO"] {
            assert!(self.has_mode(mode), "{mode} is off");
        }
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.child.kill();
    }
}
