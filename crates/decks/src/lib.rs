//! A player's own deck, as people type it and as programs export it.
//!
//! | step | gives |
//! |---|---|
//! | `text` | the text of the rows, and what the lines above them say |
//! | `rows` | fields, one row at a time |
//! | `layout`, with `header` | the rows and the columns that hold faces |
//! | `pairs`, with `markup` and `cloze` | the pairs, and the rows that are skipped |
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
mod report;
mod rows;
mod table;
mod text;

use model::notation::ParseError;

use layout::{Evidence, Layout, Survey};
use markup::Markup;
use pairs::{Findings, PairReader};
use rows::{Guess, Passage};
use text::Preamble;

pub use builder::PairKey;
pub use limits::{MAX_DECK_BYTES, MAX_FACE_CHARS};
pub use options::{Columns, DeckOptions, Separator};
pub use report::{DeckReport, Doubt, Fault, Table, Tallies, Tally};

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

/// A file as it is to be shown before it is trusted.
#[derive(Clone, Debug)]
pub struct Preview {
    /// Its first rows.
    pub table: Table,
    /// The deck, or why its rows give none.
    pub report: Result<DeckReport, ParseError>,
}

/// Like [`read_deck`], but rows that give no pair are still shown, so that other options can be chosen.
///
/// # Errors
///
/// Text that is not Unicode, a file past its limits, or columns that it does not have.
pub fn preview(bytes: impl AsRef<[u8]>, options: &DeckOptions) -> Result<Preview, ParseError> {
    let mut left_out = Tallies::default();
    let (mut text, markdown) = text::text(bytes.as_ref(), &mut left_out)?;
    drop(bytes);
    let mut named = options.separator.clone();
    if named.is_none()
        && let Some(rows) = text::questions_as_rows(&text, &mut left_out)
    {
        text = rows;
        named = Some(Separator::TAB);
    }
    let (preamble, body) = Preamble::read(&text, &mut left_out);
    if named.is_none() {
        named = preamble.separator()?;
    }
    let is_separator_guessed = named.is_none();
    let Guess { separator, has_rival } = match named {
        Some(separator) => Guess { separator, has_rival: false },
        None => rows::guess(body, &markdown),
    };

    let has_two_columns =
        options.columns.as_ref().is_some_and(|columns| columns.front != columns.back);
    let note_headers = markdown.headers(&separator);
    let needs_separator = preamble.is_anki || note_headers.is_some() || has_two_columns;
    let survey =
        Survey::new(body.rows(&separator), markup(options, &preamble, body), needs_separator)?;
    let evidence = Evidence {
        preamble: &preamble,
        survey: &survey,
        separator: &separator,
        has_header: options.header,
        note_headers,
    };
    let layout = evidence.layout(options.columns.as_ref())?;
    let Findings { pairs, skipped, mut doubts, cut_rows } =
        read_pairs(&evidence, &layout, body, &mut left_out)?;
    if has_rival {
        doubts.add(body.line, Doubt::OtherSeparator);
    }

    let mut reading =
        options.clone().or(guesses(&evidence, &layout, &doubts, is_separator_guessed));
    // Columns that are chosen by their names bring a header with them.
    reading.header = layout.top.has_header.then_some(true).or(reading.header);
    let table = table::table(&evidence, &layout, body, cut_rows, reading);
    let deck = pairs.finish();
    let sample = deck.iter().next().ok_or_else(|| report::no_pairs(&skipped));
    let report = sample.map(|sample| DeckReport {
        deck,
        sample,
        table: table.clone(),
        left_out,
        skipped,
        doubts,
    });
    Ok(Preview { table, report })
}

/// What was guessed, as far as options can say it. What the file states is left to the file.
fn guesses(
    evidence: &Evidence,
    layout: &Layout,
    doubts: &Tallies<Doubt>,
    is_separator_guessed: bool,
) -> DeckOptions {
    let Evidence { survey, preamble, separator, .. } = *evidence;
    let sides = [layout.sides.front, layout.sides.back];
    // With two chosen columns, a face that pairs with itself would be skipped.
    let has_lone_faces = doubts.kinds().iter().any(|tally| tally.first == Doubt::LoneFace);
    DeckOptions {
        separator: (is_separator_guessed && survey.is_split()).then(|| separator.clone()),
        columns: (sides[0] != sides[1] && !has_lone_faces).then(|| Columns::at(sides)),
        // To say that there is no header would turn the titles into cards.
        header: (layout.top.rows() == 0).then_some(false),
        html: preamble.markup.is_none().then_some(survey.markup != Markup::Plain),
    }
}

fn read_pairs(
    evidence: &Evidence,
    layout: &Layout,
    body: Passage,
    left_out: &mut Tallies<()>,
) -> Result<Findings, ParseError> {
    let mut reader = PairReader::new(evidence, layout);
    let last_top_line = evidence.survey.top[..layout.top.rows()].last().map_or(0, |row| row.line);
    for row in body.rows(evidence.separator) {
        if row.line <= last_top_line || evidence.is_heading(&row, layout) {
            left_out.add(row.line, ());
        } else {
            reader.read(&row)?;
        }
    }
    Ok(reader.finish())
}

fn markup(options: &DeckOptions, preamble: &Preamble, body: Passage) -> Markup {
    match (options.html, preamble.markup) {
        (Some(false), _) => Markup::Plain,
        (Some(true), Some(Markup::Html)) => Markup::Html,
        (Some(true), _) => Markup::LooseHtml,
        (None, Some(stated)) => stated,
        (None, None) if body.sample().text.lines().any(Markup::is_html) => Markup::LooseHtml,
        (None, None) => Markup::Plain,
    }
}
