//! What one sitting tells of each pair.

use std::collections::HashSet;

use decks::PairKey;
use model::memory::{MemoryGame, Pair, PairResult};

use crate::PlayerName;
use crate::record::{AnswerLine, DeckFile, Header, Mark, Timestamp};

/// One sitting, as far as it went.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Who learned.
    pub player: Option<PlayerName>,
    /// The deck, as it was read then.
    pub file: DeckFile,
    pub(super) started: Timestamp,
    pub(super) events: Vec<Event>,
    /// The lines whose answers were taken back. An earlier copy of the record may still have them.
    pub(super) taken_back: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Event {
    pub(super) key: PairKey,
    pub(super) kind: EventKind,
    pub(super) time: Timestamp,
    /// The index of its line, if it is an answer.
    pub(super) line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EventKind {
    Marked(Mark),
    /// It was on the cards, which grades nothing.
    OnCards,
    /// In a game of an older release, which made it due at once.
    MissedOnCards,
    /// In a game of an older release, which left it where it was.
    FoundWithHints,
}

impl Lesson {
    /// `None` unless it is a learning game of one person.
    pub fn of(header: &Header, game: &MemoryGame) -> Option<Self> {
        let file = header.facts.learning.as_deref().filter(|_| game.players().is_none())?;
        let events = match &header.facts.answers {
            Some(lines) => answered(lines, header.started, game),
            None => graded_by_cards(header.started, game),
        };
        let standing: HashSet<_> = events.iter().filter_map(|event| event.line).collect();
        Some(Self {
            player: header.facts.player.clone(),
            file: file.clone(),
            started: header.started,
            events,
            taken_back: (0..header.answers().len()).filter(|it| !standing.contains(it)).collect(),
        })
    }
}

impl Event {
    fn new(pair: &Pair, kind: EventKind, time: Timestamp) -> Self {
        Self { key: PairKey::of(pair), kind, time, line: None }
    }
}

fn answered(lines: &[AnswerLine], started: Timestamp, game: &MemoryGame) -> Vec<Event> {
    let mut events = Vec::new();
    for (line, answer) in AnswerLine::standing(lines) {
        let event = Event::new(&answer.pair, EventKind::Marked(answer.mark), answer.time);
        events.push(Event { line: Some(line), ..event });
    }
    if !game.picks().is_empty() {
        let time = events.last().map_or(started, |last| last.time);
        events.extend(game.pairs().iter().map(|pair| Event::new(pair, EventKind::OnCards, time)));
    }
    events
}

/// An older release asked no questions.
fn graded_by_cards(started: Timestamp, game: &MemoryGame) -> Vec<Event> {
    let event = |result: PairResult| Some(Event::new(result.pair, grade(&result, game)?, started));
    game.pair_results().into_iter().filter_map(event).collect()
}

/// `None` while the pair is neither found nor missed.
fn grade(result: &PairResult, game: &MemoryGame) -> Option<EventKind> {
    if result.misses > 0 {
        Some(EventKind::MissedOnCards)
    } else if !result.is_found {
        None
    } else if game.used_hints() {
        Some(EventKind::FoundWithHints)
    } else {
        Some(EventKind::Marked(Mark::Right))
    }
}
