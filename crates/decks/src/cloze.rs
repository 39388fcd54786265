//! Anki's cloze deletions: `Ice melts at {{c1::zero::a number}} degrees.` They are read before the HTML.

use std::collections::BTreeMap;
use std::ops::Range;

use model::memory::Pair;
use model::notation::natural;

use crate::limits::MAX_FACE_CHARS;
use crate::markup::Markup;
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
    field_bytes: usize,
    cards: BTreeMap<usize, Vec<Deletion<'a>>>,
}

impl<'a> Cloze<'a> {
    /// `None` unless `field` has a deletion that closes. One that does not is text.
    pub(crate) fn parse(field: &'a str) -> Option<Self> {
        if field.len() > MAX_BYTES || !field.contains(OPEN) {
            return None;
        }
        let (mut cloze, unclosed) = Self::parse_without(field, &[]);
        if !unclosed.is_empty() {
            cloze = Self::parse_without(field, &unclosed).0;
        }
        (!cloze.cards.is_empty()).then_some(cloze)
    }

    /// About how many bytes its cards take together.
    pub(crate) fn card_bytes(&self) -> usize {
        self.cards.len() * self.field_bytes
    }

    /// The question and the answer of each card, in the order of their numbers.
    pub(crate) fn cards(&self, markup: Markup) -> impl Iterator<Item = Result<Pair, Fault>> {
        self.cards.values().map(move |deletions| self.card(deletions, markup))
    }

    /// Takes the openings at `offsets` for text. Also gives the offsets of those that do not close.
    fn parse_without(field: &'a str, offsets: &[usize]) -> (Self, Vec<usize>) {
        let field_bytes = field.len();
        let mut cloze = Self { text: String::new(), field_bytes, cards: BTreeMap::new() };
        let mut open = Vec::new();
        // Up to `taken`, the field is in the text. From `next`, it has not been searched.
        let mut taken = 0;
        let mut next = 0;
        while let Some(offset) = field[next..].find(['{', '}']).map(|found| next + found) {
            let (before, rest) = field[taken..].split_at(offset - taken);
            if let Some((numbers, inside)) = opening(rest)
                && offsets.binary_search(&offset).is_err()
            {
                cloze.text.push_str(before);
                open.push(OpenDeletion { numbers, start: cloze.text.len(), offset });
                taken = field.len() - inside.len();
            } else if let Some(after) = rest.strip_prefix(CLOSE)
                && let Some(deletion) = open.pop()
            {
                cloze.close(&deletion, before);
                taken = field.len() - after.len();
            }
            next = taken.max(offset + 1);
        }
        cloze.text.push_str(&field[taken..]);
        (cloze, open.iter().map(|open| open.offset).collect())
    }

    /// Ends a deletion with `last`, the rest of its answer and perhaps a hint.
    fn close(&mut self, open: &OpenDeletion, last: &'a str) {
        let (answer, hint) = match last.split_once(DIVIDER) {
            Some((answer, hint)) => (answer, Some(hint)),
            None => (last, None),
        };
        self.text.push_str(answer);
        for &number in &open.numbers {
            let deletions = self.cards.entry(number).or_default();
            // One that lies within this one is hidden with it.
            while deletions.last().is_some_and(|inner| inner.answer.start >= open.start) {
                deletions.pop();
            }
            deletions.push(Deletion { answer: open.start..self.text.len(), hint });
        }
    }

    fn card(&self, deletions: &[Deletion], markup: Markup) -> Result<Pair, Fault> {
        let mut question = String::with_capacity(self.text.len());
        let mut answers = Vec::new();
        let mut shown_from = 0;
        for Deletion { answer, hint } in deletions {
            let hint = hint.unwrap_or("...");
            question.extend([&self.text[shown_from..answer.start], "[", hint, "]"]);
            answers.push(self.text[answer.clone()].trim());
            shown_from = answer.end;
        }
        question.push_str(&self.text[shown_from..]);
        answers.retain(|answer| !answer.is_empty());
        match answers.first() {
            None => Err(Fault::Empty),
            Some(answer) if answer.starts_with(OCCLUSION) => Err(Fault::Picture),
            Some(_) => Ok([markup.text(&question)?, markup.text(&answers.join(", "))?]),
        }
    }
}

struct Deletion<'a> {
    /// Where its answer is in the text.
    answer: Range<usize>,
    hint: Option<&'a str>,
}

/// A deletion whose end has not been read yet. They may lie within each other.
struct OpenDeletion {
    numbers: Vec<usize>,
    start: usize,
    /// Where it opens in the field.
    offset: usize,
}

/// The numbers of the deletion that `text` opens, and what follows its `{{c1,2::`.
fn opening(text: &str) -> Option<(Vec<usize>, &str)> {
    let text = text.strip_prefix(OPEN)?;
    let length = text.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b',').count();
    let (numbers, rest) = text.split_at(length);
    Some((numbers.split(',').map(natural).collect::<Option<_>>()?, rest.strip_prefix(DIVIDER)?))
}
