//! The binary, run through pipes.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

pub(super) const SAMEGAME: &str = env!("CARGO_BIN_EXE_samegame");

/// A running binary, which is killed when this is dropped.
pub(super) struct Piped {
    pub(super) child: Child,
    pub(super) output: BufReader<ChildStdout>,
}

impl Piped {
    /// `arguments` are separated by spaces.
    pub(super) fn start(folder: &Path, arguments: &str) -> Self {
        let mut command = Command::new(SAMEGAME);
        command.args(arguments.split(' '));
        command.current_dir(folder);
        command.env("SAMEGAME_DATA_DIR", "data");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// Reads up to the end of the next state.
    pub(super) fn read_state(&mut self) {
        for line in (&mut self.output).lines() {
            if line.unwrap().starts_with("Score") {
                return;
            }
        }
    }

    /// Reads all the output, and keeps none of it.
    pub(super) fn read_to_end(&mut self) {
        io::copy(&mut self.output, &mut io::sink()).unwrap();
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            let _ = self.child.wait();
        }
    }
}
