//! What a solver can tell a player. The types live here so that a view can show them, and the
//! facts in a reason are found here, because only the rules can tell what a line does.

mod explain;
mod first_move;
mod hint;
mod largest_blocks;
mod line;
mod mistake;
mod nudge;
mod origins;
mod plan;
mod reason;
mod review;

pub use hint::{Clearing, Hint};
pub use largest_blocks::LargestBlocks;
pub use mistake::{Attempt, Certainty, Mistake};
pub use nudge::Nudge;
pub use plan::Plan;
pub use reason::{Reason, ScoredBlock};
pub use review::{Conclusion, Review};
