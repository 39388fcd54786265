//! Places on the screen, and clipped drawing in the colours and characters that the terminal has.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use records::settings::Theme;
use scene::Target;
use unicode_segmentation::UnicodeSegmentation;
use view::fitting::{TextWidth, centered, grapheme_width, shorten};
use view::frame::Stroke;
use view::palette::{Paint, Shade};
use view::shapes::Drawing;
use view::{ColorDepth, Look};

use crate::Layout;
use crate::layout::Clickable;

/// The room that a border takes on each side.
pub(crate) const BORDER: Margin = Margin::new(1, 1);
/// The columns, or the rows, that a border takes on both sides together.
pub(crate) const BORDERS: u16 = 2;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dim();
/// The terminal's own two colours are exchanged, which stands out on every theme and without colour.
pub(crate) const REVERSED: Style = Style::new().reversed().bold();

/// A frame that is being drawn.
pub(crate) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(crate) look: Look,
    pub(crate) theme: Theme,
    /// Nothing is drawn outside this area.
    pub(crate) clip: Rect,
    /// Where things have been drawn so far.
    pub(crate) layout: Layout,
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
        if self.clip.contains(place.into()) { self.buffer.cell_mut(place) } else { None }
    }

    /// Puts one character in place of all that the cell held.
    pub(crate) fn put(
        &mut self,
        x: impl Into<i32>,
        y: impl Into<i32>,
        character: char,
        style: Style,
    ) {
        let x = x.into();
        let y = y.into();
        let Some(cell) = self.cell(x, y) else { return };
        cell.reset();
        cell.set_char(character).set_style(style);
        // A wide character to the left would cover this one.
        if let Some(left) = self.cell(x - 1, y)
            && grapheme_width(left.symbol()) > 1
        {
            left.set_char(' ');
        }
    }

    /// One character of a picture. Some fonts leave a seam of background above a block, so the
    /// background gets the colour of the block's upper half.
    pub(crate) fn put_block(&mut self, x: u16, y: u16, block: char, style: Style) {
        match block {
            _ if !self.has_color() || style.bg.is_none() => self.put(x, y, block, style),
            '█' | '#' => self.put(x, y, block, Style { bg: style.fg, ..style }),
            '▀' => self.put(x, y, '▄', Style { fg: style.bg, bg: style.fg, ..style }),
            _ => self.put(x, y, block, style),
        }
    }

    /// Fills `area` with `drawing`. Tells whether that fits; if not, nothing is drawn.
    pub(crate) fn drawing(&mut self, area: Rect, drawing: &Drawing, style: Style) -> bool {
        let Some(lines) = drawing.lines(area.width.into(), area.height.into(), self.look) else {
            return false;
        };
        for (y, line) in (area.y..).zip(lines) {
            for (x, block) in (area.x..).zip(line.chars()) {
                self.put_block(x, y, block, style);
            }
        }
        true
    }

    /// Returns the column after the text. Control characters are dropped.
    ///
    /// ratatui could place the text, but it gives `ｶﾞ` three cells where a terminal gives it two.
    pub(crate) fn text(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        let area = Rect::new(x, y, width(text), 1);
        if !self.clip.contains(area.as_position()) {
            return area.right();
        }
        self.clear(area.intersection(self.clip));
        let mut left = x;
        for grapheme in text.graphemes(true) {
            let right = left.saturating_add(width(grapheme));
            if right > self.clip.right() {
                break;
            }
            if right > left {
                self.buffer[(left, y)].set_symbol(grapheme).set_style(style);
            }
            left = right;
        }
        area.right()
    }

    pub(crate) fn clear(&mut self, area: Rect) {
        self.fill(area, ' ', PLAIN);
    }

    /// Draws `text` in the middle of the top row of `area`.
    pub(crate) fn centered(&mut self, area: Rect, text: &str, style: Style) {
        let x = area.x + area.width.saturating_sub(width(text)) / 2;
        self.text(x, area.y, text, style);
    }

    pub(crate) fn right_aligned(&mut self, area: Rect, text: &str, style: Style) {
        self.text(area.right().saturating_sub(width(text)), area.y, text, style);
    }

    pub(crate) fn lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.text(row.x, row.y, line, style);
        }
    }

    pub(crate) fn centered_lines(&mut self, area: Rect, lines: &[String], style: Style) {
        for (row, line) in area.rows().zip(lines) {
            self.centered(row, line, style);
        }
    }

    /// Draws a line along the inner edge of `area`, or of the part of it that is in view.
    pub(crate) fn border(&mut self, area: Rect, stroke: Stroke, style: Style) {
        let area = area.intersection(self.clip);
        let picture = self.choose(stroke.unicode(), stroke.ascii());
        for place in area.positions() {
            let row = third(place.y, area.top(), area.bottom());
            let col = third(place.x, area.left(), area.right());
            let character = picture[row][col];
            if character != ' ' {
                self.put(place.x, place.y, character, style);
            }
        }
    }

    /// Covers `area` with an empty box, which has `footer` in its lower border.
    pub(crate) fn popup(&mut self, area: Rect, footer: &str) {
        self.clear(area);
        self.border(area, Stroke::Round, PLAIN);
        self.centered(Rect { y: area.bottom() - 1, ..area }, footer, PLAIN);
    }

    /// Centres `text` as [`Self::centered`] does, but the whole row gets the style.
    pub(crate) fn filled_row(&mut self, area: Rect, text: &str, style: Style) {
        let room = usize::from(area.width);
        self.text(area.x, area.y, &centered(&shorten(text, room), room), style);
    }

    pub(crate) fn fill(&mut self, area: Rect, character: char, style: Style) {
        for place in area.positions() {
            self.put(place.x, place.y, character, style);
        }
    }

    pub(crate) fn focus_if(&mut self, is_selected: bool, area: Rect) {
        if is_selected && self.clip.contains(area.as_position()) {
            self.layout.focus = Some((area.x, area.y));
        }
    }

    /// Makes a click on `area` mean `target`.
    pub(crate) fn clickable(&mut self, area: Rect, target: Target) {
        let area = area.intersection(self.clip);
        self.layout.clickables.push(Clickable { area, target });
    }

    pub(crate) fn choose<T>(&self, unicode: T, ascii: T) -> T {
        if self.look.charset().has_shapes() { unicode } else { ascii }
    }

    pub(crate) fn has_color(&self) -> bool {
        self.look.color() != ColorDepth::None
    }

    /// Whether paler colours and an outline can show a block. Sixteen colours have too few pale ones.
    pub(crate) fn has_light(&self) -> bool {
        self.look.charset().has_shapes()
            && matches!(self.look.color(), ColorDepth::Ansi256 | ColorDepth::TrueColor)
    }

    /// The paint's ink is the foreground, and its fill the background.
    pub(crate) fn painted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.ink)).bg(self.color(paint.fill))
    }

    /// A terminal without colour gets `otherwise`.
    pub(crate) fn painted_or(&self, paint: Paint, otherwise: Style) -> Style {
        if self.has_color() { self.painted(paint) } else { otherwise }
    }

    /// The paint's fill is the foreground, on the terminal's own background.
    pub(crate) fn tinted(&self, paint: Paint) -> Style {
        Style::new().fg(self.color(paint.fill))
    }

    fn color(&self, shade: Shade) -> Color {
        match self.look.color() {
            ColorDepth::Ansi16 => Color::Indexed(shade.ansi),
            ColorDepth::Ansi256 => Color::Indexed(shade.indexed),
            ColorDepth::TrueColor => Color::Rgb(shade.rgb.red, shade.rgb.green, shade.rgb.blue),
            _ => Color::Reset,
        }
    }
}

/// 0 for the first place of `start..end`, 2 for its last, and 1 for those between.
fn third(place: u16, start: u16, end: u16) -> usize {
    if place == start {
        0
    } else if place + 1 < end {
        1
    } else {
        2
    }
}

/// The sign before a row of a list, and the row's style.
pub(crate) fn selection(is_selected: bool) -> (char, Style) {
    if is_selected { ('>', REVERSED) } else { (' ', PLAIN) }
}

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// A place that may lie outside the window, as a piece does that is scrolled out of view.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// The size of one cell of a board, with the gap that follows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pitch {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Pitch {
    /// The smallest cell is one character and a gap.
    pub(crate) const SMALLEST: Self = Self::new(2, 1);

    pub(crate) const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The middle of the cell whose top left is `corner`.
    pub(crate) fn middle(self, corner: Point) -> Point {
        Point {
            x: corner.x + i32::from(self.width - 1) / 2,
            y: corner.y + i32::from(self.height) / 2,
        }
    }
}
