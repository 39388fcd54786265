//! The size of memory cards, which follows from their labels and the window.

use std::ops::RangeInclusive;

use model::memory::{DeckKind, Table};
use ratatui::layout::Rect;
use view::shapes::Shape;
use view::{Look, card, frame};

use super::big_text::BigText;
use super::canvas::{BORDER, Canvas, Pitch};

pub(super) const MIN_BORDERED_HEIGHT: u16 = frame::MIN_HEIGHT as u16;
const MAX_HEIGHT: u16 = 14;
/// A card grows no further for a label that is wider than this, but does for one long word.
const MAX_LABEL_WIDTH: u16 = 30;
const MAX_WORD_WIDTH: u16 = 200;
/// A label up to this width is never cut short on a card with a border.
const SHORT_LABEL_WIDTH: u16 = 4;

/// The column between two cards.
const GAP: u16 = 1;
const EDGES: u16 = frame::EDGES as u16;
/// A space on one side of a label.
const SPACE: u16 = 1;

/// The least pitch of a card without a border, and of one with a border.
const MIN_BARE_WIDTH: u16 = 5;
const MIN_BORDERED_WIDTH: u16 = 8;
/// A card with a shape can be narrower, because its picture takes the room of the border.
const MIN_SHAPE_WIDTH: u16 = 6;
/// The pitch that a card with a border may have, however low it is.
const USUAL_BORDERED_WIDTH: u16 = 10;

/// The room that the widest label of a board needs.
pub(crate) struct LabelSize {
    /// The columns of the widest label as plain text.
    width: u16,
    /// The widest label as big text; `None` unless the font can draw every label.
    big: Option<BigText>,
    longest_word: u16,
    /// Whether the labels are drawn as pictures, whatever their words.
    are_shapes: bool,
}

impl LabelSize {
    pub(crate) fn of(table: &Table, look: Look) -> Self {
        if table.deck_kind() == DeckKind::Shapes {
            return Self { width: Shape::SIGN_WIDTH, big: None, longest_word: 0, are_shapes: true };
        }
        let longest_word = card::longest_word(table, look).min(MAX_WORD_WIDTH.into()) as u16;
        let width = card::widest(table, look).min(MAX_LABEL_WIDTH.max(longest_word).into()) as u16;
        let all_big: Option<Vec<_>> = card::all(table, look).map(BigText::new).collect();
        let big = all_big.and_then(|labels| labels.into_iter().max_by_key(BigText::width));
        Self { width, big, longest_word, are_shapes: false }
    }

    /// How many columns the longest word lacks on a card of this pitch.
    pub(crate) fn shortfall(&self, pitch: Pitch) -> u16 {
        let around = if pitch.height < MIN_BORDERED_HEIGHT { GAP } else { EDGES };
        (self.longest_word + around).saturating_sub(pitch.width)
    }

    /// The pitches that the cards may have, from the largest. Long labels get wide cards.
    pub(crate) fn pitches(&self) -> Vec<Pitch> {
        let mut pitches = Vec::new();
        for height in (1..=MAX_HEIGHT).rev() {
            pitches.extend(self.widths(height).rev().map(|width| Pitch::new(width, height)));
        }
        pitches
    }

    /// The widths of the pitches that have this height.
    fn widths(&self, height: u16) -> RangeInclusive<u16> {
        if height < MIN_BORDERED_HEIGHT {
            let for_label = self.width + SPACE + GAP;
            return MIN_BARE_WIDTH..=for_label.max(MIN_BARE_WIDTH);
        }
        // Twice as many columns as rows looks square. A card is that, or a quarter wider.
        let square = 2 * height;
        let oblong = height * 5 / 2;
        let for_short_label = self.width.min(SHORT_LABEL_WIDTH) + SPACE + EDGES + GAP;
        let narrowest =
            if self.are_shapes { MIN_SHAPE_WIDTH } else { for_short_label.max(MIN_BORDERED_WIDTH) };
        let least = square.max(narrowest);
        let most = oblong.max(self.roomy_width()).max(USUAL_BORDERED_WIDTH);
        least..=most
    }

    /// The pitch at which every label fits, also as big text unless that is too wide.
    fn roomy_width(&self) -> u16 {
        let for_plain_text = frame::width_around(self.width.into()) as u16 + GAP;
        match &self.big {
            Some(big) if big.width() < MAX_LABEL_WIDTH => {
                for_plain_text.max(big.width() + EDGES + GAP)
            }
            _ => for_plain_text,
        }
    }

    /// The gap between cards goes if only that lets the labels be large, or if a word needs its column.
    pub(crate) fn card_size(&self, canvas: &Canvas, pitch: Pitch) -> CardSize {
        let with_gap = self.card_of(canvas, pitch.width - GAP, pitch.height);
        let without_gap = self.card_of(canvas, pitch.width, pitch.height);
        let enlarges = with_gap.scale.is_none() && without_gap.scale.is_some();
        let has_border = pitch.height >= MIN_BORDERED_HEIGHT;
        let splits_word = has_border && self.longest_word + EDGES > with_gap.width;
        if enlarges || splits_word { without_gap } else { with_gap }
    }

    fn card_of(&self, canvas: &Canvas, width: u16, height: u16) -> CardSize {
        let inside = Rect::new(0, 0, width, height).inner(BORDER);
        let scale = self.big.as_ref().and_then(|big| big.largest_scale(canvas, inside));
        CardSize { width, height, scale }
    }
}

/// The size of every card of a board.
pub(crate) struct CardSize {
    pub(crate) width: u16,
    pub(crate) height: u16,
    /// The scale of the labels as big text; `None` if they are plain text.
    pub(crate) scale: Option<u16>,
}
