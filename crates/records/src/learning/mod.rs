//! Learning a deck on a Leitner schedule. Everything is a pure function of the records.
//!
//! - A learning game's record names its [`DeckFile`]. No other game counts.
//! - What such a game shows of each pair is its [`Lesson`]. An unfinished game has one too.
//! - The lessons, in order, give the schedule. It knows a pair by its faces alone.
//! - From the schedule, a [`Course`] deals each game of a run and gives the [`Report`] at its end,
//!   and [`decks()`] tells how far each deck has come.

mod course;
mod lesson;
mod schedule;

pub use crate::record::DeckFile;
pub use course::{Course, DeckFault, DeckProgress, decks};
pub use lesson::{Comeback, Lesson, Mark, PairReport, Report};
pub use schedule::{Counts, Today};
