use std::io::{self, Write};

use model::History;
use model::memory::{MemoryGame, Pick};
use model::record::AnyGame;

use crate::dialogue::{memory, samegame};
use crate::words::count;
use crate::{Look, MemoryTextView, SameGameTextView};

/// Writes the start, then each move and the state after it.
///
/// # Errors
///
/// The writer's.
pub fn write_replay(game: &AnyGame, look: Look, output: &mut impl Write) -> io::Result<()> {
    match game {
        AnyGame::SameGame(history) => write_moves(history, SameGameTextView::new(look), output),
        AnyGame::Memory(game) => write_picks(game, MemoryTextView::new(look), output),
    }
}

fn write_moves(
    history: &History,
    view: SameGameTextView,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut game = history.game_after(0);
    let mut moves = (1..).zip(history.moves());
    loop {
        if game.is_game_over() {
            writeln!(output, "{}", samegame::GAME_OVER)?;
        }
        write!(output, "{}", view.state(&*game))?;
        let Some((number, &action)) = moves.next() else { return Ok(()) };
        writeln!(output, "\nMove {number}: {action}")?;
        game.play(action).map_err(io::Error::other)?;
    }
}

fn write_picks(
    played: &MemoryGame,
    view: MemoryTextView,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut game = played.restarted();
    let mut picks = (1..).zip(played.picks());
    loop {
        if game.is_game_over() {
            writeln!(output, "{}", samegame::GAME_OVER)?;
        }
        writeln!(
            output,
            "{}Score: {}",
            view.board(&game.table()),
            count(game.table().turns(), "turn")
        )?;
        let Some((number, &at)) = picks.next() else { return Ok(()) };
        let (row, col) = at.as_typed();
        writeln!(output, "\nMove {number}: {row} {col}")?;
        match game.pick(at).map_err(io::Error::other)? {
            Pick::Match => writeln!(output, "{}", memory::MATCH)?,
            Pick::Miss => writeln!(output, "{}", memory::MISS)?,
            _ => {}
        }
    }
}
