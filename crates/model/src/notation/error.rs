use std::fmt;

/// What kind of fault a text has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// The file or the board is past its limit.
    TooLarge,
    /// The bytes are not text.
    NotText,
    /// The text holds no board, or no pair.
    NoBoard,
    /// The text holds more than one board.
    SeveralBoards,
    /// A cell is no piece or card.
    UnknownCell,
    /// The rows, or the numbers around them, do not make a rectangle.
    Shape,
    /// A value is not on exactly two cards, or a face is in two pairs.
    Unpaired,
    /// A game ID is of a kind that cannot be played here.
    GameId,
    /// The text is not a move.
    Move,
    /// A record is damaged.
    Record,
    /// A record is from a later release.
    NewerFormat,
}

/// What is wrong with a text, and where. It is safe to print.
///
/// ```
/// let error = "R G\nR Q".parse::<model::Board>().unwrap_err();
/// assert_eq!(error.kind(), model::notation::ParseErrorKind::UnknownCell);
/// assert_eq!(error.line(), Some(2));
/// assert_eq!(error.cell(), Some(2));
/// assert!(error.to_string().starts_with("line 2, cell 2: unknown piece 'Q'"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    kind: ParseErrorKind,
    line: Option<usize>,
    cell: Option<usize>,
    cause: String,
}

impl ParseError {
    /// An error without a place. `cause` must be safe to print.
    pub fn new(kind: ParseErrorKind, cause: impl ToString) -> Self {
        Self { kind, line: None, cell: None, cause: cause.to_string() }
    }

    /// The same on this line, counted from 1.
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn with_advice(self, advice: &str) -> Self {
        Self { cause: format!("{}; {advice}", self.cause), ..self }
    }

    /// The same in the cell with this index, counted from 0.
    #[must_use]
    pub fn in_cell(self, index: usize) -> Self {
        Self { cell: Some(index + 1), ..self }
    }

    /// The line of the fault, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cell within that line, counted from 1, if the fault lies in one.
    pub fn cell(&self) -> Option<usize> {
        self.cell
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ParseErrorKind {
        self.kind
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.cell) {
            (Some(line), Some(cell)) => write!(f, "line {line}, cell {cell}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}
