//! Decides which rows and which columns of a deck hold its faces.

use std::collections::BTreeMap;

use model::notation::{ParseError, ParseErrorKind as Kind, excerpt};

use crate::header::{Header, Sides, Top};
use crate::limits::{MAX_ROWS, past_limit};
use crate::markup::{Content, Markup};
use crate::options::{Column, Columns, Separator};
use crate::rows::{Row, Rows};
use crate::text::Preamble;

/// The rows that are kept. A header must be among them, however much prose is above it.
const TOP_ROWS: usize = 1000;
/// A header that is asked for by its names may have this many rows with a back above it.
const MAX_ROWS_ABOVE_NAMES: usize = 5;

/// The shape of a deck's rows. A row is named by its index among those that are not empty or stray.
#[derive(Default)]
pub(crate) struct Survey<'a> {
    /// The first rows, which may be titles or a header.
    pub(crate) top: Vec<Row<'a>>,
    pub(crate) rows: usize,
    /// Whether some row has two fields.
    pub(crate) has_backs: bool,
    /// The rows that have empty rows between them and the row before.
    pub(crate) gaps: Vec<usize>,
    /// The last row without a separator.
    pub(crate) last_unsplit: Option<usize>,
    /// What each column holds in the rows below `top`.
    contents_below: Vec<Content>,
    pub(crate) markup: Markup,
    /// Whether every card needs the separator, so that no face pairs with itself among others.
    needs_separator: bool,
    /// How many of the split rows have each number of fields.
    widths: BTreeMap<usize, usize>,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(
        rows: Rows<'a>,
        markup: Markup,
        needs_separator: bool,
    ) -> Result<Self, ParseError> {
        let mut survey = Self { markup, needs_separator, ..Self::default() };
        for (index, row) in rows.enumerate() {
            if index == MAX_ROWS {
                return Err(past_limit(MAX_ROWS, "rows", row.line));
            }
            if !survey.is_stray(&row) {
                survey.add(row);
            }
        }
        Ok(survey)
    }

    /// Whether `row` is no part of the table. It then has no say in how the others are read.
    pub(crate) fn is_stray(&self, row: &Row) -> bool {
        let is_held = |separator: &Separator| row.field(0).contains(separator.as_str());
        row.width == 1
            && self.has_backs
            && (self.needs_separator || Separator::GUESSED.iter().any(is_held))
    }

    /// What each column holds from the row `first` down, which is in `top` or right below it.
    pub(crate) fn contents(&self, first: usize) -> Vec<Content> {
        let mut contents = self.contents_below.clone();
        // A column of numbers may have an `n/a`, so two numbers make up for one other field.
        let mut votes = BTreeMap::<usize, isize>::new();
        for row in self.top[first..].iter().filter(|row| !self.is_stray(row)) {
            add_contents(&mut contents, row, self.markup);
            for field in &row.fields {
                *votes.entry(field.column).or_default() += if field.is_number() { 1 } else { -2 };
            }
        }
        for (column, _) in votes.into_iter().filter(|&(_, vote)| vote > 0) {
            contents[column] = Content::Number;
        }
        contents
    }

    /// The number of fields that at least two thirds of the split rows have.
    pub(crate) fn usual_width(&self) -> Option<usize> {
        let split_rows: usize = self.widths.values().sum();
        self.widths.iter().find(|(_, rows)| 3 * **rows >= 2 * split_rows).map(|(&width, _)| width)
    }

    /// How many rows at the top have one field, as a title has.
    pub(crate) fn leading_singles(&self) -> usize {
        self.top.iter().take_while(|row| row.is_single()).count()
    }

    pub(crate) fn is_split(&self) -> bool {
        !self.widths.is_empty()
    }

    fn add(&mut self, row: Row<'a>) {
        let index = self.rows;
        self.rows += 1;
        self.has_backs |= !row.is_single();
        if row.width > 1 {
            *self.widths.entry(row.width).or_default() += 1;
        } else {
            self.last_unsplit = Some(index);
        }
        if row.is_after_gap && index > 0 {
            self.gaps.push(index);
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

pub(crate) struct Layout {
    pub(crate) top: Top,
    pub(crate) sides: Sides,
    /// Whether the player chose the columns.
    pub(crate) is_chosen: bool,
    /// The other columns in use, which might have been meant instead.
    pub(crate) further_columns: Vec<usize>,
}

/// What is known about a file when its layout is decided.
pub(crate) struct Evidence<'a> {
    pub(crate) preamble: &'a Preamble<'a>,
    pub(crate) survey: &'a Survey<'a>,
    pub(crate) separator: &'a Separator,
    /// What the player says of a header.
    pub(crate) has_header: Option<bool>,
    /// The lines of the headers of its tables, if it is a note in Markdown.
    pub(crate) note_headers: Option<&'a [usize]>,
}

impl Evidence<'_> {
    /// The layout with these `columns`, or else with those that seem to be meant.
    pub(crate) fn layout(&self, columns: Option<&Columns>) -> Result<Layout, ParseError> {
        columns.map_or_else(|| Ok(self.guess_layout()), |columns| self.choose_layout(columns))
    }

    /// Whether `row` is a heading or a tag of a note, or the header of one of its later tables.
    pub(crate) fn is_heading(&self, row: &Row, layout: &Layout) -> bool {
        let Some(headers) = self.note_headers else { return false };
        (row.width == 1 && row.field(0).starts_with('#'))
            || (layout.top.has_header && headers.binary_search(&row.line).is_ok())
    }

    fn guess_layout(&self) -> Layout {
        let top = self.guess_top();
        let names = self.directive_names();
        let mut contents = self.survey.contents(top.rows());
        for column in self.preamble.bookkeeping.iter().copied().chain(names.bookkeeping()) {
            if let Some(content) = contents.get_mut(column) {
                *content = Content::Nothing;
            }
        }
        let first = usize::from(top.has_row_numbers);
        let mut sides =
            top.sides.or(names.sides()).unwrap_or_else(|| first_sides(&contents, first));
        if is_empty(&contents, sides.back) {
            sides.back = sides.front;
        }
        let is_further = |&column: &usize| {
            column != sides.front && column != sides.back && !is_empty(&contents, column)
        };
        let further_columns = (0..contents.len()).filter(is_further).collect();
        Layout { top, sides, is_chosen: false, further_columns }
    }

    fn choose_layout(&self, columns: &Columns) -> Result<Layout, ParseError> {
        let (top, sides) = match find(columns, &self.directive_names()) {
            Some(sides) => (self.guess_top(), sides),
            None => self.find_header(columns)?,
        };
        let contents = self.survey.contents(top.rows());
        for column in [sides.front, sides.back] {
            if is_empty(&contents, column) && !contents.is_empty() {
                return Err(self.wrong_columns(&format!("column {} is empty", column + 1)));
            }
        }
        Ok(Layout { top, sides, is_chosen: true, further_columns: Vec::new() })
    }

    fn guess_top(&self) -> Top {
        let guess = if self.preamble.is_anki {
            Top::default()
        } else {
            Top::guess(self.survey, self.note_headers.unwrap_or_default())
        };
        match self.has_header {
            Some(true) if !guess.has_header => Top::with_unknown_header(self.survey, guess.titles),
            Some(false) => Top::default(),
            _ => guess,
        }
    }

    /// The names in Anki's `#columns:`.
    pub(crate) fn names_row(&self) -> Option<Row<'_>> {
        self.preamble.names?.rows(self.separator).next()
    }

    fn directive_names(&self) -> Header {
        self.names_row().as_ref().map(Header::new).unwrap_or_default()
    }

    /// The first row with the names in `columns` is the header.
    fn find_header(&self, columns: &Columns) -> Result<(Top, Sides), ParseError> {
        let titles = if self.survey.has_backs { self.survey.leading_singles() } else { 0 };
        for (index, row) in
            self.survey.top.iter().enumerate().take(titles + MAX_ROWS_ABOVE_NAMES + 1)
        {
            if let Some(sides) = find(columns, &Header::new(row)) {
                return Ok((Top::with_header(index, Some(sides)), sides));
            }
        }
        let mut names = Vec::new();
        for column in [&columns.front, &columns.back] {
            if let Column::Name(name) = column {
                names.push(format!("'{}'", excerpt(name)));
            }
        }
        names.dedup();
        Err(self.wrong_columns(&format!("no header names {}", names.join(" and "))))
    }

    fn wrong_columns(&self, fault: &str) -> ParseError {
        let width = self.survey.contents(0).len();
        let advice = if width > 1 {
            format!("split at {}, the rows have {width} columns", self.separator)
        } else {
            "the rows have only one column".into()
        };
        ParseError::new(Kind::Shape, format!("{fault}: {advice}"))
    }
}

/// Where `columns` are, if `header` has the names among them.
fn find(columns: &Columns, header: &Header) -> Option<Sides> {
    let index = |column: &Column| match column {
        Column::Index(index) => Some(*index),
        Column::Name(name) => header.column(name),
    };
    Some(Sides { front: index(&columns.front)?, back: index(&columns.back)? })
}

/// The first two columns with words from the column `first` on. Where there are not two, numbers
/// count as well, and then pictures and sounds, whose rows are to be skipped and not paired alone.
fn first_sides(contents: &[Content], first: usize) -> Sides {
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
        [] => Sides { front: contents.len(), back: contents.len() },
        [only] => Sides { front: only, back: only },
        [front, back, ..] => Sides { front, back },
    }
}

fn is_empty(contents: &[Content], column: usize) -> bool {
    contents.get(column).is_none_or(|&content| content == Content::Nothing)
}
