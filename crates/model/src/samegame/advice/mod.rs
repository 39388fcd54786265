//! What a solver can tell a player. The types live here so that a view can show them, and the
//! facts in a reason are found here, because only the rules can tell what a line does.

mod first_move;
mod hint;
mod ledger;
mod line;
mod reason;
mod review;

pub use hint::{Clearing, Hint, Nudge, Plan};
pub use ledger::{Account, Ledger, LedgerRow, Part, Takings};
pub use reason::{Deficit, Reason, ScoredBlock};
pub use review::{Attempt, Certainty, Conclusion, Judgement, Lines, Mistake, Review};
