//! Starting boards.

pub(crate) mod clearable;
pub(crate) mod colors;
mod plain;
mod strip;
