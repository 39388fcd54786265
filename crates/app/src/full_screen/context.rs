//! What a page may use while it handles an input.

use std::rc::Rc;
use std::time::Instant;

use records::settings::{Change, Preference, Settings, TextSetting};
use records::spec::{Setup, Value};

use super::double_click::Click;
use crate::ports::Ports;

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) ports: Ports,
    /// The status line's text, until the next key or click.
    pub(crate) message: Option<String>,
    pub(crate) now: Instant,
    /// Whether the input came from the mouse.
    pub(crate) clicked: bool,
    /// The last click, if the page wants it to count only once.
    pub(crate) single_click: Option<Click>,
    settings: Rc<Settings>,
}

impl Context {
    pub(crate) fn new(ports: Ports, now: Instant) -> Self {
        let settings = ports.settings();
        Self { ports, message: None, now, clicked: false, single_click: None, settings }
    }

    pub(crate) fn say(&mut self, message: impl ToString) {
        self.message = Some(message.to_string());
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_preference(&mut self, preference: Preference, value: Value) {
        self.change_settings(Change::Preference(preference, value));
    }

    pub(crate) fn set_text(&mut self, setting: TextSetting, text: String) {
        self.change_settings(Change::Text(setting, text));
    }

    /// Makes `new` the latest setup, unless it is that already.
    pub(crate) fn choose_setup(&mut self, new: Setup) {
        if new == self.settings.setup() {
            return;
        }
        let old = self.settings.games().find(|game| game.name() == new.name()).unwrap_or(new);
        self.change_settings(Change::Setup { old, new });
    }

    fn change_settings(&mut self, change: Change) {
        self.ports.change_settings(change);
        self.settings = self.ports.settings();
    }
}
