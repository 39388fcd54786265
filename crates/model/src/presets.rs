//! The named levels of every game. Each fits a window of 80×24.

use crate::memory::{FirstCard, MemoryBoard};
use crate::record::{MemorySetup, SameGameSetup, Setup};
use crate::{Colors, GameType, Size};

/// A named level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Preset {
    Easy,
    Normal,
    Hard,
    Huge,
}

/// For each level: rows, columns, colours and swaps.
const WITH_SWAPS: [(usize, usize, usize, u32); 4] =
    [(6, 6, 3, 5), (7, 8, 4, 5), (10, 10, 4, 10), (16, 24, 4, 20)];
const WITHOUT_SWAPS: [(usize, usize, usize, u32); 4] =
    [(8, 10, 3, 0), (9, 12, 4, 0), (15, 15, 5, 0), (18, 25, 5, 0)];
/// The letters are the smallest deck, and fill the largest of these.
const CARDS: [(usize, usize); 4] = [(3, 4), (4, 4), (5, 6), (6, 8)];

impl Preset {
    /// From the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Huge];

    /// The name that players read.
    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard", "huge"][self as usize]
    }

    /// The level that `setup` is, if it is one.
    pub fn of(setup: Setup) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.apply(setup) == setup)
    }

    /// The game of `setup` at this level. Memory keeps its players and its deck.
    pub fn apply(self, setup: Setup) -> Setup {
        let size = |rows, cols| Size::new(rows, cols).unwrap_or(setup.size());
        match setup {
            Setup::SameGame(SameGameSetup { game_type, swaps: has_swaps, .. }) => {
                let levels = if has_swaps.is_some() { WITH_SWAPS } else { WITHOUT_SWAPS };
                let (rows, cols, colors, swaps) = levels[self as usize];
                let clearable =
                    game_type.can_deal_clearable() && matches!(self, Self::Easy | Self::Normal);
                let (size, swaps) = (size(rows, cols), has_swaps.map(|_| swaps));
                SameGameSetup { game_type, size, swaps, colors: Colors(colors as _), clearable }
                    .into()
            }
            Setup::Memory(setup) => {
                let (rows, cols) = CARDS[self as usize];
                MemorySetup { size: size(rows, cols), first_card: FirstCard::Shown, ..setup }.into()
            }
        }
    }
}

/// Every game, as a newcomer first meets it.
pub fn first_setups() -> impl Iterator<Item = Setup> {
    let variants = GameType::ALL.iter().map(|&game_type| SameGameSetup::standard(game_type).into());
    let memory = MemorySetup::solo(MemoryBoard::DEFAULT_SIZE, FirstCard::Shown).into();
    variants.chain([memory]).map(|setup| Preset::Easy.apply(setup))
}
