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

/// The settings of a game, in a JSON object that `solve` uses too.
pub(crate) fn setup_json(setup: Setup) -> Value {
    let (swaps, colors, clearable, first_card) = match setup {
        Setup::SameGame { swaps, colors, clearable, .. } => {
            (swaps, Some(colors.count()), clearable, None)
        }
        Setup::Memory { first_card, .. } => (None, None, false, Some(first_card.to_string())),
    };
    json!({
        "game": setup.name(),
        "rows": setup.size().rows(),
        "cols": setup.size().cols(),
        "swaps": swaps,
        "colors": colors,
        "clearable": clearable,
        "first_card": first_card,
    })
}

fn table(ScoreTable { setup, rows }: &ScoreTable) -> Value {
    let mut table = setup_json(*setup);
    table["scores"] = rows.iter().map(row).collect();
    table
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
