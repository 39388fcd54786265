//! Shows a player how a file is split, and writes each guess down.

use std::collections::BTreeMap;

use crate::layout::Layout;
use crate::limits::{MAX_FACE_CHARS, SHOWN_BYTES};
use crate::markup::Markup;
use crate::options::{Columns, DeckOptions, Separator};
use crate::pairs::Findings;
use crate::report::{Doubt, Table};
use crate::rows::SplitRow;
use crate::source::Source;

const USUAL_ROWS: usize = 5;

pub(crate) fn table(layout: &Layout, findings: &Findings) -> Table {
    let Layout { source, survey, top, sides, .. } = layout;
    let header = top.header(survey);
    let cards = survey.rows_from(top.count()).filter(|row| !layout.is_heading(row));
    let rows = header.into_iter().chain(typical_rows(cards.collect()));
    let mut names = header.unwrap_or(&source.stated_names()).cells(MAX_FACE_CHARS);
    names.resize(names.len().max(survey.contents(top.titles).len()), String::new());
    Table {
        rows: rows.map(|row| row.cells(SHOWN_BYTES)).collect(),
        top_rows: usize::from(top.has_header),
        has_header: top.has_header,
        names,
        cut_rows: findings.cut_rows.clone(),
        separator: source.separator.clone(),
        separators: offered_separators(source),
        sides: *sides,
        is_html: source.markup != Markup::Plain,
        reading: reading(layout, findings),
    }
}

/// The first rows of the most common width, and the first narrower and the first wider row.
fn typical_rows<'a>(mut rows: Vec<&'a SplitRow<'a>>) -> Vec<&'a SplitRow<'a>> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for row in &rows {
        *counts.entry(row.width).or_default() += 1;
    }
    let usual = counts.iter().max_by_key(|&(_, count)| count).map_or(0, |(&width, _)| width);
    let mut seen = BTreeMap::new();
    rows.retain(|row| {
        let count = seen.entry(row.width.cmp(&usual)).or_insert(0);
        *count += 1;
        *count == 1 || (row.width == usual && *count <= USUAL_ROWS)
    });
    rows
}

fn offered_separators(source: &Source) -> Vec<Separator> {
    let usual = [&Separator::EXPORTED[..], &Separator::TYPED, &Separator::OFFERED].concat();
    let held = usual.into_iter().filter(|usual| source.body.sample().text.contains(usual));
    let mut separators = Vec::from_iter(held.map(Separator::new));
    if !separators.contains(&source.separator) {
        separators.insert(0, source.separator.clone());
    }
    separators
}

/// The options with each guess written in. What the file states is left to the file.
fn reading(layout: &Layout, findings: &Findings) -> DeckOptions {
    let Layout { source, survey, top, sides, .. } = layout;
    let is_guessed = source.is_separator_guessed && !survey.widths.is_empty();
    // With two chosen columns, a face that pairs with itself would be skipped.
    let has_lone_faces = findings.doubts.kinds().iter().any(|tally| tally.first == Doubt::LoneFace);
    let guesses = DeckOptions {
        separator: is_guessed.then(|| source.separator.clone()),
        columns: (sides[0] != sides[1] && !has_lone_faces).then(|| Columns::at(*sides)),
        // To say that there is no header would turn the titles into cards.
        header: (top.count() == 0).then_some(false),
        html: source.preamble.markup.is_none().then_some(source.markup != Markup::Plain),
    };
    let reading = source.options.clone().or(guesses);
    // Columns that are chosen by their names bring a header with them.
    DeckOptions { header: top.has_header.then_some(true).or(reading.header), ..reading }
}
