//! A bot that plays `classic` over the library: it saves the most common colour for last, and
//! otherwise takes the largest block.

use std::error::Error;

use model::{Block, Board, GameType, Piece, SameGameCreator};

fn main() -> Result<(), Box<dyn Error>> {
    let classic = GameType::Classic;
    let board = Board::seeded(classic.default_size(), classic.default_colors(), 7);
    let saved = Piece::ALL.iter().copied().max_by_key(|&piece| board.count(piece));
    let mut game = SameGameCreator::create_game(classic, board, 0)?;
    let preference = |block: &Block| (Some(block.piece()) != saved, block.cells().len());
    while let Some(block) = game.blocks().into_iter().max_by_key(preference) {
        game.play(block.to_move())?;
        println!("{}", block.to_move());
    }
    eprintln!("Score: {}", game.score());
    Ok(())
}
