use crate::{Game, Rules, Turn};

/// SameGame in which pieces fall.
pub type GravitySameGame = Game<Gravity>;

/// The rules of [`GravitySameGame`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Gravity;

impl Rules for Gravity {
    const NAME: &str = "gravity";
    const SUMMARY: &str = "Pieces fall after every match or swap. \
        A block of N pieces, 3 or more, scores N-2.";

    fn start(turn: &mut Turn) {
        turn.fall();
    }

    fn settle(turn: &mut Turn) {
        turn.fall();
    }
}
