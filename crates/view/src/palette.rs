//! The colours of pieces and cards.
//!
//! They are Okabe and Ito's palette for colour-blind readers, with a redder red. Each is used as a
//! background under its own ink, so it reads the same on a light and a dark theme.

use model::Piece;
use owo_colors::{AnsiColors, DynColors};

use crate::ColorDepth;

/// A true colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Rgb {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Rgb {
    /// From 0 for black to 1 for white, with the weights that contrast ratios are defined by.
    fn luminance(self) -> f32 {
        let linear = |channel: u8| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(self.red) + 0.7152 * linear(self.green) + 0.0722 * linear(self.blue)
    }
}

/// One colour at each depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    /// Its true colour.
    pub rgb: Rgb,
    /// Its number among the 256 colours.
    pub indexed: u8,
    /// Its number among the 16 basic colours.
    pub ansi: u8,
}

impl Shade {
    /// The colour for line mode; `None` if the output takes no colour codes.
    fn at_depth(self, depth: ColorDepth) -> Option<DynColors> {
        match depth {
            ColorDepth::None => None,
            ColorDepth::Ansi16 => Some(indexed(self.ansi)),
            ColorDepth::Ansi256 => Some(indexed(self.indexed)),
            ColorDepth::TrueColor => {
                Some(DynColors::Rgb(self.rgb.red, self.rgb.green, self.rgb.blue))
            }
        }
    }
}

const fn shade(rgb: u32, indexed: u8, ansi: u8) -> Shade {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Shade { rgb: Rgb { red, green, blue }, indexed, ansi }
}

const BLACK: Shade = shade(0x000000, 16, 0);
const WHITE: Shade = shade(0xffffff, 231, 15);

/// Above this luminance, black ink has more contrast than white.
const LIGHT_FILL: f32 = 0.18;

/// The 256 colours hold a cube of 6 levels each of red, green and blue, after the 16 basic ones.
const CUBE_START: u8 = 16;
const CUBE_LEVELS: u8 = 6;
const CUBE_COLORS: usize = 216;
/// It shares no factor with 216, so no colour comes twice, and neighbours are far apart.
const CUBE_STRIDE: usize = 61;

/// A background and the ink that is readable on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// The background.
    pub fill: Shade,
    /// The text.
    pub ink: Shade,
}

/// The six pieces in their order, and two more colours for cards.
const PAINTS: [Paint; 8] = [
    // The basic red is darker than ours, so it takes white ink.
    Paint { fill: shade(0xe24a2b, 166, 1), ink: Shade { ansi: WHITE.ansi, ..BLACK } },
    Paint { fill: shade(0x009e73, 36, 2), ink: BLACK },
    Paint { fill: shade(0x0072b2, 25, 4), ink: WHITE },
    Paint { fill: shade(0xf0e442, 227, 11), ink: BLACK },
    Paint { fill: shade(0xcc79a7, 176, 13), ink: BLACK },
    Paint { fill: shade(0x56b4e9, 117, 14), ink: BLACK },
    Paint { fill: shade(0xe69f00, 214, 3), ink: BLACK },
    Paint { fill: shade(0xbbbbbb, 250, 7), ink: BLACK },
];

/// The six pieces again, paler, for the blocks of a preview. The yellow must still show on white.
const LIT: [Shade; 6] = [
    shade(0xffc2b0, 217, 9),
    shade(0xa5f0d6, 158, 10),
    shade(0xb0d6f7, 153, 12),
    shade(0xfff59a, 228, 11),
    shade(0xfad5ea, 225, 13),
    shade(0xcdefff, 195, 14),
];

/// The six pieces again, darker, for their shapes.
const TONES: [Shade; 6] = [
    shade(0x9c2f18, 124, 9),
    shade(0x006a4c, 29, 10),
    shade(0x004770, 18, 12),
    shade(0xb0a41e, 142, 3),
    shade(0x935077, 132, 5),
    shade(0x2f7fae, 67, 6),
];

/// The players' colours, as indices into the paints: orange, green, purple, sky blue, red and yellow.
/// The darker blue is left to the backs of the cards.
const PLAYER_PAINTS: [usize; 6] = [6, 1, 4, 5, 0, 3];

/// The colour of a picture, which is bright on a dark card.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Neon {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Pink,
    White,
}

impl Paint {
    /// The orange of an earned star, which no piece has.
    pub const GOLD: Self = PAINTS[6];

    /// For a card whose colour must not give its partner away.
    pub(crate) const PAPER: Self = Self { fill: shade(0xf3e3b5, 223, 7), ink: BLACK };

    /// The same for a card that is known to have the back of its pair.
    pub(crate) const TINTED_PAPER: Self = Self { fill: shade(0xf5cdec, 225, 13), ink: BLACK };
    /// The two patterns of a card that lies face down.
    pub(crate) const LATTICE: Self =
        Self { fill: shade(0x1d4e9e, 25, 4), ink: shade(0x8fb8f5, 111, 14) };
    pub(crate) const WAVES: Self =
        Self { fill: shade(0x7b2d6e, 90, 5), ink: shade(0xe3a1d6, 218, 15) };

    pub(crate) fn of_player(player: usize) -> Self {
        PAINTS[PLAYER_PAINTS[player]]
    }

    pub(crate) fn of_picture(color: Neon) -> Self {
        let ink = match color {
            Neon::Red => shade(0xff5c4d, 203, 9),
            Neon::Orange => shade(0xffa630, 214, 3),
            Neon::Yellow => shade(0xffe94d, 227, 11),
            Neon::Green => shade(0x4ce08a, 84, 10),
            Neon::Blue => shade(0x62c8ff, 81, 14),
            Neon::Pink => shade(0xff8fcf, 212, 13),
            Neon::White => WHITE,
        };
        Self { fill: shade(0x2c2f45, 236, 0), ink }
    }

    /// A piece that the previewed move would touch.
    pub fn of_lit_piece(piece: Piece) -> Self {
        Self { fill: LIT[piece.index() % LIT.len()], ink: BLACK }
    }

    /// A piece of the move that was played in a reviewed game.
    pub fn of_dark_piece(piece: Piece) -> Self {
        Self { fill: TONES[piece.index() % TONES.len()], ink: WHITE }
    }

    /// A piece with ink of a darker tone of its own colour.
    pub fn tone_on_tone(piece: Piece) -> Self {
        Self { ink: TONES[piece.index() % TONES.len()], ..Self::of_piece(piece) }
    }

    /// A piece with black or white ink.
    pub fn of_piece(piece: Piece) -> Self {
        PAINTS[piece.index() % PAINTS.len()]
    }

    /// The colour of the deck's `index`th value. Past the palette, it walks the 256-colour cube.
    pub(crate) fn of_card(index: usize) -> Self {
        let base = PAINTS[index % PAINTS.len()];
        if index < PAINTS.len() {
            return base;
        }
        let place = (index * CUBE_STRIDE % CUBE_COLORS) as u8;
        let rgb = cube_color(place);
        let ink = if rgb.luminance() > LIGHT_FILL { BLACK } else { WHITE };
        // Sixteen colours have no cube, so there the palette repeats.
        Self {
            fill: Shade { rgb, indexed: CUBE_START + place, ansi: base.fill.ansi },
            ink: Shade { ansi: base.ink.ansi, ..ink },
        }
    }

    /// `text` in these colours, for line mode.
    pub(crate) fn apply(self, text: &str, depth: ColorDepth) -> String {
        let Some(ink) = self.ink.at_depth(depth) else { return text.into() };
        let Some(fill) = self.fill.at_depth(depth) else { return text.into() };
        owo_colors::Style::new().color(ink).on_color(fill).style(text).to_string()
    }
}

/// The colour that xterm shows for a place in the cube, whose digits in base 6 are the levels.
fn cube_color(place: u8) -> Rgb {
    let intensity = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    Rgb {
        red: intensity(place / CUBE_LEVELS / CUBE_LEVELS),
        green: intensity(place / CUBE_LEVELS % CUBE_LEVELS),
        blue: intensity(place % CUBE_LEVELS),
    }
}

/// A colour of the 256. The first 16 get their basic codes, which every terminal knows.
pub fn indexed(index: u8) -> DynColors {
    let basic = match index {
        0 => AnsiColors::Black,
        1 => AnsiColors::Red,
        2 => AnsiColors::Green,
        3 => AnsiColors::Yellow,
        4 => AnsiColors::Blue,
        5 => AnsiColors::Magenta,
        6 => AnsiColors::Cyan,
        7 => AnsiColors::White,
        8 => AnsiColors::BrightBlack,
        9 => AnsiColors::BrightRed,
        10 => AnsiColors::BrightGreen,
        11 => AnsiColors::BrightYellow,
        12 => AnsiColors::BrightBlue,
        13 => AnsiColors::BrightMagenta,
        14 => AnsiColors::BrightCyan,
        15 => AnsiColors::BrightWhite,
        _ => return DynColors::Xterm(index.into()),
    };
    DynColors::Ansi(basic)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const MOST_PAIRS: usize = 50;
    /// The least contrast that the WCAG allow for text.
    const READABLE: f32 = 4.5;

    fn contrast(paint: Paint) -> f32 {
        let fill = paint.fill.rgb.luminance() + 0.05;
        let ink = paint.ink.rgb.luminance() + 0.05;
        fill.max(ink) / fill.min(ink)
    }

    #[test]
    fn every_card_has_its_own_color_and_readable_ink() {
        let paints: Vec<_> = (0..MOST_PAIRS).map(Paint::of_card).collect();
        let true_colors: HashSet<_> = paints.iter().map(|paint| paint.fill.rgb).collect();
        assert_eq!(true_colors.len(), MOST_PAIRS);
        let indexed_colors: HashSet<_> = paints.iter().map(|paint| paint.fill.indexed).collect();
        assert_eq!(indexed_colors.len(), MOST_PAIRS);
        for paint in paints {
            assert!(contrast(paint) >= READABLE, "{paint:?}");
        }
    }
}
