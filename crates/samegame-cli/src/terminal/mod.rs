//! The real terminal: its modes, its signals, its keyboard and the full screen.

mod bot;
mod editor;
mod events;
mod input;
mod keyboard;
mod mode;
mod screen;
#[cfg_attr(windows, path = "windows_signals.rs")]
mod signals;
#[cfg_attr(not(unix), path = "no_termios.rs")]
mod termios;
mod wakes;

pub(crate) use bot::playing_bot;
pub(crate) use editor::LineEditor;
pub(crate) use keyboard::RealKeyboard;
pub(crate) use mode::survive_panics_of_this_thread;
pub(crate) use screen::{run_full_screen, window};
pub(crate) use signals::{stop_on_signals, survive_file_limit, watch_signals};
pub(crate) use wakes::{Wake, Wakes};
