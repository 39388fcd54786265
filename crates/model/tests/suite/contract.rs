//! What every variant must do, on seeded random boards and moves.

use std::collections::BTreeSet;

use model::{
    Board, Effect, GameType, History, Move, Piece, Position, SameGameCreator, SameGameModel,
    SameGameState, Size,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn boards() -> impl Strategy<Value = Board> {
    (1..8_usize, 1..8_usize, 2..=6_usize).prop_flat_map(|(rows, cols, colors)| {
        let cell = prop::option::weighted(0.85, prop::sample::select(&Piece::ALL[..colors]));
        prop::collection::vec(cell, rows * cols).prop_map(move |cells| {
            Board::from_fn(Size::new(rows, cols).unwrap(), |at| cells[at.row * cols + at.col])
        })
    })
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let action = (0..5_u8, 0..8_usize, 0..8_usize, 0..8_usize).prop_map(
        |(kind, row, col, other)| match kind {
            0 => Move::Swap(Position::new(row, col), Position::new(row, other)),
            1 => Move::Swap(Position::new(row, col), Position::new(other, col)),
            _ => Move::Match(Position::new(row, col)),
        },
    );
    prop::collection::vec(action, 0..150)
}

fn games() -> impl Strategy<Value = (GameType, Board, u32)> {
    (prop::sample::select(GameType::ALL), boards(), prop_oneof![0..4_u32, Just(60)])
}

fn start((game_type, board, swaps): (GameType, Board, u32)) -> Box<dyn SameGameModel> {
    SameGameCreator::create_game(game_type, board, swaps).unwrap()
}

fn state(game: &dyn SameGameState) -> (Board, i64, Option<u32>, bool) {
    (game.board(), game.score(), game.swaps_left(), game.is_game_over())
}

/// Every block, found in the plainest way.
fn blocks(board: &Board) -> Vec<BTreeSet<Position>> {
    let mut blocks: Vec<BTreeSet<Position>> = Vec::new();
    for at in board.size().positions().filter(|&at| board.get(at).is_some()) {
        let joins = |other: &Position| {
            other.row.abs_diff(at.row) + other.col.abs_diff(at.col) == 1
                && board.get(*other) == board.get(at)
        };
        let (joined, apart): (Vec<_>, _) =
            blocks.into_iter().partition(|block| block.iter().any(joins));
        blocks = apart;
        blocks.push(joined.into_iter().flatten().chain([at]).collect());
    }
    blocks
}

/// Checks that the effects remove whole blocks for the right points, and returns their board.
fn follow(mut board: Board, effects: &[Effect], classic: bool) -> Board {
    for effect in effects {
        if let Effect::Matched { cells, points } | Effect::AutoMatched { cells, points } = effect {
            let gone = blocks(&board)
                .into_iter()
                .filter(|block| cells.iter().any(|at| block.contains(at)));
            let sizes: Vec<i64> = gone.map(|block| block.len() as i64).collect();
            assert_eq!(sizes.iter().sum::<i64>(), cells.len() as i64);
            assert!(sizes.iter().all(|&size| size >= if classic { 2 } else { 3 }));
            assert_eq!(
                sizes.iter().map(|size| (size - 2).pow(if classic { 2 } else { 1 })).sum::<i64>(),
                *points
            );
        }
        board.apply(effect);
    }
    board
}

fn check_position(game_type: GameType, game: &dyn SameGameState, has_moved: bool) {
    let board = game.board();
    let smallest = if game_type == GameType::Classic { 2 } else { 3 };
    let has_block = blocks(&board).iter().any(|block| block.len() >= smallest);
    let could_form = game.swaps_left().unwrap_or(0) > 0
        && Piece::ALL.iter().any(|&piece| board.count(piece) >= smallest);
    assert_eq!(game.is_game_over(), !has_block && !could_form);
    assert!(!(game_type == GameType::AutoMatch && has_moved && has_block));
    let bottom = board.size().rows() - 1;
    for at in board.size().positions().filter(|&at| board.get(at).is_some()) {
        if matches!(game_type, GameType::Gravity | GameType::Classic) && at.row < bottom {
            assert!(board.get(Position::new(at.row + 1, at.col)).is_some(), "{at} floats");
        }
        if game_type == GameType::Classic && at.col > 0 {
            assert!(board.get(Position::new(bottom, at.col - 1)).is_some(), "a gap left of {at}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn a_move_does_what_its_preview_and_its_outcome_say(setup in games(), moves in moves()) {
        let game_type = setup.0;
        let mut game = start(setup);
        check_position(game_type, &*game, false);
        for action in moves {
            let before = game.copy();
            let preview = game.preview(action).map(|preview| preview.outcome().clone());
            prop_assert_eq!(game.check(action).err(), preview.clone().err());
            prop_assert_eq!(&game.play(action), &preview);
            let Ok(outcome) = preview else {
                prop_assert_eq!(state(&*game), state(&*before));
                continue;
            };
            prop_assert!(!before.is_game_over());
            prop_assert_eq!(follow(before.board(), outcome.effects(), game_type == GameType::Classic), game.board());
            prop_assert_eq!(game.score(), before.score() + outcome.points());
            let spent = u32::from(matches!(action, Move::Swap(..)));
            prop_assert_eq!(game.swaps_left(), before.swaps_left().map(|swaps| swaps - spent));
            check_position(game_type, &*game, true);
        }
    }

    #[test]
    fn undo_and_redo_restore_every_state(setup in games(), moves in moves(), back in 0..40_usize, more in moves()) {
        let mut history = History::new(start(setup));
        let mut states = vec![state(history.game())];
        for line in [moves, more] {
            history.rewind(history.moves().len().saturating_sub(back));
            for action in line {
                if history.play(action).is_ok() {
                    states.truncate(history.moves().len());
                    states.push(state(history.game()));
                    prop_assert!(history.redo_line().is_empty());
                }
            }
        }
        while history.undo().is_ok() {
            prop_assert_eq!(&state(history.game()), &states[history.moves().len()]);
        }
        while history.redo().is_ok() {
            prop_assert_eq!(&state(history.game()), &states[history.moves().len()]);
        }
        prop_assert_eq!(history.moves().len() + 1, states.len());
    }

    #[test]
    fn a_board_and_a_move_survive_print_and_parse(board in boards(), moves in moves()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        for action in moves {
            prop_assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}
