//! The note with which a player's own deck opens.

use decks::{DeckReport, Doubt, Tally};
use model::memory::{Deck, MemoryBoard};
use model::notation::{ParseError, ParseErrorKind};
use view::fitting::shorten;
use view::messages::words::count;

/// The columns that each face of the sample may take.
const SAMPLE_WIDTH: usize = 32;
/// The columns that each field of the first row may take.
const FIELD_WIDTH: usize = 20;
const MAX_FIELDS: usize = 20;

/// What was read and left out. If a guess could be wrong, it has the whole first row, and names the flags.
pub fn note(report: &DeckReport) -> String {
    let [front, back] = report.sample.each_ref().map(|face| shorten(face, SAMPLE_WIDTH));
    let such_as = if report.deck.pairs() == 1 { "" } else { " such as" };
    let mut sentences =
        vec![format!("{},{such_as} '{front}' / '{back}'.", count(report.deck.pairs(), "pair"))];
    sentences.extend(losses(report));
    sentences.extend(doubt(report));
    sentences.join(" ")
}

/// What the file has and no game gets.
pub(crate) fn losses(report: &DeckReport) -> Vec<String> {
    let left_out = report.left_out.kinds().first().map(|Tally { line, count, .. }| match count {
        1 => format!("Left out line {line}."),
        _ => format!("Left out line {line} and {} more.", count - 1),
    });
    let cut = report.table.cut_rows.as_ref().map(|Tally { line, count, .. }| match count {
        1 => format!("Line {line} has more fields than others, so a face may be cut."),
        _ => format!("Line {line} and {} more have extra fields, so faces may be cut.", count - 1),
    });
    let sentences = left_out.into_iter().chain(skipped(report)).chain(cut);
    sentences.chain(small_games(&report.deck)).collect()
}

fn doubt(report: &DeckReport) -> Option<String> {
    let table = &report.table;
    let first_row = table.rows.first().filter(|_| report.doubts.total() > 0)?;
    let fields: Vec<_> = first_row
        .iter()
        .take(MAX_FIELDS)
        .map(|field| format!("'{}'", shorten(field, FIELD_WIDTH)))
        .collect();
    let more = if first_row.len() > MAX_FIELDS { " ..." } else { "" };
    let doubts = || report.doubts.kinds().iter().map(|tally| tally.first);
    let flags = [
        ("--separator", doubts().any(|doubt| doubt != Doubt::FurtherColumns)),
        ("--columns", doubts().any(|doubt| doubt == Doubt::FurtherColumns)),
        ("--header", !table.has_header),
    ];
    let flags: Vec<_> =
        flags.into_iter().filter(|&(_, helps)| helps).map(|(flag, _)| flag).collect();
    Some(format!("The first row is {}{more}; see {}.", fields.join(" "), flags.join(", ")))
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

/// Why a deck gets a smaller board than its number of pairs promises.
fn small_games(deck: &Deck) -> Option<String> {
    let expected = deck.pairs().min(MemoryBoard::DEFAULT_SIZE.cells() / 2);
    let most = deck.largest_board(expected)?.cells() / 2;
    (most < expected).then(|| format!("As some share a face, a game holds at most {most}."))
}

/// A sentence for each kind of row that gives no pair.
pub fn skipped(report: &DeckReport) -> impl Iterator<Item = String> {
    report.skipped.kinds().iter().map(|Tally { first, line, count }| match count {
        1 => format!("Skipped 1 row, on line {line}: {first}."),
        rows => format!("Skipped {rows} rows, the first on line {line}: {first}."),
    })
}

/// This comes before the reason why a deck that was once read gives no pair now.
pub const READ_AS_BEFORE: &str = "the deck does not fit the way it was last read";

/// This heads the preview of the file `name`.
pub fn some_rows(name: &str) -> String {
    format!("Some rows of {}:", model::notation::escape(name))
}

pub const TO_CHOOSE_BY_LETTERS: &str =
    "Enter accepts. A letter changes its choice, alone or as in b 4, b Name or s ---.";
