//! A bot that plays `classic` over the library: it saves the most common colour for last, and
//! otherwise takes the move that scores most.

use std::error::Error;

use model::{Board, GameType, Move, Piece, SameGameCreator};

fn main() -> Result<(), Box<dyn Error>> {
    let classic = GameType::Classic;
    let board = Board::seeded(classic.default_size(), classic.default_colors(), 7);
    let saved = Piece::ALL.iter().copied().max_by_key(|&piece| board.count(piece));
    let mut game = SameGameCreator::create_game(classic, board, 0)?;
    loop {
        let moves = game.size().positions().filter_map(|at| {
            let points = game.preview(Move::Match(at)).ok()?.outcome().points();
            Some((game.piece_at(at) != saved, points, at))
        });
        let Some((_, _, at)) = moves.max() else { break };
        game.play(Move::Match(at))?;
        println!("{}", Move::Match(at));
    }
    eprintln!("Score: {}", game.score());
    Ok(())
}
