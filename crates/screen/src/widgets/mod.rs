//! The parts that pages are drawn from.

pub(crate) mod action_list;
pub(crate) mod banner;
pub(crate) mod bars;
mod big_text;
pub(crate) mod board;
mod buttons;
pub(crate) mod canvas;
pub(crate) mod card;
pub(crate) mod card_size;
pub(crate) mod chart;
pub(crate) mod confetti;
pub(crate) mod effects;
pub(crate) mod end_card;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod help;
pub(crate) mod move_list;
pub(crate) mod panel;
pub(crate) mod table;
pub(crate) mod tile;
