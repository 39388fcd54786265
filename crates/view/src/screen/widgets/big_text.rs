//! Digits and letters, drawn as large as an area allows.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;

/// Five rows of dots for a capital, and one below them for the tail of a `g`.
const HEIGHT: usize = 6;

#[rustfmt::skip]
const FONT: [(&str, [&str; HEIGHT]); 5] = [
    ("0123456789+-", [
        "### .#. ### ### #.# ### ### ### ### ### ... ...",
        "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ...",
        "#.# .#. ### .## ### ### ### ..# ### ### ### ###",
        "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ...",
        "### ### ### ### ..# ### ### ..# ### ### ... ...",
        "... ... ... ... ... ... ... ... ... ... ... ...",
    ]),
    ("ABCDEFGHIJKLM", [
        ".##. ###. .### ###. #### #### .### #..# ### ...# #..# #... #...#",
        "#..# #..# #... #..# #... #... #... #..# .#. ...# #.#. #... ##.##",
        "#### ###. #... #..# ###. ###. #.## #### .#. ...# ##.. #... #.#.#",
        "#..# #..# #... #..# #... #... #..# #..# .#. #..# #.#. #... #...#",
        "#..# ###. .### ###. #### #... .### #..# ### .##. #..# #### #...#",
        ".... .... .... .... .... .... .... .... ... .... .... .... .....",
    ]),
    ("NOPQRSTUVWXYZ", [
        "#...# .###. ###. .###. ###. .### ##### #...# #...# #...# #...# #...# #####",
        "##..# #...# #..# #...# #..# #... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
        "#.#.# #...# ###. #...# ###. .##. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
        "#..## #...# #... #..#. #.#. ...# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
        "#...# .###. #... .##.# #..# ###. ..#.. .###. ..#.. #...# #...# ..#.. #####",
        "..... ..... .... ..... .... .... ..... ..... ..... ..... ..... ..... .....",
    ]),
    ("abcdefghijklm", [
        "..... #... ... ...# .... .## .... #... # .# #.. #. .....",
        ".###. ###. .## .### .##. .#. .### ###. . .. #.# #. ##.#.",
        "#..#. #..# #.. #..# #### ### #..# #..# # .# ##. #. #.#.#",
        "#..#. #..# #.. #..# #... .#. .### #..# # .# #.# #. #.#.#",
        ".##.# ###. .## .### .### .#. ...# #..# # .# #.# .# #.#.#",
        "..... .... ... .... .... ... .##. .... . #. ... .. .....",
    ]),
    ("nopqrstuvwxyz", [
        ".... .... .... .... ... .... .#. .... ... ..... ... .... ....",
        "###. .##. ###. .### #.# .### ### #..# #.# #...# #.# #..# ####",
        "#..# #..# #..# #..# ##. ##.. .#. #..# #.# #.#.# .#. #..# ..#.",
        "#..# #..# ###. .### #.. ..## .#. #..# #.# #.#.# .#. .### .#..",
        "#..# .##. #... ...# #.. ###. .## .### .#. .#.#. #.# ...# ####",
        ".... .... #... ...# ... .... ... .... ... ..... ... .##. ....",
    ]),
];

/// A text as rows of dots.
pub(crate) struct BigText([String; HEIGHT]);

impl BigText {
    /// `None` if the font lacks one of its characters.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let mut rows = <[String; HEIGHT]>::default();
        for character in text.chars() {
            let (index, glyphs) =
                FONT.iter().find_map(|(names, rows)| Some((names.find(character)?, rows)))?;
            for (row, glyphs) in rows.iter_mut().zip(glyphs) {
                row.extend([if row.is_empty() { "" } else { "." }, glyphs.split(' ').nth(index)?]);
            }
        }
        Some(Self(rows))
    }

    /// Its columns at the smallest scale.
    pub(crate) fn width(&self) -> u16 {
        self.0[0].len().try_into().unwrap_or(u16::MAX)
    }

    /// The largest scale at which it fits; 0 if there is none. A dot is that many columns wide, and
    /// that many half rows high. ASCII has no half rows.
    pub(crate) fn scale(&self, canvas: &Canvas, area: Rect) -> u16 {
        let scale = (area.width / self.width().max(1)).min(area.height * 2 / HEIGHT as u16);
        canvas.choose(scale, scale - scale % 2)
    }

    /// Draws it in the middle of `area`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16, style: Style) {
        let has_tails = self.0[HEIGHT - 1].contains('#');
        let height = (HEIGHT as u16 - u16::from(!has_tails)) * scale;
        let (left, top) =
            ((area.width - self.width() * scale) / 2, (area.height * 2 - height).div_ceil(2));
        let top = canvas.choose(top, top - top % 2);
        let dot = |x: u16, half_row: u16| {
            let row = self.0.get(usize::from(half_row.checked_sub(top)? / scale))?;
            row.as_bytes().get(usize::from(x.checked_sub(left)? / scale)).copied()
        };
        for place in area.positions() {
            let (x, y) = (place.x - area.x, place.y - area.y);
            let character = match [2 * y, 2 * y + 1].map(|half_row| dot(x, half_row) == Some(b'#'))
            {
                [true, true] => canvas.choose('█', '#'),
                [true, false] => '▀',
                [false, true] => '▄',
                [false, false] => continue,
            };
            canvas.put(place.x, place.y, character, style);
        }
    }
}
