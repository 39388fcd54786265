//! What `--json` prints. The structs are the schema, and their keys come out in alphabetical order.

pub(crate) mod games;
pub(crate) mod progress;
pub(crate) mod review;
pub(crate) mod search;

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anyhow::Result;
use model::{Board, Move};
use serde::Serialize;

use crate::files;

pub(crate) fn print(value: &impl Serialize) -> Result<()> {
    let indented = format!("{:#}\n", serde_json::to_value(value)?);
    files::print(escape_c1(&indented))
}

/// Prints one line of JSON Lines.
pub(crate) fn print_line(value: &impl Serialize) -> Result<()> {
    files::print(on_one_line(value)? + "\n")
}

/// Prints `object` with a list under one more key. The list may be too long to hold in memory.
pub(crate) fn print_with_list(
    object: &impl Serialize,
    key: &str,
    items: impl Iterator<Item = impl Serialize>,
) -> Result<()> {
    let object = on_one_line(object)?;
    let mut output = BufWriter::new(io::stdout());
    write!(output, "{},\"{key}\":[", &object[..object.len() - "}".len()])?;
    for (index, item) in items.enumerate() {
        let comma = if index > 0 { "," } else { "" };
        write!(output, "{comma}\n{}", on_one_line(&item)?)?;
    }
    writeln!(output, "\n]}}")?;
    Ok(output.flush()?)
}

fn on_one_line(value: &impl Serialize) -> Result<String> {
    Ok(escape_c1(&serde_json::to_value(value)?.to_string()))
}

/// JSON lets DEL and the C1 control codes stand raw in a string, and a path may hold them.
fn escape_c1(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => safe += &format!("\\u{:04x}", u32::from(character)),
            _ => safe.push(character),
        }
    }
    safe
}

/// A time, to the millisecond.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

fn moves(moves: &[Move]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

/// The rows from the top, as a board file has them.
fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}
