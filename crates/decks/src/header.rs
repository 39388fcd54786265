//! The names of a deck's columns, and what they tell.

use model::notation::one_line;

use crate::faces::normalized;
use crate::limits::MAX_FACE_CHARS;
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
/// What stands above a column of row numbers. Data frames leave the place empty.
const ROW_NUMBERS: &[&str] = &["", "id", "index", "#", "no.", "nr", "nr."];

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
        let mut names = Vec::new();
        for field in &row.fields {
            names.resize(field.column, String::new());
            names.push(comparable(&field.text));
        }
        Self { names }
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

    /// Whether it names row numbers, and at least two more columns: `,en,fr`.
    pub(crate) fn starts_with_row_numbers(&self) -> bool {
        let Some((first, others)) = self.names.split_first() else { return false };
        let named = others.iter().filter(|name| !name.is_empty()).count();
        ROW_NUMBERS.contains(&first.as_str()) && named >= 2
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
