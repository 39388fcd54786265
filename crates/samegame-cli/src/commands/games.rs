//! `samegame games`.

use anyhow::Result;
use controller::screen::Opening;
use controller::session::games;
use model::scores::Entry;
use rayon::prelude::*;
use serde_json::Value;

use super::play;
use crate::args::ListArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Games(args.game), env);
    }
    let games = games(&*env.ports.store, args.game.as_deref());
    if args.json {
        json::print(&Value::Array(games.par_iter().map(game).collect()))
    } else {
        files::print(view::text::games(&games, &(env.ports.zone)()))
    }
}

fn game(entry: &Entry) -> Value {
    let mut keys = json::game(&entry.header);
    keys["record"] = entry.path.to_string_lossy().into();
    keys
}
