//! The real terminal: its modes, its signals, its keyboard and the full screen.

#[cfg(unix)]
mod echo;
mod editor;
mod events;
mod guard;
mod keyboard;
mod mode;
mod screen;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

pub(crate) use editor::LineEditor;
pub(crate) use keyboard::RealKeyboard;
pub(crate) use screen::{Wake, Wakes, run_full_screen, window};
pub(crate) use signals::survive_file_limit;
