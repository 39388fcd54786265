//! From tokens to SameGame commands, for line mode and for the full screen's command line.

use model::notation::PartialMove;
use model::{History, Move, Outcome, Refusal};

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

const WORDS: [([&str; 2], Command); 5] = [
    (["u", "undo"], Command::Undo),
    (["r", "redo"], Command::Redo),
    (HINT, Command::Hint),
    (["?", "help"], Command::Help),
    (QUIT, Command::Quit),
];

/// What one token did.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Parsed {
    Command(Command),
    /// The command needs more numbers.
    Waiting,
    Unknown,
    /// The token was skipped, and the command keeps waiting.
    NoNumber {
        row_is_due: bool,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Parser(Option<PartialMove>);

impl Parser {
    /// Takes a token. If it starts a new command, the unfinished one is returned too.
    pub(crate) fn feed(&mut self, token: &Token) -> (Option<PartialMove>, Parsed) {
        if let Some(&(_, command)) = WORDS.iter().find(|&&(names, _)| token.is(names)) {
            // Quitting in the middle of a command needs no remark.
            (self.0.take().filter(|_| command != Command::Quit), Parsed::Command(command))
        } else if let Some(partial) = PartialMove::start(token.text()) {
            (self.0.replace(partial), Parsed::Waiting)
        } else {
            (None, self.feed_number(token))
        }
    }

    fn feed_number(&mut self, token: &Token) -> Parsed {
        let Some(partial) = &mut self.0 else { return Parsed::Unknown };
        let Some(number) = token.natural() else {
            return Parsed::NoNumber { row_is_due: partial.needs_row() };
        };
        let Some(action) = partial.push(number) else { return Parsed::Waiting };
        self.0 = None;
        Parsed::Command(Command::Play(action))
    }

    /// The move so far, if one is waiting for numbers.
    pub(crate) fn unfinished(&self) -> Option<&PartialMove> {
        self.0.as_ref()
    }
}
