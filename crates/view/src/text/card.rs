//! One memory card as lines of text.

use model::Position;
use model::memory::{DeckKind, Table};
use owo_colors::Style;

use crate::card_back::CardBack;
use crate::fitting::{centered, fit};
use crate::shapes::Shape;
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
    /// Whether its top and its bottom edge are printed.
    pub(super) is_tall: bool,
}

impl Card<'_> {
    /// Its lines, with its top and its bottom edge.
    pub(super) fn lines(&self) -> Vec<String> {
        if let Some(shape) = labels::shape(self.table, self.at)
            && self.is_tall
            && let Some(lines) = self.shape_lines(shape)
        {
            lines
        } else if self.label().is_some() && !self.is_in_turn() {
            self.found_lines()
        } else {
            self.bordered_lines()
        }
    }

    fn label(&self) -> Option<&str> {
        match labels::shape(self.table, self.at) {
            Some(shape) => Some(shape.sign(self.look)),
            None => labels::label(self.table, self.at, self.look),
        }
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

    /// A picture takes the lines of the top and the bottom edge too; `None` if it does not fit.
    fn shape_lines(&self, shape: &Shape) -> Option<Vec<String>> {
        let badge = self.badge();
        let height = self.inner_height + EDGES - usize::from(badge.is_some());
        let picture = shape.drawing.lines(self.inner_width, height, self.look)?;
        let side = if self.is_in_turn() { self.border().vertical } else { " " };
        let mut lines = Vec::new();
        for line in picture {
            let line = format!("{side}{line}{side}");
            lines.push(if self.is_in_turn() { self.painted(&line) } else { self.as_found(&line) });
        }
        lines.extend(badge);
        Some(lines)
    }

    /// A found pair has no edge, so that the cards in play stand out without colour too.
    fn found_lines(&self) -> Vec<String> {
        let blank = " ".repeat(self.inner_width + EDGES);
        let mut lines = vec![blank.clone()];
        for line in self.face() {
            lines.push(self.as_found(&centered(&line, self.inner_width + EDGES)));
        }
        match self.badge() {
            // A card of one line has room only for who took it.
            Some(badge) if !self.is_tall => lines[1] = badge,
            Some(badge) => lines.push(badge),
            None => lines.push(blank),
        }
        lines
    }

    /// A found pair steps back, and only the winner's come forward again.
    fn as_found(&self, line: &str) -> String {
        if labels::is_winners(self.table, self.at) {
            self.painted(line)
        } else {
            self.look.styled(line, Style::new().dimmed())
        }
    }

    fn painted(&self, line: &str) -> String {
        labels::card_paint(self.table, self.at).apply(line, self.look.color)
    }

    /// In a contest, a line with the mark and the name of who took the card.
    fn badge(&self) -> Option<String> {
        let taker = labels::taker(self.table, self.at)?;
        let width = self.inner_width + EDGES;
        let line = centered(&taker.badge(width, self.look), width);
        Some(taker.paint().apply(&line, self.look.color))
    }

    fn bordered_lines(&self) -> Vec<String> {
        let border = self.border();
        let style = if self.is_in_turn() { Style::new().bold() } else { Style::new() };
        let horizontal = border.horizontal.repeat(self.inner_width);
        let top = format!("{}{horizontal}{}", border.top_left, border.top_right);
        let word = labels::side(self.table, self.at, self.inner_width).unwrap_or_default();
        let with_word = centered(word, self.inner_width).replace(' ', border.horizontal);
        let bottom = format!("{}{with_word}{}", border.bottom_left, border.bottom_right);
        let side = self.look.styled(border.vertical, style);

        let mut lines = vec![self.look.styled(&top, style)];
        for inside in self.inside() {
            lines.push(format!("{side}{inside}{side}"));
        }
        lines.push(self.look.styled(&bottom, style));
        lines
    }

    /// The lines between the edges, in their colours.
    fn inside(&self) -> Vec<String> {
        // The plain game keeps its `*`, as a pipe shows it.
        let is_plain =
            self.table.deck_kind() == DeckKind::Numbers && self.table.players().is_none();
        if self.label().is_some() || self.is_in_turn() || is_plain {
            let face = self.face();
            return face
                .iter()
                .map(|line| self.colored(centered(line, self.inner_width)))
                .collect();
        }
        let back = CardBack::of(self.table, self.at, self.look);
        let lines = (0..self.inner_height).map(|row| back.line(row, self.inner_width));
        lines.map(|line| back.paint.apply(&line, self.look.color)).collect()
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
            self.painted(&line)
        } else if self.is_in_turn() {
            self.look.styled(&line, Style::new().reversed())
        } else {
            line
        }
    }
}
