//! A player's own deck, as people type it and as programs export it.
//!
//! Each module imports only earlier ones, in this order.
//!
//! | modules | give |
//! |---|---|
//! | `limits`, `options`, `report`, `builder` | what all steps share |
//! | `markup`, `cloze` | the text and the cards of one field |
//! | `text`, `rows`, `preamble`, `separator`, `source` | the rows, split into fields |
//! | `survey`, `header`, `layout` | the rows and the columns that hold faces |
//! | `pairs`, `table` | the pairs, the rows that are skipped, and what a preview shows |
//!
//! The rows are split twice, for the layout and for the pairs, so that they are never all stored.

#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod builder;
mod cloze;
mod header;
mod layout;
mod limits;
mod markup;
mod options;
mod pairs;
mod preamble;
mod report;
mod rows;
mod separator;
mod source;
mod survey;
mod table;
mod text;

use model::notation::{ParseError, ParseErrorKind as Kind};

use layout::Layout;
use pairs::Findings;
use source::Source;
use text::CleanText;

pub use builder::PairKey;
pub use limits::{MAX_DECK_BYTES, MAX_FACE_CHARS};
pub use options::{Columns, DeckOptions, Separator};
pub use report::{DeckReport, Doubt, Fault, Preview, Table, Tallies, Tally};

/// Reads a deck: one pair a line, in two columns, or in one for a face that pairs with itself. The
/// report tells what was skipped and guessed.
///
/// Bytes that it is given to own are freed before the deck is built, which saves a third of the memory.
///
/// # Errors
///
/// Text that is not Unicode, no pair at all, a file past its limits, or columns that it does not have.
///
/// ```
/// let report = decks::read_deck("Front;Back\ndog;chien\ncat;chat\n", &Default::default())?;
/// assert_eq!(report.deck.pairs(), 2);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_deck(bytes: impl AsRef<[u8]>, options: &DeckOptions) -> Result<DeckReport, ParseError> {
    preview(bytes, options)?.report
}

/// Like [`read_deck`], but rows that give no pair are still shown, so that other options can be chosen.
///
/// # Errors
///
/// Text that is not Unicode, a file past its limits, or columns that it does not have.
pub fn preview(bytes: impl AsRef<[u8]>, options: &DeckOptions) -> Result<Preview, ParseError> {
    let mut left_out = Tallies::default();
    let clean = CleanText::new(bytes.as_ref(), options, &mut left_out)?;
    drop(bytes);
    let source = Source::new(&clean, options, &mut left_out)?;
    let layout = Layout::new(&source)?;
    let findings = Findings::read(&layout, &mut left_out)?;
    let table = table::table(&layout, &findings);
    let Findings { pairs, skipped, doubts, .. } = findings;
    let deck = pairs.finish();
    let Some(sample) = deck.iter().next() else {
        return Ok(Preview { table, report: Err(no_pairs(&skipped)) });
    };
    let report = DeckReport { deck, sample, table: table.clone(), left_out, skipped, doubts };
    Ok(Preview { table, report: Ok(report) })
}

/// The error for a file of which no row is a pair.
fn no_pairs(skipped: &Tallies<Fault>) -> ParseError {
    let Some(Tally { first, line, .. }) = skipped.kinds().first() else {
        return ParseError::new(Kind::NoBoard, "no pairs: write one a line, such as dog,chien");
    };
    let cause = match skipped.total() {
        1 => format!("no pairs: the only row has {first}"),
        rows => format!("no pairs: all {rows} rows were skipped, this first one for {first}"),
    };
    ParseError::new(Kind::NoBoard, cause).on_line(*line)
}
