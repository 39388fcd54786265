//! A memory board for a terminal: cards as large as the window allows, and the score below them.

use std::ops::Range;

use model::Position;
use model::memory::{DeckKind, Players, Table};

use crate::card::{Card, Player};
use crate::card_text::CardText;
use crate::fitting::{TextWidth, centered, digits, shorten, wrap};
use crate::frame::{self, EDGES};
use crate::messages::contest;
use crate::{Look, Window, card};

/// The lines of the window that the score and the questions need.
const RESERVED_ROWS: usize = 8;
/// The width of a card in a window that is too narrow for it.
const MIN_WIDTH: usize = 5;
/// The width of a card with a short label.
const USUAL_WIDTH: usize = 9;
/// A label that needs a wider card is wrapped, unless that would split a word.
const MAX_WIDTH: usize = 26;
/// The most lines of a card with a picture.
const MAX_SHAPE_LINES: usize = 10;

/// The board, and a line with the turns and the pairs left.
pub fn cards(table: &Table, look: Look, window: Window) -> String {
    let size = table.size();
    let margin = digits(size.rows()) + 1;
    let card_size = CardSize::fit(table, look, window, margin);
    let width = card_size.width;

    let numbers: String = (1..=size.cols()).map(|col| format!(" {col:^width$}")).collect();
    let mut lines = vec![" ".repeat(margin) + &numbers];
    for row in 0..size.rows() {
        lines.extend(row_of_cards(table, look, row, card_size, margin));
    }
    let mut score = format!("Turns: {}   Pairs left: {}", table.turns(), table.pairs_left());
    if let Some(players) = table.players() {
        score += "   ";
        score += &ribbon(table, players, window.cols.saturating_sub(score.len() + 1), look);
    }
    lines.push(score);

    // A label of this turn that its card cuts short is given in full.
    for at in table.turn_cards() {
        if let Some(label) = (Card { table, at, look }).label()
            && table.deck_kind() != DeckKind::Shapes
            && lines_needed(label, width) > card_size.label_lines
        {
            lines.push(wrap(&format!("{at}: {label}"), window.cols).join("\n"));
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The cards of one row side by side, with the row's number before their middle line.
fn row_of_cards(
    table: &Table,
    look: Look,
    row: usize,
    card_size: CardSize,
    margin: usize,
) -> Vec<String> {
    let card = |col| CardText {
        card: Card { table, at: Position::new(row, col), look },
        inner_width: card_size.width - EDGES,
        inner_height: card_size.label_lines,
        is_tall: card_size.is_tall,
    };
    let cards: Vec<_> = (0..table.size().cols()).map(|col| card(col).lines()).collect();
    let middle_line = card_size.label_lines.div_ceil(2);
    let mut lines = Vec::new();
    for line in card_size.printed_lines() {
        let number = if line == middle_line { (row + 1).to_string() } else { String::new() };
        let parts: Vec<_> = cards.iter().map(|card| card[line].as_str()).collect();
        lines.push(format!("{number:>margin$} {}", parts.join(" ")));
    }
    lines
}

/// A bar in the colour and with the marks of the player who is at the cards, or who has won.
fn ribbon(table: &Table, players: &Players, width: usize, look: Look) -> String {
    let is_over = table.pairs_left() == 0;
    let shows_whole_turn = table.turn_cards().len() == 2;
    let player = if is_over {
        players.leader()
    } else if shows_whole_turn {
        players.last_turn()
    } else {
        Some(players.turn())
    };
    let Some(player) = player else { return String::new() };
    let player = Player::new(players, player);
    let text = if is_over { contest::cheer(players) } else { player.name.into() };
    let text = shorten(&text, width);
    let mark = format!(" {} ", player.mark(look));
    let marks = mark.repeat((width - text.width()) / 2 / mark.width());
    player.paint().apply(&centered(&format!("{marks}{text}{marks}"), width), look.color())
}

/// The size of every card.
#[derive(Clone, Copy)]
struct CardSize {
    /// With its edges.
    width: usize,
    label_lines: usize,
    /// Whether there is room for its top and its bottom edge.
    is_tall: bool,
}

impl CardSize {
    /// `margin` is the room of the row numbers.
    fn fit(table: &Table, look: Look, window: Window, margin: usize) -> Self {
        let size = table.size();
        let columns_per_card = window.cols.saturating_sub(margin) / size.cols();
        // One of them is the gap before the card.
        let room = columns_per_card.saturating_sub(1);
        let lines_per_card = window.rows.saturating_sub(RESERVED_ROWS) / size.rows();
        if table.deck_kind() == DeckKind::Shapes {
            return Self::for_shapes(room, lines_per_card);
        }
        let most = MAX_WIDTH.max(card::longest_word(table, look) + EDGES);
        let wanted = frame::width_around(card::widest(table, look)).clamp(USUAL_WIDTH, most);
        let width = wanted.min(room).max(MIN_WIDTH);

        let is_tall = lines_per_card >= frame::MIN_HEIGHT;
        let room_for_label = if is_tall { lines_per_card - EDGES } else { 1 };
        let longest_label = card::all(table, look).map(|label| lines_needed(label, width)).max();
        let label_lines = longest_label.unwrap_or(1).min(room_for_label);
        Self { width, label_lines, is_tall }
    }

    /// A card that is about square inside its edges, and as large as there is room for.
    fn for_shapes(columns: usize, lines: usize) -> Self {
        let lines = lines.min(MAX_SHAPE_LINES).min(columns / 2);
        let width = (2 * lines + 1 + EDGES).min(columns).max(MIN_WIDTH);
        let label_lines = lines.saturating_sub(EDGES).max(1);
        Self { width, label_lines, is_tall: lines >= frame::MIN_HEIGHT }
    }

    /// Which of a card's lines are printed. Line 0 is its top edge.
    fn printed_lines(self) -> Range<usize> {
        if self.is_tall { 0..self.label_lines + EDGES } else { 1..2 }
    }
}

/// The lines that the whole of `label` takes on a card of this width.
fn lines_needed(label: &str, card_width: usize) -> usize {
    wrap(label, card_width - EDGES).len()
}
