//! The colour and the mark by which each player of a contest is known.

use model::memory::Players;

use crate::drawing::Drawing;
use crate::fitting::{TextWidth, shorten};
use crate::palette::Paint;
use crate::shapes::Shape;
use crate::{Charset, Look};

/// A name that is cut to fewer columns says nothing.
const MIN_NAME_WIDTH: usize = 3;

/// One player's mark.
struct Mark {
    /// Its name among the shapes.
    shape: &'static str,
    symbol: char,
    ascii: char,
}

const MARKS: [Mark; Players::MAX] = [
    Mark { shape: "star", symbol: '★', ascii: '*' },
    Mark { shape: "triangle", symbol: '▲', ascii: '^' },
    Mark { shape: "heart", symbol: '♥', ascii: 'v' },
    Mark { shape: "circle", symbol: '●', ascii: 'o' },
    Mark { shape: "cross", symbol: '✚', ascii: '+' },
    Mark { shape: "tree", symbol: '♣', ascii: '&' },
];

/// One of the players.
#[derive(Clone, Copy)]
pub(crate) struct Player<'a> {
    index: usize,
    pub(crate) name: &'a str,
}

impl<'a> Player<'a> {
    pub(crate) fn new(players: &'a Players, index: usize) -> Self {
        Self { index, name: &players.names()[index] }
    }

    pub(crate) fn paint(self) -> Paint {
        Paint::of_player(self.index)
    }

    pub(crate) fn mark(self, look: Look) -> char {
        let mark = &MARKS[self.index];
        if look.charset == Charset::Unicode { mark.symbol } else { mark.ascii }
    }

    /// The mark as a large picture.
    pub(crate) fn drawing(self) -> Option<&'static Drawing> {
        Shape::named(MARKS[self.index].shape).map(|shape| &shape.drawing)
    }

    /// The mark, and as much of the name as fits in `width` columns.
    pub(crate) fn badge(self, width: usize, look: Look) -> String {
        let mark = self.mark(look);
        let room = width.saturating_sub("* ".len());
        if room >= self.name.width().clamp(1, MIN_NAME_WIDTH) {
            format!("{mark} {}", shorten(self.name, room))
        } else {
            mark.to_string()
        }
    }
}
