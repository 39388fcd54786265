//! The computer as a player. It chooses from [`Sightings`] alone, which hold no unseen card.

use std::collections::BTreeMap;
use std::fmt;

use super::FirstCard;
use super::perfect::Knowledge;
use super::strategy::Strategy;
use crate::Position;
use crate::random::SeededRng;

/// Chances are given as so many in this many.
const PER_MILLE: usize = 1000;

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
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// The level that players call `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|level| level.name() == name)
    }

    /// The chance, in thousandths, that a card which was seen stays in mind for one more turn.
    fn retention(self) -> usize {
        match self {
            Self::Easy => 350,
            Self::Normal => 800,
            Self::Hard => 980,
            Self::Perfect => PER_MILLE,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A card that was turned up.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) at: Position,
    pub(super) value: u16,
}

/// What anyone at the table has seen.
pub(super) struct Sightings {
    /// The cards that are not yet taken.
    pub(super) in_play: Vec<Position>,
    /// Each card that has been turned up, in order, and so two for each turn.
    pub(super) seen: Vec<Sighting>,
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

/// The value of each card in play that the computer still knows.
type Remembered = BTreeMap<Position, u16>;

impl Opponent {
    /// The card to pick; `None` if there is none left.
    pub(super) fn choose(self, sightings: &Sightings) -> Option<Position> {
        let remembered = self.remembered(sightings);
        let card_of_known_pair = match sightings.first {
            Some(first) => partner(&remembered, first),
            None => remembered.keys().copied().find(|&at| partner(&remembered, at).is_some()),
        };
        if card_of_known_pair.is_some() {
            return card_of_known_pair;
        }

        let candidates = self.candidates(sightings, &remembered);
        if candidates.is_empty() {
            return None;
        }
        let index = self.rng_for_pick(sightings).below(candidates.len());
        Some(candidates[index])
    }

    /// The cards that are equally good when no pair is known: the unknown ones, unless it is better
    /// to show nothing new.
    fn candidates(self, sightings: &Sightings, remembered: &Remembered) -> Vec<Position> {
        let others = sightings.in_play.iter().copied().filter(|&at| Some(at) != sightings.first);
        let (known, unknown): (Vec<_>, Vec<_>) = others.partition(|at| remembered.contains_key(at));
        let pairs = sightings.in_play.len() / 2;
        let state = Knowledge { fresh: pairs.saturating_sub(known.len()), known: known.len() };
        let plays_safe = self.level == Level::Perfect
            && sightings.first.is_some()
            && Strategy::get(sightings.first_card).plays_safe(state);
        if plays_safe || unknown.is_empty() { known } else { unknown }
    }

    fn remembered(self, sightings: &Sightings) -> Remembered {
        let turns = sightings.seen.len() / 2;
        let mut remembered = Remembered::new();
        for (index, sighting) in sightings.seen.iter().enumerate() {
            if sightings.in_play.contains(&sighting.at) && self.remembers(index, turns) {
                remembered.insert(sighting.at, sighting.value);
            }
        }
        remembered
    }

    /// Whether the sighting at `index` is still in mind after `turns` turns of the game. It has to
    /// survive one draw at the end of each turn, and those draws are the same whenever it is asked.
    fn remembers(self, index: usize, turns: usize) -> bool {
        if self.level == Level::Perfect {
            return true;
        }
        let mut rng = self.rng_for_sighting(index);
        let turn_seen = index / 2;
        (turn_seen..turns).all(|_| rng.below(PER_MILLE) < self.level.retention())
    }

    /// Each pick draws from an odd stream of its own, so that a resumed game needs no earlier draws.
    fn rng_for_pick(self, sightings: &Sightings) -> SeededRng {
        // A hidden first card adds no sighting, so the two picks of a turn need telling apart.
        let is_second_pick = sightings.first.is_some();
        let pick = 2 * sightings.seen.len() as u64 + u64::from(is_second_pick);
        SeededRng::with_stream(self.seed, 2 * pick + 1)
    }

    /// Each sighting fades by an even stream of its own. Stream 0 is that of the shuffle.
    fn rng_for_sighting(self, index: usize) -> SeededRng {
        SeededRng::with_stream(self.seed, 2 * index as u64 + 2)
    }
}

/// The other card with the value of the one at `at`, if both are remembered.
fn partner(remembered: &Remembered, at: Position) -> Option<Position> {
    let value = remembered.get(&at)?;
    let mut others = remembered.iter().filter(|&(&other, _)| other != at);
    let (&partner, _) = others.find(|&(_, other_value)| other_value == value)?;
    Some(partner)
}
