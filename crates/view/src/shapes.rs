//! The pictures of the `shapes` deck, and the others that memory draws.

use crate::drawing::Drawing;
use crate::palette::Neon::{self, Blue, Green, Orange, Pink, Red, White, Yellow};
use crate::{Charset, Look};

/// One picture of the deck. Each of its forms differs from that of every other shape.
pub(crate) struct Shape {
    /// The face that the model has for it.
    name: &'static str,
    /// What stands for it on a card of one row.
    symbol: &'static str,
    /// The same in up to three characters of ASCII.
    ascii: &'static str,
    pub(crate) color: Neon,
    pub(crate) drawing: Drawing,
}

impl Shape {
    /// The columns of the widest [`Shape::sign`].
    pub(crate) const SIGN_WIDTH: u16 = 3;

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SHAPES.iter().find(|shape| shape.name == name)
    }

    /// What stands for it where no drawing fits.
    pub(crate) fn sign(&self, look: Look) -> &'static str {
        if look.charset == Charset::Unicode { self.symbol } else { self.ascii }
    }
}

#[rustfmt::skip]
pub(crate) static TROPHY: Drawing = Drawing([
    "######### #####",
    "#.#####.# #####",
    "#.#####.# .###.",
    ".#######. ..#..",
    "...###... .###.",
    "....#....",
    "...###...",
    "..#####..",
]);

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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use model::memory::{Deck, DeckKind};

    use super::*;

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
}
