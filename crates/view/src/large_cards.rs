//! A memory board for a terminal: cards as large as the window allows, and the score below them.

use std::ops::Range;

use model::Position;
use model::memory::{DeckKind, Players, Table};
use owo_colors::Style;

use crate::card::{Card, Player};
use crate::fitting::{TextWidth, centered, digits, fit, shorten, wrap};
use crate::messages::contest;
use crate::shapes::Shape;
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
/// A space on each side of a label.
const PADDING: usize = 2;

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
        let wanted = (card::widest(table, look) + PADDING + EDGES).clamp(USUAL_WIDTH, most);
        let width = wanted.min(room).max(MIN_WIDTH);

        let is_tall = lines_per_card > EDGES;
        let room_for_label = if is_tall { lines_per_card - EDGES } else { 1 };
        let longest_label = card::all(table, look).map(|label| lines_needed(label, width)).max();
        let label_lines = longest_label.unwrap_or(1).min(room_for_label);
        Self { width, label_lines, is_tall }
    }

    /// A card that is about square inside its edges, and as large as there is room for.
    fn for_shapes(columns: usize, lines: usize) -> Self {
        let lines = lines.min(MAX_SHAPE_LINES).min(columns / 2);
        let width = (2 * lines + 1 + EDGES).min(columns).max(MIN_WIDTH);
        Self { width, label_lines: lines.saturating_sub(EDGES).max(1), is_tall: lines > EDGES }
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

/// The two edges of a card take this many columns, and this many lines.
pub(crate) const EDGES: usize = 2;

/// The characters around a card.
struct Border {
    top_left: char,
    top_right: char,
    bottom_left: char,
    bottom_right: char,
    horizontal: &'static str,
    vertical: &'static str,
}

impl Border {
    const THIN: Self = Self {
        top_left: '┌',
        top_right: '┐',
        bottom_left: '└',
        bottom_right: '┘',
        horizontal: "─",
        vertical: "│",
    };
    const DOUBLE: Self = Self {
        top_left: '╔',
        top_right: '╗',
        bottom_left: '╚',
        bottom_right: '╝',
        horizontal: "═",
        vertical: "║",
    };
    const ASCII_THIN: Self = Self {
        top_left: '+',
        top_right: '+',
        bottom_left: '+',
        bottom_right: '+',
        horizontal: "-",
        vertical: "|",
    };
    const ASCII_THICK: Self = Self {
        top_left: '#',
        top_right: '#',
        bottom_left: '#',
        bottom_right: '#',
        horizontal: "#",
        vertical: "#",
    };
}

/// A card, and the room inside its edges.
pub(crate) struct CardText<'a> {
    pub(crate) card: Card<'a>,
    pub(crate) inner_width: usize,
    pub(crate) inner_height: usize,
    /// Whether its top and its bottom edge are printed.
    pub(crate) is_tall: bool,
}

impl CardText<'_> {
    /// Its lines, with its top and its bottom edge.
    pub(crate) fn lines(&self) -> Vec<String> {
        if let Some(shape) = self.card.shape()
            && self.is_tall
            && let Some(lines) = self.shape_lines(shape)
        {
            lines
        } else if self.card.text().is_some() && !self.card.is_in_turn() {
            self.found_lines()
        } else {
            self.bordered_lines()
        }
    }

    /// A line for each row inside the edges, with the text in the middle ones.
    fn face(&self) -> Vec<String> {
        let text = match self.card.text() {
            Some(label) => label,
            None if self.card.is_in_turn() => "?",
            None => "*",
        };
        let text_lines = fit(text, self.inner_width, self.inner_height);
        let blank_lines_above = (self.inner_height - text_lines.len()) / 2;
        let mut lines = vec![String::new(); blank_lines_above];
        lines.extend(text_lines);
        lines.resize(self.inner_height, String::new());
        lines
    }

    /// A picture takes the lines of the top and the bottom edge too; `None` if it does not fit.
    fn shape_lines(&self, shape: &Shape) -> Option<Vec<String>> {
        let badge = self.badge();
        let height = self.inner_height + EDGES - usize::from(badge.is_some());
        let picture = shape.drawing.lines(self.inner_width, height, self.card.look)?;
        let side = if self.card.is_in_turn() { self.border().vertical } else { " " };
        let mut lines = Vec::new();
        for line in picture {
            let line = format!("{side}{line}{side}");
            lines.push(self.as_shown(&line));
        }
        lines.extend(badge);
        Some(lines)
    }

    /// A found pair has no edge, so that the cards in play stand out without colour too.
    fn found_lines(&self) -> Vec<String> {
        let blank = " ".repeat(self.inner_width + EDGES);
        let mut lines = vec![blank.clone()];
        for line in self.face() {
            lines.push(self.as_shown(&centered(&line, self.inner_width + EDGES)));
        }
        match self.badge() {
            // A card of one line has room only for who took it.
            Some(badge) if !self.is_tall => lines[1] = badge,
            Some(badge) => lines.push(badge),
            None => lines.push(blank),
        }
        lines
    }

    fn as_shown(&self, line: &str) -> String {
        let is_prize = self.card.taker().is_some() && self.card.shape().is_some();
        if self.card.is_bright() || is_prize {
            self.painted(line)
        } else {
            self.card.look.styled(line, Style::new().dimmed())
        }
    }

    fn painted(&self, line: &str) -> String {
        self.card.paint().apply(line, self.card.look.color())
    }

    /// In a contest, a line with the mark and the name of who took the card.
    fn badge(&self) -> Option<String> {
        let taker = self.card.taker()?;
        let width = self.inner_width + EDGES;
        let line = centered(&taker.badge(width, self.card.look), width);
        Some(taker.paint().apply(&line, self.card.look.color()))
    }

    fn bordered_lines(&self) -> Vec<String> {
        let border = self.border();
        let style = if self.card.is_in_turn() { Style::new().bold() } else { Style::new() };
        let horizontal = border.horizontal.repeat(self.inner_width);
        let top = format!("{}{horizontal}{}", border.top_left, border.top_right);
        let word = self.card.side(self.inner_width).unwrap_or_default();
        let with_word = centered(word, self.inner_width).replace(' ', border.horizontal);
        let bottom = format!("{}{with_word}{}", border.bottom_left, border.bottom_right);
        let side = self.card.look.styled(border.vertical, style);

        let mut lines = vec![self.card.look.styled(&top, style)];
        for inside in self.inside() {
            lines.push(format!("{side}{inside}{side}"));
        }
        lines.push(self.card.look.styled(&bottom, style));
        lines
    }

    /// The lines between the edges, in their colours.
    fn inside(&self) -> Vec<String> {
        // The plain game keeps its `*`, as a pipe shows it.
        let is_plain =
            self.card.table.deck_kind() == DeckKind::Numbers && self.card.table.players().is_none();
        if self.card.text().is_some() || self.card.is_in_turn() || is_plain {
            let face = self.face();
            return face
                .iter()
                .map(|line| self.colored(centered(line, self.inner_width)))
                .collect();
        }
        let back = self.card.back();
        let lines = (0..self.inner_height).map(|row| back.line(row, self.inner_width));
        lines.map(|line| back.paint.apply(&line, self.card.look.color())).collect()
    }

    fn border(&self) -> Border {
        if self.card.look.charset().has_shapes() {
            if self.card.is_in_turn() { Border::DOUBLE } else { Border::THIN }
        } else if self.card.is_in_turn() {
            Border::ASCII_THICK
        } else {
            Border::ASCII_THIN
        }
    }

    /// A line of the face in the card's colour. A card that is picked but face down is reversed.
    fn colored(&self, line: String) -> String {
        if self.card.text().is_some() {
            self.painted(&line)
        } else if self.card.is_in_turn() {
            self.card.look.styled(&line, Style::new().reversed())
        } else {
            line
        }
    }
}
