//! What the program learns from its surroundings, once, at the start.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::rc::Rc;

use controller::ports::Ports;
use etcetera::BaseStrategy;
use model::record::Timestamp;
use view::{Charset, ColorDepth, Look};

use crate::args::{ColorChoice, DisplayArgs};
use crate::coach::SolverCoach;
use crate::store::DiskStore;
use crate::terminal::{self, Wakes};

pub(crate) struct Environment {
    pub(crate) display: DisplayArgs,
    /// Whether a person is both typing and reading. Only then are games saved by themselves.
    pub(crate) is_interactive: bool,
    /// Whether the line editor supports this terminal.
    pub(crate) can_edit_lines: bool,
    pub(crate) look: Look,
    pub(crate) ports: Ports,
    pub(crate) wakes: Wakes,
}

impl Environment {
    pub(crate) fn read(display: DisplayArgs) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        terminal::survive_file_limit();
        let wakes = Wakes::new();
        let ports = Ports {
            store: Rc::new(DiskStore::new(data_folder(), is_interactive)),
            coach: Rc::new(SolverCoach::new(wakes.sender())),
            // Short enough to read out to a friend.
            random_seed: || rand::random_range(0..1_000_000_000),
            now: Timestamp::now,
        };
        let can_edit_lines =
            is_interactive && !["dumb", "cons25", "emacs"].contains(&&*variable("TERM"));
        Self { look: look(&display), display, is_interactive, can_edit_lines, ports, wakes }
    }

    pub(crate) fn can_go_full_screen(&self) -> bool {
        self.is_interactive && self.look.is_terminal()
    }
}

fn data_folder() -> Option<PathBuf> {
    let named = env::var_os("SAMEGAME_DATA_DIR").filter(|folder| !folder.is_empty());
    let platform = || etcetera::base_strategy::choose_native_strategy().ok();
    named.map(PathBuf::from).or_else(|| Some(platform()?.data_dir().join("samegame")))
}

fn look(display: &DisplayArgs) -> Look {
    #[cfg(windows)]
    let has_escape_codes = crossterm::ansi_support::supports_ansi();
    #[cfg(not(windows))]
    let has_escape_codes = variable("TERM") != "dumb";
    let is_screen = io::stdout().is_terminal() && has_escape_codes;
    let colored = match display.color {
        ColorChoice::Auto => is_screen && variable("NO_COLOR").is_empty(),
        ColorChoice::Always => true,
        ColorChoice::Never => false,
    };
    let depth = match crossterm::style::available_color_count() {
        _ if !colored => ColorDepth::None,
        ..256 => ColorDepth::Ansi16,
        256 => ColorDepth::Ansi256,
        _ => ColorDepth::TrueColor,
    };
    Look::default().with_terminal(is_screen).with_color(depth).with_charset(charset(display))
}

fn charset(display: &DisplayArgs) -> Charset {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|locale| !locale.is_empty());
    // Many UTF-8 terminals set no locale, or one that names no character set.
    let has_unicode = locale.is_none_or(|locale| match locale.split_once('.') {
        Some((_, charset)) => charset.to_lowercase().starts_with("utf"),
        None => locale != "C" && locale != "POSIX",
    });
    match variable("TERM") {
        _ if display.ascii => Charset::Ascii,
        // What a pipe gets depends on the arguments alone.
        _ if !io::stdout().is_terminal() => Charset::Unicode,
        _ if !has_unicode => Charset::Ascii,
        terminal if terminal.starts_with("linux") => Charset::Console,
        _ => Charset::Unicode,
    }
}

fn variable(name: &str) -> String {
    env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
}
