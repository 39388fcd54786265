//! From tokens to SameGame commands, for line mode and for the full screen's command line.

use model::{History, Move, Outcome, Position, Refusal};

use crate::tokens::Token;

pub(crate) const QUIT: [&str; 2] = ["q", "quit"];
pub(crate) const HINT: [&str; 2] = ["h", "hint"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play(Move),
    Undo,
    Redo,
    Hint,
    Help,
    Quit,
}

impl Command {
    /// Carries out a move, an undo or a redo. Only what plays a move has an outcome.
    pub(crate) fn apply(self, history: &mut History) -> Result<Option<Outcome>, Refusal> {
        match self {
            Self::Play(action) => history.play(action).map(Some),
            Self::Redo => history.redo().map(Some),
            Self::Undo => history.undo().map(|()| None),
            Self::Hint | Self::Help | Self::Quit => Ok(None),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Word {
    Match,
    Swap,
    Whole(Command),
}

const WORDS: [([&str; 2], Word); 7] = [
    (["m", "match"], Word::Match),
    (["s", "swap"], Word::Swap),
    (["u", "undo"], Word::Whole(Command::Undo)),
    (["r", "redo"], Word::Whole(Command::Redo)),
    (HINT, Word::Whole(Command::Hint)),
    (["?", "help"], Word::Whole(Command::Help)),
    (QUIT, Word::Whole(Command::Quit)),
];

/// What one token did.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Parsed {
    Command(Command),
    /// The command needs more numbers.
    Waiting,
    Unknown,
    /// The token was passed over, and the command keeps waiting.
    NoNumber {
        row_is_due: bool,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Parser {
    waiting: Option<Word>,
    numbers: Vec<usize>,
}

impl Parser {
    /// Takes a token. If it starts a new command, the unfinished one comes back too.
    pub(crate) fn feed(&mut self, token: &Token) -> (Option<String>, Parsed) {
        let Some(&(_, word)) = WORDS.iter().find(|&&(names, _)| token.is(names)) else {
            return (None, self.feed_number(token));
        };
        let dropped = self.unfinished();
        *self = Self::default();
        match word {
            // To quit in the middle of a command is no slip.
            Word::Whole(command) => {
                (dropped.filter(|_| command != Command::Quit), Parsed::Command(command))
            }
            _ => {
                self.waiting = Some(word);
                (dropped, Parsed::Waiting)
            }
        }
    }

    fn feed_number(&mut self, token: &Token) -> Parsed {
        let Some(word) = self.waiting else { return Parsed::Unknown };
        let Some(number) = token.natural() else {
            return Parsed::NoNumber { row_is_due: self.numbers.len().is_multiple_of(2) };
        };
        self.numbers.push(number);
        let action = match (word, &self.numbers[..]) {
            (Word::Match, &[row, col]) => Move::Match(Position::typed(row, col)),
            (_, &[row, col, to_row, to_col]) => {
                Move::Swap(Position::typed(row, col), Position::typed(to_row, to_col))
            }
            _ => return Parsed::Waiting,
        };
        *self = Self::default();
        Parsed::Command(Command::Play(action))
    }

    /// The command so far, if one is waiting for numbers.
    pub(crate) fn unfinished(&self) -> Option<String> {
        let letter = if matches!(self.waiting?, Word::Match) { "m" } else { "s" };
        Some(
            self.numbers.iter().fold(letter.to_string(), |text, number| format!("{text} {number}")),
        )
    }
}
