//! The note with which a player's own deck opens.

use decks::{DeckReport, Doubt, Fault, Heading, Tallies, Tally};
use model::memory::{Deck, MemoryBoard};
use model::notation::{ParseError, ParseErrorKind};
use view::fitting::shorten;
use view::messages::words::count;

/// The columns that each face of the sample may take.
const SAMPLE_WIDTH: usize = 32;

/// What was read, what was left out, and which guesses could be wrong.
pub fn note(report: &DeckReport) -> String {
    let mut sentences = vec![contents(report)];
    sentences.extend(small_games(&report.deck));
    sentences.extend(skipped(&report.skipped));
    sentences.extend(headings(&report.headings));
    sentences.extend(report.doubts.kinds().iter().map(doubt));
    sentences.join(" ")
}

/// Why a deck cannot be read, and what may help.
pub fn refusal(error: &ParseError) -> String {
    match error.kind() {
        ParseErrorKind::Shape => format!("{error}; check --columns and --separator"),
        ParseErrorKind::NoBoard if error.line().is_some() => {
            format!("{error}; if the faces are elsewhere, give --columns or --separator")
        }
        _ => error.to_string(),
    }
}

fn contents(report: &DeckReport) -> String {
    let [front, back] = report.sample.each_ref().map(|face| shorten(face, SAMPLE_WIDTH));
    let pairs = match report.deck.pairs() {
        1 => "1 pair,".into(),
        pairs => format!("{pairs} pairs, such as"),
    };
    match &report.guessed_separator {
        Some(separator) => format!("{pairs} '{front}' / '{back}', split at {separator}."),
        None => format!("{pairs} '{front}' / '{back}'."),
    }
}

/// Why a deck gets a smaller board than its number of pairs promises.
fn small_games(deck: &Deck) -> Option<String> {
    let expected = deck.pairs().min(MemoryBoard::DEFAULT_SIZE.cells() / 2);
    let most = deck.largest_board(expected)?.cells() / 2;
    (most < expected).then(|| format!("As some share a face, a game holds at most {most}."))
}

fn skipped(faults: &Tallies<Fault>) -> Option<String> {
    let Tally { first, line, .. } = faults.kinds().first()?;
    Some(match faults.total() {
        1 => format!("Skipped 1 row, on line {line}: {first}."),
        rows => format!("Skipped {rows} rows, the first on line {line}: {first}."),
    })
}

fn headings(headings: &Tallies<Heading>) -> Option<String> {
    let parts: Vec<_> = headings.kinds().iter().map(heading).collect();
    Some(match parts.split_last()? {
        (only, []) => format!("Left out {only}."),
        (last, others) => format!("Left out {} and {last}.", others.join(", ")),
    })
}

fn heading(tally: &Tally<Heading>) -> String {
    let noun = match tally.first {
        Heading::Title(_) => "title",
        Heading::Header(_) => "header",
        Heading::Comment => "comment",
        Heading::Fence => "code fence",
        Heading::Rule => "table rule",
    };
    match tally.count {
        1 => format!("a {noun} on line {}", tally.line),
        lines => format!("{} from line {}", count(lines, noun), tally.line),
    }
}

fn doubt(tally: &Tally<Doubt>) -> String {
    let lines = match tally.count {
        1 => format!("line {}", tally.line),
        cases => format!("line {} and {} more", tally.line, cases - 1),
    };
    match &tally.first {
        Doubt::OtherSeparator(other) => format!("To split at {other}, use --separator."),
        Doubt::FurtherColumns { front, back } if front == back => {
            format!("Read only column {}; --columns picks others.", front + 1)
        }
        Doubt::FurtherColumns { front, back } => {
            format!("Read only columns {} and {}; --columns picks others.", front + 1, back + 1)
        }
        Doubt::NoBacks => "With no back, a face pairs with itself; see --separator.".into(),
        Doubt::LoneFace => {
            format!("A face with no back pairs with itself ({lines}); see --separator.")
        }
        Doubt::Html => format!("To hide the HTML on {lines}, start the file with #html:true."),
        Doubt::JoinedRows => format!("A quote joins several lines into one field ({lines})."),
    }
}
