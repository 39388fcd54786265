//! Learning a deck on a Leitner schedule. Everything is a pure function of the records.
//!
//! - A learning game's record names its [`DeckFile`], and keeps each answer. No other game counts.
//! - What such a game tells of each pair is its [`Lesson`]. An unfinished game has one too.
//! - The lessons give the schedule. It knows a pair by its faces alone.
//! - From the schedule, a [`Course`] deals each game of a run, asks its [`Question`]s and gives the
//!   [`Report`] at its end, and [`decks()`] tells how far each deck has come.

mod course;
mod lesson;
mod question;
mod schedule;

pub use crate::record::{DeckFile, Mark};
pub use course::{Course, DeckFault, DeckProgress, decks};
pub use lesson::{Lesson, PairReport, Report};
pub use question::{Question, Reply};
pub use schedule::{Counts, Today};
