//! Clipped drawing in the colours and characters that the terminal has.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::symbols::border;
use ratatui::widgets::{Block, Widget};
use unicode_width::UnicodeWidthStr;

use crate::palette::{Paint, Shade};
use crate::screen::{Layout, Target};
use crate::{ColorDepth, Look, Theme};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dim();
/// The theme's own two colours exchanged, which stands out on every theme and without colour.
pub(crate) const REVERSED: Style = Style::new().reversed().bold();

pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(crate) look: Look,
    pub(crate) theme: Theme,
    /// Nothing is drawn outside it.
    pub(crate) clip: Rect,
    pub(crate) layout: Layout,
}

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(buffer: &'a mut Buffer, look: Look, theme: Theme) -> Self {
        Self { clip: buffer.area, buffer, look, theme, layout: Layout::default() }
    }

    pub(crate) fn window(&self) -> Rect {
        self.buffer.area
    }

    /// `None` outside the clip.
    pub(crate) fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let place = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
        self.buffer.cell_mut(place).filter(|_| self.clip.contains(place.into()))
    }

    pub(crate) fn put(
        &mut self,
        x: impl Into<i32>,
        y: impl Into<i32>,
        character: char,
        style: Style,
    ) {
        if let Some(cell) = self.cell(x.into(), y.into()) {
            cell.reset();
            cell.set_char(character).set_style(style);
        }
    }

    /// Returns the column after the text. ratatui drops control characters.
    pub(crate) fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        let area = Rect::new(x, y, width(text), 1);
        if self.clip.contains(area.as_position()) {
            self.render(ratatui::widgets::Clear, area);
            self.buffer.set_stringn(x, y, text, usize::from(self.clip.right() - x), style);
        }
        area.right()
    }

    pub(crate) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.clip), self.buffer);
    }

    /// Text in the middle of the top row of `area`.
    pub(crate) fn centered(&mut self, area: Rect, text: &str, style: Style) {
        self.text(area.x + area.width.saturating_sub(width(text)) / 2, area.y, text, style);
    }

    pub(crate) fn fill(&mut self, area: Rect, character: char, style: Style) {
        for place in area.positions() {
            self.put(place.x, place.y, character, style);
        }
    }

    pub(crate) fn thin_border(&self) -> Block<'static> {
        self.border(border::ROUNDED, [".", "'", "-", "|"])
    }

    /// `ascii` holds the top corners, the bottom corners, the level sides and the upright ones.
    pub(crate) fn border(
        &self,
        unicode: border::Set<'static>,
        ascii: [&'static str; 4],
    ) -> Block<'static> {
        let [top, bottom, level, upright] = ascii;
        let ascii = border::Set {
            top_left: top,
            top_right: top,
            bottom_left: bottom,
            bottom_right: bottom,
            horizontal_top: level,
            horizontal_bottom: level,
            vertical_left: upright,
            vertical_right: upright,
        };
        Block::bordered().border_set(self.choose(unicode, ascii))
    }

    pub(crate) fn clickable(&mut self, area: Rect, target: Target) {
        self.layout.targets.push((area.intersection(self.clip), target));
    }

    /// The first where Unicode may be used, and the second where not.
    pub(crate) fn choose<T>(&self, unicode: T, ascii: T) -> T {
        if self.look.charset.has_shapes() { unicode } else { ascii }
    }

    pub(crate) fn has_color(&self) -> bool {
        self.look.color != ColorDepth::None
    }

    /// Whether paler colours and an outline can show a block. Sixteen colours have too few pale ones.
    pub(crate) fn has_light(&self) -> bool {
        self.look.charset.has_shapes()
            && matches!(self.look.color, ColorDepth::Ansi256 | ColorDepth::TrueColor)
    }

    /// Ink on its fill.
    pub(crate) fn painted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.ink)).bg(self.color(paint.fill))
    }

    /// The fill as ink, on the theme's own background.
    pub(crate) fn tinted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.fill))
    }

    fn color(&self, Shade { rgb, indexed, ansi }: Shade) -> Color {
        match self.look.color {
            ColorDepth::None => Color::Reset,
            ColorDepth::Ansi16 => Color::Indexed(ansi),
            ColorDepth::Ansi256 => Color::Indexed(indexed),
            ColorDepth::TrueColor => Color::Rgb(rgb.red, rgb.green, rgb.blue),
        }
    }
}
