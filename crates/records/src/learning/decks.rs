//! The decks that have been learned from, and how far each has come.

use std::cmp::Reverse;
use std::collections::HashSet;

use decks::PairKey;
use model::memory::Deck;

use super::lesson::Lesson;
use super::schedule::{Counts, Schedule};
use super::today::Today;
use crate::record::DeckFile;
use crate::spec::MemorySetup;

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
    latest_first.sort_by_key(|lesson| Reverse(lesson.time));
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
    let marks = lessons.iter().flat_map(|lesson| &lesson.marks);
    marks.map(|(key, _)| key.clone()).collect()
}
