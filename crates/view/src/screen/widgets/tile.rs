//! One cell of a SameGame board, at any scale.

use model::Piece;
use ratatui::style::Style;

use super::canvas::{Canvas, DIM, PLAIN, REVERSED};
use super::grid::Pitch;
use super::marks::Mark;
use crate::Theme;
use crate::palette::Paint;

/// Twice as many columns as rows looks square. Three columns put the shape in the middle.
pub(crate) const PITCHES: [Pitch; 7] = [(12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (3, 1), (2, 1)];

/// Each colour has a shape, so that no one has to tell them apart by colour.
pub(super) const SHAPES: [char; 6] = ['●', '▲', '■', '★', '◆', '✚'];

fn glyph(canvas: &Canvas, piece: Piece) -> char {
    let shape = SHAPES.get(piece.index()).copied();
    canvas.choose(shape, None).filter(|_| canvas.theme != Theme::Letters).unwrap_or(piece.letter())
}

/// What stands on a piece, and in which colours.
fn face(canvas: &Canvas, piece: Piece, is_lit: bool) -> (char, Paint) {
    match canvas.theme {
        _ if is_lit => (glyph(canvas, piece), Paint::of_lit_piece(piece)),
        Theme::Plain if canvas.has_color() => (' ', Paint::of_piece(piece)),
        Theme::Tone => (glyph(canvas, piece), Paint::tone_on_tone(piece)),
        _ => (glyph(canvas, piece), Paint::of_piece(piece)),
    }
}

/// A piece in a line of text. Returns the column after it.
pub(crate) fn swatch(canvas: &mut Canvas, x: u16, y: u16, piece: Piece) -> u16 {
    let (glyph, paint) = face(canvas, piece, false);
    canvas.text(x, y, &format!(" {glyph} "), canvas.painted(paint))
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) piece: Option<Piece>,
    pub(crate) is_lit: bool,
    pub(crate) mark: Option<Mark>,
    /// Whether the pieces above, to the right, and above to the right are of the same colour. The
    /// gaps towards them are filled, so that a block looks like one shape.
    pub(crate) joins: [bool; 3],
}

impl Tile {
    pub(crate) fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), pitch: Pitch) {
        let (width, height) = (i32::from(pitch.0), i32::from(pitch.1));
        let face = self.piece.map(|piece| face(canvas, piece, self.is_lit));
        if let Some((_, paint)) = face.filter(|_| canvas.has_color()) {
            self.draw_body(canvas, (x, y), (width, height), paint);
        }
        let (glyph, style) = match face {
            Some((glyph, paint)) => (glyph, canvas.painted(paint)),
            None => (canvas.choose('·', '.'), if self.mark.is_some() { PLAIN } else { DIM }),
        };
        let middle = (x + (width - 1) / 2, y + height / 2);
        canvas.put(middle.0, middle.1, glyph, style);
        self.draw_mark(canvas, middle, width > 2, style);
    }

    fn draw_body(
        self,
        canvas: &mut Canvas,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        paint: Paint,
    ) {
        let (solid, half) = (canvas.painted(paint), canvas.tinted(paint));
        // The gaps are the last column and the upper half of the first row.
        let has_gaps = canvas.choose(height > 1, false);
        let [up, right, corner] = self.joins.map(|joins| joins || !has_gaps);
        for row in 0..height {
            for column in 0..width - i32::from(!right) {
                let is_whole = row > 0 || (up && (column < width - 1 || corner));
                let (character, style) = if is_whole { (' ', solid) } else { ('▄', half) };
                canvas.put(x + column, y + row, character, style);
            }
        }
    }

    /// The characters beside the glyph. A lit piece needs them only where light cannot show it.
    fn draw_mark(self, canvas: &mut Canvas, (x, y): (i32, i32), is_wide: bool, style: Style) {
        let ([left, right, alone], style) = match self.mark {
            Some(mark) => (mark.sides(), REVERSED),
            None if self.is_lit && !canvas.has_light() => (['(', ')', '*'], style),
            None => return,
        };
        if is_wide {
            canvas.put(x - 1, y, left, style);
        }
        canvas.put(x + 1, y, if is_wide { right } else { alone }, style);
    }
}
