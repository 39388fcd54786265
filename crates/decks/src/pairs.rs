//! Reads each row as a pair, or counts why it is none.

use model::memory::Pair;
use model::notation::ParseError;

use crate::cloze::Cloze;
use crate::faces::DeckBuilder;
use crate::header::Sides;
use crate::html;
use crate::layout::{Evidence, Layout};
use crate::limits::{MAX_DECK_BYTES, MAX_FACE_CHARS, MAX_ROWS, MIB, past_limit};
use crate::markup::Markup;
use crate::options::Separator;
use crate::preamble::Preamble;
use crate::report::{Doubt, Fault, Tallies};
use crate::rows::{Field, Row};

/// What the rows gave.
pub(crate) struct Findings {
    pub(crate) pairs: DeckBuilder,
    pub(crate) skipped: Tallies<Fault>,
    pub(crate) doubts: Tallies<Doubt>,
}

pub(crate) struct PairReader<'a> {
    preamble: &'a Preamble<'a>,
    layout: &'a Layout,
    separator: &'a Separator,
    findings: Findings,
    /// A row with cloze deletions gives a card for each, and these must keep the limits too.
    cards: usize,
    cloze_bytes: usize,
}

impl<'a> PairReader<'a> {
    pub(crate) fn new(evidence: &Evidence<'a>, layout: &'a Layout) -> Self {
        let &Evidence { preamble, separator, .. } = evidence;
        let findings = Findings {
            pairs: DeckBuilder::default(),
            skipped: Tallies::default(),
            doubts: Tallies::default(),
        };
        Self { preamble, layout, separator, findings, cards: 0, cloze_bytes: 0 }
    }

    pub(crate) fn finish(self) -> Findings {
        self.findings
    }

    pub(crate) fn read(&mut self, row: &Row) -> Result<(), ParseError> {
        self.note_unread_text(row);
        let front = self.preamble.markup.text(row.field(self.layout.sides.front));
        if let Ok(text) = &front
            && let Some(cloze) = Cloze::parse(text)
        {
            self.cloze_bytes += cloze.card_count() * text.len();
            if self.cloze_bytes > MAX_DECK_BYTES {
                return Err(past_limit(MAX_DECK_BYTES / MIB, "MiB of cloze cards", row.line));
            }
            self.add(cloze.cards(), row.line);
        } else {
            let pair = front.and_then(|front| self.with_back(front, row));
            self.add([pair], row.line);
        }
        if self.cards > MAX_ROWS {
            return Err(past_limit(MAX_ROWS, "pairs", row.line));
        }
        Ok(())
    }

    fn with_back(&mut self, front: String, row: &Row) -> Result<Pair, Fault> {
        let Sides { front: front_column, back: back_column } = self.layout.sides;
        if back_column == front_column {
            if !self.layout.is_chosen {
                self.findings.doubts.add(row.line, Doubt::NoBacks);
            }
            return Ok([front.clone(), front]);
        }
        // `sun` is a face that pairs with itself, and `sun,` is a pair with an empty back.
        if row.width == 1 && !self.preamble.is_anki && !self.layout.is_chosen {
            self.findings.doubts.add(row.line, Doubt::LoneFace);
            return Ok([front.clone(), front]);
        }
        let back = self.preamble.markup.text(row.field(back_column))?;
        match Cloze::parse(&back) {
            Some(cloze) => Ok([front, cloze.revealed()]),
            None => Ok([front, back]),
        }
    }

    /// Adds the cards of one row, which is counted once however many of them are skipped.
    fn add(&mut self, cards: impl IntoIterator<Item = Result<Pair, Fault>>, line: usize) {
        let mut first_fault = None;
        for card in cards {
            self.cards += 1;
            if let Err(fault) = card.and_then(|pair| self.insert(&pair, line)) {
                first_fault.get_or_insert(fault);
            }
        }
        if let Some(fault) = first_fault {
            self.findings.skipped.add(line, fault);
        }
    }

    fn insert(&mut self, [front, back]: &Pair, line: usize) -> Result<(), Fault> {
        check(front)?;
        check(back)?;
        if !self.findings.pairs.insert(front, back) {
            return Err(Fault::Repeated);
        }
        let has_html = || html::is_likely_in(front) || html::is_likely_in(back);
        if self.preamble.markup == Markup::Unstated && has_html() {
            self.findings.doubts.add(line, Doubt::Html);
        }
        Ok(())
    }

    /// Notes the text of `row` that may have been meant as faces of its own.
    fn note_unread_text(&mut self, row: &Row) {
        let is_further =
            |field: &Field| self.layout.further_columns.binary_search(&field.column).is_ok();
        if row.fields.iter().any(is_further) {
            let Sides { front, back } = self.layout.sides;
            self.findings.doubts.add(row.line, Doubt::FurtherColumns { front, back });
        }
        if row.fields.iter().any(|field| self.looks_like_rows(&field.text)) {
            self.findings.doubts.add(row.line, Doubt::JoinedRows);
        }
    }

    /// A stray quote at the start of one field and another at the end of a later one join the
    /// rows between them. Each line after the first then has the separator.
    fn looks_like_rows(&self, field: &str) -> bool {
        let Some((_, later_lines)) = field.split_once('\n') else { return false };
        !later_lines.is_empty()
            && later_lines.lines().all(|line| line.contains(self.separator.as_str()))
    }
}

fn check(face: &str) -> Result<(), Fault> {
    if face.is_empty() {
        Err(Fault::Empty)
    } else if face.chars().count() > MAX_FACE_CHARS {
        Err(Fault::TooLong)
    } else if face.contains(char::REPLACEMENT_CHARACTER) {
        Err(Fault::LostLetter)
    } else {
        Ok(())
    }
}
