//! One learning game: which pairs it has, and what its end tells.

use std::cmp::Reverse;

use decks::PairKey;
use model::memory::{Deck, MemoryGame, Pair, PairResult};

use super::course::DeckProgress;
use super::schedule::Schedule;
use crate::PlayerName;
use crate::record::{DeckFile, GameId, Header, Mark, Timestamp};
use crate::spec::{MemorySetup, Setup};

/// What a learning game tells of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Marked(Mark),
    /// It was on the cards, which grades nothing.
    OnCards,
    /// In a game of an older release, which made it due at once.
    MissedOnCards,
    /// In a game of an older release, which left it where it was.
    FoundWithHints,
}

#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub(crate) key: PairKey,
    pub(crate) outcome: Outcome,
    pub(crate) time: Timestamp,
}

/// One learning game, as far as it was played.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Who learned.
    pub player: Option<PlayerName>,
    pub file: DeckFile,
    pub(crate) id: GameId,
    pub(crate) started: Timestamp,
    pub(crate) setup: MemorySetup,
    pub(crate) events: Vec<Event>,
}

impl Lesson {
    /// `None` unless it is a learning game of one person.
    pub fn of(header: &Header, game: &MemoryGame) -> Option<Self> {
        let file = header.facts.learning.as_deref()?.clone();
        let Setup::Memory(setup) = header.setup() else { return None };
        if setup.is_contest() {
            return None;
        }
        let started = header.started;
        let event = |pair, outcome, time| Event { key: PairKey::of(pair), outcome, time };
        let mut events = Vec::new();
        if let Some(answers) = &header.facts.answers {
            events.extend(game.pairs().iter().map(|pair| event(pair, Outcome::OnCards, started)));
            for answer in answers {
                let pair = game.pairs().get(answer.pair);
                events.extend(
                    pair.map(|pair| event(pair, Outcome::Marked(answer.mark), answer.time)),
                );
            }
        } else {
            for result in game.pair_results() {
                events.extend(
                    on_cards(&result, game).map(|outcome| event(result.pair, outcome, started)),
                );
            }
        }
        Some(Self {
            player: header.facts.player.clone(),
            file,
            id: header.game_id(),
            started,
            setup,
            events,
        })
    }
}

/// How an older release graded a pair; `None` while it is neither found nor missed.
fn on_cards(result: &PairResult, game: &MemoryGame) -> Option<Outcome> {
    if result.misses > 0 {
        Some(Outcome::MissedOnCards)
    } else if !result.is_found {
        None
    } else if game.used_hints() {
        Some(Outcome::FoundWithHints)
    } else {
        Some(Outcome::Marked(Mark::Right))
    }
}

/// The `count` pairs of the next game, which the deck must be able to fill.
///
/// One is new while any are left, so that a backlog never stops the deck from moving on.
pub(crate) fn next_pairs(schedule: &Schedule, deck: &Deck, count: usize) -> Vec<Pair> {
    let queues = Queues::new(schedule, deck);
    let chosen = match queues.choose_with_new_pair(deck, count) {
        Some(chosen) => chosen,
        None => deck.choose(queues.all(), count),
    };
    chosen.into_iter().map(|index| deck.pair(index)).collect()
}

/// The indices of a deck's pairs, with the most wanted first in each queue.
struct Queues {
    /// From the longest due. If the missed ones came first, a lucky guess might never be asked again.
    due: Vec<usize>,
    /// In the order of the deck, which is often that of a course.
    new: Vec<usize>,
    /// Those that are not due, from the longest unplayed. They only fill the board.
    resting: Vec<usize>,
}

impl Queues {
    fn new(schedule: &Schedule, deck: &Deck) -> Self {
        let mut due = Vec::new();
        let mut new = Vec::new();
        let mut resting = Vec::new();
        for (index, place) in schedule.places_in(deck).enumerate() {
            match place {
                None => new.push(index),
                Some(place) if !schedule.is_due(place) => resting.push((index, place)),
                Some(place) => due.push((index, place)),
            }
        }
        due.sort_by_key(|(_, place)| (place.due, Reverse(place.last_event)));
        resting.sort_by_key(|(_, place)| place.last_event);
        Self {
            due: due.into_iter().map(|(index, _)| index).collect(),
            new,
            resting: resting.into_iter().map(|(index, _)| index).collect(),
        }
    }

    fn all(&self) -> impl Iterator<Item = usize> {
        self.due.iter().chain(&self.new).chain(&self.resting).copied()
    }

    /// `None` if no new pair is left, or none can be in a game of `count` pairs.
    fn choose_with_new_pair(&self, deck: &Deck, count: usize) -> Option<Vec<usize>> {
        let others = count.checked_sub(1)?;
        // A new pair pushes out a due one that shares a face with it, so such pairs are tried last.
        let due = deck.choose(self.due.iter().copied(), others);
        let (clashing, harmless): (Vec<usize>, Vec<usize>) =
            self.new.iter().partition(|&&new| due.iter().any(|&due| deck.share_a_face(new, due)));
        for new in harmless.into_iter().chain(clashing) {
            let fitting = self.all().filter(|&other| !deck.share_a_face(new, other));
            let mut chosen = deck.choose(fitting, others);
            if chosen.len() == others {
                chosen.push(new);
                return Some(chosen);
            }
        }
        None
    }
}

/// One pair of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairReport {
    pub pair: Pair,
    /// `None` if it only filled the board.
    pub mark: Option<Mark>,
    /// In how many days it is asked next.
    pub due_in: i32,
}

/// How a game's questions went, and what comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Every pair, with the missed ones first.
    pub pairs: Vec<PairReport>,
    /// The whole deck, with this game.
    pub deck: DeckProgress,
    /// Whether the game is among the saved ones. If not, only this run knows of it.
    pub is_kept: bool,
}

/// `schedule` includes the lesson of `game`.
pub(crate) fn pair_reports(
    header: &Header,
    game: &MemoryGame,
    schedule: &Schedule,
) -> Vec<PairReport> {
    let answers = header.answers();
    let mut reports = Vec::new();
    for (index, pair) in game.pairs().iter().enumerate() {
        let mark = answers.iter().rfind(|answer| answer.pair == index).map(|answer| answer.mark);
        let due = schedule.place(&PairKey::of(pair)).map_or(schedule.today, |place| place.due);
        let due_in = (due.max(schedule.today) - schedule.today).get_days();
        reports.push(PairReport { pair: pair.clone(), mark, due_in });
    }
    reports.sort_by(|a, b| {
        (a.mark.is_none(), a.mark, &a.pair).cmp(&(b.mark.is_none(), b.mark, &b.pair))
    });
    reports
}
