//! The syntax of a move, for records, for line mode and for the full screen's command line.

use std::fmt;
use std::str::FromStr;

use super::{ParseError, ParseErrorKind, excerpt, natural};
use crate::{Move, Position};

/// A move that is read one token at a time, and still lacks numbers.
///
/// ```
/// let mut partial = model::notation::PartialMove::start("MATCH").unwrap();
/// assert_eq!(partial.push(3), None);
/// assert_eq!(partial.to_string(), "m 3");
/// assert_eq!(partial.push(4), "m 3 4".parse().ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialMove {
    kind: MoveKind,
    numbers: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MoveKind {
    Match,
    Swap,
}

impl PartialMove {
    /// The move that `word` starts: `m`, `match`, `s` or `swap`, in any letter case.
    pub fn start(word: &str) -> Option<Self> {
        let word_is = |name| word.eq_ignore_ascii_case(name);
        let kind = if word_is("m") || word_is("match") {
            MoveKind::Match
        } else if word_is("s") || word_is("swap") {
            MoveKind::Swap
        } else {
            return None;
        };
        Some(Self { kind, numbers: Vec::new() })
    }

    /// Adds a number as it was typed, and returns the move if that completes it.
    pub fn push(&mut self, number: usize) -> Option<Move> {
        self.numbers.push(number);
        match (self.kind, &self.numbers[..]) {
            (MoveKind::Match, &[row, col]) => Some(Move::Match(Position::typed(row, col))),
            (MoveKind::Swap, &[row, col, to_row, to_col]) => {
                Some(Move::Swap(Position::typed(row, col), Position::typed(to_row, to_col)))
            }
            _ => None,
        }
    }

    /// How many more numbers it needs.
    pub fn missing(&self) -> usize {
        let needed: usize = match self.kind {
            MoveKind::Match => 2,
            MoveKind::Swap => 4,
        };
        needed.saturating_sub(self.numbers.len())
    }

    /// Whether the next number is a row, and not a column.
    pub fn needs_row(&self) -> bool {
        self.numbers.len().is_multiple_of(2)
    }
}

impl fmt::Display for PartialMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            MoveKind::Match => f.write_str("m")?,
            MoveKind::Swap => f.write_str("s")?,
        }
        for number in &self.numbers {
            write!(f, " {number}")?;
        }
        Ok(())
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).ok_or_else(|| {
            let cause =
                format!("'{}' is not a move (m ROW COL, or s ROW COL ROW COL)", excerpt(text));
            ParseError::new(ParseErrorKind::Move, cause)
        })
    }
}

/// `None` unless `text` is one whole move and nothing more.
fn parse(text: &str) -> Option<Move> {
    let mut words = text.split_whitespace();
    let mut partial = PartialMove::start(words.next()?)?;
    let mut action = None;
    while action.is_none() {
        let number = natural(words.next()?)?;
        action = partial.push(number);
    }
    if words.next().is_some() {
        return None;
    }
    action
}
