//! `samegame replay`.

use anyhow::{Context, Result};
use controller::session::to_replay;
use model::memory::{MemoryGame, Pick};
use model::record::AnyRecord;
use model::{History, SameGameState};
use serde_json::{Value, json};
use view::messages::memory::typed;
use view::messages::records::NOTHING_TO_REPLAY;

use super::play;
use crate::args::ReplayArgs;
use crate::environment::Environment;
use crate::{files, json};

pub(super) fn run(args: ReplayArgs, env: &Environment) -> Result<()> {
    let file = args.file.or_else(|| Some(to_replay(&*env.ports.store)?.path));
    let record = files::load(&file.context(NOTHING_TO_REPLAY)?)?.record;
    if !args.json {
        return play::replay(record, env);
    }
    let game = json::game(&record.header());
    match &record {
        AnyRecord::SameGame(record) => json::print_with_list(&game, "states", boards(&record.game)),
        AnyRecord::Memory(record) => json::print_with_list(&game, "states", tables(&record.game)),
    }
}

/// The start, and the state after each move.
fn boards(played: &History) -> impl Iterator<Item = Value> {
    let state = |game: &dyn SameGameState, action: Option<String>| {
        let rows: Value = game.board().to_string().lines().collect();
        json!({"move": action, "board": rows, "score": game.score(), "swaps_left": game.swaps_left()})
    };
    let mut game = played.game_after(0);
    [state(&*game, None)].into_iter().chain(played.moves().iter().map_while(move |&action| {
        game.play(action).ok().map(|_| state(&*game, Some(action.to_string())))
    }))
}

/// The start, and what could be seen after each card.
fn tables(played: &MemoryGame) -> impl Iterator<Item = Value> {
    let state = |game: &MemoryGame, card: Option<(String, Pick)>| {
        let table = game.table();
        let cards: Vec<_> = table.size().positions().map(|at| table.label(at)).collect();
        let is_match = card
            .as_ref()
            .filter(|(_, pick)| *pick != Pick::First)
            .map(|(_, pick)| *pick == Pick::Match);
        json!({
            "move": card.map(|(typed, _)| typed),
            "match": is_match,
            "board": cards.chunks(table.size().cols()).collect::<Vec<_>>(),
            "score": table.turns(),
            "players": json::players(&table),
        })
    };
    let mut game = played.restarted();
    [state(&game, None)].into_iter().chain(
        played.picks().iter().map_while(move |&at| {
            game.pick(at).ok().map(|pick| state(&game, Some((typed(at), pick))))
        }),
    )
}
