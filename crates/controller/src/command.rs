//! From tokens to commands.

use model::notation::PartialMove;
use model::{History, Move, Outcome, Position, Refusal};
use view::messages::samegame::Coordinate;

use crate::tokens::{self, Token};

pub(crate) const QUIT: [&str; 2] = ["q", "quit"];
pub(crate) const HINT: [&str; 2] = ["h", "hint"];

pub(crate) const HELP: [&str; 2] = ["?", "help"];
const UNDO: [&str; 2] = ["u", "undo"];
const REDO: [&str; 2] = ["r", "redo"];

/// A step forwards or backwards in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Plays a move.
    Play(Move),
    /// Takes the last move back.
    Undo,
    /// Plays the last move that was taken back.
    Redo,
}

impl Step {
    /// Takes it in `history`. An undo has no outcome.
    ///
    /// # Errors
    ///
    /// The game's [`Refusal`], and then nothing has changed.
    pub fn take(self, history: &mut History) -> Result<Option<Outcome>, Refusal> {
        match self {
            Self::Play(action) => history.play(action).map(Some),
            Self::Redo => history.redo().map(Some),
            Self::Undo => history.undo().map(|()| None),
        }
    }
}

/// What a player can type in SameGame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A move, an undo or a redo.
    Step(Step),
    /// `h`.
    Hint,
    /// `?`.
    Help,
    /// `q`.
    Quit,
}

impl Command {
    /// The command that is typed as this one word.
    fn from_word(token: &Token) -> Option<Self> {
        if token.is(UNDO) {
            Some(Self::Step(Step::Undo))
        } else if token.is(REDO) {
            Some(Self::Step(Step::Redo))
        } else if token.is(HINT) {
            Some(Self::Hint)
        } else if token.is(HELP) {
            Some(Self::Help)
        } else if token.is(QUIT) {
            Some(Self::Quit)
        } else {
            None
        }
    }
}

/// What one token did.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Parsed {
    /// It completed this command.
    Command(Command),
    /// The command needs more numbers.
    Waiting,
    /// It is no command, and no command was waiting for it.
    Unknown,
    /// The token was skipped, and the command keeps waiting.
    NoNumber { due: Coordinate },
}

/// Puts commands together, one token at a time.
#[derive(Debug, Default)]
pub(crate) struct Parser {
    /// The move that is waiting for numbers.
    unfinished: Option<PartialMove>,
}

impl Parser {
    /// Takes a token. If it starts a new command, the unfinished one is returned too.
    pub(crate) fn feed(&mut self, token: &Token) -> (Option<PartialMove>, Parsed) {
        if let Some(command) = Command::from_word(token) {
            let dropped = self.unfinished.take();
            return match command {
                // Quitting in the middle of a command needs no remark.
                Command::Quit => (None, Parsed::Command(command)),
                _ => (dropped, Parsed::Command(command)),
            };
        }
        if let Some(started) = PartialMove::start(token.text()) {
            let dropped = self.unfinished.replace(started);
            return (dropped, Parsed::Waiting);
        }
        (None, self.feed_number(token))
    }

    fn feed_number(&mut self, token: &Token) -> Parsed {
        let Some(partial) = &mut self.unfinished else { return Parsed::Unknown };
        let Some(number) = token.natural() else {
            let due = if partial.needs_row() { Coordinate::Row } else { Coordinate::Column };
            return Parsed::NoNumber { due };
        };
        let Some(action) = partial.push(number) else { return Parsed::Waiting };
        self.unfinished = None;
        Parsed::Command(Command::Step(Step::Play(action)))
    }

    /// Writes out the short forms that a person may type: `4 5`, `4 5 4 7` and `m4 5`.
    pub(crate) fn spell_out(&self, line: Vec<Token>) -> Vec<Token> {
        let mut spelled_out = Vec::new();
        if let Some(word) = self.implied_word(&line) {
            spelled_out.extend(tokens::split(word));
        }
        for token in line {
            spelled_out.extend(separate_word_from_row(token));
        }
        spelled_out
    }

    /// The word that a line of bare numbers leaves out, if they start a move.
    fn implied_word(&self, line: &[Token]) -> Option<&'static str> {
        let is_all_numbers = line.iter().all(|token| token.natural().is_some());
        // More numbers than an unfinished move lacks are meant as a move of their own.
        let continues_move =
            self.unfinished().is_some_and(|partial| line.len() <= partial.missing());
        if !is_all_numbers || continues_move {
            return None;
        }
        match line {
            [_row] => Some("m"),
            [_row, _col] => Some("m"),
            [_from_row, _from_col, _to_row, _to_col] => Some("s"),
            _ => None,
        }
    }

    /// The move so far, if one is waiting for numbers.
    pub(crate) fn unfinished(&self) -> Option<&PartialMove> {
        self.unfinished.as_ref()
    }
}

/// Makes `m` and `4` of `m4`, and leaves any other token whole.
fn separate_word_from_row(token: Token) -> Vec<Token> {
    let word = token.text().trim_end_matches(|character: char| character.is_ascii_digit());
    if PartialMove::start(word).is_none() {
        return vec![token];
    }
    let row = &token.text()[word.len()..];
    tokens::split(word).chain(tokens::split(row)).collect()
}

/// The commands of typed lines; `None` if any part is wrong, so that a typo plays nothing.
pub fn parse_commands<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Vec<Command>> {
    let mut parser = Parser::default();
    let mut commands = Vec::new();
    for line in lines {
        for token in parser.spell_out(tokens::split(line).collect()) {
            let (dropped, parsed) = parser.feed(&token);
            if dropped.is_some() {
                return None;
            }
            match parsed {
                Parsed::Command(command) => commands.push(command),
                Parsed::Waiting => {}
                Parsed::Unknown | Parsed::NoNumber { .. } => return None,
            }
        }
    }
    if parser.unfinished().is_some() {
        return None;
    }
    Some(commands)
}

/// The one or two cards that typed lines name.
pub fn parse_cards<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Vec<Position>> {
    let words = lines.flat_map(tokens::split);
    let numbers: Vec<_> = words.map(|token| token.natural()).collect::<Option<_>>()?;
    match numbers[..] {
        [row, col] => Some(vec![Position::typed(row, col)]),
        [row, col, next_row, next_col] => {
            Some(vec![Position::typed(row, col), Position::typed(next_row, next_col)])
        }
        _ => None,
    }
}
