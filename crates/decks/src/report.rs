//! What was read from a deck's file, what was left out, and what was guessed.

use std::fmt;
use std::mem::discriminant;

use model::memory::{Deck, Pair};
use model::notation::ParseError;

use crate::limits::MAX_FACE_CHARS;
use crate::options::{DeckOptions, Separator};

/// A file as it is to be shown before it is trusted.
#[derive(Clone, Debug)]
pub struct Preview {
    /// A sample of its rows.
    pub table: Table,
    /// The deck, or why its rows give none.
    pub report: Result<DeckReport, ParseError>,
}

/// A deck, and all that its player should know about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckReport {
    /// The deck, which has at least one pair.
    pub deck: Deck,
    /// Its first pair, which is where a header that was not recognised shows.
    pub sample: Pair,
    /// How its rows were split and read.
    pub table: Table,
    /// The lines that were taken for a title, a header, a comment or the like.
    pub left_out: Tallies<()>,
    /// The rows that give no pair.
    pub skipped: Tallies<Fault>,
    /// What may have been meant otherwise.
    pub doubts: Tallies<Doubt>,
}

/// A sample of a file's rows, and the choices with which it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The header, the first rows of the most common width, and the first narrower and the first
    /// wider row, in the order of the file. Each has the start of its fields, on one line.
    pub rows: Vec<Vec<String>>,
    /// How many of those rows stand above the cards. Titles are not shown, so it is 0 or 1.
    pub top_rows: usize,
    /// Whether the first of the rows is a header.
    pub has_header: bool,
    /// A name for each column of the file, from the header or from Anki's `#columns:`. It is whole
    /// up to [`MAX_FACE_CHARS`] bytes, and empty where the file gives none.
    pub names: Vec<String>,
    /// The rows with text past the end of a narrower row that has both faces. A separator within
    /// a face may have cut them.
    pub cut_rows: Option<Tally<Vec<String>>>,
    /// What stands between the fields.
    pub separator: Separator,
    /// The usual separators that the start of the file holds, with that one.
    pub separators: Vec<Separator>,
    /// The columns of the front and the back, from 0.
    pub sides: [usize; 2],
    /// Whether the fields are HTML.
    pub is_html: bool,
    /// The options with each guess written in. They read these rows alike, whatever is added to the file.
    pub reading: DeckOptions,
}

impl Table {
    /// How many columns the file has, in whichever of its rows.
    pub fn columns(&self) -> usize {
        self.names.len()
    }
}

/// Why a row gives no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A face is empty.
    Empty,
    /// A face is only a picture.
    Picture,
    /// A face is only a sound or a video.
    Sound,
    /// A face has more than [`MAX_FACE_CHARS`](crate::MAX_FACE_CHARS) characters.
    TooLong,
    /// A face has U+FFFD, which some program put in place of a letter that it could not read.
    LostLetter,
    /// It has a field more than most rows, and a space after a comma, as if that were in a face.
    ExtraField,
    /// It lacks the separator that the other rows have.
    NoSeparator,
    /// An earlier row has the same pair.
    Repeated,
}

/// What the row has, such as `an empty side`.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("an empty side"),
            Self::Picture => f.write_str("a side that is only a picture"),
            Self::Sound => f.write_str("a side that is only a sound"),
            Self::TooLong => write!(f, "a side of more than {MAX_FACE_CHARS} characters"),
            Self::LostLetter => f.write_str("a lost letter (U+FFFD)"),
            Self::ExtraField => f.write_str("a comma too many"),
            Self::NoSeparator => f.write_str("another separator, or none"),
            Self::Repeated => f.write_str("a pair that is there already"),
        }
    }
}

/// A guess that could be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Another separator fits the rows too.
    OtherSeparator,
    /// A row has something outside the columns that were read.
    FurtherColumns,
    /// No row has a back, so each face pairs with itself.
    NoBacks,
    /// A row has no back where others do, and pairs with itself.
    LoneFace,
    /// A quote joins lines that each look like a row.
    JoinedRows,
}

/// One kind of finding, with its first case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally<T> {
    /// The first case.
    pub first: T,
    /// Its line, from 1.
    pub line: usize,
    /// How many cases there are.
    pub count: usize,
}

/// Findings, counted by their enum's variant, so that a long file gives few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tallies<T>(Vec<Tally<T>>);

impl<T> Default for Tallies<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Tallies<T> {
    /// Each kind, in the order of their first lines.
    pub fn kinds(&self) -> &[Tally<T>] {
        &self.0
    }

    /// The cases of all kinds together.
    pub fn total(&self) -> usize {
        self.0.iter().map(|tally| tally.count).sum()
    }

    pub(crate) fn add(&mut self, line: usize, finding: T) {
        let kind = discriminant(&finding);
        if let Some(tally) = self.0.iter_mut().find(|tally| discriminant(&tally.first) == kind) {
            tally.count += 1;
            tally.line = tally.line.min(line);
        } else {
            let place = self.0.partition_point(|tally| tally.line <= line);
            self.0.insert(place, Tally { first: finding, line, count: 1 });
        }
    }
}
