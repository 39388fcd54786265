//! `samegame scores`.

use anyhow::Result;
use controller::screen::Opening;
use controller::session::score_tables;
use model::record::date;
use model::scores::{Entry, ScoreTable};
use serde_json::{Value, json};

use super::play;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(game: Option<String>, as_json: bool, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Scores(game), env);
    }
    let tables = score_tables(&*env.ports.store, game.as_deref());
    if as_json {
        json::print(&tables.iter().map(table).collect())
    } else {
        files::print(view::text::score_tables(&tables))
    }
}

fn table(ScoreTable { setup, rows }: &ScoreTable) -> Value {
    let mut table = json::setup(*setup);
    table["scores"] = rows.iter().map(row).collect();
    table
}

fn row(Entry { header, path, .. }: &Entry) -> Value {
    json!({
        "score": header.progress.score,
        "date": date(header.started).to_string(),
        "seed": header.deal.seed(),
        "undo": header.progress.used_undo,
        "hints": header.progress.used_hints,
        "record": path.to_string_lossy(),
    })
}
