//! The measurements, in the order in which they are printed.

mod full_screen;
mod line_mode;
mod measure;
mod piped;
mod pty;
mod records;
mod thinking;

use std::fs;

pub(crate) fn run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    // The largest board as one block, which is the most that a move can remove.
    let row = "R".repeat(1000) + "\n";
    fs::write(folder.join("one-color"), row.repeat(1000)).unwrap();

    line_mode::start(folder);
    line_mode::largest_boards(folder);
    line_mode::long_history(folder);
    line_mode::hints(folder);
    line_mode::junk(folder);
    full_screen::keys(folder);
    records::many_records(folder);
    records::reviews(folder);
    thinking::coach(folder);
}
