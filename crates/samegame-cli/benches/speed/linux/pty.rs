//! The binary, run in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use super::measure::timed;
use super::piped::SAMEGAME;

/// A frame ends by resetting the style, and then shows the cursor if something is selected.
const ENDS_OF_FRAME: [&str; 2] = ["\x1b[0m", "\x1b[?25h"];
/// After this long without output, the game has finished drawing.
const SILENCE: Duration = Duration::from_millis(30);

/// A running binary, which is killed when this is dropped.
pub(super) struct Screen {
    /// Keeps the terminal open.
    _master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    game: Box<dyn Child + Send + Sync>,
}

impl Screen {
    /// `arguments` are separated by spaces.
    pub(super) fn start(folder: &Path, arguments: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(SAMEGAME);
        command.args(arguments.split(' '));
        command.cwd(folder);
        command.env("SAMEGAME_DATA_DIR", "data");
        command.env("TERM", "xterm-256color");
        let output = read_in_background(pty.master.try_clone_reader().unwrap());
        let input = pty.master.take_writer().unwrap();
        let game = pty.slave.spawn_command(command).unwrap();
        Self { _master: pty.master, input, output, game }
    }

    pub(super) fn process_id(&self) -> u32 {
        self.game.process_id().unwrap()
    }

    pub(super) fn wait_for(&self, text: &str) {
        self.wait_until(|seen| seen.contains(text));
    }

    /// The time from pressing `key` to the end of the next frame.
    pub(super) fn press(&mut self, key: &str) -> Duration {
        self.wait_for_silence();
        timed(|| {
            self.input.write_all(key.as_bytes()).unwrap();
            self.wait_until(|seen| ENDS_OF_FRAME.iter().any(|end| seen.ends_with(end)));
        })
    }

    /// The time from entering `command` until `answer` appears.
    pub(super) fn enter(&mut self, command: &str, answer: &str) -> Duration {
        self.wait_for_silence();
        timed(|| {
            write!(self.input, "{command}\r").unwrap();
            self.wait_for(answer);
        })
    }

    fn wait_until(&self, holds: impl Fn(&str) -> bool) {
        let mut seen = Vec::new();
        while !holds(&String::from_utf8_lossy(&seen)) {
            seen.extend(self.output.recv().unwrap());
        }
    }

    fn wait_for_silence(&self) {
        while self.output.recv_timeout(SILENCE).is_ok() {}
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = self.game.kill();
    }
}

/// Reads on another thread, because a read cannot be given a time limit and a channel can.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 65536];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if sender.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}
