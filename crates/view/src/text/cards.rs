//! A memory board for a terminal: cards as large as the window allows, and the score below them.

use model::Position;
use model::memory::Table;
use owo_colors::Style;

use super::Window;
use crate::labels::{self, centered};
use crate::messages::words::{digits, wrap};
use crate::{Charset, Look};

/// The lines of the window that the score and the questions need.
const RESERVED_ROWS: usize = 8;
/// The width of a card: at least, for a short label, and at most.
const WIDTHS: [usize; 3] = [5, 9, 26];

/// The size of every card.
#[derive(Clone, Copy)]
struct Shape {
    width: usize,
    /// The lines of its label.
    lines: usize,
    /// Whether it has a top and a bottom edge.
    is_tall: bool,
}

impl Shape {
    fn of(table: &Table, look: Look, window: Window, margin: usize) -> Self {
        let (size, [least, usual, most]) = (table.size(), WIDTHS);
        let room = (window.cols.saturating_sub(margin) / size.cols()).saturating_sub(1);
        let width = (labels::widest(table, look) + 4).clamp(usual, most).min(room).max(least);
        let needed = labels::all(table, look).map(|label| wrap(label, width - 2).len()).max();
        let height = window.rows.saturating_sub(RESERVED_ROWS) / size.rows();
        let is_tall = height >= 3;
        let lines = needed.unwrap_or(1).min(if is_tall { height - 2 } else { 1 });
        Self { width, lines, is_tall }
    }
}

/// The board, and a line with the turns and the pairs left.
pub fn cards(table: &Table, look: Look, window: Window) -> String {
    let (size, margin) = (table.size(), digits(table.size().rows()) + 1);
    let shape @ Shape { width, .. } = Shape::of(table, look, window, margin);
    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:^width$}")).collect();
    let mut lines = vec![format!("{:margin$}{numbers}", "")];
    for row in 0..size.rows() {
        let card = |col| draw(table, Position::new(row, col), shape, look);
        let cards: Vec<_> = (0..size.cols()).map(card).collect();
        for line in if shape.is_tall { 0..shape.lines + 2 } else { 1..2 } {
            let number =
                if line == shape.lines.div_ceil(2) { (row + 1).to_string() } else { String::new() };
            let parts: Vec<_> = cards.iter().map(|card| card[line].as_str()).collect();
            lines.push(format!("{number:>margin$} {}", parts.join(" ")));
        }
    }
    lines.push(format!("Turns: {}   Pairs left: {}", table.turns(), table.pairs_left()));
    for at in table.turn_cards() {
        let is_cut = |label: &&str| wrap(label, width - 2).len() > shape.lines;
        let whole = labels::label(table, at, look).filter(is_cut);
        lines.extend(whole.map(|label| window.wrap(&format!("{at}: {label}"))));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The lines of one card, with its top and its bottom edge.
fn draw(table: &Table, at: Position, Shape { width, lines, .. }: Shape, look: Look) -> Vec<String> {
    let (label, is_in_turn) = (labels::label(table, at, look), table.is_in_turn(at));
    let mut face =
        labels::fit(label.unwrap_or(if is_in_turn { "?" } else { "*" }), width - 2, lines);
    face.splice(..0, vec![String::new(); (lines - face.len()) / 2]);
    face.resize(lines, String::new());
    if label.is_some() && !is_in_turn {
        // A found pair has no edge, so that the cards in play stand out without colour too.
        let taker = table.players().and_then(|players| labels::taker(players, at, width - 2));
        let foot = taker.map(|name| format!("({name})")).unwrap_or_default();
        let lines = [String::new()].into_iter().chain(face).chain([foot]);
        return lines
            .map(|line| look.styled(&centered(&line, width), Style::new().dimmed()))
            .collect();
    }
    let [top, [side, ..], bottom] = edges(look.charset, is_in_turn);
    let edge =
        |text: &str| look.styled(text, if is_in_turn { Style::new().bold() } else { Style::new() });
    let level = |[left, middle, right]: [&str; 3]| {
        edge(&format!("{left}{}{right}", middle.repeat(width - 2)))
    };
    let inside = face.iter().map(|line| centered(line, width - 2)).map(|line| match label {
        Some(_) => labels::paint(table, at).apply(&line, look.color),
        None if is_in_turn => look.styled(&line, Style::new().reversed()),
        None => line,
    });
    let middle = inside.map(|line| edge(side) + &line + &edge(side));
    [level(top)].into_iter().chain(middle).chain([level(bottom)]).collect()
}

fn edges(charset: Charset, is_in_turn: bool) -> [[&'static str; 3]; 3] {
    match (charset.has_shapes(), is_in_turn) {
        (true, false) => [["┌", "─", "┐"], ["│"; 3], ["└", "─", "┘"]],
        (true, true) => [["╔", "═", "╗"], ["║"; 3], ["╚", "═", "╝"]],
        (false, false) => [["+", "-", "+"], ["|"; 3], ["+", "-", "+"]],
        (false, true) => [["#"; 3]; 3],
    }
}
