//! `samegame calendar`, `scores`, `stats` and `games`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session;
use rayon::prelude::*;
use records::scores::Month;

use super::play;
use crate::args::{CalendarArgs, ListArgs};
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn calendar(args: &CalendarArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Calendar(args.month.map(Month::first)), env);
    }
    let calendar = session::calendar(&env.ports);
    let month = args.month.unwrap_or(Month::of(calendar.today));
    if args.json {
        let results = month.dates().filter_map(|date| calendar.result(date));
        json::print(&results.map(json::games::Day::of).collect::<Vec<_>>())
    } else {
        files::print(scene::reports::calendar(&calendar, month, env.look))
    }
}

pub(super) fn scores(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Scores(args.game), env);
    }
    let tables = session::score_tables(&env.ports, args.game.as_deref());
    if args.json {
        json::print(&tables.iter().map(json::games::ScoreTable::of).collect::<Vec<_>>())
    } else {
        files::print(scene::reports::score_tables(&tables, &(env.ports.zone)()))
    }
}

pub(super) fn stats(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Statistics(args.game), env);
    }
    let (daily, setups) = session::statistics(&env.ports, args.game.as_deref());
    let decks = session::deck_statistics(&env.ports, args.game.as_deref());
    if !args.json {
        let mut text = scene::reports::statistics(daily, &setups, env.look);
        if !decks.is_empty() {
            text += &format!("\n{}", scene::reports::decks(&decks));
        }
        return files::print(text);
    }
    json::print(&json::progress::Stats::of(daily, &setups, &decks))
}

pub(super) fn games(args: ListArgs, env: &Environment) -> Result<()> {
    if env.display.tui {
        return play::full_screen(Opening::Games(args.game), env);
    }
    let list = if env.ports.flags.player.is_some() { session::games } else { session::all_games };
    let games = list(&env.ports, args.game.as_deref());
    if args.json {
        json::print(&games.par_iter().map(json::games::Saved::game).collect::<Vec<_>>())
    } else {
        files::print(scene::reports::games(&games, &(env.ports.zone)()))
    }
}
