//! Records, and all that follows from them.

mod calendar;
mod contests;
mod daily;
mod formats;
mod learning;
mod puzzles;
mod reviews;
mod scores;
mod settings;
mod specs;
