//! Learning a deck on a Leitner schedule. Everything is a pure function of the records.
//!
//! - A sitting asks for the pairs that are due, and then plays one board of the missed and the new ones.
//! - Its record names its [`DeckFile`] and keeps each answer, and that is its [`Lesson`].
//! - The lessons give the schedule. It knows a pair by its front and its back.
//! - From the schedule, a [`Course`] gives a sitting its [`Question`]s, its [`Selection`] of pairs and its
//!   [`Report`], and [`decks()`] tells how far each deck has come.

mod course;
mod lesson;
mod mending;
mod progress;
mod question;
mod schedule;
mod today;

pub use crate::record::{DeckFile, Mark};
pub use course::{Course, More, PairReport, Report, Selection};
pub use lesson::Lesson;
pub use progress::{DeckFault, DeckProgress, decks};
pub use question::{Question, Reply};
pub use schedule::Counts;
pub use today::Today;
