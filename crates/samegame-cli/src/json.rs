//! What the JSON of several commands has in common.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use anyhow::Result;
use model::memory::Table;
use model::{Board, Move};
use records::record::{Header, date};
use records::scores::Entry;
use records::spec::{self, GameSpec, Setup};
use serde_json::{Value, json};
use solver::{Effort, Solution};

use crate::args::Search;
use crate::files;

/// The settings of a game, as an object that a command adds its own keys to.
pub(crate) fn setup(setup: Setup) -> Value {
    // Every game has these keys, whether or not it has the setting.
    let mut keys = json!({
        "game": setup.name(),
        "swaps": null,
        "colors": null,
        "clearable": false,
        "first_card": null,
    });
    for (key, value) in setup.stated_fields() {
        keys[key.name()] = match value {
            spec::Value::Number(number) => number.into(),
            spec::Value::Flag(flag) => flag.into(),
            spec::Value::Name(name) => name.into(),
            spec::Value::None => Value::Null,
        };
    }
    keys
}

/// Adds what a record says of its game to the object `keys`.
fn with_progress(header: &Header, mut keys: Value) -> Value {
    keys["score"] = header.progress.score.into();
    keys["date"] = date(header.started).to_string().into();
    keys["seed"] = header.seed().into();
    keys["undo"] = header.progress.used_undo.into();
    keys["hints"] = header.progress.used_hints.into();
    keys["repeat"] = header.is_repeat().into();
    keys["par"] = header.facts.par.into();
    keys["seconds"] = header.facts.time.map(seconds).into();
    keys["player"] = header.facts.player.as_ref().map(ToString::to_string).into();
    keys
}

/// A time, to the millisecond.
pub(crate) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// A row of a score table.
pub(crate) fn score(entry: &Entry) -> Value {
    with_progress(&entry.header, json!({ "record": entry.path.to_string_lossy() }))
}

/// The setup and the progress of a game.
pub(crate) fn game(header: &Header) -> Value {
    let mut keys = with_progress(header, setup(header.setup()));
    keys["finished"] = header.progress.finished.into();
    if let Some(puzzle) = header.spec.puzzle() {
        keys["puzzle"] = puzzle.number.into();
    }
    if let Some(day) = header.day() {
        keys["day"] = day.date.to_string().into();
        keys["late"] = day.is_late.into();
    }
    keys
}

/// Each player's name and pairs; `null` for one person alone.
pub(crate) fn players(table: &Table) -> Value {
    let player = |(name, pairs)| json!({ "name": name, "pairs": pairs });
    table
        .players()
        .map_or(Value::Null, |all| all.names().iter().zip(all.pairs()).map(player).collect())
}

pub(crate) fn moves(moves: &[Move]) -> Value {
    moves.iter().map(ToString::to_string).collect()
}

/// The rows from the top, as a board file has them.
pub(crate) fn board(board: &Board) -> Value {
    board.to_string().lines().collect()
}

/// All that it takes to check a result: the setup, the starting board and the program's version.
pub(crate) fn deal(spec: GameSpec, start: &Board) -> Value {
    let mut keys = setup(spec.setup());
    keys["seed"] = spec.origin().seed().into();
    keys["board"] = board(start);
    keys["version"] = env!("CARGO_PKG_VERSION").into();
    keys
}

pub(crate) fn solution(
    spec: GameSpec,
    start: &Board,
    search: Search,
    solution: &Solution,
) -> Value {
    let mut keys = deal(spec, start);
    keys["effort"] = effort(search);
    keys["score"] = solution.plan().score().into();
    keys["optimal"] = solution.is_optimal().into();
    keys["moves"] = moves(solution.plan().moves());
    keys
}

/// The keys are the options of `solve`.
fn effort(search: Search) -> Value {
    let mut keys =
        json!({ "time": null, "width": null, "threads": search.threads, "clear": search.clear });
    match search.effort {
        Effort::Time(time) => keys["time"] = time.as_secs_f64().into(),
        Effort::Width(width) => keys["width"] = width.into(),
        _ => {}
    }
    keys
}

/// Prints one line of JSON Lines.
pub(crate) fn print_line(value: &Value) -> Result<()> {
    files::print(escape_c1(&value.to_string()) + "\n")
}

/// Prints `object` with a list under one more key. The list may be too long to hold in memory.
pub(crate) fn print_with_list(
    object: &Value,
    key: &str,
    items: impl Iterator<Item = Value>,
) -> Result<()> {
    let (object, mut output) = (object.to_string(), BufWriter::new(io::stdout()));
    write!(output, "{},\"{key}\":[", escape_c1(&object[..object.len() - 1]))?;
    for (index, item) in items.enumerate() {
        write!(output, "{}\n{}", if index > 0 { "," } else { "" }, escape_c1(&item.to_string()))?;
    }
    writeln!(output, "\n]}}")?;
    Ok(output.flush()?)
}

pub(crate) fn print(value: &Value) -> Result<()> {
    files::print(escape_c1(&serde_json::to_string_pretty(value)?) + "\n")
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
