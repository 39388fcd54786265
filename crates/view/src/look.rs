//! What the output can show.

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
    pub(crate) fn has_shapes(self) -> bool {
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
    pub(crate) color: ColorDepth,
    pub(crate) terminal: bool,
    pub(crate) charset: Charset,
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

    /// Keeps the full screen to ASCII.
    #[must_use]
    pub fn with_ascii(self, ascii: bool) -> Self {
        self.with_charset(if ascii { Charset::Ascii } else { Charset::Unicode })
    }

    /// Keeps to the characters of `charset`.
    #[must_use]
    pub fn with_charset(self, charset: Charset) -> Self {
        Self { charset, ..self }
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
