//! Starting boards.

mod clearable;
pub(crate) mod colors;
mod plain;
