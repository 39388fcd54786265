//! `samegame scores`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::score_tables;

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
        json::print(&tables.iter().map(json::games::ScoreTable::of).collect::<Vec<_>>())
    } else {
        files::print(screen::reports::score_tables(&tables, &(env.ports.zone)()))
    }
}
