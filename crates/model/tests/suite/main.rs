//! The model, through its public items.

mod advice;
mod boards;

mod contract;

mod deals;
mod deck_files;
mod decks;
mod history;

mod memory;
mod numbered;

mod rules;

mod shared_faces;

mod spellings;
mod variants;
