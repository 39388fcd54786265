//! The words for what a reader found, where a [`ParseError`] or the notes of a `Reading` hold them.

use std::fmt;

use super::limits::MAX_FACE_CHARS;
use super::options::Separator;
use super::report::{DeckReport, Doubt, Fault, Heading, Tallies, Tally};
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// What the row has, such as `an empty side`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("an empty side"),
            Self::Picture => f.write_str("a side that is only a picture"),
            Self::Sound => f.write_str("a side that is only a sound"),
            Self::TooLong => write!(f, "a side of more than {MAX_FACE_CHARS} characters"),
            Self::LostLetter => f.write_str("a lost letter (U+FFFD)"),
            Self::Repeated => f.write_str("a pair that is there already"),
        }
    }
}

/// The error for a file of which no row is a pair.
pub(super) fn no_pairs(skipped: &Tallies<Fault>) -> ParseError {
    let Some(Tally { first, line, .. }) = skipped.kinds().first() else {
        return ParseError::new(Kind::NoBoard, "no pairs: write one a line, such as dog,chien");
    };
    let cause = match skipped.total() {
        1 => format!("no pairs: the only row has {first}"),
        rows => format!("no pairs: all {rows} rows were skipped, this first one for {first}"),
    };
    let advice = "if the faces are elsewhere, give --columns or --separator";
    ParseError::new(Kind::NoBoard, cause).with_advice(advice).on_line(*line)
}

/// A sentence for each kind of finding, from the top of the file down.
pub(super) fn notes(report: &DeckReport) -> Vec<String> {
    let mut notes = Vec::new();
    for tally in report.headings.kinds() {
        notes.push(Note::new(tally, &heading(&tally.first)));
    }
    for tally in report.skipped.kinds() {
        notes.push(Note::new(tally, &fault(tally.first)));
    }
    for tally in report.doubts.kinds() {
        notes.extend(doubt(&tally.first, report).map(|remark| Note::new(tally, &remark)));
    }
    notes.sort_by_key(|note| note.line);
    notes.into_iter().map(|note| note.sentence).collect()
}

struct Note {
    line: usize,
    sentence: String,
}

impl Note {
    fn new<T>(&Tally { line, count, .. }: &Tally<T>, remark: &str) -> Self {
        let sentence = match count {
            1 => format!("line {line}: {remark}"),
            _ => format!("line {line} and {} more: {remark}", count - 1),
        };
        Self { line, sentence }
    }
}

fn heading(heading: &Heading) -> String {
    match heading {
        Heading::Title(text) => format!("skipped the title '{text}'"),
        Heading::Header(text) => format!("skipped the header '{text}'"),
        Heading::Comment => "skipped a comment".into(),
        Heading::Fence => "skipped a code fence".into(),
        Heading::Rule => "skipped the rule of a table".into(),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::Repeated => format!("skipped {fault}"),
        _ => format!("skipped a row with {fault}"),
    }
}

fn doubt(doubt: &Doubt, report: &DeckReport) -> Option<String> {
    Some(match doubt {
        Doubt::OtherSeparator(other) => {
            let taken = report.guessed_separator.as_ref()?;
            if *other == Separator::COMMA {
                format!("took {taken} for the separator; for commas, start the file with sep=,")
            } else {
                format!("took {taken} for the separator, not {other}")
            }
        }
        Doubt::FurtherColumns { .. } => "ignored the further columns".into(),
        // A list of single faces is a deck as good as any.
        Doubt::NoBacks => return None,
        Doubt::LoneFace => "a face without a back pairs with itself".into(),
        Doubt::Html => "kept tags as text; to hide them, start the file with #html:true".into(),
        Doubt::JoinedRows => "a quote joins several lines into one field".into(),
    })
}
