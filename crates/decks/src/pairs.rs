//! Reads each row as a pair, or counts why it is none.

use model::memory::Pair;
use model::notation::ParseError;

use crate::builder::DeckBuilder;
use crate::cloze::Cloze;
use crate::header::Sides;
use crate::layout::{Evidence, Layout, Survey};
use crate::limits::{MAX_DECK_BYTES, MAX_FACE_CHARS, MAX_ROWS, MIB, SHOWN_BYTES, past_limit};
use crate::markup::Markup;
use crate::options::Separator;
use crate::report::{Doubt, Fault, Tallies, Tally};
use crate::rows::{Field, Row};

/// What the rows gave.
pub(crate) struct Findings {
    pub(crate) pairs: DeckBuilder,
    pub(crate) skipped: Tallies<Fault>,
    pub(crate) doubts: Tallies<Doubt>,
    pub(crate) cut_rows: Option<Tally<Vec<String>>>,
}

pub(crate) struct PairReader<'a> {
    survey: &'a Survey<'a>,
    is_note: bool,
    layout: &'a Layout,
    separator: &'a Separator,
    markup: Markup,
    usual_width: Option<usize>,
    /// The width of the narrowest of the first rows that has both faces.
    least_width: Option<usize>,
    findings: Findings,
    /// A row with cloze deletions gives a card for each, and these must keep the limits too.
    cards: usize,
    cloze_bytes: usize,
}

impl<'a> PairReader<'a> {
    pub(crate) fn new(evidence: &Evidence<'a>, layout: &'a Layout) -> Self {
        let &Evidence { separator, survey, .. } = evidence;
        let findings = Findings {
            pairs: DeckBuilder::default(),
            skipped: Tallies::default(),
            doubts: Tallies::default(),
            cut_rows: None,
        };
        let last_side = layout.sides.front.max(layout.sides.back);
        let widths = survey.top[layout.top.titles..]
            .iter()
            .filter(|row| !survey.is_stray(row))
            .map(|row| row.width);
        Self {
            survey,
            is_note: evidence.note_headers.is_some(),
            layout,
            separator,
            markup: survey.markup,
            usual_width: survey.usual_width(),
            least_width: widths.filter(|&width| width > last_side).min(),
            findings,
            cards: 0,
            cloze_bytes: 0,
        }
    }

    pub(crate) fn finish(self) -> Findings {
        self.findings
    }

    pub(crate) fn read(&mut self, row: &Row) -> Result<(), ParseError> {
        if !self.has_stray_comma(row) {
            self.note_unread_text(row);
        }
        let mut text = row.field(self.layout.sides.front);
        if self.is_note && *self.separator == Separator::DOUBLE_COLON {
            text = text.strip_prefix("> ").unwrap_or(text);
        }
        let back = row.field(self.layout.sides.back);
        if self.has_stray_comma(row) {
            self.add([Err(Fault::ExtraField)], row.line);
        } else if let Some(cloze) = Cloze::parse(text).or_else(|| Cloze::parse(back)) {
            self.cloze_bytes += cloze.card_bytes();
            if self.cloze_bytes > MAX_DECK_BYTES {
                return Err(past_limit(MAX_DECK_BYTES / MIB, "MiB of cloze cards", row.line));
            }
            self.add(cloze.cards(self.markup), row.line);
        } else if self.survey.is_stray(row) {
            self.add([Err(Fault::NoSeparator)], row.line);
        } else {
            let pair = self.markup.text(text).and_then(|front| self.with_back(front, row));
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
        if row.width == 1 {
            self.findings.doubts.add(row.line, Doubt::LoneFace);
            return Ok([front.clone(), front]);
        }
        let mut back = row.field(back_column);
        // Obsidian writes `:::` for a card that is asked both ways.
        if *self.separator == Separator::DOUBLE_COLON {
            back = back.strip_prefix(':').unwrap_or(back);
        }
        Ok([front, self.markup.text(back)?])
    }

    /// Whether a comma in a face, with its space, has given the row more fields than the others have.
    fn has_stray_comma(&self, row: &Row) -> bool {
        *self.separator == Separator::COMMA
            && self.usual_width.is_some_and(|width| row.used_width() > width)
            && row.fields[1..].iter().any(|field| field.text.starts_with(' '))
    }

    /// Adds the cards of one row, which is counted once however many of them are skipped.
    fn add(&mut self, cards: impl IntoIterator<Item = Result<Pair, Fault>>, line: usize) {
        let mut first_fault = None;
        let mut has_pair = false;
        for card in cards {
            self.cards += 1;
            match card.and_then(|pair| self.insert(&pair)) {
                Ok(()) => has_pair = true,
                // Two numbers of one deletion make the same card, and nothing is lost.
                Err(Fault::Repeated) if has_pair => {}
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        if let Some(fault) = first_fault {
            self.findings.skipped.add(line, fault);
        }
    }

    fn insert(&mut self, [front, back]: &Pair) -> Result<(), Fault> {
        check(front)?;
        check(back)?;
        if !self.findings.pairs.insert(front, back) {
            return Err(Fault::Repeated);
        }

        Ok(())
    }

    /// Notes the text of `row` that may have been meant as faces of its own.
    fn note_unread_text(&mut self, row: &Row) {
        if self.least_width.is_some_and(|width| row.used_width() > width) {
            let first = || Tally { first: row.cells(SHOWN_BYTES), line: row.line, count: 0 };
            self.findings.cut_rows.get_or_insert_with(first).count += 1;
        }
        let is_further =
            |field: &Field| self.layout.further_columns.binary_search(&field.column).is_ok();
        if row.fields.iter().any(is_further) {
            self.findings.doubts.add(row.line, Doubt::FurtherColumns);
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
