//! The computer as a player. It chooses from [`Sightings`] alone, which hold no unseen card.

use std::collections::BTreeMap;
use std::fmt;

use super::FirstCard;
use super::strategy::Strategy;
use crate::Position;
use crate::random::SeededRng;

/// How well the computer plays.
///
/// ```
/// assert_eq!(model::memory::Level::from_name("hard"), Some(model::memory::Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// It forgets most cards within a turn.
    Easy,
    /// It keeps a card for a few turns.
    Normal,
    /// It rarely forgets.
    Hard,
    /// It forgets nothing, and knows when to give nothing away.
    Perfect,
}

impl Level {
    /// Every level, from the easiest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Perfect];

    /// The name that players type.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "perfect"][self as usize]
    }

    /// The level that players call `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name() == name)
    }

    /// The chance, in thousandths, that a card which was seen stays in mind for one more turn.
    fn retention(self) -> usize {
        [350, 800, 980, 1000][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What anyone at the table has seen.
pub(super) struct Sightings {
    /// The cards that are not yet taken.
    pub(super) in_play: Vec<Position>,
    /// Each card that has been turned up, with its value, in order.
    pub(super) seen: Vec<(Position, u16)>,
    /// The first card of this turn, once it is picked. If it shows, it is the last of `seen`.
    pub(super) first: Option<Position>,
    pub(super) first_card: FirstCard,
}

/// A computer player. The same sightings always lead to the same card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opponent {
    pub(crate) level: Level,
    pub(crate) seed: u64,
}

impl Opponent {
    /// The card to pick; `None` if there is none left.
    pub(super) fn choose(self, sightings: &Sightings) -> Option<Position> {
        let (memory, first) = (self.memory(sightings), sightings.first);
        let partner = |at| {
            let value = memory.get(&at)?;
            memory.iter().find_map(|(&other, seen)| (other != at && seen == value).then_some(other))
        };
        let sure = match first {
            Some(first) => partner(first),
            None => memory.keys().copied().find(|&at| partner(at).is_some()),
        };
        let others = sightings.in_play.iter().copied().filter(|&at| Some(at) != first);
        let (known, new): (Vec<_>, Vec<_>) = others.partition(|at| memory.contains_key(at));
        sure.or_else(|| {
            let fresh = (sightings.in_play.len() / 2).saturating_sub(known.len());
            let plays_safe = self.level == Level::Perfect
                && first.is_some()
                && Strategy::get(sightings.first_card).plays_safe(fresh, known.len());
            let cards = if plays_safe || new.is_empty() { known } else { new };
            let draw = 2 * sightings.seen.len() + usize::from(first.is_some());
            let mut rng = SeededRng::with_stream(self.seed, 2 * draw as u64 + 1);
            (!cards.is_empty()).then(|| cards[rng.below(cards.len())])
        })
    }

    /// The cards in play that it still knows. Each sighting fades by itself, turn by turn.
    fn memory(self, sightings: &Sightings) -> BTreeMap<Position, u16> {
        let turns = sightings.seen.len() / 2;
        let remembers = |index: usize| {
            let mut rng = SeededRng::with_stream(self.seed, 2 * index as u64 + 2);
            self.level == Level::Perfect
                || (index / 2..turns).all(|_| rng.below(1000) < self.level.retention())
        };
        let seen = sightings.seen.iter().copied().enumerate();
        let kept =
            seen.filter(|&(index, (at, _))| sightings.in_play.contains(&at) && remembers(index));
        kept.map(|(_, card)| card).collect()
    }
}
