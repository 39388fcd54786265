//! The real terminal: what it can show, its modes, and signals.

mod keyboard;
mod mode;
#[cfg(unix)]
mod signals;

use std::env;
use std::io::{self, IsTerminal};

pub(crate) use keyboard::RealKeyboard;
pub(crate) use mode::{Guard, Mode, write_frame};
#[cfg(unix)]
pub(crate) use signals::{survive_file_limit, suspend};
use view::{ColorDepth, Look};

use crate::args::{ColorChoice, DisplayArgs};

#[cfg(not(unix))]
pub(crate) fn suspend() {}

#[cfg(not(unix))]
pub(crate) fn survive_file_limit() {}

/// Whether a person is both typing and reading. Only then are games saved by themselves.
pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether stdout is a terminal that understands escape codes.
pub(crate) fn is_screen() -> bool {
    #[cfg(windows)]
    let capable = crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    let capable = variable("TERM") != "dumb";
    io::stdout().is_terminal() && capable
}

pub(crate) fn look(display: &DisplayArgs) -> Look {
    let colored = match display.color {
        ColorChoice::Auto => is_screen() && variable("NO_COLOR").is_empty(),
        ColorChoice::Always => true,
        ColorChoice::Never => false,
    };
    let depth = if colored { color_depth() } else { ColorDepth::None };
    Look::default()
        .with_terminal(is_screen())
        .with_color(depth)
        .with_ascii(display.ascii || !has_unicode())
}

/// Only a locale that names another character set says no: many UTF-8 terminals set none.
fn has_unicode() -> bool {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|locale| !locale.is_empty());
    locale.is_none_or(|locale| !locale.contains('.') || locale.to_lowercase().contains("utf"))
}

fn color_depth() -> ColorDepth {
    let term = variable("TERM");
    if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
        || term.ends_with("-direct")
        || cfg!(windows)
    {
        ColorDepth::TrueColor
    } else if term.contains("256color") {
        ColorDepth::Ansi256
    } else {
        ColorDepth::Ansi16
    }
}

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}
