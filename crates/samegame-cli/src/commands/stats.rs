//! `samegame stats`.

use anyhow::Result;
use app::full_screen::Opening;
use app::session::{deck_statistics, statistics};
use records::learning::DeckProgress;
use records::scores::Statistics;
use screen::messages::learning::deck_name;
use serde_json::{Value, json};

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
    json::print(&json!({
        "daily": { "streak": daily.days, "longest": daily.longest },
        "setups": setups.iter().map(setup).collect::<Value>(),
        "decks": decks.iter().map(deck).collect::<Value>(),
    }))
}

fn deck(deck: &DeckProgress) -> Value {
    json!({
        "name": deck_name(&deck.file),
        "file": deck.file.path,
        "pairs": deck.pairs.as_ref().ok(),
        "seen": deck.counts.seen,
        "learned": deck.counts.learned,
        "due": deck.counts.due,
    })
}

fn setup(statistics: &Statistics) -> Value {
    let mut keys = json::setup(statistics.setup);
    keys["played"] = statistics.played.into();
    keys["finished"] = statistics.finished.into();
    keys["best"] = statistics.best.into();
    keys["mean"] = statistics.mean.into();
    keys["best_seconds"] = statistics.best_time.map(json::seconds).into();
    keys["share_of_par"] = json!({
        "recent": statistics.trend.shares,
        "last_ten": statistics.trend.latest().map(|games| games.share),
        "ten_before": statistics.trend.before().map(|games| games.share),
    });
    keys
}
