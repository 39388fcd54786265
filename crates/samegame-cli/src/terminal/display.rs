//! What goes out to the terminal on the full screen, and how large its window is.

use std::io;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use view::Look;
use view::screen::{Layout, Scene};
use view::text::Window;

use super::mode;

const CLEAR: &str = "\x1b[2J";

/// The full screen, which remembers what it shows.
pub(super) struct Display {
    shown: Buffer,
}

impl Display {
    /// Clears the terminal, and takes the size that it now has.
    pub(super) fn blank() -> io::Result<Self> {
        let (width, height) = crossterm::terminal::size()?;
        mode::write_frame(CLEAR)?;
        Ok(Self { shown: Buffer::empty(Rect::new(0, 0, width, height)) })
    }

    /// Sends only the cells that changed, in one write, and returns where everything is.
    pub(super) fn show(&mut self, scene: &Scene, look: Look) -> io::Result<Layout> {
        let mut next = Buffer::empty(self.shown.area);
        let layout = view::screen::draw(&mut next, scene, look);
        mode::write_frame(&view::screen::changes(&self.shown, &next))?;
        self.shown = next;
        Ok(layout)
    }
}

/// Asks the terminal to put `text` on the clipboard, with OSC 52.
pub(super) fn copy_to_clipboard(text: &str) -> io::Result<()> {
    let mut sequence = String::new();
    CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).map_err(io::Error::other)?;
    mode::write_frame(&sequence)
}

/// The size of the window, if the terminal tells it.
pub(crate) fn window() -> Option<Window> {
    let (cols, rows) = crossterm::terminal::size().ok()?;
    // A terminal that does not know its size reports zero.
    if cols == 0 || rows == 0 {
        return None;
    }
    Some(Window { cols: cols.into(), rows: rows.into() })
}
