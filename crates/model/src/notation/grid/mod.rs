//! The steps from a file to its boards, which are the same for pieces and for cards.
//!
//! [`mod@file`] takes them in this order:
//!
//! | step | gives |
//! |---|---|
//! | [`lines`], with [`brackets`] | each line without its comment, and what kind of line it is |
//! | [`groups`] | the lines of each board |
//! | [`rows`] | the fields of each row |
//! | [`headers`] | the rows without their size and their numbers |
//! | [`titles`] | an error if a title could be a row, or if a row follows the board's captions |
//!
//! `pieces.rs` or `cards.rs` makes a board of the cells that are left.

mod brackets;
mod dialect;
mod file;
mod groups;
pub(super) mod headers;
mod lines;
pub(crate) mod rows;
mod titles;

pub(super) use dialect::Dialect;
pub(super) use file::{CheckCell, Parsed, only_board, read_board, read_file};
pub(super) use lines::{Line, LineKind};
pub(super) use rows::Row;
