//! What a learning game has asked and shown, each with its own time.

use std::fmt;

use jiff::Timestamp;
use model::notation::{ParseError, natural};
use strum::{EnumString, IntoStaticStr};

use super::reader::{Reader, flag};

/// It tells a game whose questions grade it from one of an older release, whose cards did.
const QUESTIONS: &str = "questions";
const ANSWER: &str = "answer";

/// What became of a pair in a learning game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    /// It was asked, and not known.
    Wrong,
    /// It was shown for the first time.
    New,
    Right,
    /// The player has put it aside as well known.
    Aside,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// An index into the pairs of its game.
    pub pair: usize,
    pub mark: Mark,
    pub time: Timestamp,
}

/// `None` unless the game has questions.
pub(super) fn read(reader: &mut Reader) -> Result<Option<Vec<Answer>>, ParseError> {
    if reader.optional_field(QUESTIONS, flag)? != Some(true) {
        return Ok(None);
    }
    let mut answers = Vec::new();
    while let Some(answer) = reader.optional_field(ANSWER, parse)? {
        answers.push(answer);
    }
    Ok(Some(answers))
}

fn parse(text: &str) -> Option<Answer> {
    let words: Vec<_> = text.split_whitespace().collect();
    let [number, mark, time] = words[..] else { return None };
    let pair = natural::<usize>(number)?.checked_sub(1)?;
    Some(Answer { pair, mark: mark.parse().ok()?, time: time.parse().ok()? })
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, answers: &[Answer]) -> fmt::Result {
    writeln!(f, "{QUESTIONS}: yes")?;
    for Answer { pair, mark, time } in answers {
        writeln!(f, "{ANSWER}: {} {} {time:.3}", pair + 1, <&str>::from(mark))?;
    }
    Ok(())
}
