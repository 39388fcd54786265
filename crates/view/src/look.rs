//! What the output can show.

use crate::fitting::wrap;

/// How many colours the output can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColorDepth {
    /// No colour codes are written at all.
    #[default]
    None,
    /// The terminal theme's own 16.
    Ansi16,
    /// The fixed palette of 256.
    Ansi256,
    /// Any red, green and blue.
    TrueColor,
}

/// Which characters the output can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Charset {
    /// Any.
    #[default]
    Unicode,
    /// Those of the Linux console's font: lines and a few shapes.
    Console,
    /// ASCII alone.
    Ascii,
}

impl Charset {
    /// Whether it has lines, blocks and simple shapes.
    pub fn has_shapes(self) -> bool {
        matches!(self, Self::Unicode | Self::Console)
    }
}

/// What the output can show. The default is plain text for a pipe.
///
/// ```
/// use view::{ColorDepth, Look};
///
/// let look = Look::default().with_terminal(true).with_color(ColorDepth::Ansi256);
/// assert!(look.is_terminal());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    color: ColorDepth,
    terminal: bool,
    charset: Charset,
    window: Option<Window>,
}

impl Look {
    /// Colours the pieces and the cards.
    #[must_use]
    pub fn with_color(self, color: ColorDepth) -> Self {
        Self { color, ..self }
    }

    /// Adds what a person wants and a program does not: coordinates, reminders and a cleared screen.
    #[must_use]
    pub fn with_terminal(self, terminal: bool) -> Self {
        Self { terminal, ..self }
    }

    /// Keeps to the characters of `charset`.
    #[must_use]
    pub fn with_charset(self, charset: Charset) -> Self {
        Self { charset, ..self }
    }

    /// Fits boards and messages to `window`. Without one, nothing is wrapped.
    #[must_use]
    pub fn with_window(self, window: Option<Window>) -> Self {
        Self { window, ..self }
    }

    /// How many colours it has.
    pub fn color(self) -> ColorDepth {
        self.color
    }

    /// Which characters it has.
    pub fn charset(self) -> Charset {
        self.charset
    }

    /// The window that the output must fit, if it goes to one.
    pub fn window(self) -> Option<Window> {
        self.window
    }

    /// `message` as whole lines, broken between words where they would pass the window.
    pub fn lines(self, message: &str) -> String {
        match self.window {
            Some(window) => wrap(message, window.cols).join("\n") + "\n",
            None => format!("{message}\n"),
        }
    }

    /// Whether a person is reading.
    pub fn is_terminal(self) -> bool {
        self.terminal
    }

    /// `text` in `style`, unless the output takes no colour codes.
    pub(crate) fn styled(self, text: &str, style: owo_colors::Style) -> String {
        if self.color == ColorDepth::None { text.into() } else { style.style(text).to_string() }
    }
}

/// The size of a terminal's window, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// The width.
    pub cols: usize,
    /// The height.
    pub rows: usize,
}
