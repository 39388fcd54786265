//! `samegame scores`.

use std::io::Write;

use anyhow::Result;
use model::record::{Header, Setup, date};
use serde_json::{Value, json};
use view::report::{self, ScoreRow, ScoreTable};

use crate::store::DataFolder;

pub(crate) fn show(game: Option<&str>, as_json: bool) -> Result<()> {
    let tables = DataFolder::locate()?.scores(game);
    let text = if as_json {
        format!("{:#}\n", Value::from_iter(tables.iter().map(table)))
    } else {
        report::scores(&tables)
    };
    crate::print(|output| output.write_all(escape_c1(&text).as_bytes()))
}

/// JSON lets DEL and the C1 control codes stand raw in a string, and a path may hold them.
fn escape_c1(text: &str) -> String {
    let escape = |c: char| {
        if c > '~' && c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() }
    };
    text.chars().map(escape).collect()
}

fn table(ScoreTable { setup, rows }: &ScoreTable) -> Value {
    let (swaps, colors, first_card) = match *setup {
        Setup::SameGame { swaps, colors, .. } => (swaps, Some(colors.count()), None),
        Setup::Memory { first_card, .. } => (None, None, Some(first_card.to_string())),
    };
    json!({
        "game": setup.name(),
        "rows": setup.size().rows(),
        "cols": setup.size().cols(),
        "swaps": swaps,
        "colors": colors,
        "first_card": first_card,
        "scores": Value::from_iter(rows.iter().map(row)),
    })
}

fn row(ScoreRow { header: Header { origin, standing }, path }: &ScoreRow) -> Value {
    json!({
        "score": standing.score,
        "date": date(origin.started),
        "seed": origin.deal.seed(),
        "undo": standing.used_undo,
        "hints": standing.used_hints,
        "record": path.to_string_lossy(),
    })
}
