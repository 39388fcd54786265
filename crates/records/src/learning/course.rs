//! A run of learning games with one deck, and how far each deck has come.

use std::cmp::Reverse;
use std::collections::HashSet;

use decks::PairKey;
use model::memory::{Deck, MemoryGame, Pair};

use super::lesson::{Lesson, Report, next_pairs, pair_reports};
use super::question::{Question, questions};
use super::schedule::{Counts, Schedule, Today};
use crate::record::{DeckFile, Header};
use crate::spec::MemorySetup;

/// A deck, and every lesson so far, from this deck or from any other.
#[derive(Debug)]
pub struct Course {
    file: DeckFile,
    deck: Deck,
    /// Why `deck` has only the pairs of one game, and not those of the file.
    fault: Option<DeckFault>,
    lessons: Vec<Lesson>,
}

impl Course {
    /// The course of a new game, whose deck has just been read from `file`.
    pub fn start(game: &MemoryGame, file: DeckFile, lessons: Vec<Lesson>) -> Self {
        Self { file, deck: game.deck().clone(), fault: None, lessons }
    }

    /// The course of a saved game, whose `file` now reads as `deck`. If that cannot fill the board,
    /// the run goes on with the game's own pairs.
    pub fn resume(
        game: &MemoryGame,
        file: DeckFile,
        deck: Result<Deck, DeckFault>,
        lessons: Vec<Lesson>,
    ) -> Self {
        let fault = match deck {
            Ok(deck) if deck.fills(game.layout().size()) => {
                return Self { file, deck, fault: None, lessons };
            }
            Ok(_) => DeckFault::TooSmall,
            Err(fault) => fault,
        };
        Self { file, deck: Deck::own(game.pairs().to_vec()), fault: Some(fault), lessons }
    }

    /// Takes in `game` as it stands, in place of any earlier state of it.
    pub fn add(&mut self, header: &Header, game: &MemoryGame) {
        self.lessons.retain(|lesson| lesson.id != header.game_id());
        self.lessons.extend(Lesson::of(header, game));
    }

    /// Puts the pairs that are to be learned now on the cards of a game that has not begun.
    pub fn deal(&self, game: &mut MemoryGame, today: &Today) {
        let pairs = self.next_pairs(game, &Schedule::new(&self.lessons, today));
        *game = game.clone().with_pairs(game.deck().clone(), &pairs);
    }

    /// A question for each pair of `game` that is due, once the game has been [added](Course::add).
    pub fn questions(&self, game: &MemoryGame, today: &Today, seed: u64) -> Vec<Question> {
        let schedule = Schedule::new(&self.lessons, today);
        let is_due = |pair: &Pair| {
            schedule.place(&PairKey::of(pair)).is_some_and(|place| schedule.is_due(place))
        };
        let due = game.pairs().iter().cloned().enumerate().filter(|(_, pair)| is_due(pair));
        questions(due.collect(), &self.deck, seed)
    }

    /// The indices of the pairs of `game` that have never been shown.
    pub fn new_pairs(&self, game: &MemoryGame, today: &Today) -> Vec<usize> {
        let schedule = Schedule::new(&self.lessons, today);
        let is_new = |&index: &usize| schedule.place(&PairKey::of(&game.pairs()[index])).is_none();
        (0..game.pairs().len()).filter(is_new).collect()
    }

    /// What the end of `game` tells, once it has been [added](Course::add).
    pub fn report(&self, header: &Header, game: &MemoryGame, today: &Today) -> Report {
        let schedule = Schedule::new(&self.lessons, today);
        let deck = DeckProgress {
            file: self.file.clone(),
            setup: MemorySetup::of(game),
            pairs: match &self.fault {
                Some(fault) => Err(fault.clone()),
                None => Ok(self.deck.pairs()),
            },
            counts: schedule.count(schedule.places_in(&self.deck).flatten()),
        };
        Report { pairs: pair_reports(header, game, &schedule), deck, is_kept: true }
    }

    fn next_pairs(&self, game: &MemoryGame, schedule: &Schedule) -> Vec<Pair> {
        let pairs = next_pairs(schedule, &self.deck, game.pairs().len());
        // The pairs of a record that was edited may share a face, and so not fill their own board.
        if pairs.len() == game.pairs().len() { pairs } else { game.pairs().to_vec() }
    }
}

/// Why a deck's file gives no deck any more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckFault {
    /// There is no such file.
    Gone,
    /// It cannot be read as a deck, for this cause.
    Unreadable(String),
    /// It has too few pairs for the board of a run that is under way.
    TooSmall,
}

impl DeckFault {
    pub fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

/// How far one deck has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckProgress {
    /// Where it lies.
    pub file: DeckFile,
    /// The settings of its last game.
    pub setup: MemorySetup,
    /// How many pairs its file has now.
    pub pairs: Result<usize, DeckFault>,
    /// Of those pairs or, without them, of the pairs that its games had.
    pub counts: Counts,
}

/// The lessons that were played from one deck, from the latest.
type DeckLessons<'a> = Vec<&'a Lesson>;

/// The last `most` decks of `lessons`, from the latest, each as `read` finds it now.
///
/// A deck that is gone is left out if a later one has most of its pairs, because it was moved.
pub fn decks(
    lessons: &[Lesson],
    today: &Today,
    most: usize,
    read: impl Fn(&DeckFile) -> Result<Deck, DeckFault>,
) -> Vec<DeckProgress> {
    let schedule = Schedule::new(lessons, today);
    let mut in_later_decks = HashSet::new();
    let mut decks = Vec::new();
    for lessons in by_deck(lessons) {
        if decks.len() == most {
            break;
        }
        let Lesson { file, setup, .. } = lessons[0];
        let deck = read(file);
        let seen = match &deck {
            Ok(deck) => seen_pairs(deck, &schedule),
            Err(_) => played_pairs(&lessons),
        };
        let was_moved = matches!(deck, Err(DeckFault::Gone))
            && 2 * seen.intersection(&in_later_decks).count() > seen.len();
        if was_moved {
            continue;
        }
        let counts = schedule.count(seen.iter().filter_map(|key| schedule.place(key)));
        let pairs = deck.map(|deck| deck.pairs());
        decks.push(DeckProgress { file: file.clone(), setup: *setup, pairs, counts });
        in_later_decks.extend(seen);
    }
    decks
}

/// From the deck that was played last.
fn by_deck(lessons: &[Lesson]) -> Vec<DeckLessons<'_>> {
    let mut latest_first: Vec<_> = lessons.iter().collect();
    latest_first.sort_by_key(|lesson| Reverse(lesson.started));
    let mut decks: Vec<DeckLessons> = Vec::new();
    for lesson in latest_first {
        match decks.iter_mut().find(|deck| deck[0].file.is_same_deck(&lesson.file)) {
            Some(deck) => deck.push(lesson),
            None => decks.push(vec![lesson]),
        }
    }
    decks
}

fn seen_pairs(deck: &Deck, schedule: &Schedule) -> HashSet<PairKey> {
    let keys = deck.iter().map(|pair| PairKey::of(&pair));
    keys.filter(|key| schedule.place(key).is_some()).collect()
}

fn played_pairs(lessons: &[&Lesson]) -> HashSet<PairKey> {
    let events = lessons.iter().flat_map(|lesson| &lesson.events);
    events.map(|event| event.key.clone()).collect()
}
