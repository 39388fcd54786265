//! What one learning game shows of each of its pairs.

use decks::PairKey;
use model::memory::{MemoryGame, PairResult};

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
    pub(crate) file: DeckFile,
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
