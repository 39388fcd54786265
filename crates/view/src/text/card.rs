//! One memory card as lines of text.

use model::Position;
use model::memory::Table;
use owo_colors::Style;

use crate::fitting::{centered, fit};
use crate::{Look, labels};

/// The two edges of a card take this many columns, and this many lines.
pub(super) const EDGES: usize = 2;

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
pub(super) struct Card<'a> {
    pub(super) table: &'a Table,
    pub(super) at: Position,
    pub(super) look: Look,
    pub(super) inner_width: usize,
    pub(super) inner_height: usize,
}

impl Card<'_> {
    /// Its lines, with its top and its bottom edge.
    pub(super) fn lines(&self) -> Vec<String> {
        if self.label().is_some() && !self.is_in_turn() {
            self.found_lines()
        } else {
            self.bordered_lines()
        }
    }

    fn label(&self) -> Option<&str> {
        labels::label(self.table, self.at, self.look)
    }

    fn is_in_turn(&self) -> bool {
        self.table.is_in_turn(self.at)
    }

    /// A line for each row inside the edges, with the text in the middle ones.
    fn face(&self) -> Vec<String> {
        let text = match self.label() {
            Some(label) => label,
            None if self.is_in_turn() => "?",
            None => "*",
        };
        let text_lines = fit(text, self.inner_width, self.inner_height);
        let blank_lines_above = (self.inner_height - text_lines.len()) / 2;
        let mut lines = vec![String::new(); blank_lines_above];
        lines.extend(text_lines);
        lines.resize(self.inner_height, String::new());
        lines
    }

    /// A found pair has no edge, so that the cards in play stand out without colour too.
    fn found_lines(&self) -> Vec<String> {
        let mut lines = vec![String::new()];
        lines.extend(self.face());
        lines.push(self.taker().unwrap_or_default());
        let width = self.inner_width + EDGES;
        lines
            .iter()
            .map(|line| self.look.styled(&centered(line, width), Style::new().dimmed()))
            .collect()
    }

    /// In a contest, who took the card.
    fn taker(&self) -> Option<String> {
        let name = labels::taker(self.table.players()?, self.at, self.inner_width)?;
        Some(format!("({name})"))
    }

    fn bordered_lines(&self) -> Vec<String> {
        let border = self.border();
        let style = if self.is_in_turn() { Style::new().bold() } else { Style::new() };
        let horizontal = border.horizontal.repeat(self.inner_width);
        let top = format!("{}{horizontal}{}", border.top_left, border.top_right);
        let bottom = format!("{}{horizontal}{}", border.bottom_left, border.bottom_right);
        let side = self.look.styled(border.vertical, style);

        let mut lines = vec![self.look.styled(&top, style)];
        for line in self.face() {
            let inside = self.colored(centered(&line, self.inner_width));
            lines.push(format!("{side}{inside}{side}"));
        }
        lines.push(self.look.styled(&bottom, style));
        lines
    }

    fn border(&self) -> Border {
        if self.look.charset.has_shapes() {
            if self.is_in_turn() { Border::DOUBLE } else { Border::THIN }
        } else if self.is_in_turn() {
            Border::ASCII_THICK
        } else {
            Border::ASCII_THIN
        }
    }

    /// A line of the face in the card's colour. A card that is picked but face down is reversed.
    fn colored(&self, line: String) -> String {
        if self.label().is_some() {
            labels::paint(self.table, self.at).apply(&line, self.look.color)
        } else if self.is_in_turn() {
            self.look.styled(&line, Style::new().reversed())
        } else {
            line
        }
    }
}
