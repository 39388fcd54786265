//! `samegame replay`.

use std::iter;

use anyhow::{Context, Result};
use app::session::to_replay;
use model::memory::{MemoryGame, Pick};
use model::{History, SameGameModel};
use records::record::{AnyRecord, Replay, Replayable, Replayed};
use screen::messages::saved::NOTHING_TO_REPLAY;
use serde_json::{Value, json};
use view::messages::memory::typed;

use super::play;
use crate::args::ReplayArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ReplayArgs, env: &Environment) -> Result<()> {
    let file = match args.file {
        Some(file) => file,
        None => to_replay(&env.ports).context(NOTHING_TO_REPLAY)?.path,
    };
    let record = files::load(&file)?.record;
    if !args.json {
        return play::replay(record, env);
    }
    let game = json::game(&record.header());
    match record {
        AnyRecord::SameGame(record) => {
            let states = states(record.game, |state, step| board(state.as_ref(), step));
            json::print_with_list(&game, "states", states)
        }
        AnyRecord::Memory(record) => {
            json::print_with_list(&game, "states", states(record.game, cards))
        }
    }
}

/// The start, and the state after each move.
fn states<G: Replayable>(
    game: G,
    to_json: fn(&G::State, Option<Replayed<G>>) -> Value,
) -> impl Iterator<Item = Value> {
    let mut replay = Replay::new(game);
    let start = to_json(replay.state(), None);
    let later = iter::from_fn(move || {
        let step = replay.step()?;
        Some(to_json(replay.state(), Some(step)))
    });
    iter::once(start).chain(later)
}

fn board(game: &dyn SameGameModel, step: Option<Replayed<History>>) -> Value {
    json!({
        "move": step.map(|step| step.action.to_string()),
        "board": json::board(&game.board()),
        "score": game.score(),
        "swaps_left": game.swaps_left(),
    })
}

/// It holds only what could be seen.
fn cards(game: &MemoryGame, step: Option<Replayed<MemoryGame>>) -> Value {
    let table = game.table();
    let cards: Vec<_> = table.size().positions().map(|at| table.label(at)).collect();
    let rows: Vec<_> = cards.chunks(table.size().cols()).collect();
    let is_match = match step.as_ref().map(|step| step.outcome) {
        Some(Pick::Match) => json!(true),
        Some(Pick::Miss) => json!(false),
        _ => Value::Null,
    };
    json!({
        "move": step.map(|step| typed(step.action)),
        "match": is_match,
        "board": rows,
        "score": table.turns(),
        "players": json::players(&table),
    })
}
