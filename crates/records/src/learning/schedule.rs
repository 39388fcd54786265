//! The player's days, and when each pair is due.

use std::collections::HashMap;

use decks::PairKey;
use jiff::ToSpan;
use model::memory::Deck;

use super::lesson::{Lesson, Outcome};
use crate::record::{Date, Mark, TimeZone, Timestamp};

/// As in Anki, a late evening belongs to the day before.
const DAY_BEGINS_AT: i64 = 4;

/// The learning day that it is where the player is.
#[derive(Clone, Debug)]
pub struct Today {
    pub(crate) date: Date,
    zone: TimeZone,
}

impl Today {
    /// The day of `now`. Each day begins at 04:00 in `zone`.
    pub fn new(now: Timestamp, zone: TimeZone) -> Self {
        Self { date: learning_day(now, &zone), zone }
    }

    pub fn date(&self) -> Date {
        self.date
    }

    /// The day of an answer. One that is dated after today was given before the clock was set back.
    /// It counts as long ago, or else it would hold its pairs back and overrule the answers after it.
    pub(crate) fn day_of(&self, played: Timestamp) -> Date {
        let day = learning_day(played, &self.zone);
        if day > self.date { Date::MIN } else { day }
    }
}

fn learning_day(time: Timestamp, zone: &TimeZone) -> Date {
    zone.to_datetime(time).saturating_sub(DAY_BEGINS_AT.hours()).date()
}

/// The days until a pair is due again, after it was known once, twice in a row, and so on.
const DAYS_TO_WAIT: [i32; 7] = [1, 3, 7, 14, 30, 60, 120];

/// Where a pair that has come up stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    /// How many times in a row it was known when it was due. This is its Leitner box.
    streak: usize,
    pub(crate) due: Date,
    /// When it was last asked, shown or on the cards, counted from the oldest event.
    pub(crate) last_event: usize,
}

impl Place {
    pub(crate) fn is_learned(self) -> bool {
        self.streak > 0
    }

    fn update(&mut self, outcome: Outcome, day: Date) {
        let wait = |streak: usize| {
            day.saturating_add(DAYS_TO_WAIT[streak.min(DAYS_TO_WAIT.len() - 1)].days())
        };
        (self.streak, self.due) = match outcome {
            Outcome::Marked(Mark::Wrong) => (0, wait(0)),
            Outcome::Marked(Mark::New) if self.streak == 0 => (0, wait(0)),
            Outcome::Marked(Mark::Right) if self.due <= day || self.streak == 0 => {
                (self.streak + 1, wait(self.streak))
            }
            Outcome::Marked(Mark::Aside) => (DAYS_TO_WAIT.len(), wait(DAYS_TO_WAIT.len())),
            Outcome::MissedOnCards => (0, day),
            // Knowing a pair before it is due does not show that it would have lasted.
            Outcome::Marked(Mark::New | Mark::Right)
            | Outcome::FoundWithHints
            | Outcome::OnCards => return,
        };
    }
}

/// How far some pairs have come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Those that have been shown in a learning game.
    pub seen: usize,
    /// Those whose last answer was right, or that have been put aside.
    pub learned: usize,
    /// Those of the seen that are to be asked today.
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
        let events = lessons.iter().flat_map(|lesson| &lesson.events);
        let mut dated: Vec<_> = events.map(|event| (today.day_of(event.time), event)).collect();
        dated.sort_by_key(|&(day, event)| (day, event.time));

        let mut places = HashMap::new();
        for (index, (day, event)) in dated.into_iter().enumerate() {
            if event.outcome != Outcome::OnCards {
                places.entry(&event.key).or_insert(Place {
                    streak: 0,
                    due: day,
                    last_event: index,
                });
            }
            if let Some(place) = places.get_mut(&event.key) {
                place.last_event = index;
                place.update(event.outcome, day);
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
