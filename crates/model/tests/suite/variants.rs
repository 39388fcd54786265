//! Variants from outside, which may take the steps of a turn in any order.

use model::{Game, Rules, SameGameModel, SameGameState, Turn};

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

#[track_caller]
fn check(before: &str, moves: &str, after: &str, score: i64) {
    let mut game = Game::<Sideways>::new(before.replace('/', "\n").parse().unwrap(), 9).unwrap();
    for action in moves.split(',') {
        game.play(action.parse().unwrap()).unwrap();
    }
    assert_eq!((game.board(), game.score()), (after.replace('/', "\n").parse().unwrap(), score));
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

#[test]
fn the_legal_moves_are_the_moves_that_are_not_refused() {
    use model::{Board, Colors, GameType, Move, SameGameCreator, Size};

    let size = Size::new(4, 5).unwrap();
    for (seed, &game_type) in (0..).zip(GameType::ALL.iter().cycle().take(20)) {
        let board = Board::seeded(size, Colors::new(3).unwrap(), seed);
        let mut game = SameGameCreator::create_game(game_type, board, 2).unwrap();
        assert_eq!(GameType::of(&*game), Some(game_type));
        loop {
            let mut in_blocks: Vec<_> =
                game.blocks().iter().flat_map(|block| block.cells().to_vec()).collect();
            in_blocks.sort();
            let removable = size.positions().filter(|&at| game.check(Move::Match(at)).is_ok());
            assert_eq!(in_blocks, removable.collect::<Vec<_>>());
            let pairs = size.positions().flat_map(|a| size.positions().map(move |b| (a, b)));
            let swaps = pairs.filter(|&(a, b)| a < b && game.check(Move::Swap(a, b)).is_ok());
            let moves: Vec<_> = game.legal_moves().collect();
            assert_eq!(moves.len(), game.blocks().len() + swaps.count());
            assert_eq!(moves.is_empty(), game.is_game_over());
            let Some(&first) = moves.first() else { break };
            game.play(first).unwrap();
        }
    }
}
