//! A variant that the model has never heard of, played through the unchanged view and controller.

use std::error::Error;
use std::io::{self, IsTerminal};

use controller::SameGameController;
use model::{Board, Colors, Game, Rules, Size, Turn};
use view::Look;

struct Cascade;

impl Rules for Cascade {
    const NAME: &str = "cascade";
    const SUMMARY: &str = "Pieces fall, and every block that is ready goes too, again and again. \
        A block of N pieces, 4 or more, scores N*N.";
    const SMALLEST_BLOCK: usize = 4;

    fn points(pieces: usize) -> i64 {
        (pieces * pieces) as i64
    }

    fn settle(turn: &mut Turn) {
        turn.fall();
        while turn.remove_blocks() {
            turn.fall();
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = 1;
    let swaps = 6;
    let board = Board::seeded(Size::new(8, 8)?, Colors::new(5)?, seed);
    let game = Box::new(Game::<Cascade>::new(board, swaps)?);
    let look = Look::default().with_terminal(io::stdout().is_terminal());
    SameGameController::new(game, io::stdin().lock(), io::stdout())
        .with_look(look)
        .with_prompt(io::stdin().is_terminal())
        .run()?;
    Ok(())
}
