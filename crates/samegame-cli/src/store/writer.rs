//! The thread that writes the files on a terminal, so that no key waits for the disk.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::{self, SendError, Sender};
use std::thread::{self, ThreadId};

/// Jobs run in order.
type Job = Box<dyn FnOnce() + Send>;

struct Worker {
    jobs: Sender<Job>,
    thread: ThreadId,
}

static WORKER: OnceLock<Worker> = OnceLock::new();

/// From now on, jobs run on the thread. The caller must [`wait`] on every way out of the program.
pub(crate) fn start() -> io::Result<()> {
    let (sender, receiver) = mpsc::channel::<Job>();
    let handle = thread::Builder::new().spawn(move || {
        for job in receiver {
            job();
        }
    })?;
    WORKER.get_or_init(|| Worker { jobs: sender, thread: handle.thread().id() });
    Ok(())
}

/// Runs `job` on the thread, or at once if there is none.
pub(crate) fn run(job: impl FnOnce() + Send + 'static) {
    let Some(worker) = WORKER.get() else { return job() };
    // The thread itself must not queue a job, or its own `wait` would never return.
    if worker.thread == thread::current().id() {
        return job();
    }
    if let Err(SendError(unsent_job)) = worker.jobs.send(Box::new(job)) {
        unsent_job();
    }
}

/// Returns once the jobs so far are done.
pub(crate) fn wait() {
    // Jobs run in order, so all the others are done when this one closes the channel.
    let (sender, receiver) = mpsc::channel::<()>();
    run(move || drop(sender));
    let _ = receiver.recv();
}
