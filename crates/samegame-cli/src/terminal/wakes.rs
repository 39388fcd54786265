//! The one channel on which the full screen's loop sleeps.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use crossterm::event::{Event, MouseEventKind};

/// Both ends of the channel. The terminal's reader, the coach and the warnings each get a sender.
pub(crate) struct Wakes {
    sender: Sender<Wake>,
    receiver: Receiver<Wake>,
}

impl Wakes {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    pub(crate) fn sender(&self) -> Sender<Wake> {
        self.sender.clone()
    }

    /// The next wake, if it has come already.
    pub(super) fn take_waiting(&self) -> Option<Wake> {
        self.receiver.try_recv().ok()
    }

    /// Sleeps until the next wake; `None` if `deadline` comes first.
    pub(super) fn sleep(&self, deadline: Option<Instant>) -> Option<Wake> {
        match deadline {
            Some(deadline) => self.receiver.recv_timeout(deadline - Instant::now()).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}

/// What wakes the loop.
#[derive(Debug)]
pub(crate) enum Wake {
    /// The terminal sent an event, or could not be read.
    Event(io::Result<Event>),
    /// The coach has an answer, or there is a warning to show.
    Tick,
}

impl Wake {
    pub(super) fn is_click(&self) -> bool {
        let Self::Event(Ok(Event::Mouse(mouse))) = self else { return false };
        matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_))
    }
}
