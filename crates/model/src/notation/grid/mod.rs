//! The steps from a file to its boards, which are the same for pieces and for cards.
//!
//! [`mod@file`] takes the first steps for the whole file, and [`board`] the others for each board.
//!
//! | step | gives |
//! |---|---|
//! | `text::decode_with_blanks` | the text |
//! | [`lines`], with [`comments`], [`classify`] and [`brackets`] | each line without its comment, and what kind of line it is |
//! | [`groups`] | the lines of each board |
//! | [`rows`], with [`fields`] | the fields of each row |
//! | [`size_line`], [`headers`], [`titles`] | the rows without what stands around them |
//! | [`cells`] | a rectangle, from which `pieces.rs` or `cards.rs` makes a board |

mod board;
mod brackets;
pub(super) mod cells;
mod classify;
mod comments;
mod dialect;
mod fields;
mod file;
mod groups;
pub(super) mod headers;
mod line;
mod lines;
mod parsed;
mod row;
mod rows;
mod size_line;
mod titles;

pub(super) use board::{note_skipped_lines, note_title, read_board};
pub(super) use dialect::Dialect;
pub(super) use fields::Tabs;
pub(super) use file::{only_board, read_file};
pub(super) use line::{Line, LineKind};
pub(super) use parsed::{CheckCell, Parsed};
pub(super) use row::Row;
