//! A memory board for a terminal: cards as large as the window allows, and the score below them.

use model::Position;
use model::memory::Table;
use owo_colors::Style;

use super::Window;
use crate::messages::words::digits;
use crate::palette::Paint;
use crate::{Charset, Look};

/// The lines of the window that the score and the questions need.
const RESERVED_ROWS: usize = 7;
/// The width of a card, and whether it has a top and a bottom edge. The largest is first.
const SHAPES: [(usize, bool); 4] = [(9, true), (7, true), (7, false), (5, false)];

/// The board, and a line with the turns and the pairs left.
pub fn cards(table: &Table, look: Look, window: Window) -> String {
    let (size, margin) = (table.size(), digits(table.size().rows()) + 1);
    let fits = |&(width, is_tall): &(usize, bool)| {
        let rows = size.rows() * if is_tall { 3 } else { 1 };
        margin + size.cols() * (width + 1) <= window.cols && rows + RESERVED_ROWS <= window.rows
    };
    let (width, is_tall) = SHAPES.into_iter().find(fits).unwrap_or((5, false));
    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:^width$}")).collect();
    let mut lines = vec![format!("{:margin$}{numbers}", "")];
    for row in 0..size.rows() {
        let card = |col| draw(table, Position::new(row, col), width, look);
        let cards: Vec<_> = (0..size.cols()).map(card).collect();
        for line in if is_tall { 0..3 } else { 1..2 } {
            let number = if line == 1 { (row + 1).to_string() } else { String::new() };
            let parts: Vec<_> = cards.iter().map(|card| card[line].as_str()).collect();
            lines.push(format!("{number:>margin$} {}", parts.join(" ")));
        }
    }
    lines.push(format!("Turns: {}   Pairs left: {}", table.turns(), table.pairs_left()));
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The top, the middle and the bottom of one card.
fn draw(table: &Table, at: Position, width: usize, look: Look) -> [String; 3] {
    let (is_first, inside) = (table.first() == Some(at), width - 2);
    let (face, style) = match table.face(at) {
        // A found pair has no edge, so that the cards in play stand out without colour too.
        Some(value) if !table.is_in_turn(at) => {
            let face = look.styled(&format!("{value:^width$}"), Style::new().dimmed());
            return [" ".repeat(width), face, " ".repeat(width)];
        }
        Some(value) => {
            let index = table.deck().partition_point(|&other| other < value);
            (
                Paint::of_card(index).apply(&format!("{value:^inside$}"), look.color),
                Style::new().bold(),
            )
        }
        None if is_first => (
            look.styled(&format!("{:^inside$}", '?'), Style::new().reversed()),
            Style::new().bold(),
        ),
        None => (format!("{:^inside$}", '*'), Style::new()),
    };
    let [top, side, bottom] = edges(look.charset, table.is_in_turn(at));
    let level = |[left, middle, right]: [&str; 3]| {
        look.styled(&format!("{left}{}{right}", middle.repeat(inside)), style)
    };
    [level(top), look.styled(side[0], style) + &face + &look.styled(side[2], style), level(bottom)]
}

fn edges(charset: Charset, is_in_turn: bool) -> [[&'static str; 3]; 3] {
    match (charset.has_shapes(), is_in_turn) {
        (true, false) => [["┌", "─", "┐"], ["│"; 3], ["└", "─", "┘"]],
        (true, true) => [["╔", "═", "╗"], ["║"; 3], ["╚", "═", "╝"]],
        (false, false) => [["+", "-", "+"], ["|"; 3], ["+", "-", "+"]],
        (false, true) => [["#"; 3]; 3],
    }
}
