//! The model, through its public items.

mod advice;
mod boards;

mod contract;

mod deals;

mod decks;
mod history;

mod memory;
mod numbered;

mod rules;

mod spellings;
mod variants;
