//! From tokens to SameGame commands, for line mode and for the full screen's command line.

use model::notation::PartialMove;

use crate::session::Step;
use crate::tokens::{self, Token};

pub(crate) const QUIT: [&str; 2] = ["q", "quit"];
pub(crate) const HINT: [&str; 2] = ["h", "hint"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Step(Step),
    Hint,
    Help,
    Quit,
}

const WORDS: [([&str; 2], Command); 5] = [
    (["u", "undo"], Command::Step(Step::Undo)),
    (["r", "redo"], Command::Step(Step::Redo)),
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
        Parsed::Command(Command::Step(Step::Play(action)))
    }

    /// Writes out the short forms that a person may type: `4 5`, `4 5 4 7` and `m4 5`.
    pub(crate) fn spell_out(&self, line: Vec<Token>) -> Vec<Token> {
        // More numbers than an unfinished move lacks are meant as a move of their own.
        let is_new = self.0.as_ref().is_none_or(|partial| line.len() > partial.missing());
        let is_bare = is_new && line.iter().all(|token| token.natural().is_some());
        let word = match line.len() {
            1 | 2 if is_bare => "m",
            4 if is_bare => "s",
            _ => "",
        };
        tokens::split(word).chain(line.into_iter().flat_map(part_word_from_row)).collect()
    }

    /// The move so far, if one is waiting for numbers.
    pub(crate) fn unfinished(&self) -> Option<&PartialMove> {
        self.0.as_ref()
    }
}

/// Makes `m` and `4` of `m4`, and leaves any other token whole.
fn part_word_from_row(token: Token) -> Vec<Token> {
    let word = token.text().trim_end_matches(|character: char| character.is_ascii_digit());
    match PartialMove::start(word) {
        Some(_) => {
            [word, &token.text()[word.len()..]].into_iter().flat_map(tokens::split).collect()
        }
        None => vec![token],
    }
}

/// The commands of typed lines; `None` if any part is wrong, so that a typo plays nothing.
#[cfg(feature = "screen")]
pub(crate) fn parse_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Vec<Command>> {
    let (mut parser, mut commands) = (Parser::default(), Vec::new());
    for line in lines {
        for token in parser.spell_out(tokens::split(line).collect()) {
            match parser.feed(&token) {
                (None, Parsed::Command(command)) => commands.push(command),
                (None, Parsed::Waiting) => {}
                _ => return None,
            }
        }
    }
    parser.unfinished().is_none().then_some(commands)
}
