//! The player's days, and when each pair is due.

use std::collections::HashMap;

use decks::PairKey;
use jiff::ToSpan;
use model::memory::Deck;

use super::lesson::{Lesson, Mark};
use crate::record::{Date, TimeZone, Timestamp};

/// The day that it is where the player is.
#[derive(Clone, Debug)]
pub struct Today {
    pub(crate) date: Date,
    zone: TimeZone,
}

impl Today {
    /// The day of `now`. Each day begins at midnight in `zone`.
    pub fn new(now: Timestamp, zone: TimeZone) -> Self {
        Self { date: zone.to_datetime(now).date(), zone }
    }

    pub fn date(&self) -> Date {
        self.date
    }

    /// The day of a game. One that is dated after today was played before the clock was set back.
    /// It counts as long ago, or else it would hold its pairs back and overrule the games after it.
    pub(crate) fn day_of(&self, played: Timestamp) -> Date {
        let day = self.zone.to_datetime(played).date();
        if day > self.date { Date::MIN } else { day }
    }
}

/// The days until a pair is due again, after it was known once, twice in a row, and so on.
const DAYS_TO_WAIT: [i32; 7] = [1, 3, 7, 14, 30, 60, 120];

/// Where a pair that has come up stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// How many times in a row it was known when it was due. This is its Leitner box.
    streak: usize,
    pub(crate) due: Date,
    /// The last lesson that had it, counted from the oldest.
    pub(crate) last_lesson: usize,
    pub(crate) last_mark: Mark,
}

impl Place {
    pub(crate) fn is_learned(self) -> bool {
        self.streak > 0
    }

    fn update(&mut self, mark: Mark, day: Date, lesson: usize) {
        self.last_lesson = lesson;
        self.last_mark = mark;
        match mark {
            Mark::Missed => {
                self.streak = 0;
                self.due = day;
            }
            Mark::Known if self.due <= day => {
                let days = DAYS_TO_WAIT[self.streak.min(DAYS_TO_WAIT.len() - 1)];
                self.streak += 1;
                self.due = day.saturating_add(days.days());
            }
            // Knowing a pair before it is due does not show that it would have lasted.
            Mark::Known | Mark::Helped => {}
        }
    }
}

/// How far some pairs have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Those that have been found or missed in a learning game.
    pub seen: usize,
    /// Those that have been known, and not missed since.
    pub learned: usize,
    /// Those of the seen that are to be played today.
    pub due: usize,
}

/// Every pair that has come up in a lesson, as it stands on one day.
#[derive(Debug)]
pub(crate) struct Schedule<'a> {
    places: HashMap<&'a PairKey, Place>,
    pub(crate) today: Date,
}

impl<'a> Schedule<'a> {
    /// The lessons may come in any order, and twice.
    pub(crate) fn new(lessons: &'a [Lesson], today: &Today) -> Self {
        let mut dated: Vec<_> =
            lessons.iter().map(|lesson| (today.day_of(lesson.time), lesson)).collect();
        dated.sort_by_key(|&(day, lesson)| (day, lesson.time));

        let mut places = HashMap::new();
        for (index, (day, lesson)) in dated.into_iter().enumerate() {
            for &(ref key, mark) in &lesson.marks {
                let new = Place { streak: 0, due: day, last_lesson: index, last_mark: mark };
                places.entry(key).or_insert(new).update(mark, day, index);
            }
        }
        Self { places, today: today.date }
    }

    /// `None` for a new pair.
    pub(crate) fn place(&self, key: &PairKey) -> Option<Place> {
        self.places.get(key).copied()
    }

    /// The place of each pair of `deck`, in its order.
    pub(crate) fn places_in(&self, deck: &Deck) -> impl Iterator<Item = Option<Place>> {
        deck.iter().map(|pair| self.place(&PairKey::of(&pair)))
    }

    pub(crate) fn is_due(&self, place: Place) -> bool {
        place.due <= self.today
    }

    pub(crate) fn count(&self, places: impl Iterator<Item = Place>) -> Counts {
        let mut counts = Counts::default();
        for place in places {
            counts.seen += 1;
            counts.learned += usize::from(place.is_learned());
            counts.due += usize::from(self.is_due(place));
        }
        counts
    }
}
