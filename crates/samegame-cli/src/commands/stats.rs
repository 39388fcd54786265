//! `samegame stats`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::{deck_statistics, statistics};

use super::play;
use crate::args::ListArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Statistics(args.game), env);
    }
    let (daily, setups) = statistics(&env.ports, args.game.as_deref());
    let decks = deck_statistics(&env.ports, args.game.as_deref());
    if !args.json {
        let mut text = screen::reports::statistics(daily, &setups, env.look);
        if !decks.is_empty() {
            text += &format!("\n{}", screen::reports::decks(&decks));
        }
        return files::print(text);
    }
    json::print(&json::progress::Stats::of(daily, &setups, &decks))
}
