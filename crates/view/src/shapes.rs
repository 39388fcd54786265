//! The pictures of the `shapes` deck, and the others that memory draws.

use crate::palette::Neon;
use crate::palette::Neon::{Blue, Green, Orange, Pink, Red, White, Yellow};
use crate::{Charset, Look};

/// One picture of the deck. Each of its forms differs from that of every other shape.
#[derive(Debug)]
pub struct Shape {
    /// The face that the model has for it.
    name: &'static str,
    /// What stands for it on a card of one row.
    symbol: &'static str,
    /// The same in up to three characters of ASCII.
    ascii: &'static str,
    pub(crate) color: Neon,
    /// Its picture.
    pub drawing: Drawing,
}

impl Shape {
    /// The columns of the widest [`Shape::sign`].
    pub const SIGN_WIDTH: u16 = 3;

    /// The shape that a card of the deck names.
    pub fn named(name: &str) -> Option<&'static Self> {
        SHAPES.iter().find(|shape| shape.name == name)
    }

    /// What stands for it where no drawing fits.
    pub fn sign(&self, look: Look) -> &'static str {
        if look.charset() == Charset::Unicode { self.symbol } else { self.ascii }
    }
}

#[rustfmt::skip]
/// For the winner of a contest.
pub static TROPHY: Drawing = Drawing([
    "######### #####",
    "#.#####.# #####",
    "#.#####.# .###.",
    ".#######. ..#..",
    "...###... .###.",
    "....#....",
    "...###...",
    "..#####..",
]);

/// One player's mark. None is also a card of the deck.
pub(crate) struct Mark {
    pub(crate) symbol: char,
    pub(crate) ascii: char,
    pub(crate) drawing: Drawing,
}

/// A sun, a flash, waves, an X, a fork and stripes.
#[rustfmt::skip]
pub(crate) static MARKS: [Mark; model::memory::Players::MAX] = [
    Mark { symbol: '☼', ascii: '@', drawing: Drawing([
        "#...#...# #.#.#",
        ".#.....#. .###.",
        "...###... ##.##",
        "#.#####.# .###.",
        "..#####.. #.#.#",
        "...###...",
        ".#.....#.",
        "#...#...#",
    ]) },
    Mark { symbol: 'ϟ', ascii: 'Z', drawing: Drawing([
        "....####. ..##.",
        "...####.. .##..",
        "..####... ####.",
        ".#######. ..#..",
        "....###.. .#...",
        "...###...",
        "..##.....",
        ".#.......",
    ]) },
    Mark { symbol: '≈', ascii: '~', drawing: Drawing([
        ".##...##. .#...",
        "#..#.#..# #.#.#",
        "....#.... ...#.",
        "......... .#...",
        ".##...##. #.#.#",
        "#..#.#..#",
        "....#....",
        ".........",
    ]) },
    Mark { symbol: '⊗', ascii: '%', drawing: Drawing([
        "##.....## #...#",
        "###...### .#.#.",
        ".###.###. ..#..",
        "..#####.. .#.#.",
        "..#####.. #...#",
        ".###.###.",
        "###...###",
        "##.....##",
    ]) },
    Mark { symbol: 'Ψ', ascii: 'Y', drawing: Drawing([
        "#...#...# #.#.#",
        "#...#...# #.#.#",
        "#...#...# .###.",
        "##..#..## ..#..",
        ".#######. ..#..",
        "....#....",
        "....#....",
        "....#....",
    ]) },
    Mark { symbol: '≡', ascii: '=', drawing: Drawing([
        "######### #####",
        "######### .....",
        "......... #####",
        "######### .....",
        "######### #####",
        ".........",
        "#########",
        "#########",
    ]) },
];

#[rustfmt::skip]
static SHAPES: [Shape; 24] = [
    Shape { name: "circle", symbol: "●", ascii: "( )", color: Red, drawing: Drawing([
        "..#####.. .###.",
        ".#######. #####",
        "######### #####",
        "######### #####",
        "######### .###.",
        "#########",
        ".#######.",
        "..#####..",
    ]) },
    Shape { name: "square", symbol: "□", ascii: "[ ]", color: Blue, drawing: Drawing([
        "######### #####",
        "######### #...#",
        "##.....## #...#",
        "##.....## #...#",
        "##.....## #####",
        "##.....##",
        "#########",
        "#########",
    ]) },
    Shape { name: "triangle", symbol: "▲", ascii: "/_\\", color: Green, drawing: Drawing([
        "....#.... ..#..",
        "...###... ..#..",
        "...###... .###.",
        "..#####.. .###.",
        "..#####.. #####",
        ".#######.",
        ".#######.",
        "#########",
    ]) },
    Shape { name: "heart", symbol: "♥", ascii: "<3", color: Pink, drawing: Drawing([
        ".##...##. ##.##",
        "####.#### #####",
        "######### #####",
        "######### .###.",
        ".#######. ..#..",
        "..#####..",
        "...###...",
        "....#....",
    ]) },
    Shape { name: "star", symbol: "★", ascii: "*", color: Yellow, drawing: Drawing([
        "....#.... ..#..",
        "...###... #####",
        "######### .###.",
        ".#######. .#.#.",
        "..#####.. #...#",
        "..#####..",
        ".###.###.",
        ".##...##.",
    ]) },
    Shape { name: "diamond", symbol: "◇", ascii: "< >", color: Blue, drawing: Drawing([
        "....#.... ..#..",
        "...###... .#.#.",
        "..##.##.. #...#",
        ".##...##. .#.#.",
        ".##...##. ..#..",
        "..##.##..",
        "...###...",
        "....#....",
    ]) },
    Shape { name: "cross", symbol: "✚", ascii: "+", color: Green, drawing: Drawing([
        "...###... ..#..",
        "...###... ..#..",
        "...###... #####",
        "######### ..#..",
        "######### ..#..",
        "...###...",
        "...###...",
        "...###...",
    ]) },
    Shape { name: "moon", symbol: "☾", ascii: "(", color: Yellow, drawing: Drawing([
        "...####.. .###.",
        ".####.... ##...",
        "####..... ##...",
        "####..... ##...",
        "####..... .###.",
        "#####...#",
        ".#######.",
        "...####..",
    ]) },
    Shape { name: "house", symbol: "⌂", ascii: "|^|", color: Orange, drawing: Drawing([
        "....#.... ..#..",
        "...###... .###.",
        "..#####.. #####",
        ".#######. ##.##",
        "######### ##.##",
        ".##...##.",
        ".##...##.",
        ".##...##.",
    ]) },
    Shape { name: "tree", symbol: "♣", ascii: "/|\\", color: Green, drawing: Drawing([
        "...###... .###.",
        ".#######. #####",
        "######### .###.",
        "######### ..#..",
        ".#######. ..#..",
        "...###...",
        "...###...",
        "..#####..",
    ]) },
    Shape { name: "fish", symbol: "∝", ascii: "><>", color: Orange, drawing: Drawing([
        "......... .....",
        "....###.. #.##.",
        "#..#####. #####",
        "######.## #.##.",
        "######### .....",
        "#..#####.",
        "....###..",
        ".........",
    ]) },
    Shape { name: "boat", symbol: "⊥", ascii: "\\_/", color: White, drawing: Drawing([
        "....#.... ..#..",
        "....##... ..##.",
        "....###.. ..#..",
        "....####. #####",
        "....#.... .###.",
        "#########",
        ".#######.",
        "..#####..",
    ]) },
    Shape { name: "smile", symbol: "☺", ascii: ":)", color: Yellow, drawing: Drawing([
        ".##...##. .#.#.",
        ".##...##. .#.#.",
        ".##...##. .....",
        "......... #...#",
        "#.......# .###.",
        "##.....##",
        ".#######.",
        "..#####..",
    ]) },
    Shape { name: "key", symbol: "¬", ascii: "o-m", color: Orange, drawing: Drawing([
        "......... .....",
        ".###..... ##...",
        "#####.... #####",
        "##.###### ##..#",
        "##.###### .....",
        "#####.#.#",
        ".###..#.#",
        ".........",
    ]) },
    Shape { name: "flag", symbol: "►", ascii: "|>", color: Red, drawing: Drawing([
        "######### #####",
        "########. ####.",
        "#######.. #####",
        "########. #....",
        "######### #....",
        "#........",
        "#........",
        "#........",
    ]) },
    Shape { name: "arrow", symbol: "→", ascii: "->", color: White, drawing: Drawing([
        ".....#... ..#..",
        ".....##.. ...#.",
        ".....###. #####",
        "######### ...#.",
        "######### ..#..",
        ".....###.",
        ".....##..",
        ".....#...",
    ]) },
    Shape { name: "crown", symbol: "Ш", ascii: "VVV", color: Yellow, drawing: Drawing([
        "#...#...# #.#.#",
        "#...#...# #.#.#",
        "##.###.## #####",
        "######### #####",
        "######### .....",
        "#########",
        ".........",
        "#########",
    ]) },
    Shape { name: "umbrella", symbol: "☂", ascii: "T", color: Pink, drawing: Drawing([
        "...###... .###.",
        ".#######. #####",
        "######### ..#..",
        "######### ..#..",
        "....#.... .##..",
        "....#....",
        "..#.#....",
        "..###....",
    ]) },
    Shape { name: "note", symbol: "♫", ascii: "dd", color: Blue, drawing: Drawing([
        "..####### .####",
        "..####### .#..#",
        "..#.....# .#..#",
        "..#.....# ##.##",
        "..#.....# ##.##",
        "###...###",
        "###...###",
        "###...###",
    ]) },
    Shape { name: "ladder", symbol: "#", ascii: "|=|", color: Orange, drawing: Drawing([
        ".##...##. #...#",
        ".#######. #####",
        ".##...##. #...#",
        ".#######. #####",
        ".##...##. #...#",
        ".#######.",
        ".##...##.",
        ".##...##.",
    ]) },
    Shape { name: "butterfly", symbol: "∞", ascii: "}{", color: Pink, drawing: Drawing([
        "###...### ##.##",
        "####.#### ##.##",
        "####.#### ..#..",
        ".#######. ##.##",
        "..#####.. ##.##",
        ".#######.",
        "####.####",
        ".##...##.",
    ]) },
    Shape { name: "car", symbol: "Ω", ascii: "o=o", color: Red, drawing: Drawing([
        "......... .....",
        "..#####.. .###.",
        "..#.#.#.. #####",
        "######### #####",
        "######### .#.#.",
        "#########",
        ".##...##.",
        ".##...##.",
    ]) },
    Shape { name: "ghost", symbol: "Ö", ascii: "(\")", color: White, drawing: Drawing([
        "..#####.. .###.",
        ".#######. #.#.#",
        "##..#..## #####",
        "##..#..## #####",
        "######### #.#.#",
        "#########",
        "#########",
        "##.###.##",
    ]) },
    Shape { name: "cat", symbol: "ω", ascii: "^.^", color: Blue, drawing: Drawing([
        "##.....## #...#",
        "###...### #####",
        "######### #.#.#",
        "##.###.## #####",
        "##.###.## .###.",
        "####.####",
        ".#######.",
        "..#####..",
    ]) },
];

const INK: u8 = b'#';

/// A picture in two sizes, side by side: 9×8 dots, and after a space 5×5.
#[derive(Debug)]
pub struct Drawing([&'static str; 8]);

/// One of the two sizes.
struct Dots {
    rows: Vec<&'static str>,
}

/// The place of a picture in its room, in pixels. A pixel is one column wide and half a row high,
/// which is about square.
struct Placement {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Drawing {
    /// It in the middle of `rows` lines of `cols` columns, as large as fits; `None` if it does not.
    pub fn lines(&self, cols: usize, rows: usize, look: Look) -> Option<Vec<String>> {
        let has_half_blocks = look.charset().has_shapes();
        for dots in [self.dots(0), self.dots(1)] {
            let Some(place) = dots.place(cols, rows, has_half_blocks) else { continue };
            let character = |x, row| {
                let upper = dots.is_inked(&place, x, 2 * row);
                let lower = dots.is_inked(&place, x, 2 * row + 1);
                block(upper, lower, has_half_blocks)
            };
            let line = |row| (0..cols).map(|x| character(x, row)).collect();
            return Some((0..rows).map(line).collect());
        }
        None
    }

    /// The picture that is this many from the left.
    fn dots(&self, index: usize) -> Dots {
        Dots { rows: self.0.iter().filter_map(|row| row.split(' ').nth(index)).collect() }
    }
}

impl Dots {
    fn width(&self) -> usize {
        self.rows[0].len()
    }

    fn height(&self) -> usize {
        self.rows.len()
    }

    fn place(&self, cols: usize, rows: usize, has_half_blocks: bool) -> Option<Placement> {
        // The side of a dot is counted in half pixels. Without half blocks, it takes whole rows.
        let (smallest, step) = if has_half_blocks { (2, 1) } else { (4, 4) };
        let largest_in = |width: usize, height: usize| {
            (2 * width / self.width()).min(2 * height / self.height())
        };
        if largest_in(cols, 2 * rows) < smallest {
            return None;
        }
        // It grows only as far as leaves a pixel free on every side.
        let side = (largest_in(cols - 2, 2 * rows - 2) / step * step).max(smallest);
        let width = (self.width() * side).div_ceil(2);
        let height = (self.height() * side).div_ceil(2);
        let top = (2 * rows - height).div_ceil(2);
        let top = if has_half_blocks { top } else { top - top % 2 };
        Some(Placement { left: (cols - width) / 2, top, width, height })
    }

    /// A pixel is a blend of the four dots around it, so that an enlarged picture has no big steps.
    fn is_inked(&self, place: &Placement, x: usize, y: usize) -> bool {
        let across = in_dots(x as f32 - place.left as f32, place.width, self.width());
        let down = in_dots(y as f32 - place.top as f32, place.height, self.height());
        let mut ink = 0.0;
        for col in [across.floor(), across.floor() + 1.0] {
            for row in [down.floor(), down.floor() + 1.0] {
                if self.has_dot(col, row) {
                    ink += (1.0 - (across - col).abs()) * (1.0 - (down - row).abs());
                }
            }
        }
        // A little under a half, so that rounding cannot make the two sides of a picture differ.
        ink > 0.49
    }

    fn has_dot(&self, col: f32, row: f32) -> bool {
        if col < 0.0 || row < 0.0 {
            return false;
        }
        let Some(dots) = self.rows.get(row as usize) else { return false };
        dots.as_bytes().get(col as usize) == Some(&INK)
    }
}

/// Where the middle of a pixel is among the dots, whose middles are at 0, 1, 2 and so on.
fn in_dots(pixel: f32, pixels: usize, dots: usize) -> f32 {
    (pixel + 0.5) * dots as f32 / pixels as f32 - 0.5
}

/// The character for two pixels, one above the other.
fn block(upper: bool, lower: bool, has_half_blocks: bool) -> char {
    match (upper, lower) {
        (false, false) => ' ',
        _ if !has_half_blocks => '#',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Look;
    use model::memory::{Deck, DeckKind};
    use std::collections::HashSet;

    #[test]
    fn every_face_of_the_deck_has_a_shape() {
        let faces: Vec<_> = Deck::built_in(DeckKind::Shapes).iter().map(|[face, _]| face).collect();
        assert_eq!(faces, SHAPES.each_ref().map(|shape| shape.name));
    }

    #[test]
    fn the_shapes_differ_without_color_at_every_size() {
        for charset in [Charset::Unicode, Charset::Console, Charset::Ascii] {
            let look = Look::default().with_charset(charset);
            let signs: HashSet<_> = SHAPES.iter().map(|shape| shape.sign(look)).collect();
            assert_eq!(signs.len(), SHAPES.len());
            for rows in 1..=14 {
                let drawn = |shape: &Shape| shape.drawing.lines(2 * rows + 1, rows, look);
                let drawings: HashSet<_> = SHAPES.iter().filter_map(drawn).collect();
                let fits = rows >= if charset == Charset::Ascii { 5 } else { 3 };
                assert_eq!(drawings.len(), if fits { SHAPES.len() } else { 0 }, "{rows} rows");
            }
        }
    }

    #[test]
    fn a_drawing_takes_the_larger_size_where_that_fits() {
        let heart = &Shape::named("heart").unwrap().drawing;
        let drawn = |cols, rows| heart.lines(cols, rows, Look::default());
        assert_eq!(drawn(9, 4).unwrap(), ["▄██▄ ▄██▄", "█████████", " ▀█████▀ ", "   ▀█▀   "]);
        assert_eq!(drawn(5, 3).unwrap(), ["▄▄ ▄▄", "█████", " ▀█▀ "]);
        assert_eq!(drawn(4, 3), None);
        assert_eq!(drawn(0, 0), None);
    }

    #[test]
    fn no_player_s_mark_is_a_card() {
        for (mark, shape) in
            MARKS.iter().flat_map(|mark| SHAPES.iter().map(move |shape| (mark, shape)))
        {
            assert_ne!(mark.symbol.to_string(), shape.symbol);
            assert_ne!(mark.ascii.to_string(), shape.ascii);
            assert_ne!(mark.drawing.0, shape.drawing.0);
        }
    }
}
