//! The syntax of a move, for records, for line mode and for the full screen's command line.

use std::fmt;
use std::str::FromStr;

use super::{ParseError, ParseErrorKind, excerpt, natural};
use crate::{Move, Position};

/// A move that is read one token at a time, and still lacks numbers.
///
/// ```
/// let mut partial = model::notation::PartialMove::start("MATCH").unwrap();
/// assert_eq!((partial.push(3), partial.to_string()), (None, "m 3".to_string()));
/// assert_eq!(partial.push(4), "m 3 4".parse().ok());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialMove {
    is_swap: bool,
    numbers: Vec<usize>,
}

impl PartialMove {
    /// The move that `word` starts: `m`, `match`, `s` or `swap`, in any letter case.
    pub fn start(word: &str) -> Option<Self> {
        let is = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let is_swap = is(["s", "swap"]);
        (is_swap || is(["m", "match"])).then_some(Self { is_swap, numbers: Vec::new() })
    }

    /// Adds a number as it was typed, and returns the move if that completes it.
    pub fn push(&mut self, number: usize) -> Option<Move> {
        self.numbers.push(number);
        match (self.is_swap, &self.numbers[..]) {
            (false, &[row, col]) => Some(Move::Match(Position::typed(row, col))),
            (true, &[row, col, to_row, to_col]) => {
                Some(Move::Swap(Position::typed(row, col), Position::typed(to_row, to_col)))
            }
            _ => None,
        }
    }

    /// How many more numbers it needs.
    pub fn missing(&self) -> usize {
        if self.is_swap { 4_usize } else { 2 }.saturating_sub(self.numbers.len())
    }

    /// Whether the next number is a row, and not a column.
    pub fn needs_row(&self) -> bool {
        self.numbers.len().is_multiple_of(2)
    }
}

impl fmt::Display for PartialMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_swap { "s" } else { "m" })?;
        self.numbers.iter().try_for_each(|number| write!(f, " {number}"))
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

fn parse(text: &str) -> Option<Move> {
    let mut words = text.split_whitespace();
    let mut partial = PartialMove::start(words.next()?)?;
    loop {
        if let Some(action) = partial.push(natural(words.next()?)?) {
            return words.next().is_none().then_some(action);
        }
    }
}
