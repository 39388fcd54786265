//! Sends frames to the terminal: only the cells that changed, each frame in one write.

use std::io::{self, Write};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use view::Look;
use view::screen::{Layout, Scene};

use crate::terminal;

pub(super) struct Frames {
    terminal: Terminal<CrosstermBackend<Output>>,
    look: Look,
}

impl Frames {
    pub(super) fn new(look: Look) -> io::Result<Self> {
        // crossterm reads NO_COLOR by itself, but --color has the last word.
        crossterm::style::force_color_output(true);
        let mut frames =
            Self { terminal: Terminal::new(CrosstermBackend::new(Output::default()))?, look };
        frames.repaint()?;
        Ok(frames)
    }

    pub(super) fn draw(&mut self, scene: &Scene) -> io::Result<Layout> {
        let mut layout = Layout::default();
        self.terminal
            .draw(|frame| layout = view::screen::draw(frame.buffer_mut(), scene, self.look))?;
        Ok(layout)
    }

    /// Makes the next frame send every cell. Unlike `clear`, this never waits for the terminal
    /// to report its cursor, an answer that the input thread would take.
    pub(super) fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}

#[derive(Default)]
struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.0);
        terminal::write_frame(basic_colors(&String::from_utf8_lossy(&frame)).as_bytes())
    }
}

/// Mends two habits of the backend. It writes the 16 basic colours in the 256-colour form, which
/// a 16-colour terminal lacks, and it ends each frame with colour resets, which `NO_COLOR` forbids
/// and the full reset after them repeats.
fn basic_colors(frame: &str) -> String {
    let frame = frame.replace("\x1b[39m\x1b[49m\x1b[59m\x1b[0m", "\x1b[0m");
    let mut parts = frame.split("\x1b[");
    let mut mended = parts.next().unwrap_or_default().to_string();
    for part in parts {
        mended += "\x1b[";
        let end = part
            .find(|character: char| !character.is_ascii_digit() && character != ';')
            .unwrap_or(part.len());
        match part.split_at(end) {
            (codes, rest) if rest.starts_with('m') && codes.contains("8;5;") => {
                mended.extend([&basic_codes(codes), rest])
            }
            _ => mended += part,
        }
    }
    mended
}

fn basic_codes(codes: &str) -> String {
    let codes: Vec<u8> = codes.split(';').filter_map(|code| code.parse().ok()).collect();
    let (mut rest, mut basic) = (&codes[..], Vec::new());
    while !rest.is_empty() {
        let length = match *rest {
            [38 | 48, 5, ..] => 3,
            [38 | 48, 2, ..] => 5,
            _ => 1,
        };
        let (command, after) = rest.split_at(length.min(rest.len()));
        match *command {
            [layer, 5, color @ 0..16] => basic.push(layer - 8 + color % 8 + color / 8 * 60),
            _ => basic.extend(command),
        }
        rest = after;
    }
    basic.iter().map(u8::to_string).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_basic_colors_are_rewritten() {
        let frame = "\x1b[38;5;1;48;5;11mA\x1b[38;5;166;49m38;5;1m\x1b[38;2;48;5;1m\x1b[38;5H\x1b[39m\x1b[49m\x1b[59m\x1b[0m";
        let mended = "\x1b[31;103mA\x1b[38;5;166;49m38;5;1m\x1b[38;2;48;5;1m\x1b[38;5H\x1b[0m";
        assert_eq!(super::basic_colors(frame), mended);
    }
}
