//! The colours of pieces and cards.
//!
//! They are Okabe and Ito's palette for colour-blind readers, with a redder red. Each is used as a
//! background under its own ink, so it reads the same on a light and a dark theme.

use model::Piece;
use owo_colors::{AnsiColors, DynColors};

use crate::ColorDepth;

/// One colour at each depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shade {
    pub(crate) rgb: [u8; 3],
    pub(crate) indexed: u8,
    pub(crate) ansi: u8,
}

const fn shade(rgb: u32, indexed: u8, ansi: u8) -> Shade {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Shade { rgb: [red, green, blue], indexed, ansi }
}

pub(crate) const BLACK: Shade = shade(0x000000, 16, 0);
pub(crate) const WHITE: Shade = shade(0xffffff, 231, 15);

/// A background and the ink that is readable on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub(crate) fill: Shade,
    pub(crate) ink: Shade,
}

const PAINTS: [Paint; 8] = [
    Paint { fill: shade(0xe24a2b, 166, 1), ink: Shade { ansi: 15, ..BLACK } },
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

impl Paint {
    /// For a card whose colour must not give its partner away.
    pub(crate) const PAPER: Self = Self { fill: shade(0xf3e3b5, 223, 7), ink: BLACK };

    pub(crate) fn of_lit_piece(piece: Piece) -> Self {
        Self { fill: LIT[piece.index() % LIT.len()], ink: BLACK }
    }

    pub(crate) fn tone_on_tone(piece: Piece) -> Self {
        Self { ink: TONES[piece.index() % TONES.len()], ..Self::of_piece(piece) }
    }

    pub(crate) fn of_piece(piece: Piece) -> Self {
        PAINTS[piece.index() % PAINTS.len()]
    }

    /// The colour of the deck's `index`th value. Past the palette, it walks the 256-colour cube.
    pub(crate) fn of_card(index: usize) -> Self {
        let base = PAINTS[index % PAINTS.len()];
        if index < PAINTS.len() {
            return base;
        }
        // 61 shares no factor with 216, so no colour comes twice, and neighbours are far apart.
        let cube = (index * 61 % 216) as u8;
        let rgb = [cube / 36, cube / 6 % 6, cube % 6]
            .map(|level| if level == 0 { 0 } else { 55 + 40 * level });
        let ink = if luminance(rgb) > 0.18 { BLACK } else { WHITE };
        Self {
            fill: Shade { rgb, indexed: 16 + cube, ansi: base.fill.ansi },
            ink: Shade { ansi: base.ink.ansi, ..ink },
        }
    }

    /// `text` in these colours, for line mode.
    pub(crate) fn apply(self, text: &str, depth: ColorDepth) -> String {
        let color = |Shade { rgb: [red, green, blue], indexed: index, ansi }| match depth {
            ColorDepth::None => None,
            ColorDepth::Ansi16 => Some(indexed(ansi)),
            ColorDepth::Ansi256 => Some(indexed(index)),
            ColorDepth::TrueColor => Some(DynColors::Rgb(red, green, blue)),
        };
        match color(self.ink).zip(color(self.fill)) {
            Some((ink, fill)) => {
                owo_colors::Style::new().color(ink).on_color(fill).style(text).to_string()
            }
            None => text.into(),
        }
    }
}

/// A colour of the 256. The first 16 get their basic codes, which every terminal knows.
pub(crate) fn indexed(index: u8) -> DynColors {
    use AnsiColors::*;
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, White];
    let bright = [
        BrightBlack,
        BrightRed,
        BrightGreen,
        BrightYellow,
        BrightBlue,
        BrightMagenta,
        BrightCyan,
        BrightWhite,
    ];
    let basic = [dark, bright].as_flattened().get(usize::from(index)).copied();
    basic.map_or(DynColors::Xterm(index.into()), DynColors::Ansi)
}

/// From 0 for black to 1 for white.
fn luminance(rgb: [u8; 3]) -> f32 {
    let [red, green, blue] =
        rgb.map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_card_has_its_own_color_and_readable_ink() {
        let paints: Vec<_> = (0..50).map(Paint::of_card).collect();
        assert_eq!(paints.iter().map(|paint| paint.fill.rgb).collect::<HashSet<_>>().len(), 50);
        assert_eq!(paints.iter().map(|paint| paint.fill.indexed).collect::<HashSet<_>>().len(), 50);
        for paint in paints {
            let [fill, ink] = [paint.fill, paint.ink].map(|shade| luminance(shade.rgb) + 0.05);
            assert!(fill.max(ink) / fill.min(ink) >= 4.5, "{paint:?}");
        }
    }
}
