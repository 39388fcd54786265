//! A shell in a pseudo-terminal, with a screen that can be read.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process_group};

use crate::sandbox::{SAMEGAME, Sandbox};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const PROMPT: &str = "ready$";

pub(crate) struct Terminal {
    pub(crate) screen: vt100::Parser,
    /// Everything that was written to it.
    pub(crate) raw: Vec<u8>,
    master: Box<dyn MasterPty + Send>,
    writer: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    shell: Box<dyn Child + Send + Sync>,
    commands: usize,
}

pub(crate) fn open(
    sandbox: &Sandbox,
    program: &[&str],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::from_argv(program.iter().map(Into::into).collect());
    command.env_clear();
    command.cwd(sandbox.path(""));
    let path = format!("{}:/usr/bin:/bin", SAMEGAME.trim_end_matches("samegame"));
    for (name, value) in [
        ("PATH", &*path),
        ("SAMEGAME_DATA_DIR", "data"),
        ("TERM", "xterm-256color"),
        ("PS1", PROMPT),
    ] {
        command.env(name, value);
    }
    (pty.master, pty.slave.spawn_command(command).unwrap())
}

impl Terminal {
    pub(crate) fn new(sandbox: &Sandbox) -> Self {
        let (master, shell) = open(sandbox, &["/bin/sh", "-i"]);
        let (mut reader, (sender, output)) = (master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {
            }
        });
        let (writer, screen) = (
            master.take_writer().unwrap(),
            vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        );
        let mut terminal =
            Self { screen, raw: Vec::new(), master, writer, output, shell, commands: 0 };
        terminal.sees(PROMPT);
        terminal
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        self.writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Runs a command on a clean screen.
    pub(crate) fn run(&mut self, command: &str) -> &mut Self {
        self.commands += 1;
        let mark = format!("<{}>", self.commands);
        self.send(&format!("printf '\\033[H\\033[J<%d>\\n' {}\n", self.commands))
            .sees(&format!("{mark}\n{PROMPT}"));
        self.send(&format!("{command}\n"))
    }

    pub(crate) fn click(&mut self, text: &str) -> &mut Self {
        let rows = (1..).zip(self.sees(text).screen.screen().rows(0, u16::MAX));
        let (x, y) = rows
            .filter_map(|(y, row)| Some((row[..row.find(text)?].chars().count() + 1, y)))
            .next()
            .unwrap();
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.screen.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process_group(
            Pid::from_raw(self.master.process_group_leader().unwrap()).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    pub(crate) fn text(&self) -> String {
        self.screen.screen().contents()
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(Instant::now() < deadline, "waited in vain for {what}:\n{}", self.text());
            let bytes = self.output.recv_timeout(Duration::from_millis(5)).unwrap_or_default();
            self.screen.process(&bytes);
            self.raw.extend(bytes);
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.text().contains(text))
    }

    pub(crate) fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ISIG")
    }

    /// Waits for the shell's prompt, and checks that the terminal is as it was.
    #[track_caller]
    pub(crate) fn is_restored(&mut self) -> &mut Self {
        let screen = self
            .until("the prompt", |terminal| terminal.text().trim_end().ends_with(PROMPT))
            .screen
            .screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(!screen.bracketed_paste());
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(["ISIG", "ICANON", "ECHO "].iter().all(|mode| modes.contains(mode)), "{modes}");
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
    }
}
