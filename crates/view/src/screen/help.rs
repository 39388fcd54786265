//! The rules and the keys, in a box over the board.

use ratatui::layout::{Margin, Rect};

use super::Body;
use super::canvas::{BOLD, Canvas, PLAIN};
use crate::words::wrap;

const WIDTH: u16 = 74;
/// The column at which the meaning of a key starts.
const MEANING: usize = 14;

type Key = (&'static str, &'static str);

const PIECE_KEYS: [Key; 4] = [
    ("Arrows", "move (also Home, End, PgUp, PgDn; the wheel scrolls)"),
    ("Enter, Space", "remove the marked block; or click it"),
    ("m 3 4", "type a move as row and column, then Enter"),
    ("h", "hint: the best move found, and where it leads"),
];
const SWAP_KEYS: [Key; 3] = [
    ("x", "start a swap, then Enter on a cell in line with it"),
    ("Drag", "swap with the mouse; or right-click, then click"),
    ("s 1 1 1 5", "type a swap, then Enter"),
];
const HISTORY_KEYS: [Key; 2] = [("u, r", "undo, redo"), ("a, n", "this deal again, a new deal")];
const CARD_KEYS: [Key; 5] = [
    ("Arrows", "move"),
    ("Enter, Space", "pick a card; or click it"),
    ("2 3", "type a row and a column, then Enter"),
    ("h", "hint, from the cards that you have seen"),
    ("n", "a new deal"),
];
const LEAVING: [Key; 1] = [("Esc, q", "the menu, quit; the game is saved after every move")];

/// Each line as its key, which may be empty, and the text after it.
fn lines(body: &Body, width: usize) -> Vec<(String, String)> {
    let (rules, keys) = match body {
        Body::Pieces(pieces) => {
            let swaps = if pieces.game.swaps_left().is_some() { &SWAP_KEYS[..] } else { &[] };
            let rules = format!(
                "A block is pieces of one color that are joined up, down, left or right. {}",
                pieces.game.summary()
            );
            (rules, [&PIECE_KEYS, swaps, &HISTORY_KEYS, &LEAVING].concat())
        }
        _ => (model::memory::SUMMARY.to_string(), [&CARD_KEYS[..], &LEAVING].concat()),
    };
    let mut lines: Vec<_> = wrap(&rules, width)
        .into_iter()
        .chain([String::new()])
        .map(|line| (String::new(), line))
        .collect();
    for (key, meaning) in keys {
        let keys =
            [key].into_iter().chain(std::iter::repeat("")).map(|key| format!("{key:MEANING$}"));
        lines.extend(keys.zip(wrap(meaning, width - MEANING)));
    }
    lines
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, body: &Body, scrolled: usize) {
    let width = WIDTH.min(area.width);
    let lines = lines(body, usize::from(width - 4));
    let height = area.height.min(lines.len() as u16 + 2);
    let overflow = lines.len() + 2 - usize::from(height);
    canvas.layout.help_overflow = overflow;
    let frame =
        Rect::new((area.width - width) / 2, area.y + (area.height - height) / 2, width, height);
    canvas.clip = frame;
    canvas.fill(frame, ' ', PLAIN);
    canvas.border(frame, canvas.thin_lines(), PLAIN);
    let footer = if scrolled < overflow { " Down for more " } else { " Any key closes this " };
    canvas.centered(Rect { y: frame.bottom() - 1, ..frame }, footer, PLAIN);
    let inside = frame.inner(Margin::new(2, 1));
    canvas.clip = inside;
    for (y, (key, text)) in (inside.y..).zip(&lines[scrolled.min(overflow)..]) {
        let x = canvas.text(inside.x, y, key, BOLD);
        canvas.text(x, y, text, PLAIN);
    }
}
