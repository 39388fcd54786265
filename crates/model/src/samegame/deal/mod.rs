//! Starting boards.

pub(super) mod clearable;
pub(crate) mod colors;
mod plain;
