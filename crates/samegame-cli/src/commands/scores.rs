//! `samegame scores`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::score_tables;
use records::scores::ScoreTable;
use serde_json::Value;

use super::play;
use crate::args::ListArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Scores(args.game), env);
    }
    let tables = score_tables(&env.ports, args.game.as_deref());
    if args.json {
        json::print(&tables.iter().map(table).collect())
    } else {
        files::print(screen::reports::score_tables(&tables, &(env.ports.zone)()))
    }
}

fn table(ScoreTable { setup, rows }: &ScoreTable) -> Value {
    let mut table = json::setup(*setup);
    table["scores"] = rows.iter().map(json::score).collect();
    table
}
