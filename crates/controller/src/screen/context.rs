//! What a page may use while it handles an input.

use std::time::Instant;

use model::record::Setup;

use crate::ports::Ports;
use crate::settings::{Flags, Settings};

#[derive(Debug)]
pub(super) struct Context {
    pub(super) ports: Ports,
    /// The status line's text, until the next key or click.
    pub(super) message: Option<String>,
    pub(super) now: Instant,
    /// Whether the input came from the mouse.
    pub(super) clicked: bool,
    stored: Settings,
    /// The stored ones, under the flags of this run.
    settings: Settings,
}

impl Context {
    pub(super) fn new(ports: Ports, flags: Flags, now: Instant) -> Self {
        let stored = ports.store.settings();
        Self {
            ports,
            message: None,
            now,
            clicked: false,
            settings: flags.over(stored.clone()),
            stored,
        }
    }

    pub(super) fn say(&mut self, message: impl ToString) {
        self.message = Some(message.to_string());
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Stores the change, unless it is none.
    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.stored.clone();
        change(&mut self.settings);
        change(&mut self.stored);
        if self.stored != before {
            self.ports.store.save_settings(&self.stored);
        }
    }

    pub(super) fn choose_setup(&mut self, setup: Setup) {
        if setup != self.settings.setup() {
            self.change_settings(|settings| settings.choose(setup));
        }
    }
}
