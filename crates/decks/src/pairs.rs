//! Reads each row as a pair, or counts why it is none.

use model::memory::Pair;
use model::notation::ParseError;

use crate::builder::DeckBuilder;
use crate::cloze::Cloze;
use crate::layout::Layout;
use crate::limits::{MAX_DECK_BYTES, MAX_FACE_CHARS, MAX_ROWS, MIB, SHOWN_BYTES, past_limit};
use crate::report::{Doubt, Fault, Tallies, Tally};
use crate::rows::SplitRow;

/// The pairs that the rows give, and what is noticed about them.
#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) pairs: DeckBuilder,
    pub(crate) skipped: Tallies<Fault>,
    pub(crate) doubts: Tallies<Doubt>,
    pub(crate) cut_rows: Option<Tally<Vec<String>>>,
    /// A row with cloze deletions gives a card for each, and these must keep the limits too.
    cards: usize,
    cloze_bytes: usize,
}

impl Findings {
    pub(crate) fn read(layout: &Layout, left_out: &mut Tallies<()>) -> Result<Self, ParseError> {
        let Layout { source, survey, top, sides: [front, back], .. } = layout;
        let usual_width = survey.usual_width().filter(|_| source.separator.as_str() == ",");
        let widths = survey.rows_from(top.titles).map(|row| row.width);
        let least_width = widths.filter(|width| width > front.max(back)).min();
        let mut findings = Self::default();
        for row in source.rows() {
            if layout.is_heading(&row) {
                left_out.add(row.line, ());
            } else if usual_width.is_some_and(|width| has_stray_comma(&row, width)) {
                findings.add([Err(Fault::ExtraField)], row.line);
            } else {
                findings.note_unread_text(&row, layout, least_width);
                findings.read_row(&row, layout)?;
            }
            if findings.cards > MAX_ROWS {
                return Err(past_limit(MAX_ROWS, "pairs", row.line));
            }
        }
        if source.has_rival {
            findings.doubts.add(source.body.line, Doubt::OtherSeparator);
        }
        Ok(findings)
    }

    /// Notes the text of `row` that may have been meant as a face, or as a part of one.
    fn note_unread_text(&mut self, row: &SplitRow, layout: &Layout, least_width: Option<usize>) {
        if least_width.is_some_and(|width| row.used_width() > width) {
            let first = || Tally { first: row.cells(SHOWN_BYTES), line: row.line, count: 0 };
            self.cut_rows.get_or_insert_with(first).count += 1;
        }
        if row
            .fields
            .iter()
            .any(|field| layout.further_columns.binary_search(&field.column).is_ok())
        {
            self.doubts.add(row.line, Doubt::FurtherColumns);
        }
        let separator = layout.source.separator.as_str();
        if row.fields.iter().any(|field| looks_like_rows(&field.text, separator)) {
            self.doubts.add(row.line, Doubt::JoinedRows);
        }
    }

    fn read_row(&mut self, row: &SplitRow, layout: &Layout) -> Result<(), ParseError> {
        let source = layout.source;
        let [mut front, mut back] = layout.sides.map(|side| row.field(side));
        // Obsidian's cards may stand in a block quote, and have `:::` if they are asked both ways.
        if source.separator.as_str() == "::" {
            front = front.strip_prefix("> ").filter(|_| source.is_note).unwrap_or(front);
            back = back.strip_prefix(':').unwrap_or(back);
        }
        if let Some(cloze) = Cloze::parse(front).or_else(|| Cloze::parse(back)) {
            self.cloze_bytes += cloze.card_bytes();
            if self.cloze_bytes > MAX_DECK_BYTES {
                return Err(past_limit(MAX_DECK_BYTES / MIB, "MiB of cloze cards", row.line));
            }
            self.add(cloze.cards(source.markup), row.line);
        } else {
            let pair = self.pair([front, back], row, layout);
            self.add([pair], row.line);
        }
        Ok(())
    }

    fn pair(&mut self, fields: [&str; 2], row: &SplitRow, layout: &Layout) -> Result<Pair, Fault> {
        if layout.survey.is_stray(row) {
            return Err(Fault::NoSeparator);
        }
        let front = layout.source.markup.text(fields[0])?;
        let has_backs = layout.sides[0] != layout.sides[1];
        // `sun` is a face that pairs with itself, and `sun,` is a pair with an empty back.
        if has_backs && row.width > 1 {
            return Ok([front, layout.source.markup.text(fields[1])?]);
        } else if has_backs {
            self.doubts.add(row.line, Doubt::LoneFace);
        } else if layout.source.options.columns.is_none() {
            self.doubts.add(row.line, Doubt::NoBacks);
        }
        Ok([front.clone(), front])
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
            self.skipped.add(line, fault);
        }
    }

    fn insert(&mut self, [front, back]: &Pair) -> Result<(), Fault> {
        check(front)?;
        check(back)?;
        if self.pairs.insert(front, back) { Ok(()) } else { Err(Fault::Repeated) }
    }
}

/// Whether a comma in a face, with its space, has given the row more fields than the others have.
fn has_stray_comma(row: &SplitRow, usual_width: usize) -> bool {
    row.used_width() > usual_width
        && row.fields[1..].iter().any(|field| field.text.starts_with(' '))
}

/// A stray quote at the start of one field and another at the end of a later one join the rows
/// between them. Each line after the first then has the separator.
fn looks_like_rows(field: &str, separator: &str) -> bool {
    let Some((_, later_lines)) = field.split_once('\n') else { return false };
    !later_lines.is_empty() && later_lines.lines().all(|line| line.contains(separator))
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
