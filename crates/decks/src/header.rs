//! Finds the titles and the header above a deck's pairs, and what the names of its columns tell.

use model::notation::one_line;

use crate::builder::normalized;
use crate::layout::Survey;
use crate::limits::MAX_FACE_CHARS;
use crate::markup::Content;
use crate::rows::Row;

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
const BOOKKEEPING: &[&str] = &["tags", "deck", "notetype", "guid"];

/// The columns of the two faces, from 0. They are the same if each face pairs with itself.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub(crate) front: usize,
    pub(crate) back: usize,
}

/// A row, read as the names of the columns.
#[derive(Default)]
pub(crate) struct Header {
    /// One for each column up to the last that has a name, as [`comparable`] gives it.
    names: Vec<String>,
}

impl Header {
    pub(crate) fn new(row: &Row) -> Self {
        Self { names: row.cells(MAX_FACE_CHARS).iter().map(|name| comparable(name)).collect() }
    }

    pub(crate) fn column(&self, name: &str) -> Option<usize> {
        let name = comparable(name);
        self.names.iter().position(|other| *other == name)
    }

    /// The column that is named as a front is.
    pub(crate) fn front(&self) -> Option<usize> {
        self.columns(FRONTS).next()
    }

    /// The columns that are named as a front and a back are, or else after two languages.
    pub(crate) fn sides(&self) -> Option<Sides> {
        if let Some(front) = self.front()
            && let Some(back) = self.columns(BACKS).next()
        {
            return Some(Sides { front, back });
        }
        let mut languages = self.columns(LANGUAGES);
        Some(Sides { front: languages.next()?, back: languages.next()? })
    }

    pub(crate) fn bookkeeping(&self) -> impl Iterator<Item = usize> {
        self.columns(BOOKKEEPING)
    }

    fn columns(&self, names: &[&str]) -> impl Iterator<Item = usize> {
        (0..self.names.len()).filter(|&column| names.contains(&self.names[column].as_str()))
    }
}

/// A name without what people vary: case, spaces, a colon at its end, and Unicode normalisation.
fn comparable(name: &str) -> String {
    let start = &name[..name.floor_char_boundary(MAX_FACE_CHARS)];
    normalized(one_line(start).to_lowercase().trim_end_matches(':')).into_owned()
}

/// Without a header below them, no more rows than these are taken for titles.
const MAX_TITLES: usize = 2;

/// The rows at the top that are no cards, and what they say about the columns.
#[derive(Default)]
pub(crate) struct Top {
    pub(crate) titles: usize,
    /// Whether a header follows the titles.
    pub(crate) has_header: bool,
    /// The columns of the faces, if the header tells them.
    pub(crate) sides: Option<Sides>,
    /// Whether the first column only numbers the rows.
    pub(crate) has_row_numbers: bool,
}

impl Top {
    /// The row at `index` is the header, and any rows above it are titles.
    pub(crate) fn with_header(index: usize, sides: Option<Sides>) -> Self {
        Self { titles: index, has_header: true, sides, has_row_numbers: false }
    }

    /// The header is the first row of the table: below all prose, or else below the `titles`.
    pub(crate) fn with_unknown_header(survey: &Survey, titles: usize) -> Self {
        let index = if is_table_below_singles(survey) { survey.leading_singles() } else { titles };
        if index < survey.top.len() { Self::with_header(index, None) } else { Self::default() }
    }

    /// The `marked` lines are those that Markdown makes headers.
    pub(crate) fn guess(survey: &Survey, marked: &[usize]) -> Self {
        let mut places = (0..survey.top.len()).filter(|&index| can_be_header(survey, index));
        places
            .find_map(|index| Self::with_known_header(survey, index))
            .or_else(|| Self::with_marked_header(survey, marked))
            .unwrap_or_else(|| Self { titles: count_titles(survey), ..Self::default() })
    }

    /// Prose may hold a bar, but the rows above a table are cards if most of them do.
    fn with_marked_header(survey: &Survey, marked: &[usize]) -> Option<Self> {
        let index = survey.top.iter().position(|row| marked.binary_search(&row.line).is_ok())?;
        let pairs_above = survey.top[..index].iter().filter(|row| !row.is_single()).count();
        let sides = Header::new(&survey.top[index]).sides();
        (2 * pairs_above <= index).then(|| Self::with_header(index, sides))
    }

    pub(crate) fn rows(&self) -> usize {
        self.titles + usize::from(self.has_header)
    }

    fn with_known_header(survey: &Survey, index: usize) -> Option<Self> {
        let header = Header::new(&survey.top[index]);
        if !survey.has_backs {
            let front = header.front()?;
            return Some(Self::with_header(index, Some(Sides { front, back: front })));
        }
        if let Some(sides) = header.sides() {
            return Some(Self::with_header(index, Some(sides)));
        }
        // In `id,en,fr` above `1,dog,chien`, the numbers tell that the first row is of another kind.
        let row = &survey.top[index];
        let has_two_more =
            |column| row.fields.iter().filter(|field| field.column != column).count() >= 2;
        let names_numbers = |column: usize| {
            has_two_more(column)
                && !row.fields.iter().any(|field| field.column == column && field.is_number())
                && survey.contents(index + 1).get(column) == Some(&Content::Number)
        };
        let has_row_numbers = names_numbers(0);
        let is_header = has_row_numbers || (names_numbers(1) && !row.field(1).is_empty());
        is_header.then(|| Self { has_row_numbers, ..Self::with_header(index, None) })
    }
}

fn can_be_header(survey: &Survey, index: usize) -> bool {
    // Below a pair, `front,back` is just another pair, unless a gap sets the two apart.
    let is_set_apart = index == 1 && survey.top[index].is_after_gap;
    let is_below_titles = survey.top[..index].iter().all(Row::is_single);
    // In a list of single faces, every row looks like a title.
    let is_near_top = survey.has_backs || index < MAX_TITLES;
    is_set_apart || (is_below_titles && is_near_top)
}

/// Single fields at the top are titles if the only gap in the file follows them, or if all the
/// other rows are split.
fn count_titles(survey: &Survey) -> usize {
    let singles = survey.leading_singles();
    if let [gap] = survey.gaps[..]
        && gap <= singles.min(MAX_TITLES)
        && gap < survey.rows - gap
    {
        return gap;
    }
    let are_few = singles <= MAX_TITLES && singles <= survey.rows - singles;
    if are_few && is_table_below_singles(survey) { singles } else { 0 }
}

fn is_table_below_singles(survey: &Survey) -> bool {
    survey.has_backs && survey.last_unsplit.is_none_or(|index| index < survey.leading_singles())
}
