//! A player's own deck, as people type it and as programs export it.
//!
//! | step | gives |
//! |---|---|
//! | `text` | the text of the rows, and what the lines above them say |
//! | `rows` | fields, one row at a time |
//! | `layout`, with `header` | the rows and the columns that hold faces |
//! | `pairs`, with `markup` | the pairs, and the rows that are skipped |
//!
//! The rows are split twice, for the layout and for the pairs, so that they are never all stored.

#![warn(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

mod header;
mod layout;
mod markup;
mod options;
mod pairs;
mod report;
mod rows;
mod text;

use model::notation::ParseError;

use layout::{Evidence, Survey};
use pairs::{Findings, PairReader};
use rows::Guess;
use text::Preamble;

pub use options::{Columns, DeckOptions, Separator};
pub use pairs::{MAX_DECK_BYTES, MAX_FACE_CHARS, PairKey};
pub use report::{DeckReport, Doubt, Fault, Heading, Tallies, Tally};

/// Reads a deck: one pair a line, in two columns, or in one for a face that pairs with itself. The
/// report tells what was skipped and guessed.
///
/// Bytes that it is given to own are freed
/// before the deck is built, which saves a third of the memory.
///
/// # Errors
///
/// Text that is not Unicode, no pair at all, a file past its limits, or columns that it does not have.
///
/// ```
/// let report = crate::read_deck("Front;Back\ndog;chien\ncat;chat\n", &Default::default())?;
/// assert_eq!(report.deck.pairs(), 2);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_deck(bytes: impl AsRef<[u8]>, options: &DeckOptions) -> Result<DeckReport, ParseError> {
    let mut headings = Tallies::default();
    let text = text::text(bytes.as_ref(), &mut headings)?;
    drop(bytes);
    let (preamble, body) = Preamble::read(&text, &mut headings);

    let named = match &options.separator {
        Some(separator) => Some(separator.clone()),
        None => preamble.separator()?,
    };
    let is_guessed = named.is_none();
    let Guess { separator, rival } = match named {
        Some(separator) => Guess { separator, rival: None },
        None => rows::guess(body),
    };

    let survey = Survey::new(body.rows(&separator), preamble.markup)?;
    let evidence = Evidence { preamble: &preamble, survey: &survey, separator: &separator };
    let layout = match &options.columns {
        Some(columns) => evidence.choose_layout(columns)?,
        None => evidence.guess_layout(),
    };
    layout.top.report(&survey, &mut headings);

    let mut rows = body.rows(&separator).skip(layout.top.rows()).peekable();
    let line = rows.peek().map_or(body.line, |row| row.line);
    let mut reader = PairReader::new(&evidence, &layout);
    for row in rows {
        reader.read(&row)?;
    }
    let Findings { pairs, skipped, mut doubts } = reader.finish();
    if let Some(rival) = rival {
        doubts.add(body.line, Doubt::OtherSeparator(rival));
    }

    let deck = pairs.finish();
    let sample = deck.iter().next().ok_or_else(|| report::no_pairs(&skipped))?;
    let guessed_separator = (is_guessed && survey.is_split).then(|| separator.clone());
    Ok(DeckReport { deck, sample, line, guessed_separator, headings, skipped, doubts })
}
