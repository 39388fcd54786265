//! `samegame replay`.

use std::iter;

use anyhow::{Context, Result};
use app::session::to_replay;
use records::record::{AnyRecord, Replay, Replayable, Replayed};
use screen::messages::saved::NOTHING_TO_REPLAY;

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
    let game = json::games::Game::of(&record.header());
    match record {
        AnyRecord::SameGame(record) => {
            let states =
                states(record.game, |state, step| json::games::Pieces::of(state.as_ref(), step));
            json::print_with_list(&game, "states", states)
        }
        AnyRecord::Memory(record) => {
            json::print_with_list(&game, "states", states(record.game, json::games::Cards::of))
        }
    }
}

/// The start, and the state after each move.
fn states<G: Replayable, T>(
    game: G,
    to_json: fn(&G::State, Option<Replayed<G>>) -> T,
) -> impl Iterator<Item = T> {
    let mut replay = Replay::new(game);
    let start = to_json(replay.state(), None);
    let later = iter::from_fn(move || {
        let step = replay.step()?;
        Some(to_json(replay.state(), Some(step)))
    });
    iter::once(start).chain(later)
}
