//! A thread for each of a bot's pipes, because a read or a write cannot be given a time limit and a
//! channel can.
//!
//! Nobody joins these threads. Each ends when its pipe closes, or when it has nobody left to tell.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

const CHUNK_BYTES: usize = 8192;
/// How much of the start of a bot's stderr is kept, and how much of its end.
const KEPT_BYTES: usize = 2000;

/// The way to a bot's input.
pub(crate) struct Input {
    pub(crate) texts: Sender<String>,
    /// Is told of each text that has been written. It closes if the pipe has.
    pub(crate) written: Receiver<()>,
}

pub(crate) fn write_to(mut pipe: impl Write + Send + 'static) -> io::Result<Input> {
    let (texts, queue) = mpsc::channel::<String>();
    let (done, written) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        for text in queue {
            if pipe.write_all(text.as_bytes()).is_err() || done.send(()).is_err() {
                break;
            }
        }
    })?;
    Ok(Input { texts, written })
}

/// The channel holds one chunk, so a bot that floods it has to wait and takes no memory of ours.
pub(crate) fn read_from(mut pipe: impl Read + Send + 'static) -> io::Result<Receiver<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(1);
    thread::Builder::new().spawn(move || {
        while let Some(chunk) = next_chunk(&mut pipe) {
            if sender.send(chunk).is_err() {
                break;
            }
        }
    })?;
    Ok(chunks)
}

/// The start and the end of what a bot wrote to stderr. It is unsafe to print.
#[derive(Clone, Debug, Default)]
pub struct Stderr {
    bytes: Vec<u8>,
    is_cut: bool,
}

impl Stderr {
    fn add(&mut self, chunk: &[u8]) {
        self.bytes.extend(chunk);
        if self.bytes.len() > 2 * KEPT_BYTES {
            self.bytes.drain(KEPT_BYTES..self.bytes.len() - KEPT_BYTES);
            self.is_cut = true;
        }
    }

    /// All of it, unless its middle has been dropped.
    pub(crate) fn whole(&self) -> Option<String> {
        (!self.is_cut).then(|| String::from_utf8_lossy(&self.bytes).into())
    }

    pub fn start(&self) -> String {
        String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(KEPT_BYTES)]).into()
    }

    pub fn end(&self) -> String {
        String::from_utf8_lossy(&self.bytes[self.bytes.len().saturating_sub(KEPT_BYTES)..]).into()
    }
}

/// Empties the pipe of a bot's stderr as fast as it fills.
pub(crate) struct StderrReader {
    kept: Arc<Mutex<Stderr>>,
    /// Nothing is sent on it. It closes when the pipe has.
    open: Receiver<()>,
}

impl StderrReader {
    pub(crate) fn of(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Stderr::default()));
        let shared = Arc::downgrade(&kept);
        let (keep_open, open) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            while let Some(chunk) = next_chunk(&mut pipe)
                && let Some(kept) = shared.upgrade()
            {
                kept.lock().unwrap_or_else(PoisonError::into_inner).add(&chunk);
            }
            drop(keep_open);
        })?;
        Ok(Self { kept, open })
    }

    /// What has come, once the pipe has closed or `limit` has passed.
    pub(crate) fn finish(&self, limit: Duration) -> Stderr {
        let _ = self.open.recv_timeout(limit);
        self.kept.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// `None` once the pipe has closed.
fn next_chunk(pipe: &mut impl Read) -> Option<Vec<u8>> {
    let mut buffer = [0; CHUNK_BYTES];
    loop {
        match pipe.read(&mut buffer) {
            Ok(count @ 1..) => return Some(buffer[..count].to_vec()),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Ok(0) | Err(_) => return None,
        }
    }
}
