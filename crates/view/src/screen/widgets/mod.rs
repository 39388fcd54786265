//! The parts that pages are drawn from.

pub(crate) mod bars;
pub(crate) mod big_text;
pub(crate) mod canvas;
pub(crate) mod card;
pub(crate) mod chart;
pub(crate) mod ending;
pub(crate) mod grid;
pub(crate) mod help;
pub(crate) mod marks;
pub(crate) mod outline;
pub(crate) mod panel;
pub(crate) mod rulers;
pub(crate) mod table;
pub(crate) mod tile;
