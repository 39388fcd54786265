//! The real binary, end to end. Each test has a folder of its own, which holds its data folder.

mod arguments;
mod records;
mod sandbox;
mod scores;
