//! What a solver can tell a player. The types live here so that a view can show them, and the
//! facts in a reason are found here, because only the rules can tell what a line does.

mod explain;
mod first_move;
mod hint;
mod line;
mod reason;
mod review;
mod shortfall;

pub use hint::{Clearing, Hint, Nudge, Plan};
pub use reason::{Reason, ScoredBlock};
pub use review::{
    Attempt, Certainty, Conclusion, Judgement, LargestBlocks, Lines, Mistake, Review,
};

pub use shortfall::{Shortfall, Stretch, Totals};
