//! One memory card as lines of text.

use model::memory::DeckKind;
use owo_colors::Style;

use crate::card::Card;
use crate::fitting::centered;
use crate::frame::{self, EDGES, Stroke};
use crate::shapes::Shape;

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
        frame::lines_inside(text, self.inner_width, self.inner_height)
    }

    /// A picture takes the lines of the top and the bottom edge too; `None` if it does not fit.
    fn shape_lines(&self, shape: &Shape) -> Option<Vec<String>> {
        let badge = self.badge();
        let height = self.inner_height + EDGES - usize::from(badge.is_some());
        let picture = shape.drawing.lines(self.inner_width, height, self.card.look)?;
        let [_, [edge, ..], _] = self.border();
        let side = if self.card.is_in_turn() { edge } else { ' ' };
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
        let [top, [side, ..], bottom] = self.border();
        let style = if self.card.is_in_turn() { Style::new().bold() } else { Style::new() };
        let side = self.card.look.styled(&side.to_string(), style);
        let word = self.card.side(self.inner_width).unwrap_or_default();

        let mut lines = vec![self.card.look.styled(&self.edge(top, ""), style)];
        for inside in self.inside() {
            lines.push(format!("{side}{inside}{side}"));
        }
        lines.push(self.card.look.styled(&self.edge(bottom, word), style));
        lines
    }

    /// The top or the bottom edge, with `word` in its middle.
    fn edge(&self, [left, line, right]: [char; 3], word: &str) -> String {
        let middle = centered(word, self.inner_width).replace(' ', &line.to_string());
        format!("{left}{middle}{right}")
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

    fn border(&self) -> [[char; 3]; 3] {
        match (self.card.look.charset().has_shapes(), self.card.is_in_turn()) {
            (true, true) => Stroke::Double.unicode(),
            (true, false) => Stroke::Square.unicode(),
            (false, true) => Stroke::Thick.ascii(),
            (false, false) => Stroke::Square.ascii(),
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
