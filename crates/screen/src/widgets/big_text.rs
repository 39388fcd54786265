//! Digits and letters, drawn as large as an area allows.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;

/// Five rows of dots for a capital, and one below them for the tail of a `g`.
const HEIGHT: usize = 6;
const INK: char = '#';
const BLANK: char = '.';

/// A text as rows of dots. At scale `n`, a dot is `n` columns wide and `n` half rows high.
pub(crate) struct BigText {
    rows: [String; HEIGHT],
}

impl BigText {
    /// `None` if the font lacks one of its characters.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let mut rows = <[String; HEIGHT]>::default();
        for character in text.chars() {
            for (row, dots) in rows.iter_mut().zip(glyph(character)?) {
                if !row.is_empty() {
                    row.push(BLANK);
                }
                row.push_str(dots);
            }
        }
        Some(Self { rows })
    }

    /// The width is in columns, at scale 1.
    pub(crate) fn width(&self) -> u16 {
        self.rows[0].len().try_into().unwrap_or(u16::MAX)
    }

    /// The height is in half rows, at scale 1. The lowest counts only if a letter has a tail.
    fn height(&self) -> u16 {
        let has_tails = self.rows[HEIGHT - 1].contains(INK);
        if has_tails { HEIGHT as u16 } else { HEIGHT as u16 - 1 }
    }

    /// The largest scale at which it fits in `area`, if there is one.
    pub(crate) fn largest_scale(&self, canvas: &Canvas, area: Rect) -> Option<u16> {
        let across = area.width / self.width().max(1);
        let down = area.height * 2 / HEIGHT as u16;
        match drawable_half_rows(canvas, across.min(down)) {
            0 => None,
            scale => Some(scale),
        }
    }

    /// Draws it in the middle of `area`, which it must fit.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16, style: Style) {
        let left = (area.width - self.width() * scale) / 2;
        let spare_half_rows = area.height * 2 - self.height() * scale;
        let top = drawable_half_rows(canvas, spare_half_rows.div_ceil(2));
        let is_inked = |x: u16, half_row: u16| {
            x >= left
                && half_row >= top
                && self.has_dot((x - left) / scale, (half_row - top) / scale)
        };
        for place in area.positions() {
            let x = place.x - area.x;
            let y = place.y - area.y;
            let upper_half = is_inked(x, 2 * y);
            let lower_half = is_inked(x, 2 * y + 1);
            let character = match (upper_half, lower_half) {
                (true, true) => canvas.choose('█', '#'),
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            canvas.put_block(place.x, place.y, character, style);
        }
    }

    fn has_dot(&self, column: u16, row: u16) -> bool {
        let Some(dots) = self.rows.get(usize::from(row)) else { return false };
        dots.as_bytes().get(usize::from(column)) == Some(&(INK as u8))
    }
}

/// ASCII has no half blocks, so there a number of half rows is rounded down to whole rows.
fn drawable_half_rows(canvas: &Canvas, half_rows: u16) -> u16 {
    canvas.choose(half_rows, half_rows - half_rows % 2)
}

/// Some characters, and their glyphs side by side with a space between them.
struct Strip {
    characters: &'static str,
    rows: [&'static str; HEIGHT],
}

#[rustfmt::skip]
const FONT: [Strip; 5] = [
    Strip { characters: "0123456789+-", rows: [
        "### .#. ### ### #.# ### ### ### ### ### ... ...",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ...",
        "#.# .#. ### .## ### ### ### ..# ### ### ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ...",
        "### ### ### ### ..# ### ### ..# ### ### ... ...",
        "... ... ... ... ... ... ... ... ... ... ... ...",
    ] },
    Strip { characters: "ABCDEFGHIJKLM", rows: [
        ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
        "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
        "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
        "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
        "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
        ".... .... .... .... .... .... .... .... ... .... .... .... .....",
    ] },
    Strip { characters: "NOPQRSTUVWXYZ", rows: [
        "#...# .###. ###. .###. ###. .### ##### #...# #...# #...# #...# #...# #####",
        "##..# #...# #..# #...# #..# #... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
        "#.#.# #...# ###. #...# ###. .##. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
        "#..## #...# #... #..#. #.#. ...# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
        "#...# .###. #... .##.# #..# ###. ..#.. .###. ..#.. #...# #...# ..#.. #####",
        "..... ..... .... ..... .... .... ..... ..... ..... ..... ..... ..... .....",
    ] },
    Strip { characters: "abcdefghijklm", rows: [
        "..... #... ... ...# .... .## .... #... # .# #.. #. .....",
        ".###. ###. .## .### .##. .#. .### ###. . .. #.# #. ##.#.",
        "#..#. #..# #.. #..# #### ### #..# #..# # .# ##. #. #.#.#",
        "#..#. #..# #.. #..# #... .#. .### #..# # .# #.# #. #.#.#",
        ".##.# ###. .## .### .### .#. ...# #..# # .# #.# .# #.#.#",
        "..... .... ... .... .... ... .##. .... . #. ... .. .....",
    ] },
    Strip { characters: "nopqrstuvwxyz", rows: [
        ".... .... .... .... ... .... .#. .... ... ..... ... .... ....",
        "###. .##. ###. .### #.# .### ### #..# #.# #...# #.# #..# ####",
        "#..# #..# #..# #..# ##. ##.. .#. #..# #.# #.#.# .#. #..# ..#.",
        "#..# #..# ###. .### #.. ..## .#. #..# #.# #.#.# .#. .### .#..",
        "#..# .##. #... ...# #.. ###. .## .### .#. .#.#. #.# ...# ####",
        ".... .... #... ...# ... .... ... .... ... ..... ... .##. ....",
    ] },
];

/// The rows of dots of `character`; `None` if the font lacks it.
fn glyph(character: char) -> Option<[&'static str; HEIGHT]> {
    FONT.iter().find_map(|strip| {
        let index = strip.characters.find(character)?;
        Some(strip.rows.map(|row| row.split(' ').nth(index).unwrap_or_default()))
    })
}
