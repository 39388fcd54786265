//! `samegame games`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::{all_games, games};
use rayon::prelude::*;

use super::play;
use crate::args::ListArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Games(args.game), env);
    }
    let list = if env.ports.flags.player.is_some() { games } else { all_games };
    let games = list(&env.ports, args.game.as_deref());
    if args.json {
        json::print(&games.par_iter().map(json::games::Saved::game).collect::<Vec<_>>())
    } else {
        files::print(screen::reports::games(&games, &(env.ports.zone)()))
    }
}
