//! A folder of its own for each test, in which the binary is run through pipes.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const SAMEGAME: &str = env!("CARGO_BIN_EXE_samegame");

/// Three blocks of three, which `m 1 1`, `m 2 1` and `m 3 1` remove in `fourpiece`.
pub(crate) const STRIPES: &str = "RRR\nGGG\nBBB\n";

pub(crate) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// A working folder that holds the board `stripes`, and whose data folder is `data`.
pub(crate) struct Sandbox {
    folder: TempDir,
}

/// How a run of the binary ended, and what it wrote.
#[derive(Debug, PartialEq)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self { folder: TempDir::new().unwrap() };
        sandbox.write("stripes", STRIPES);
        sandbox
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Makes a file look as if it had last been written so long after the start of 1970.
    pub(crate) fn set_modified(&self, name: &str, since_epoch: Duration) {
        let file = File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + since_epoch).unwrap();
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path());
        command.env("SAMEGAME_DATA_DIR", "data");
        command.env("TZ", "UTC0");
        command.env_remove("COLORTERM");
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
        assert_eq!(run.stderr, "", "{arguments}");
        assert_eq!(run.status, Some(0), "{arguments}");
        run.stdout
    }

    /// The same, for a command whose output is one JSON value.
    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.play(arguments, "")).unwrap()
    }
}

impl Run {
    /// Checks that the run failed with `status` before it printed anything on stdout.
    #[track_caller]
    pub(crate) fn assert_refused(&self, status: i32) {
        assert_eq!(self.status, Some(status), "{self:?}");
        assert_eq!(self.stdout, "", "{self:?}");
    }
}

/// Gives `child` the last of its input, and waits for it to end.
pub(crate) fn finish(mut child: Child, input: &str) -> Run {
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The game may end before it has read everything.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    Run {
        status: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Input that tries a match on every cell, over and over, and spends swaps between the rounds.
pub(crate) fn sweep(rows: usize, cols: usize) -> String {
    const ROUNDS: usize = 8;
    let mut matches = String::new();
    let mut swaps = String::new();
    for row in 1..=rows {
        for col in 1..=cols {
            matches += &format!("m {row} {col}\n");
            swaps += &format!("s {row} {col} {row} 1\n");
        }
    }
    let round = matches + &swaps;
    round.repeat(ROUNDS)
}
