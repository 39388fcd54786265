//! The model, through its public items.

mod advice;
mod boards;
mod calendar;
mod contests;
mod contract;
mod daily;
mod deals;
mod deck_files;
mod decks;
mod history;
mod learning;
mod memory;
mod numbered;
mod puzzles;
mod records;
mod rules;
mod scores;
mod shared_faces;
mod specs;
mod spellings;
mod variants;
