use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub(crate) const SAMEGAME: &str = env!("CARGO_BIN_EXE_samegame");

/// Three blocks of three, which `m 1 1`, `m 2 1` and `m 3 1` remove in `fourpiece`.
pub(crate) const STRIPES: &str = "RRR\nGGG\nBBB\n";

pub(crate) struct Sandbox(TempDir);

#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("stripes", STRIPES);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("SAMEGAME_DATA_DIR", "data").env_remove("COLORTERM");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `arguments` are separated by spaces.
    pub(crate) fn spawn(&self, arguments: &str) -> Child {
        self.command(SAMEGAME).args(arguments.split_terminator(' ')).spawn().unwrap()
    }

    pub(crate) fn run(&self, arguments: &str, input: &str) -> Run {
        finish(self.spawn(arguments), input)
    }

    /// The output of a run that must succeed without a word on stderr.
    #[track_caller]
    pub(crate) fn play(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""), "{arguments}");
        run.stdout
    }
}

pub(crate) fn finish(mut child: Child, input: &str) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The game may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Input that tries a match on every cell, over and over, and spends swaps between the rounds.
pub(crate) fn sweep(rows: usize, cols: usize) -> String {
    let cells = || (1..=rows).flat_map(|row| (1..=cols).map(move |col| (row, col)));
    let matches: String = cells().map(|(row, col)| format!("m {row} {col}\n")).collect();
    let swaps: String = cells().map(|(row, col)| format!("s {row} {col} {row} 1\n")).collect();
    (matches + &swaps).repeat(8)
}
