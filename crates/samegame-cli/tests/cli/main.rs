//! The real binary, end to end. Each test has a folder of its own, which holds its data folder.

#[cfg(unix)]
mod arena;
mod arguments;
mod calendar;
#[cfg(unix)]
mod copies;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod data_folder;
mod decks;
#[cfg(unix)]
mod earned;
#[cfg(unix)]
mod keys;
mod learning;
#[cfg(unix)]
mod line_mode;
mod manual;
mod memory;
#[cfg(unix)]
mod pty;
mod puzzles;
mod records;
mod sandbox;
mod scores;
mod sets;
#[cfg(unix)]
mod settings;
#[cfg(unix)]
mod signals;
mod solve;
mod statistics;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
