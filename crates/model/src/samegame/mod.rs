//! SameGame: its boards, moves, rules, variants and history.

pub(crate) mod advice;
pub(crate) mod board;
pub(crate) mod creator;
pub(crate) mod deal;
pub(crate) mod game;
pub(crate) mod history;
pub(crate) mod moves;
pub mod navigation;
pub(crate) mod outcome;
pub(crate) mod piece;
pub(crate) mod rules;
pub(crate) mod state;
pub(crate) mod turn;
pub(crate) mod variants;
