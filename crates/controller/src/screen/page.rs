//! What every page of the full screen can do.

use std::time::Instant;

use model::record::{AnyGame, Header, Recorded};
use view::screen::{Body, Button, Layout};

use super::input::Input;
use super::{Choice, Host, Opening};

pub(super) trait Page {
    fn body(&self, now: Instant) -> Body<'_>;

    fn buttons(&self) -> Vec<Button>;

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    /// The command being typed. While there is one, keys are text and not buttons.
    fn typed(&self) -> Option<&str> {
        None
    }

    /// Learns how far the last frame scrolled.
    fn scrolled(&mut self, _layout: &Layout) {}

    /// Reads what the page's first frame can do without.
    fn load(&mut self, _host: &dyn Host) {}

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _context: &mut Context) {}
}

pub(super) struct Context<'a> {
    pub(super) host: &'a mut dyn Host,
    pub(super) message: &'a mut Option<String>,
    pub(super) now: Instant,
    pub(super) animate: bool,
    /// Whether the input came from the mouse.
    pub(super) clicked: bool,
}

impl Context<'_> {
    pub(super) fn say(&mut self, message: impl ToString) {
        *self.message = Some(message.to_string());
    }

    /// The menu, which offers to go on with `game` if that is unfinished.
    pub(super) fn menu(&self, game: &dyn Recorded) -> Next {
        let header = self.host.origin().map(|origin| Header { origin, standing: game.standing() });
        Next::Menu(header.filter(|header| !header.standing.finished))
    }
}

/// Where to go after an input.
pub(super) enum Next {
    Stay,
    Back,
    Help,
    /// The menu, over the game that is described here if that can go on.
    Menu(Option<Header>),
    Open(Opening),
    Start(Choice),
    /// The deal in hand again, from its start.
    Restart(AnyGame),
    Quit,
}
