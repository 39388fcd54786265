//! Decides which rows and which columns of a deck hold its faces.

use model::notation::{ParseError, ParseErrorKind as Kind, excerpt};

use crate::header::{BOOKKEEPING, ColumnNames, TopRows};
use crate::markup::Content;
use crate::options::{Column, Columns};
use crate::rows::SplitRow;
use crate::source::Source;
use crate::survey::Survey;

pub(crate) struct Layout<'a> {
    pub(crate) source: &'a Source<'a>,
    pub(crate) survey: Survey<'a>,
    pub(crate) top: TopRows,
    /// The columns of the front and the back, which are the same if each face pairs with itself.
    pub(crate) sides: [usize; 2],
    /// The other columns in use, which might have been meant instead.
    pub(crate) further_columns: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// The layout with the columns that the player chose, or else with those that seem to be meant.
    pub(crate) fn new(source: &'a Source) -> Result<Self, ParseError> {
        let survey = Survey::new(source)?;
        let top = TopRows::new(source, &survey);
        let mut layout = Self { source, survey, top, sides: [0; 2], further_columns: Vec::new() };
        let stated = ColumnNames::new(&source.stated_names());
        match &source.options.columns {
            Some(columns) => layout.choose_sides(columns, &stated)?,
            None => layout.guess_sides(&stated),
        }
        Ok(layout)
    }

    /// Whether `row` is a title or a header. A note has headings, tags and headers further down too.
    pub(crate) fn is_heading(&self, row: &SplitRow) -> bool {
        self.survey.top[..self.top.count()].last().is_some_and(|last| row.line <= last.line)
            || (self.source.is_note && row.width == 1 && row.field(0).starts_with('#'))
            || (self.top.has_header && self.source.is_marked_header(row))
    }

    fn choose_sides(&mut self, columns: &Columns, stated: &ColumnNames) -> Result<(), ParseError> {
        let found = stated.find(columns).map(|sides| (self.top, sides));
        let found = found.or_else(|| TopRows::with_names(&self.survey, columns));
        (self.top, self.sides) = found.ok_or_else(|| self.wrong_columns(&no_header(columns)))?;
        let contents = self.survey.contents(self.top.count());
        match self.sides.iter().find(|&&side| is_empty(&contents, side) && !contents.is_empty()) {
            Some(side) => Err(self.wrong_columns(&format!("column {} is empty", side + 1))),
            None => Ok(()),
        }
    }

    fn guess_sides(&mut self, stated: &ColumnNames) {
        let mut contents = self.survey.contents(self.top.count());
        for column in stated.among(BOOKKEEPING).chain(self.source.preamble.bookkeeping.clone()) {
            if let Some(content) = contents.get_mut(column) {
                *content = Content::Nothing;
            }
        }
        let header = self.top.header(&self.survey);
        let named = header.and_then(|row| ColumnNames::new(row).sides()).or(stated.sides());
        // In `id,sea,depth`, the first numbers only count the rows.
        let is_wide = contents.iter().filter(|&&content| content >= Content::Number).count() > 2;
        let has_row_numbers = header.is_some() && is_wide && contents[0] == Content::Number;
        let [front, back] = named.unwrap_or_else(|| first_sides(&contents, has_row_numbers.into()));
        let back = if is_empty(&contents, back) { front } else { back };
        self.sides = [if is_empty(&contents, front) { back } else { front }, back];
        let others = (0..contents.len()).filter(|column| !self.sides.contains(column));
        self.further_columns = others.filter(|&column| !is_empty(&contents, column)).collect();
    }

    fn wrong_columns(&self, fault: &str) -> ParseError {
        let advice = match self.survey.contents(0).len() {
            0 | 1 => "the rows have only one column".into(),
            width => format!("split at {}, the rows have {width} columns", self.source.separator),
        };
        ParseError::new(Kind::Shape, format!("{fault}: {advice}"))
    }
}

fn no_header(columns: &Columns) -> String {
    let mut names = Vec::from_iter(columns.0.iter().filter_map(|column| match column {
        Column::Name(name) => Some(format!("'{}'", excerpt(name))),
        Column::Index(_) => None,
    }));
    names.dedup();
    format!("no header names {}", names.join(" and "))
}

/// The first two columns with words from the column `first` on. Where there are not two, numbers
/// count as well, and then pictures and sounds, whose rows are to be skipped and not paired alone.
fn first_sides(contents: &[Content], first: usize) -> [usize; 2] {
    let with = |wanted: &[Content]| {
        Vec::from_iter((first..contents.len()).filter(|&column| wanted.contains(&contents[column])))
    };
    let mut columns = with(&[Content::Text]);
    if columns.len() < 2 {
        columns = with(&[Content::Text, Content::Number]);
        columns.extend(with(&[Content::Media]));
    }
    match columns[..] {
        // Tags and the like are all there is, so every row is to be skipped as empty.
        [] => [contents.len(); 2],
        [only] => [only; 2],
        [front, back, ..] => [front, back],
    }
}

fn is_empty(contents: &[Content], column: usize) -> bool {
    contents.get(column).is_none_or(|&content| content == Content::Nothing)
}
