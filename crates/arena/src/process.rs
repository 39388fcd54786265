//! A [`Bot`] as a process that is ended and reaped when it is dropped.

use std::ffi::OsString;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::pipes::{Input, StderrReader};
use crate::{Bot, Exit, Stderr, Trouble, pipes};

/// How often a wait looks for Ctrl-C, and for the bot's exit.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A bot's exit and the closing of its pipes come together. This is how long one waits for the other.
const GRACE: Duration = Duration::from_secs(1);

pub struct BotProcess<'a> {
    process: Process<'a>,
    started: Instant,
    input: Input,
    output: Receiver<Vec<u8>>,
    errors: StderrReader,
}

impl<'a> BotProcess<'a> {
    /// Runs `command`, a program and its arguments. Every wait for it ends once `stop` is set.
    pub fn start(
        command: &[OsString],
        variables: Vec<(&str, String)>,
        stop: &'a AtomicBool,
    ) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).envs(variables);
        // Python would otherwise hold its answers back, because its output is a pipe.
        command.env("PYTHONUNBUFFERED", "1");
        Self::spawn(command, stop)
    }

    fn spawn(mut command: Command, stop: &'a AtomicBool) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Whatever the bot starts can then be ended with it.
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = Process { child: command.spawn()?, ended: None, stop };
        let child = &mut process.child;
        let input = pipes::write_to(child.stdin().take().expect("it is piped"))?;
        let output = pipes::read_from(child.stdout().take().expect("it is piped"))?;
        let errors = StderrReader::of(child.stderr().take().expect("it is piped"))?;
        Ok(Self { process, started: Instant::now(), input, output, errors })
    }

    /// Ends the bot, and returns what it wrote to stderr.
    pub fn into_stderr(self) -> Stderr {
        drop(self.process);
        self.errors.finish(GRACE)
    }
}

impl Bot for BotProcess<'_> {
    fn age(&self) -> Duration {
        self.started.elapsed()
    }

    fn send(&mut self, text: String, limit: Duration) -> Result<(), Trouble> {
        // If its input is closed, so is the channel that is waited on next.
        let _ = self.input.texts.send(text);
        self.process.wait_for(&self.input.written, Instant::now() + limit)?;
        Ok(())
    }

    fn receive(&mut self, limit: Duration) -> Result<Vec<u8>, Trouble> {
        let deadline = Instant::now() + limit;
        match self.process.wait_for(&self.output, deadline)? {
            Some(bytes) => Ok(bytes),
            None => Err(self.process.wait_for_exit(deadline)),
        }
    }
}

struct Process<'a> {
    child: Box<dyn ChildWrapper>,
    ended: Option<Ended>,
    stop: &'a AtomicBool,
}

/// How a process ended by itself, and when that was seen.
#[derive(Clone, Copy)]
struct Ended {
    exit: Exit,
    at: Instant,
}

impl Process<'_> {
    /// The next message from the thread of a pipe; `None` if the pipe has closed.
    fn wait_for<T>(&mut self, pipe: &Receiver<T>, deadline: Instant) -> Result<Option<T>, Trouble> {
        while !self.is_stopped() {
            let time_left = deadline.saturating_duration_since(Instant::now());
            match pipe.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let is_overdue = Instant::now() >= deadline;
            match self.check_exit() {
                // The pipe is still open, so a process that has left the bot's group holds it.
                Some(ended) if is_overdue || ended.at.elapsed() > GRACE => {
                    return Err(Trouble::Exit(ended.exit));
                }
                None if is_overdue => return Err(Trouble::Timeout),
                _ => {}
            }
        }
        Err(Trouble::Interrupted)
    }

    /// Finds out why the bot's output has closed.
    fn wait_for_exit(&mut self, deadline: Instant) -> Trouble {
        let deadline = deadline.min(Instant::now() + GRACE);
        while !self.is_stopped() {
            if let Some(ended) = self.check_exit() {
                return Trouble::Exit(ended.exit);
            }
            if Instant::now() >= deadline {
                return Trouble::Exit(Exit::ClosedOutput);
            }
            thread::sleep(POLL_INTERVAL);
        }
        Trouble::Interrupted
    }

    /// Reaps the bot if it has exited. Its children then go too, and let go of its pipes.
    fn check_exit(&mut self) -> Option<Ended> {
        if self.ended.is_none()
            && let Ok(Some(status)) = self.child.inner_mut().try_wait()
        {
            self.kill();
            self.ended = Some(Ended { exit: exit(status), at: Instant::now() });
        }
        self.ended
    }

    /// It fails only if they have all gone.
    fn kill(&mut self) {
        let _ = self.child.start_kill();
        // It may have moved to another group.
        let _ = self.child.inner_mut().start_kill();
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

fn exit(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    Exit::Status(status.code().unwrap_or_default())
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        // Once it has been reaped, its number may come to be another process's.
        if self.ended.is_none() {
            self.kill();
            let _ = self.child.inner_mut().wait();
        }
    }
}
