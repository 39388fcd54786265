//! Anki's cloze deletions: `Ice melts at {{c1::zero::a number}} degrees.`

use std::collections::BTreeMap;
use std::ops::Range;

use model::memory::Pair;
use model::notation::{natural, one_line};

use crate::limits::MAX_FACE_CHARS;
use crate::report::Fault;

const OPEN: &str = "{{c";
const DIVIDER: &str = "::";
const CLOSE: &str = "}}";
/// The start of a deletion that covers a part of a picture.
const OCCLUSION: &str = "image-occlusion:";
/// A longer text is not searched for deletions. It has room for the longest question and answer.
const MAX_BYTES: usize = 20 * MAX_FACE_CHARS;

/// A text with deletions. Those with the same number make one card.
pub(crate) struct Cloze<'a> {
    /// With every answer in its place.
    text: String,
    cards: BTreeMap<usize, Vec<Deletion<'a>>>,
}

struct Deletion<'a> {
    /// Where its answer is in the text.
    answer: Range<usize>,
    hint: Option<&'a str>,
}

/// A deletion whose end has not been read yet. They may lie within each other.
struct Open {
    number: usize,
    start: usize,
}

impl<'a> Cloze<'a> {
    /// `None` unless `field` has deletions, which all close.
    pub(crate) fn parse(field: &'a str) -> Option<Self> {
        if field.len() > MAX_BYTES || !field.contains(OPEN) {
            return None;
        }
        let mut cloze = Self { text: String::with_capacity(field.len()), cards: BTreeMap::new() };
        let mut open = Vec::new();
        // Up to `taken`, the field is in the text. From `next`, it has not been searched.
        let mut taken = 0;
        let mut next = 0;
        while let Some(offset) = field[next..].find(['{', '}']) {
            let (before, rest) = field[taken..].split_at(next + offset - taken);
            if let Some((number, inside)) = opening(rest) {
                cloze.text.push_str(before);
                open.push(Open { number, start: cloze.text.len() });
                taken = field.len() - inside.len();
            } else if let Some(after) = rest.strip_prefix(CLOSE)
                && let Some(deletion) = open.pop()
            {
                cloze.close(&deletion, before);
                taken = field.len() - after.len();
            }
            next = taken.max(next + offset + 1);
        }
        cloze.text.push_str(&field[taken..]);
        (open.is_empty() && !cloze.cards.is_empty()).then_some(cloze)
    }

    /// The text with every answer in its place.
    pub(crate) fn revealed(&self) -> String {
        one_line(&self.text)
    }

    pub(crate) fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// The question and the answer of each card, in the order of their numbers.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Result<Pair, Fault>> {
        self.cards.values().map(|deletions| self.card(deletions))
    }

    /// Ends a deletion with `last`, the rest of its answer and perhaps a hint.
    fn close(&mut self, open: &Open, last: &'a str) {
        let (answer, hint) = match last.split_once(DIVIDER) {
            Some((answer, hint)) => (answer, Some(hint)),
            None => (last, None),
        };
        self.text.push_str(answer);
        let deletions = self.cards.entry(open.number).or_default();
        // One that lies within this one is hidden with it.
        while deletions.last().is_some_and(|inner| inner.answer.start >= open.start) {
            deletions.pop();
        }
        deletions.push(Deletion { answer: open.start..self.text.len(), hint });
    }

    fn card(&self, deletions: &[Deletion]) -> Result<Pair, Fault> {
        let mut question = String::with_capacity(self.text.len());
        let mut answers = Vec::new();
        let mut shown_from = 0;
        for Deletion { answer, hint } in deletions {
            question.extend([
                &self.text[shown_from..answer.start],
                "[",
                hint.unwrap_or("..."),
                "]",
            ]);
            answers.push(self.text[answer.clone()].trim());
            shown_from = answer.end;
        }
        question.push_str(&self.text[shown_from..]);
        answers.retain(|answer| !answer.is_empty());
        match answers.first() {
            None => Err(Fault::Empty),
            Some(answer) if answer.starts_with(OCCLUSION) => Err(Fault::Picture),
            Some(_) => Ok([one_line(&question), one_line(&answers.join(", "))]),
        }
    }
}

/// The number of the deletion that `text` opens, and what follows its `{{c1::`.
fn opening(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(OPEN)?;
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((natural(digits)?, rest.strip_prefix(DIVIDER)?))
}
