//! A [`Bot`] as a process that is ended and reaped when it is dropped.

use std::ffi::OsString;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::pipes::{Input, StderrReader};
use crate::{Bot, Exit, Stderr, Trouble, pipes};

/// How often a wait looks for Ctrl-C, and for the bot's exit.
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// A bot's exit and the closing of its pipes come together. This is how long one waits for the other.
const GRACE: Duration = Duration::from_secs(1);

/// What the program that runs a bot tells it.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// Every wait for the bot ends once it is set.
    pub stop: &'a AtomicBool,
    /// The time since any fixed moment. It stands still while the bot is suspended.
    pub clock: fn() -> Duration,
}

pub struct BotProcess<'a> {
    process: Process<'a>,
    started: Duration,
    input: Input,
    output: Receiver<Vec<u8>>,
    errors: StderrReader,
}

impl<'a> BotProcess<'a> {
    /// Runs `command`, a program and its arguments.
    pub fn start(
        command: &[OsString],
        variables: Vec<(&str, String)>,
        host: Host<'a>,
    ) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command.args(arguments).envs(variables);
        // Python would otherwise hold its answers back, because its output is a pipe.
        command.env("PYTHONUNBUFFERED", "1");
        Self::spawn(command, host)
    }

    fn spawn(mut command: Command, host: Host<'a>) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Whatever the bot starts can then be ended with it.
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut process = Process { child: command.spawn()?, ended: None, host };
        let child = &mut process.child;
        let input = pipes::write_to(child.stdin().take().expect("it is piped"))?;
        let output = pipes::read_from(child.stdout().take().expect("it is piped"))?;
        let errors = StderrReader::of(child.stderr().take().expect("it is piped"))?;
        Ok(Self { process, started: (host.clock)(), input, output, errors })
    }

    /// The number of its process, and on Unix of its process group.
    pub fn id(&self) -> u32 {
        self.process.child.id()
    }

    /// Ends the bot, and returns what it wrote to stderr.
    pub fn into_stderr(self) -> Stderr {
        drop(self.process);
        self.errors.finish(GRACE)
    }
}

impl Bot for BotProcess<'_> {
    fn age(&self) -> Duration {
        self.process.now() - self.started
    }

    fn send(&mut self, text: String, limit: Duration) -> Result<(), Trouble> {
        // If its input is closed, so is the channel that is waited on next.
        let _ = self.input.texts.send(text);
        self.process.wait_for(&self.input.written, self.process.now() + limit)?;
        Ok(())
    }

    fn receive(&mut self, limit: Duration) -> Result<Vec<u8>, Trouble> {
        let deadline = self.process.now() + limit;
        match self.process.wait_for(&self.output, deadline)? {
            Some(bytes) => Ok(bytes),
            None => Err(self.process.wait_for_exit(deadline)),
        }
    }
}

struct Process<'a> {
    child: Box<dyn ChildWrapper>,
    ended: Option<Ended>,
    host: Host<'a>,
}

/// How a process ended by itself, and when that was seen.
#[derive(Clone, Copy)]
struct Ended {
    exit: Exit,
    at: Duration,
}

impl Process<'_> {
    /// The next message from the thread of a pipe; `None` if the pipe has closed.
    fn wait_for<T>(
        &mut self,
        pipe: &Receiver<T>,
        deadline: Duration,
    ) -> Result<Option<T>, Trouble> {
        while !self.is_stopped() {
            let time_left = deadline.saturating_sub(self.now());
            match pipe.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(message) => return Ok(Some(message)),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
            let is_overdue = self.now() >= deadline;
            match self.check_exit() {
                // The pipe is still open, so a process that has left the bot's group holds it.
                Some(ended) if is_overdue || self.now() - ended.at > GRACE => {
                    return Err(Trouble::Exit(ended.exit));
                }
                None if is_overdue => return Err(Trouble::Timeout),
                _ => {}
            }
        }
        Err(Trouble::Interrupted)
    }

    /// Finds out why the bot's output has closed.
    fn wait_for_exit(&mut self, deadline: Duration) -> Trouble {
        let deadline = deadline.min(self.now() + GRACE);
        while !self.is_stopped() {
            if let Some(ended) = self.check_exit() {
                return Trouble::Exit(ended.exit);
            }
            if self.now() >= deadline {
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
            self.ended = Some(Ended { exit: exit(status), at: self.now() });
        }
        self.ended
    }

    /// It fails only if they have all gone.
    fn kill(&mut self) {
        let _ = self.child.start_kill();
        // It may have moved to another group.
        let _ = self.child.inner_mut().start_kill();
    }

    fn now(&self) -> Duration {
        (self.host.clock)()
    }

    fn is_stopped(&self) -> bool {
        self.host.stop.load(Ordering::Relaxed)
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
