//! What goes out to the terminal on the full screen, and how large its window is.

use std::io;

use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use screen::{Layout, Scene};
use view::{Look, Window};

use super::mode;

const CLEAR: &str = "\x1b[2J";
/// For a terminal that does not know its size, as in some containers and on serial lines.
const ASSUMED_SIZE: Size = Size::new(80, 24);

/// The full screen, which remembers what it shows.
pub(super) struct Display {
    shown: Buffer,
}

impl Display {
    /// Clears the terminal, and takes the size that it now has.
    pub(super) fn blank() -> io::Result<Self> {
        let Size { width, height } = size()?;
        mode::write_frame(CLEAR)?;
        Ok(Self { shown: Buffer::empty(Rect::new(0, 0, width, height)) })
    }

    /// Sends only the cells that changed, in one write, and returns where everything is.
    pub(super) fn show(&mut self, scene: &Scene, look: Look) -> io::Result<Layout> {
        let mut next = Buffer::empty(self.shown.area);
        let layout = screen::draw(&mut next, scene, look);
        mode::write_frame(&screen::changes(&self.shown, &next))?;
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

/// The size of the window, unless the terminal cannot be asked.
pub(crate) fn window() -> Option<Window> {
    let Size { width, height } = size().ok()?;
    Some(Window { cols: width.into(), rows: height.into() })
}

/// A terminal reports zero for a side that it does not know.
fn size() -> io::Result<Size> {
    let (cols, rows) = crossterm::terminal::size()?;
    let width = if cols == 0 { ASSUMED_SIZE.width } else { cols };
    let height = if rows == 0 { ASSUMED_SIZE.height } else { rows };
    Ok(Size { width, height })
}
