//! One cell of a SameGame board, at any scale.

use model::Piece;
use ratatui::style::Style;

use super::canvas::{Canvas, DIM, PLAIN, REVERSED};
use super::grid::Pitch;
use super::marks::Mark;
use crate::palette::Paint;

/// Twice as many columns as rows looks square.
pub(crate) const PITCHES: [Pitch; 6] = [(12, 6), (10, 5), (8, 4), (6, 3), (4, 2), (2, 1)];

/// Each colour has a shape, so that no one has to tell them apart by colour.
pub(crate) fn glyph(canvas: &Canvas, piece: Piece) -> char {
    canvas
        .choose(['●', '▲', '■', '★', '◆', '✚'].get(piece.index()).copied(), None)
        .unwrap_or(piece.letter())
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) piece: Option<Piece>,
    pub(crate) mark: Option<Mark>,
    pub(crate) cursor: bool,
    /// Whether the pieces above, to the right, and above to the right are of the same colour. The
    /// gaps towards them are filled, so that a block looks like one shape.
    pub(crate) joins: [bool; 3],
}

impl Tile {
    pub(crate) fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), pitch: Pitch) {
        let (width, height) = (i32::from(pitch.0), i32::from(pitch.1));
        let lit = self.mark.is_some_and(Mark::is_lit);
        let paint = self
            .piece
            .map(|piece| if lit { Paint::of_lit_piece(piece) } else { Paint::of_piece(piece) });
        if let Some(paint) = paint.filter(|_| canvas.has_color()) {
            self.draw_body(canvas, (x, y), (width, height), paint);
        }
        let style = match paint {
            _ if self.cursor => REVERSED,
            Some(paint) => canvas.painted(paint),
            None if self.mark.is_some() => PLAIN,
            None => DIM,
        };
        self.draw_face(canvas, (x + width / 2 - 1, y + height / 2), width > 2, style);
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
        let has_gaps = canvas.choose(width > 2, false);
        let [up, right, corner] = self.joins.map(|joins| joins || !has_gaps);
        for row in 0..height {
            for column in 0..width - i32::from(!right) {
                let is_whole = row > 0 || (up && (column < width - 1 || corner));
                let (character, style) = if is_whole { (' ', solid) } else { ('▄', half) };
                canvas.put(x + column, y + row, character, style);
            }
        }
    }

    /// The glyph, and the characters beside it that show a mark without the help of colour.
    fn draw_face(self, canvas: &mut Canvas, (x, y): (i32, i32), is_wide: bool, style: Style) {
        let face = self.piece.map_or(canvas.choose('·', '.'), |piece| glyph(canvas, piece));
        canvas.put(x, y, face, style);
        let sides = if self.cursor { Some(['[', ']', '<']) } else { self.mark.map(Mark::sides) };
        match sides {
            Some([left, right, _]) if is_wide => {
                canvas.put(x - 1, y, left, style);
                canvas.put(x + 1, y, right, style);
            }
            Some([.., alone]) => canvas.put(x + 1, y, alone, style),
            None => {}
        }
    }
}
