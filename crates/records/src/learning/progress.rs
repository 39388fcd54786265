//! How far each deck has come.

use std::cmp::Reverse;
use std::collections::HashSet;

use decks::PairKey;
use model::memory::Deck;

use super::lesson::Lesson;
use super::mending::follow_edits;
use super::schedule::{Counts, Schedule};
use super::today::Today;
use crate::record::DeckFile;

/// Why a deck's file gives no deck any more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckFault {
    /// There is no such file.
    Gone,
    /// It cannot be read as a deck, for this cause.
    Unreadable(String),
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
    /// How many pairs its file has now.
    pub pairs: Result<usize, DeckFault>,
    /// Of those pairs or, without them, of the pairs that its games had.
    pub counts: Counts,
}

impl DeckProgress {
    pub(super) fn of(
        file: &DeckFile,
        deck: &Result<Deck, DeckFault>,
        seen: &HashSet<PairKey>,
        schedule: &Schedule,
    ) -> Self {
        Self {
            file: file.clone(),
            pairs: deck.as_ref().map(Deck::pairs).map_err(Clone::clone),
            counts: schedule.count(seen.iter().filter_map(|key| schedule.place(key))),
        }
    }
}

/// The last `most` decks of `lessons`, from the latest, each as `read` finds it now.
///
/// A deck that is gone is left out if a later one has most of its pairs, because it was moved.
pub fn decks(
    mut lessons: Vec<Lesson>,
    today: &Today,
    most: usize,
    read: impl Fn(&DeckFile) -> Result<Deck, DeckFault>,
) -> Vec<DeckProgress> {
    let mut decks: Vec<(DeckFile, Result<Deck, DeckFault>)> = Vec::new();
    for file in files(&lessons) {
        // One that cannot be read may yet be left out, so it does not count.
        if decks.iter().filter(|(_, deck)| deck.is_ok()).count() == most {
            break;
        }
        let deck = read(&file);
        if let Ok(deck) = &deck {
            follow_edits(&mut lessons, &file, deck);
        }
        decks.push((file, deck));
    }
    let schedule = Schedule::new(&lessons, today);
    let mut in_later_decks = HashSet::new();
    let mut listed = Vec::new();
    for (file, deck) in &decks {
        let seen = seen_pairs(file, deck, &lessons, &schedule);
        let was_moved = matches!(deck, Err(DeckFault::Gone))
            && 2 * seen.intersection(&in_later_decks).count() > seen.len();
        if !was_moved && listed.len() < most {
            listed.push(DeckProgress::of(file, deck, &seen, &schedule));
        }
        in_later_decks.extend(seen);
    }
    listed
}

/// Each deck's file once, from the one that was learned from last.
fn files(lessons: &[Lesson]) -> Vec<DeckFile> {
    let mut latest_first: Vec<_> = lessons.iter().collect();
    latest_first.sort_by_key(|lesson| Reverse(lesson.started));
    let mut files: Vec<DeckFile> = Vec::new();
    for Lesson { file, .. } in latest_first {
        if !files.iter().any(|known| known.is_same_deck(file)) {
            files.push(file.clone());
        }
    }
    files
}

/// The pairs that have come up, of the deck or, without it, of its lessons.
pub(super) fn seen_pairs(
    file: &DeckFile,
    deck: &Result<Deck, DeckFault>,
    lessons: &[Lesson],
    schedule: &Schedule,
) -> HashSet<PairKey> {
    let is_seen = |key: &PairKey| schedule.place(key).is_some();
    match deck {
        Ok(deck) => deck.iter().map(|pair| PairKey::of(&pair)).filter(is_seen).collect(),
        Err(_) => {
            let of_deck = lessons.iter().filter(|lesson| lesson.file.is_same_deck(file));
            let events = of_deck.flat_map(|lesson| &lesson.events);
            events.map(|event| event.key.clone()).filter(is_seen).collect()
        }
    }
}
