//! Clipped drawing in the colours and characters that the terminal has.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Layout, Target};
use crate::palette::{Hue, Paint};
use crate::{ColorDepth, Look};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dim();
/// The theme's own two colours exchanged, which stands out on every theme and without colour.
pub(super) const REVERSED: Style = Style::new().reversed().bold();

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) look: Look,
    /// Nothing is drawn outside it.
    pub(super) clip: Rect,
    pub(super) layout: Layout,
}

/// Every character that we draw is one column wide.
pub(super) fn width(text: &str) -> u16 {
    text.chars().count().try_into().unwrap_or(u16::MAX)
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { clip: buffer.area, buffer, look, layout: Layout::default() }
    }

    pub(super) fn window(&self) -> Rect {
        self.buffer.area
    }

    pub(super) fn put(
        &mut self,
        x: impl Into<i32>,
        y: impl Into<i32>,
        character: char,
        style: Style,
    ) {
        if let (Ok(x), Ok(y)) = (u16::try_from(x.into()), u16::try_from(y.into()))
            && self.clip.contains((x, y).into())
            && let Some(cell) = self.buffer.cell_mut((x, y))
        {
            // A path in a message may hold anything, and a wide character would shift its line.
            let is_narrow = character < '\u{300}'
                || ('\u{370}'..'\u{1100}').contains(&character)
                || ('\u{2010}'..'\u{2800}').contains(&character);
            let fits = !character.is_control()
                && if self.look.ascii { character.is_ascii() } else { is_narrow };
            cell.reset();
            cell.set_char(if fits { character } else { '?' }).set_style(style);
        }
    }

    /// Returns the column after the text.
    pub(super) fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        for (x, character) in (x..self.clip.right()).zip(text.chars()) {
            self.put(x, y, character, style);
        }
        x.saturating_add(width(text))
    }

    /// Text in the middle of the top row of `area`.
    pub(super) fn centered(&mut self, area: Rect, text: &str, style: Style) {
        self.text(area.x + area.width.saturating_sub(width(text)) / 2, area.y, text, style);
    }

    pub(super) fn fill(&mut self, area: Rect, character: char, style: Style) {
        for place in area.positions() {
            self.put(place.x, place.y, character, style);
        }
    }

    /// `lines` holds the four corners, from the top left in reading order, then the level and the
    /// upright side.
    pub(super) fn border(&mut self, area: Rect, lines: [char; 6], style: Style) {
        for place in area.positions() {
            let column = [area.x, area.right() - 1].iter().position(|&x| x == place.x);
            let row = [area.y, area.bottom() - 1].iter().position(|&y| y == place.y);
            let index = match (row, column) {
                (Some(row), Some(column)) => 2 * row + column,
                (Some(_), None) => 4,
                (None, Some(_)) => 5,
                (None, None) => continue,
            };
            self.put(place.x, place.y, lines[index], style);
        }
    }

    pub(super) fn thin_lines(&self) -> [char; 6] {
        self.choose(['╭', '╮', '╰', '╯', '─', '│'], ['.', '.', '\'', '\'', '-', '|'])
    }

    pub(super) fn clickable(&mut self, area: Rect, target: Target) {
        self.layout.targets.push((area.intersection(self.clip), target));
    }

    /// The first where Unicode may be used, and the second where not.
    pub(super) fn choose<T>(&self, unicode: T, ascii: T) -> T {
        if self.look.ascii { ascii } else { unicode }
    }

    pub(super) fn has_color(&self) -> bool {
        self.look.color != ColorDepth::None
    }

    /// Ink on its fill.
    pub(super) fn painted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.ink)).bg(self.color(paint.fill))
    }

    /// The fill as ink, on the theme's own background.
    pub(super) fn tinted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.fill))
    }

    fn color(&self, Hue { rgb: [red, green, blue], indexed, ansi }: Hue) -> Color {
        match self.look.color {
            ColorDepth::None => Color::Reset,
            ColorDepth::Ansi16 => Color::Indexed(ansi),
            ColorDepth::Ansi256 => Color::Indexed(indexed),
            ColorDepth::TrueColor => Color::Rgb(red, green, blue),
        }
    }
}
