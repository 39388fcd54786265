//! A bot that plays `classic` over the library: it saves the most common colour for last, and
//! otherwise takes the largest block.

use std::error::Error;

use model::{Block, Board, GameType, Move, Piece, SameGameCreator};

const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let classic = GameType::Classic;
    let board = Board::seeded(classic.default_size(), classic.default_colors(), SEED);
    let most_common = Piece::ALL.iter().copied().max_by_key(|&piece| board.count(piece));
    let swaps = 0;
    let mut game = SameGameCreator::create_game(classic, board, swaps)?;

    while let Some(action) = choose(&game.blocks(), most_common) {
        game.play(action)?;
        println!("{action}");
    }
    eprintln!("Score: {}", game.score());
    Ok(())
}

/// Removes the largest block, but one of the `saved` colour only if there is no other.
fn choose(blocks: &[Block], saved: Option<Piece>) -> Option<Move> {
    let size = |block: &&Block| block.cells().len();
    let others = blocks.iter().filter(|block| Some(block.piece()) != saved);
    let block = match others.max_by_key(size) {
        Some(block) => block,
        None => blocks.iter().max_by_key(size)?,
    };
    Some(block.to_move())
}
