//! The parts that pages are drawn from.

pub(crate) mod action_list;
pub(crate) mod bars;
mod big_text;
pub(crate) mod board;
pub(crate) mod canvas;
pub(crate) mod card;
pub(crate) mod effects;
mod end_card;
pub(crate) mod ending;
pub(crate) mod graph;
pub(crate) mod grid;
pub(crate) mod help;
pub(crate) mod move_list;
pub(crate) mod panel;
pub(crate) mod table;
pub(crate) mod tile;
