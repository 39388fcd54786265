//! One learning game: which pairs it has, and what its end tells.

use std::cmp::Reverse;

use decks::PairKey;
use model::memory::{Deck, MemoryGame, Pair, PairResult};

use super::course::DeckProgress;
use super::schedule::Schedule;
use crate::PlayerName;
use crate::record::{DeckFile, GameId, Header, Timestamp};
use crate::spec::{MemorySetup, Setup};

/// How the player did with a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// It was missed at least once.
    Missed,
    /// It was found in a game with hints. A record does not tell which pairs those gave away.
    Helped,
    /// It was found without a miss.
    Known,
}

impl Mark {
    /// `None` while the pair is neither found nor missed.
    pub(crate) fn of(result: &PairResult, game: &MemoryGame) -> Option<Self> {
        if result.misses > 0 {
            Some(Self::Missed)
        } else if !result.is_found {
            None
        } else if game.used_hints() {
            Some(Self::Helped)
        } else {
            Some(Self::Known)
        }
    }
}

/// One learning game, as far as it was played.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Who learned.
    pub player: Option<PlayerName>,
    pub(crate) id: GameId,
    /// When it was started or last resumed. All of it counts as played then.
    pub(crate) time: Timestamp,
    pub file: DeckFile,
    pub(crate) setup: MemorySetup,
    pub(crate) marks: Vec<(PairKey, Mark)>,
}

impl Lesson {
    /// `None` unless it is a learning game of one person.
    pub fn of(header: &Header, game: &MemoryGame) -> Option<Self> {
        let file = header.facts.learning.as_deref()?.clone();
        let Setup::Memory(setup) = header.setup() else { return None };
        if setup.is_contest() {
            return None;
        }
        let mut marks = Vec::new();
        for result in game.pair_results() {
            if let Some(mark) = Mark::of(&result, game) {
                marks.push((PairKey::of(result.pair), mark));
            }
        }
        let time = header.facts.resumed.unwrap_or(header.started);
        Some(Self {
            player: header.facts.player.clone(),
            id: header.game_id(),
            time,
            file,
            setup,
            marks,
        })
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
    /// Those that are not learned, from the last game back, and then from the longest due.
    due: Vec<usize>,
    /// In the order of the deck, which is often that of a course.
    new: Vec<usize>,
    /// Those that are not due, from the longest unplayed. They only fill the board.
    resting: Vec<usize>,
}

impl Queues {
    fn new(schedule: &Schedule, deck: &Deck) -> Self {
        let mut unlearned = Vec::new();
        let mut to_review = Vec::new();
        let mut new = Vec::new();
        let mut resting = Vec::new();
        for (index, place) in schedule.places_in(deck).enumerate() {
            match place {
                None => new.push(index),
                Some(place) if !place.is_learned() => unlearned.push((index, place)),
                Some(place) if schedule.is_due(place) => to_review.push((index, place)),
                Some(place) => resting.push((index, place)),
            }
        }
        unlearned.sort_by_key(|(_, place)| (Reverse(place.last_lesson), place.last_mark));
        to_review.sort_by_key(|(_, place)| place.due);
        resting.sort_by_key(|(_, place)| place.last_lesson);
        Self {
            due: unlearned.into_iter().chain(to_review).map(|(index, _)| index).collect(),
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

/// When a pair is to be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comeback {
    /// It is due, and the next game has it.
    NextGame,
    /// It is due, but the next game has no room for it.
    Waiting,
    /// It is due in so many days, which is at least one.
    InDays(i32),
}

/// One pair of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairReport {
    /// Its faces.
    pub pair: Pair,
    /// How the player did.
    pub mark: Mark,
    /// What follows from that.
    pub comeback: Comeback,
}

/// What was learned in a game, and what comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// Every pair, with the missed ones first.
    pub pairs: Vec<PairReport>,
    /// The whole deck, with this game.
    pub deck: DeckProgress,
    /// Whether the game is among the saved ones. If not, only this run knows of it.
    pub is_kept: bool,
}

/// `schedule` includes the lesson of `game`, and `next` are the pairs of the game after it.
pub(crate) fn pair_reports(
    game: &MemoryGame,
    schedule: &Schedule,
    next: &[Pair],
) -> Vec<PairReport> {
    let next: Vec<_> = next.iter().map(PairKey::of).collect();
    let mut reports = Vec::new();
    for result in game.pair_results() {
        let key = PairKey::of(result.pair);
        let Some(mark) = Mark::of(&result, game) else { continue };
        let Some(place) = schedule.place(&key) else { continue };
        let comeback = if !schedule.is_due(place) {
            Comeback::InDays((place.due - schedule.today).get_days())
        } else if next.contains(&key) {
            Comeback::NextGame
        } else {
            Comeback::Waiting
        };
        reports.push(PairReport { pair: result.pair.clone(), mark, comeback });
    }
    reports.sort_by(|a, b| (a.mark, &a.pair).cmp(&(b.mark, &b.pair)));
    reports
}
