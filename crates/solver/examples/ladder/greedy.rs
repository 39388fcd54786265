//! Tells whether greedy play could follow a line, if all its ties were broken in the line's favour.

use model::{Block, Move, SameGameModel};

/// A reading of "greedy play".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Greedy {
    /// The largest block, and any swap while there is no block.
    LargestBlock,
    /// The move that scores the most at once.
    MostPoints,
    /// The move that most raises the points banked plus the points lying in blocks.
    MostWorth,
    /// The baseline of `docs/solver.md`: any number of the swaps that most raise that sum, and then
    /// the largest block until none is left.
    Baseline,
}

impl Greedy {
    pub(crate) const ALL: &[Self] =
        &[Self::LargestBlock, Self::MostPoints, Self::MostWorth, Self::Baseline];

    pub(crate) fn could_play(self, start: &dyn SameGameModel, line: &[Move]) -> bool {
        let swaps_come_first = line.is_sorted_by_key(|&action| !is_swap(action));
        if self == Self::Baseline && !swaps_come_first {
            return false;
        }
        let mut game = start.copy();
        for &action in line {
            if !self.could_choose(&*game, action) {
                return false;
            }
            game = after(&*game, action);
        }
        true
    }

    fn could_choose(self, game: &dyn SameGameModel, action: Move) -> bool {
        let appeal = self.appeal(game, action);
        // The baseline weighs swaps only against swaps, and blocks against blocks.
        let is_rival = |&other: &Move| self != Self::Baseline || is_swap(other) == is_swap(action);
        game.legal_moves().filter(is_rival).all(|other| self.appeal(game, other) <= appeal)
    }

    fn appeal(self, game: &dyn SameGameModel, action: Move) -> i64 {
        match (self, action) {
            (Self::LargestBlock | Self::Baseline, Move::Match(at)) => {
                let blocks = game.blocks();
                let block = blocks.iter().find(|block| block.cells().contains(&at));
                block.expect("a legal match names a block").cells().len() as i64
            }
            (Self::LargestBlock, _) => 0,
            (Self::MostPoints, _) => after(game, action).score(),
            (Self::MostWorth | Self::Baseline, _) => worth(&*after(game, action)),
        }
    }
}

pub(crate) fn after(game: &dyn SameGameModel, action: Move) -> Box<dyn SameGameModel> {
    let mut after = game.copy();
    after.play(action).expect("the move is legal");
    after
}

fn is_swap(action: Move) -> bool {
    matches!(action, Move::Swap(..))
}

/// The points banked, plus those lying in blocks.
fn worth(game: &dyn SameGameModel) -> i64 {
    let points = |block: &Block| {
        let beyond_two = block.cells().len() as i64 - 2;
        // Only `classic` has no swaps, and it squares.
        if game.swaps_left().is_some() { beyond_two } else { beyond_two.pow(2) }
    };
    game.score() + game.blocks().iter().map(points).sum::<i64>()
}
