//! One pass over all the rows, for what must be known before any of them is read as a pair.

use model::notation::ParseError;

use crate::limits::{MAX_ROWS, past_limit};
use crate::markup::{Content, Markup};
use crate::rows::{Row, Rows};

/// A header must be among this many rows.
const TOP_ROWS: usize = 6;

/// The shape of a deck's rows. A row is named by its index among those that are not empty.
#[derive(Default)]
pub(crate) struct Survey<'a> {
    /// The first rows, which may be titles or a header.
    pub(crate) top: Vec<Row<'a>>,
    pub(crate) rows: usize,
    /// Whether some row has two fields.
    pub(crate) has_backs: bool,
    /// Whether some row has a separator.
    pub(crate) is_split: bool,
    /// The rows that have empty rows between them and the row before.
    pub(crate) gaps: Vec<usize>,
    /// The last row without a separator.
    pub(crate) last_unsplit: Option<usize>,
    /// The last row that does not start with a number.
    pub(crate) last_unnumbered: Option<usize>,
    /// What each column holds in the rows below `top`.
    contents_below: Vec<Content>,
    markup: Markup,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(rows: Rows<'a>, markup: Markup) -> Result<Self, ParseError> {
        let mut survey = Self { markup, ..Self::default() };
        for row in rows {
            if survey.rows == MAX_ROWS {
                return Err(past_limit(MAX_ROWS, "rows", row.line));
            }
            survey.add(row);
        }
        Ok(survey)
    }

    /// What each column holds from the row `first` down, which is in `top` or right below it.
    pub(crate) fn contents(&self, first: usize) -> Vec<Content> {
        let mut contents = self.contents_below.clone();
        for row in &self.top[first..] {
            add_contents(&mut contents, row, self.markup);
        }
        contents
    }

    fn add(&mut self, row: Row<'a>) {
        let index = self.rows;
        self.rows += 1;
        self.has_backs |= !row.is_single();
        if row.width > 1 {
            self.is_split = true;
        } else {
            self.last_unsplit = Some(index);
        }
        if row.is_after_gap && index > 0 {
            self.gaps.push(index);
        }
        if row.field(0).trim().parse::<u64>().is_err() {
            self.last_unnumbered = Some(index);
        }
        if index < TOP_ROWS {
            self.top.push(row);
        } else {
            add_contents(&mut self.contents_below, &row, self.markup);
        }
    }
}

fn add_contents(contents: &mut Vec<Content>, row: &Row, markup: Markup) {
    for field in &row.fields {
        if contents.len() <= field.column {
            contents.resize(field.column + 1, Content::Nothing);
        }
        let content = &mut contents[field.column];
        if *content != Content::Text {
            *content = markup.content(&field.text).max(*content);
        }
    }
}
