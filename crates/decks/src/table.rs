//! Picks the rows that show a player how a file is split.

use std::collections::BTreeMap;

use crate::layout::{Evidence, Layout};
use crate::limits::{MAX_FACE_CHARS, SHOWN_BYTES};
use crate::markup::Markup;
use crate::options::{DeckOptions, Separator};
use crate::report::{Table, Tally};
use crate::rows::{Passage, Row};

const USUAL_ROWS: usize = 5;

pub(crate) fn table(
    evidence: &Evidence,
    layout: &Layout,
    body: Passage,
    cut_rows: Option<Tally<Vec<String>>>,
    reading: DeckOptions,
) -> Table {
    let Evidence { survey, separator, .. } = *evidence;
    let header = survey.top.get(layout.top.titles).filter(|_| layout.top.has_header);
    let cards = survey.top[layout.top.rows()..]
        .iter()
        .filter(|row| !survey.is_stray(row) && !evidence.is_heading(row, layout));
    let rows = header.into_iter().chain(typical_rows(cards.collect()));
    let directive = evidence.names_row();
    let mut names =
        header.or(directive.as_ref()).map_or(Vec::new(), |row| row.cells(MAX_FACE_CHARS));
    names.resize(names.len().max(survey.contents(layout.top.titles).len()), String::new());
    Table {
        rows: rows.map(|row| row.cells(SHOWN_BYTES)).collect(),
        top_rows: usize::from(layout.top.has_header),
        has_header: layout.top.has_header,
        names,
        cut_rows,
        separator: separator.clone(),
        separators: offered_separators(body, separator),
        sides: [layout.sides.front, layout.sides.back],
        is_html: survey.markup != Markup::Plain,
        reading,
    }
}

/// The first rows of the most common width, and the first narrower and the first wider row.
fn typical_rows<'a>(mut rows: Vec<&'a Row<'a>>) -> Vec<&'a Row<'a>> {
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

fn offered_separators(body: Passage, used: &Separator) -> Vec<Separator> {
    let usual = Separator::GUESSED.into_iter().chain(Separator::OFFERED);
    let is_held = |separator: &Separator| body.sample().text.contains(separator.as_str());
    let mut separators = Vec::from_iter(usual.filter(is_held));
    if !separators.contains(used) {
        separators.insert(0, used.clone());
    }
    separators
}
