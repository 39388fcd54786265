//! Prints a saved game: the start, and then each move and the state after it.

use std::io::{self, BufRead, Write};

use controller::Console;
use model::History;
use model::memory::MemoryGame;
use records::record::{AnyRecord, Replay};
use scene::messages::review::ANY_KEY_FOR_NEXT_MOVE;
use scene::messages::saved::replayed_move;
use view::messages::{contest, memory, samegame};
use view::{MemoryTextView, SameGameTextView};

use super::goes_on;

/// Prints every move of `record`.
///
/// # Errors
///
/// The writer's.
pub fn replay(
    record: AnyRecord,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match record {
        AnyRecord::SameGame(record) => replay_moves(record.game, console)?,
        AnyRecord::Memory(record) => replay_picks(Replay::new(record.game), console)?,
    }
    console.flush()
}

/// With a keyboard, each board marks the move that is coming, and waits for a key.
pub(super) fn replay_moves(
    game: History,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut replay = Replay::new(game);
    if console.keyboard().is_some() {
        console.say(ANY_KEY_FOR_NEXT_MOVE)?;
    }
    loop {
        if replay.state().is_game_over() {
            console.say(samegame::GAME_OVER)?;
        }
        let coming = replay.next_move().filter(|_| console.keyboard().is_some());
        let view = SameGameTextView::new(console.look()).with_hint(coming);
        console.show(&view.state(replay.state().as_ref()))?;
        let Some(step) = replay.step() else { return Ok(()) };
        console.say(&replayed_move(step.number, step.action))?;
        if console.keyboard().is_some() && !goes_on(console)? {
            return Ok(());
        }
    }
}

fn replay_picks(
    mut replay: Replay<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    loop {
        show_cards(replay.state(), console)?;
        let Some(step) = replay.step() else { return Ok(()) };
        console.say(&replayed_move(step.number, memory::typed(step.action)))?;
        if let Some(result) = memory::result(step.outcome) {
            console.say(result)?;
        }
    }
}

fn show_cards(
    game: &MemoryGame,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    if game.is_game_over() {
        console.say(samegame::GAME_OVER)?;
    }
    let table = game.table();
    console.show(&MemoryTextView::new(console.look()).board(&table))?;
    let score = match table.players() {
        Some(players) => contest::standing(players, &table),
        None => memory::score(table.turns()),
    };
    console.say(&score)
}
