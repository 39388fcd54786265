//! One cell of a SameGame board at any scale, and the signs that single it out.

use model::Piece;
use ratatui::style::Style;
use records::settings::Theme;
use scene::Mark;
use view::palette::Paint;

use super::canvas::{Canvas, DIM, PLAIN, Pitch, Point, REVERSED};

/// Twice as many columns as rows looks square. Three columns put the shape in the middle.
pub(crate) const PITCHES: [Pitch; 7] = [
    Pitch::new(12, 6),
    Pitch::new(10, 5),
    Pitch::new(8, 4),
    Pitch::new(6, 3),
    Pitch::new(4, 2),
    Pitch::new(3, 1),
    Pitch::SMALLEST,
];

/// Each colour has a shape, so that no one has to tell them apart by colour.
pub(crate) const SHAPES: [char; 6] = ['●', '▲', '■', '★', '◆', '✚'];

/// The columns of a [`swatch`], and of the smallest tile with a sign on each side of its glyph.
pub(crate) const SWATCH_WIDTH: u16 = 3;

/// What shows that a piece is lit where its colour cannot.
const LIT_SIGNS: Signs = Signs { left: '(', right: ')', alone: '*' };

#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    pub(crate) piece: Option<Piece>,
    pub(crate) is_lit: bool,
    /// A piece that is both dark and lit is drawn dark.
    pub(crate) is_dark: bool,
    pub(crate) mark: Option<Mark>,
    pub(crate) joins: Joins,
}

impl Tile {
    pub(crate) fn draw(self, canvas: &mut Canvas, corner: Point, pitch: Pitch) {
        let middle = pitch.middle(corner);
        let style = match self.piece {
            Some(piece) => self.draw_piece(canvas, corner, pitch, piece),
            None => self.draw_empty(canvas, middle),
        };
        if self.mark == Some(Mark::SpokenOf) && canvas.has_color() {
            // In the piece's own ink, the one that is left at the end would be overlooked.
            canvas.put(middle.x + 1, middle.y, Signs::of(Mark::SpokenOf).alone, REVERSED);
        } else if let Some(mark) = self.mark {
            // These marks cover many cells, which must still be read as pieces.
            let is_faint = matches!(mark, Mark::Played | Mark::SpokenOf);
            let style = if is_faint { style.bold() } else { REVERSED };
            draw_signs(canvas, middle, pitch, Signs::of(mark), style);
        } else if self.is_lit && !canvas.has_light() {
            draw_signs(canvas, middle, pitch, LIT_SIGNS, style);
        }
    }

    /// Returns the style of its dot.
    fn draw_empty(self, canvas: &mut Canvas, middle: Point) -> Style {
        let style = if self.mark.is_some() { PLAIN } else { DIM };
        canvas.put(middle.x, middle.y, canvas.choose('·', '.'), style);
        style
    }

    /// Returns the style of its glyph.
    fn draw_piece(self, canvas: &mut Canvas, corner: Point, pitch: Pitch, piece: Piece) -> Style {
        let face = if self.is_dark {
            Face { glyph: glyph(canvas, piece), paint: Paint::of_dark_piece(piece) }
        } else if self.is_lit {
            Face::of_lit(canvas, piece)
        } else {
            Face::of(canvas, piece)
        };
        if canvas.has_color() {
            self.draw_body(canvas, corner, pitch, face.paint);
        }
        let middle = pitch.middle(corner);
        let style = canvas.painted(face.paint);
        canvas.put(middle.x, middle.y, face.glyph, style);
        style
    }

    /// The gaps are the last column and the upper half of the first row:
    ///
    /// ```text
    /// alone    joins up    joins right
    /// ▄▄▄·     ███·        ▄▄▄▄
    /// ███·     ███·        ████
    /// ```
    fn draw_body(self, canvas: &mut Canvas, corner: Point, pitch: Pitch, paint: Paint) {
        // A tile of one row has no room for gaps, and ASCII has no half rows.
        let has_gaps = pitch.height > 1 && canvas.look.charset().has_shapes();
        let joins = if has_gaps { self.joins } else { Joins::ALL };
        let gap_column = i32::from(pitch.width) - 1;
        let columns = if joins.right { gap_column + 1 } else { gap_column };
        let solid = canvas.painted(paint);
        let lower_half = canvas.tinted(paint);
        for row in 0..i32::from(pitch.height) {
            for column in 0..columns {
                // Where the two gaps cross, all four pieces around must be alike.
                let joins_up = joins.up && (column < gap_column || joins.up_right);
                let x = corner.x + column;
                let y = corner.y + row;
                if row > 0 || joins_up {
                    canvas.put(x, y, ' ', solid);
                } else {
                    canvas.put(x, y, '▄', lower_half);
                }
            }
        }
    }
}

fn draw_signs(canvas: &mut Canvas, middle: Point, pitch: Pitch, signs: Signs, style: Style) {
    if pitch.width >= SWATCH_WIDTH {
        canvas.put(middle.x - 1, middle.y, signs.left, style);
        canvas.put(middle.x + 1, middle.y, signs.right, style);
    } else {
        canvas.put(middle.x + 1, middle.y, signs.alone, style);
    }
}

/// Draws a piece in a line of text. Returns the column after it.
pub(crate) fn swatch(canvas: &mut Canvas, x: u16, y: u16, piece: Piece) -> u16 {
    let face = Face::of(canvas, piece);
    canvas.text(x, y, &format!(" {} ", face.glyph), canvas.painted(face.paint))
}

/// What stands on a piece, and in which colours.
#[derive(Clone, Copy)]
struct Face {
    glyph: char,
    paint: Paint,
}

impl Face {
    fn of(canvas: &Canvas, piece: Piece) -> Self {
        let glyph = glyph(canvas, piece);
        match canvas.theme {
            Theme::Plain if canvas.has_color() => {
                Self { glyph: ' ', paint: Paint::of_piece(piece) }
            }
            Theme::Tone => Self { glyph, paint: Paint::tone_on_tone(piece) },
            _ => Self { glyph, paint: Paint::of_piece(piece) },
        }
    }

    /// A lit piece has its glyph in every theme.
    fn of_lit(canvas: &Canvas, piece: Piece) -> Self {
        Self { glyph: glyph(canvas, piece), paint: Paint::of_lit_piece(piece) }
    }
}

/// The shape of a piece, or its letter where there are no shapes or the theme has none.
fn glyph(canvas: &Canvas, piece: Piece) -> char {
    let uses_shapes = canvas.look.charset().has_shapes() && canvas.theme != Theme::Letters;
    match SHAPES.get(piece.index()) {
        Some(&shape) if uses_shapes => shape,
        _ => piece.letter(),
    }
}

/// Which neighbours have the colour of a piece. The gaps towards them are filled, so that a block
/// looks like one shape.
#[derive(Clone, Copy, Default)]
pub(crate) struct Joins {
    pub(crate) up: bool,
    pub(crate) right: bool,
    pub(crate) up_right: bool,
}

impl Joins {
    const ALL: Self = Self { up: true, right: true, up_right: true };
}

/// What stands beside the glyph of a piece.
#[derive(Clone, Copy)]
struct Signs {
    left: char,
    right: char,
    /// The smallest tile has room for only this one, after its glyph.
    alone: char,
}

impl Signs {
    fn of(mark: Mark) -> Self {
        match mark {
            Mark::Cursor => Self { left: '[', right: ']', alone: '<' },
            Mark::Source => Self { left: '<', right: '>', alone: '#' },
            Mark::Hint => Self { left: '!', right: '!', alone: '!' },
            Mark::Played => Self { left: 'x', right: 'x', alone: 'x' },
            Mark::SpokenOf => Self { left: ' ', right: '+', alone: '+' },
        }
    }
}
