//! Finds the titles and the header above a deck's pairs, and what the names of its columns tell.

use crate::builder::normalized;
use crate::limits::MAX_FACE_CHARS;
use crate::markup::Content;
use crate::options::{Column, Columns};
use crate::rows::SplitRow;
use crate::source::Source;
use crate::survey::{Survey, is_number};

const FRONTS: &[&str] =
    &["front", "term", "question", "word", "words", "face", "side 1", "side a", "prompt"];
const BACKS: &[&str] =
    &["back", "definition", "answer", "translation", "meaning", "side 2", "side b"];
#[rustfmt::skip]
const LANGUAGES: &[&str] = &[
    "english", "french", "german", "spanish", "italian", "portuguese", "dutch", "russian",
    "japanese", "chinese", "korean", "latin",
];
/// What Anki calls the columns that are no field of a note.
pub(crate) const BOOKKEEPING: &[&str] = &["tags", "deck", "notetype", "guid"];
/// Without a header below them, no more rows than these are taken for titles.
const MAX_TITLES: usize = 2;
/// A header that is asked for by its names is among this many rows, not counting the prose above.
const ROWS_SEARCHED: usize = 6;

/// The rows at the top that are no cards.
#[derive(Clone, Copy, Default)]
pub(crate) struct TopRows {
    pub(crate) titles: usize,
    /// Whether a header follows the titles.
    pub(crate) has_header: bool,
}

impl TopRows {
    pub(crate) fn new(source: &Source, survey: &Survey) -> Self {
        let guess =
            if source.preamble.is_anki { Self::default() } else { Self::guess(source, survey) };
        match source.options.header {
            Some(false) => Self::default(),
            Some(true) if !guess.has_header => {
                // The header is the first row of the table, however much prose is above it.
                let titles = titles_above_table(survey).unwrap_or(guess.titles);
                Self { titles, has_header: titles < survey.top.len() }
            }
            _ => guess,
        }
    }

    /// The first row with the names in `columns` is the header. Also gives where they are.
    pub(crate) fn with_names(survey: &Survey, columns: &Columns) -> Option<(Self, [usize; 2])> {
        let prose = if survey.has_backs { survey.leading_singles() } else { 0 };
        survey.top.iter().take(prose + ROWS_SEARCHED).enumerate().find_map(|(titles, row)| {
            Some((Self { titles, has_header: true }, ColumnNames::new(row).find(columns)?))
        })
    }

    pub(crate) fn count(self) -> usize {
        self.titles + usize::from(self.has_header)
    }

    pub(crate) fn header<'a>(self, survey: &'a Survey) -> Option<&'a SplitRow<'a>> {
        survey.top.get(self.titles).filter(|_| self.has_header)
    }

    fn guess(source: &Source, survey: &Survey) -> Self {
        let mut places = (0..survey.top.len()).filter(|&index| can_be_header(survey, index));
        let known = places.find(|&index| looks_like_header(survey, index));
        let header = known.or_else(|| marked_header(source, survey));
        let titles = header.unwrap_or_else(|| count_titles(survey));
        Self { titles, has_header: header.is_some() }
    }
}

/// A name for each column up to the last that has one, as [`comparable`] gives it.
pub(crate) struct ColumnNames(Vec<String>);

impl ColumnNames {
    pub(crate) fn new(row: &SplitRow) -> Self {
        Self(row.cells(MAX_FACE_CHARS).iter().map(|name| comparable(name)).collect())
    }

    /// Where `columns` are, if the names among them are here.
    pub(crate) fn find(&self, columns: &Columns) -> Option<[usize; 2]> {
        let [front, back] = columns.0.each_ref().map(|column| match column {
            Column::Index(index) => Some(*index),
            Column::Name(name) => self.among(&[&comparable(name)]).next(),
        });
        Some([front?, back?])
    }

    /// The columns that are named as a front and a back are, or else after two languages.
    pub(crate) fn sides(&self) -> Option<[usize; 2]> {
        let mut languages = self.among(LANGUAGES);
        match (self.among(FRONTS).next(), self.among(BACKS).next()) {
            (Some(front), Some(back)) => Some([front, back]),
            _ => Some([languages.next()?, languages.next()?]),
        }
    }

    /// The columns that have one of these `names`.
    pub(crate) fn among(&self, names: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&column| names.contains(&self.0[column].as_str()))
    }
}

/// A name without what people vary: case, a colon at its end, and Unicode normalisation.
fn comparable(name: &str) -> String {
    normalized(name.to_lowercase().trim_end_matches(':')).into_owned()
}

fn can_be_header(survey: &Survey, index: usize) -> bool {
    // Below a pair, `front,back` is just another pair, unless a gap sets the two apart.
    let is_set_apart = index == 1 && survey.top[index].is_after_gap;
    let is_below_titles = survey.top[..index].iter().all(SplitRow::is_single);
    // In a list of single faces, every row looks like a title.
    let is_near_top = survey.has_backs || index < MAX_TITLES;
    is_set_apart || (is_below_titles && is_near_top)
}

fn looks_like_header(survey: &Survey, index: usize) -> bool {
    let row = &survey.top[index];
    let names = ColumnNames::new(row);
    if !survey.has_backs {
        return names.among(FRONTS).next().is_some();
    }
    // In `id,en,fr` above `1,dog,chien`, the numbers tell that the first row is of another kind.
    let names_numbers = |column: usize| {
        row.fields.iter().filter(|field| field.column != column).count() >= 2
            && !is_number(row.field(column))
            && survey.contents(index + 1).get(column) == Some(&Content::Number)
    };
    names.sides().is_some() || names_numbers(0) || (!row.field(1).is_empty() && names_numbers(1))
}

/// Prose may hold a bar, but the rows above a table in Markdown are cards if most of them do.
fn marked_header(source: &Source, survey: &Survey) -> Option<usize> {
    let index = survey.top.iter().position(|row| source.is_marked_header(row))?;
    let pairs_above = survey.top[..index].iter().filter(|row| !row.is_single()).count();
    (2 * pairs_above <= index).then_some(index)
}

/// A few single fields at the top are titles if the only gap in the file follows them, or a table.
fn count_titles(survey: &Survey) -> usize {
    if let [gap] = survey.gaps[..]
        && gap <= survey.leading_singles().min(MAX_TITLES)
        && 2 * gap < survey.rows
    {
        return gap;
    }
    titles_above_table(survey)
        .filter(|&count| count <= MAX_TITLES.min(survey.rows / 2))
        .unwrap_or(0)
}

/// The single fields at the top, if all the other rows are split.
fn titles_above_table(survey: &Survey) -> Option<usize> {
    let singles = survey.leading_singles();
    (survey.has_backs && survey.last_unsplit.is_none_or(|index| index < singles)).then_some(singles)
}
