//! One thread that saves games, so that no key waits for the disk. Jobs run in order.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, ThreadId};

type Job = Box<dyn FnOnce() + Send>;

static WORKER: OnceLock<(Sender<Job>, ThreadId)> = OnceLock::new();

/// From now on, jobs run on the thread. The caller must [`wait`] on every way out of the program.
pub(crate) fn start() -> io::Result<()> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let worker = thread::Builder::new().spawn(move || jobs.into_iter().for_each(|job| job()))?;
    WORKER.get_or_init(|| (sender, worker.thread().id()));
    Ok(())
}

/// Runs `job` on the thread, or at once if there is none.
pub(crate) fn run(job: impl FnOnce() + Send + 'static) {
    match WORKER.get().filter(|(_, worker)| *worker != thread::current().id()) {
        Some((sender, _)) => sender.send(Box::new(job)).unwrap_or_else(|unsent| unsent.0()),
        None => job(),
    }
}

/// Returns once the jobs so far are done.
pub(crate) fn wait() {
    let (sender, done) = mpsc::channel::<()>();
    run(move || drop(sender));
    let _ = done.recv();
}
