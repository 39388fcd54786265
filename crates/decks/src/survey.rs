//! Goes through all rows once, to learn their shape and what each column holds.

use std::collections::BTreeMap;

use model::notation::ParseError;

use crate::limits::{MAX_ROWS, SAMPLE_ROWS, past_limit};
use crate::markup::{Content, Markup};
use crate::options::Separator;
use crate::rows::SplitRow;
use crate::source::Source;

/// The shape of a deck's rows. A row is named by its index among those that are not empty or stray.
#[derive(Default)]
pub(crate) struct Survey<'a> {
    /// The first rows, which may be titles or a header.
    pub(crate) top: Vec<SplitRow<'a>>,
    pub(crate) rows: usize,
    /// Whether some row has two fields.
    pub(crate) has_backs: bool,
    /// The rows that have empty rows between them and the row before.
    pub(crate) gaps: Vec<usize>,
    /// The last row without a separator.
    pub(crate) last_unsplit: Option<usize>,
    /// How many of the rows with a separator have each number of fields.
    pub(crate) widths: BTreeMap<usize, usize>,
    /// What each column holds in the rows below `top`.
    contents_below: Vec<Content>,
    markup: Markup,
    allows_lone_faces: bool,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(source: &'a Source) -> Result<Self, ParseError> {
        let allows_lone_faces = source.allows_lone_faces();
        let mut survey = Self { markup: source.markup, allows_lone_faces, ..Self::default() };
        for (index, row) in source.rows().enumerate() {
            if index == MAX_ROWS {
                return Err(past_limit(MAX_ROWS, "rows", row.line));
            } else if !survey.is_stray(&row) {
                survey.add(row);
            }
        }
        Ok(survey)
    }

    /// Whether `row` is no part of the table. It then has no say in how the others are read.
    pub(crate) fn is_stray(&self, row: &SplitRow) -> bool {
        let mut others = Separator::EXPORTED.iter().chain(&Separator::TYPED);
        let lacks_separator = row.width == 1 && self.has_backs;
        lacks_separator && (!self.allows_lone_faces || others.any(|it| row.field(0).contains(it)))
    }

    /// The rows of `top` from the row `first` down, without the stray ones.
    pub(crate) fn rows_from(&self, first: usize) -> impl Iterator<Item = &SplitRow<'a>> {
        self.top[first..].iter().filter(|row| !self.is_stray(row))
    }

    /// What each column holds from the row `first` down, which is in `top` or right below it.
    pub(crate) fn contents(&self, first: usize) -> Vec<Content> {
        let mut contents = self.contents_below.clone();
        // A column of numbers may have an `n/a`, so two numbers make up for one other field.
        let mut votes = BTreeMap::<usize, isize>::new();
        for row in self.rows_from(first) {
            add_contents(&mut contents, row, self.markup);
            for field in &row.fields {
                let vote = if is_number(&field.text) { 1 } else { -2 };
                *votes.entry(field.column).or_default() += vote;
            }
        }
        for (column, _) in votes.into_iter().filter(|&(_, vote)| vote > 0) {
            contents[column] = Content::Number;
        }
        contents
    }

    /// The number of fields that at least two thirds of the rows with a separator have.
    pub(crate) fn usual_width(&self) -> Option<usize> {
        let split_rows: usize = self.widths.values().sum();
        self.widths.iter().find(|(_, rows)| 3 * **rows >= 2 * split_rows).map(|(&width, _)| width)
    }

    /// How many rows at the top have one field, as a title has.
    pub(crate) fn leading_singles(&self) -> usize {
        self.top.iter().take_while(|row| row.is_single()).count()
    }

    fn add(&mut self, row: SplitRow<'a>) {
        let index = self.rows;
        self.rows += 1;
        self.has_backs |= !row.is_single();
        if row.width > 1 {
            *self.widths.entry(row.width).or_default() += 1;
        } else {
            self.last_unsplit = Some(index);
        }
        self.gaps.extend((row.is_after_gap && index > 0).then_some(index));
        if index < SAMPLE_ROWS {
            self.top.push(row);
        } else {
            add_contents(&mut self.contents_below, &row, self.markup);
        }
    }
}

fn add_contents(contents: &mut Vec<Content>, row: &SplitRow, markup: Markup) {
    contents.resize(contents.len().max(row.used_width()), Content::Nothing);
    for field in &row.fields {
        if contents[field.column] != Content::Text {
            contents[field.column] = contents[field.column].max(markup.content(&field.text));
        }
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.contains(char::is_alphabetic) && text.contains(char::is_numeric)
}
