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
/// How much of the end of a bot's stderr is kept.
const TAIL_BYTES: usize = 2000;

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

/// The end of what has come through a pipe, which is emptied as fast as it fills.
pub(crate) struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent on it. It closes when the pipe has.
    open: Receiver<()>,
}

impl Tail {
    pub(crate) fn of(mut pipe: impl Read + Send + 'static) -> io::Result<Self> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::downgrade(&bytes);
        let (keep_open, open) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            while let Some(chunk) = next_chunk(&mut pipe)
                && let Some(bytes) = shared.upgrade()
            {
                let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                bytes.extend(chunk);
                let surplus = bytes.len().saturating_sub(TAIL_BYTES);
                bytes.drain(..surplus);
            }
            drop(keep_open);
        })?;
        Ok(Self { bytes, open })
    }

    /// The text, once the pipe has closed or `limit` has passed.
    pub(crate) fn text(&self, limit: Duration) -> String {
        let _ = self.open.recv_timeout(limit);
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&bytes).into_owned()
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
