//! The model, through its public items.

mod boards;
mod contract;
mod deals;
mod history;
mod memory;
mod records;
mod rules;
mod scores;
mod variants;
