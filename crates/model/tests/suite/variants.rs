//! Variants from outside, which may take the steps of a turn in any order.

use model::{
    Board, Colors, Game, GameType, Move, Rules, SameGameCreator, SameGameModel, SameGameState,
    Size, Turn,
};

/// Columns close before anything falls, and blocks go after both.
struct Sideways;

impl Rules for Sideways {
    const NAME: &str = "sideways";
    const SUMMARY: &str = "Columns close, pieces fall, and blocks go.";

    fn settle(turn: &mut Turn) {
        turn.close_columns();
        turn.fall();
        while turn.remove_blocks() {
            turn.fall();
        }
    }
}

/// Rows are separated by `/`.
fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

/// Checks that `moves`, with commas between them, lead from `before` to `after` and `score`.
#[track_caller]
fn check(before: &str, moves: &str, after: &str, score: i64) {
    let mut game = Game::<Sideways>::new(board(before), 9).unwrap();
    for action in moves.split(',') {
        game.play(action.parse().unwrap()).unwrap();
    }
    assert_eq!(game.board(), board(after));
    assert_eq!(game.score(), score);
}

#[test]
fn a_column_with_a_floating_piece_is_not_empty() {
    check("XGX/XXB/RRR", "m 3 1", "XXX/XXX/GBX", 1);
}

#[test]
fn a_piece_falls_after_its_column_has_moved() {
    // The first move leaves the first column empty. The second puts blue in mid-air, and the gap
    // carries it left of where the move was made.
    check("GXXXB/GRXXY/GRYYR/GPBRP", "s 3 5 4 5, s 1 5 1 4", "XXXXX/RXBYX/RYYPX/PBRRX", 2);
}

#[test]
fn a_fall_can_set_off_a_chain() {
    check("GXX/RXX/RXX/RGG", "m 2 1", "XXX/XXX/XXX/XXX", 2);
    check("GXXB/RXXY/RXXB/YGGR", "s 2 4 3 4, s 4 1 4 4", "XXXB/XXXB/XXXY/XXXY", 2);
}

/// How many pairs of cells may be swapped, found by trying them all.
fn count_allowed_swaps(game: &dyn SameGameState) -> usize {
    let mut count = 0;
    for a in game.size().positions() {
        for b in game.size().positions() {
            if a < b && game.check(Move::Swap(a, b)).is_ok() {
                count += 1;
            }
        }
    }
    count
}

/// Checks the blocks and the legal moves of a position against what `check` allows.
fn check_legal_moves(game: &dyn SameGameState) {
    let blocks = game.blocks();
    let mut in_blocks: Vec<_> = blocks.iter().flat_map(|block| block.cells()).copied().collect();
    in_blocks.sort();
    let removable = game.size().positions().filter(|&at| game.check(Move::Match(at)).is_ok());
    assert_eq!(in_blocks, removable.collect::<Vec<_>>());

    let legal_moves = game.legal_moves().count();
    assert_eq!(legal_moves, blocks.len() + count_allowed_swaps(game));
    assert_eq!(legal_moves == 0, game.is_game_over());
}

#[test]
fn the_legal_moves_are_the_moves_that_are_not_refused() {
    let size = Size::new(4, 5).unwrap();
    for (seed, &game_type) in (0..20).zip(GameType::ALL.iter().cycle()) {
        let board = Board::seeded(size, Colors::new(3).unwrap(), seed);
        let mut game = SameGameCreator::create_game(game_type, board, 2).unwrap();
        assert_eq!(GameType::of(&*game), Some(game_type));
        loop {
            check_legal_moves(&*game);
            let Some(first) = game.legal_moves().next() else { break };
            game.play(first).unwrap();
        }
    }
}
