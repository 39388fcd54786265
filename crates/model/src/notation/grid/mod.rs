//! The steps from a file to its boards, which are the same for pieces and for cards.
//!
//! [`mod@file`] takes them in this order:
//!
//! | step | gives |
//! |---|---|
//! | [`lines`], with [`brackets`] | each line without its comment, and what kind of line it is |
//! | [`rows`] | the fields of each row |
//! | [`headers`] | the rows without what stands around them |
//!
//! `pieces.rs` or `cards.rs` makes a board of the cells that are left.

mod brackets;
mod file;
pub(super) mod headers;
mod lines;
pub(crate) mod rows;

pub(super) use file::{
    CheckCell, Dialect, Parsed, note_skipped_lines, note_title, only_board, read_board, read_file,
};
pub(super) use lines::{Line, LineKind};
pub(super) use rows::Row;
