//! Prints a saved game: the start, and then each move and the state after it.

use std::io::{self, BufRead, Write};

use model::History;
use model::memory::MemoryGame;
use model::record::AnyRecord;
use view::messages::records::replayed_move;
use view::messages::{contest, memory, samegame};
use view::{MemoryTextView, SameGameTextView};

use super::Console;

/// Prints every move of `record`.
///
/// # Errors
///
/// The writer's.
pub fn replay(
    record: &AnyRecord,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match record {
        AnyRecord::SameGame(record) => replay_moves(&record.game, console)?,
        AnyRecord::Memory(record) => replay_picks(&record.game, console)?,
    }
    console.flush()
}

fn replay_moves(
    played: &History,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let (mut game, mut moves) = (played.game_after(0), (1..).zip(played.moves()));
    loop {
        if game.is_game_over() {
            console.say(samegame::GAME_OVER)?;
        }
        console.show(&SameGameTextView::new(console.look).state(&*game))?;
        let Some((number, &action)) = moves.next() else { return Ok(()) };
        console.say(&replayed_move(number, action))?;
        game.play(action).map_err(io::Error::other)?;
    }
}

fn replay_picks(
    played: &MemoryGame,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let (mut game, mut picks) = (played.restarted(), (1..).zip(played.picks()));
    loop {
        if game.is_game_over() {
            console.say(samegame::GAME_OVER)?;
        }
        console.show(&MemoryTextView::new(console.look).board(&game.table()))?;
        console.say(&match game.table().players() {
            Some(players) => contest::standing(players, &game.table()),
            None => memory::score(game.table().turns()),
        })?;
        let Some((number, &at)) = picks.next() else { return Ok(()) };
        console.say(&replayed_move(number, memory::typed(at)))?;
        if let Some(result) = memory::result(game.pick(at).map_err(io::Error::other)?) {
            console.say(result)?;
        }
    }
}
