use crate::{Game, Rules, Turn};

/// SameGame in which every move also removes all the blocks that are ready.
pub type AutoMatchSameGame = Game<AutoMatch>;

/// The rules of [`AutoMatchSameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct AutoMatch;

impl Rules for AutoMatch {
    const NAME: &str = "automatch";
    const SUMMARY: &str = "After every move, all ready blocks go by themselves. \
        A block of N pieces, 3 or more, scores N-2. Nothing falls.";

    fn settle(turn: &mut Turn) {
        // Nothing moves, so one pass leaves no block.
        turn.remove_blocks();
    }
}
