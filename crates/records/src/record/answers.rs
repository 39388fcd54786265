//! What a learning game has asked and shown, each with its own time.

use std::fmt;

use jiff::Timestamp;
use model::memory::Pair;
use model::notation::{ParseError, natural, one_line};
use strum::{EnumString, IntoStaticStr};

use super::reader::{Reader, flag};

/// It tells a game whose questions grade it from one of an older release, whose cards did.
const QUESTIONS: &str = "questions";
const PAIR: &str = "pair";
const NUMBERED: &str = "answer";
const UNDO: &str = "undo";
/// No face holds a tab.
const BETWEEN: &str = "\t";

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub pair: Pair,
    pub mark: Mark,
    pub time: Timestamp,
}

/// No line is ever removed, so a later copy of a record starts with all those of an earlier one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerLine {
    Given(Answer),
    /// It takes back the last answer to a question that still stands.
    Undo,
}

impl AnswerLine {
    /// The answers that have not been taken back, each with its index in `lines`.
    pub fn standing(lines: &[Self]) -> Vec<(usize, &Answer)> {
        let mut standing = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            match line {
                Self::Given(answer) => standing.push((index, answer)),
                Self::Undo => {
                    let was_asked = |(_, answer): &(usize, &Answer)| answer.mark != Mark::New;
                    if let Some(last) = standing.iter().rposition(was_asked) {
                        standing.remove(last);
                    }
                }
            }
        }
        standing
    }

    fn parse(text: &str) -> Option<Self> {
        if text == UNDO {
            return Some(Self::Undo);
        }
        let [mark, time, front, back] = text.split(BETWEEN).collect::<Vec<_>>()[..] else {
            return None;
        };
        let pair = [front, back].map(one_line);
        Some(Self::Given(Answer { pair, mark: mark.parse().ok()?, time: time.parse().ok()? }))
    }
}

/// `None` unless the game has questions.
pub(super) fn read(reader: &mut Reader) -> Result<Option<Vec<AnswerLine>>, ParseError> {
    if reader.optional_field(QUESTIONS, flag)? != Some(true) {
        return Ok(None);
    }
    let mut lines = read_numbered(reader)?;
    while let Some(line) = reader.optional_field(PAIR, AnswerLine::parse)? {
        lines.push(line);
    }
    Ok(Some(lines))
}

/// An older release named each pair by its number among those on the cards.
fn read_numbered(reader: &mut Reader) -> Result<Vec<AnswerLine>, ParseError> {
    let (fronts, backs) = (reader.peek_all("front"), reader.peek_all("back"));
    let parse = |text: &str| {
        let [number, mark, time] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let index = natural::<usize>(number)?.checked_sub(1)?;
        let pair = [*fronts.get(index)?, *backs.get(index)?].map(one_line);
        Some(Answer { pair, mark: mark.parse().ok()?, time: time.parse().ok()? })
    };
    let mut lines = Vec::new();
    while let Some(answer) = reader.optional_field(NUMBERED, parse)? {
        lines.push(AnswerLine::Given(answer));
    }
    Ok(lines)
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, lines: &[AnswerLine]) -> fmt::Result {
    writeln!(f, "{QUESTIONS}: yes")?;
    for line in lines {
        match line {
            AnswerLine::Given(Answer { pair: [front, back], mark, time }) => {
                let time = format!("{time:.3}");
                writeln!(f, "{PAIR}: {}", [mark.into(), &*time, front, back].join(BETWEEN))?;
            }
            AnswerLine::Undo => writeln!(f, "{PAIR}: {UNDO}")?,
        }
    }
    Ok(())
}
