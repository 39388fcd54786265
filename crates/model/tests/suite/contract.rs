//! What every variant must do, on seeded random boards and moves.

use std::collections::BTreeSet;

use model::{
    Board, Effect, GameType, History, Move, Piece, Position, SameGameCreator, SameGameModel,
    SameGameState, Size,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Random boards have fewer rows and columns than this, so some random moves are off the board.
const SIDE_BOUND: usize = 8;

/// Any small board, with some empty cells.
fn boards() -> impl Strategy<Value = Board> {
    (1..SIDE_BOUND, 1..SIDE_BOUND, 2..=6_usize).prop_flat_map(|(rows, cols, colors)| {
        let size = Size::new(rows, cols).unwrap();
        let cell = prop::option::weighted(0.85, select(&Piece::ALL[..colors]));
        let to_board =
            move |cells: Vec<_>| Board::from_fn(size, |at| cells[at.row * cols + at.col]);
        vec(cell, size.cells()).prop_map(to_board)
    })
}

prop_compose! {
    /// Three in five are matches, and the others swaps in a row or in a column.
    fn any_move()(
        kind in 0..5_u8,
        row in 0..SIDE_BOUND,
        col in 0..SIDE_BOUND,
        other in 0..SIDE_BOUND,
    ) -> Move {
        let at = Position::new(row, col);
        match kind {
            0 => Move::Swap(at, Position::new(row, other)),
            1 => Move::Swap(at, Position::new(other, col)),
            _ => Move::Match(at),
        }
    }
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    vec(any_move(), 0..150)
}

#[derive(Clone, Debug)]
struct Start {
    game_type: GameType,
    board: Board,
    swaps: u32,
}

impl Start {
    fn game(&self) -> Box<dyn SameGameModel> {
        SameGameCreator::create_game(self.game_type, self.board.clone(), self.swaps).unwrap()
    }
}

prop_compose! {
    /// Half have so few swaps that they soon run out.
    fn starts()(
        game_type in select(GameType::ALL),
        board in boards(),
        swaps in prop_oneof![0..4_u32, Just(60)],
    ) -> Start {
        Start { game_type, board, swaps }
    }
}

/// All that a move can change.
#[derive(Debug, PartialEq)]
struct State {
    board: Board,
    score: i64,
    swaps_left: Option<u32>,
    is_game_over: bool,
}

impl State {
    fn of(game: &dyn SameGameState) -> Self {
        Self {
            board: game.board(),
            score: game.score(),
            swaps_left: game.swaps_left(),
            is_game_over: game.is_game_over(),
        }
    }
}

fn smallest_block(game_type: GameType) -> usize {
    if game_type == GameType::Classic { 2 } else { 3 }
}

fn block_points(game_type: GameType, size: usize) -> i64 {
    let beyond_two = size as i64 - 2;
    if game_type == GameType::Classic { beyond_two * beyond_two } else { beyond_two }
}

fn piece_positions(board: &Board) -> impl Iterator<Item = Position> {
    board.size().positions().filter(|&at| board.get(at).is_some())
}

/// Every block, found in the plainest way: each piece merges the blocks that it touches.
fn blocks(board: &Board) -> Vec<BTreeSet<Position>> {
    let mut blocks: Vec<BTreeSet<Position>> = Vec::new();
    for at in piece_positions(board) {
        let joins = |other: &Position| {
            let distance = other.row.abs_diff(at.row) + other.col.abs_diff(at.col);
            distance == 1 && board.get(*other) == board.get(at)
        };
        let mut merged = BTreeSet::from([at]);
        for touched in blocks.extract_if(.., |block| block.iter().any(joins)) {
            merged.extend(touched);
        }
        blocks.push(merged);
    }
    blocks
}

/// Checks that `cells` are whole blocks of `board`, which are large enough and worth `points`.
fn check_removal(game_type: GameType, board: &Board, cells: &[Position], points: i64) {
    let mut expected_cells = 0;
    let mut expected_points = 0;
    for block in blocks(board) {
        if cells.iter().any(|at| block.contains(at)) {
            assert!(block.len() >= smallest_block(game_type));
            expected_cells += block.len();
            expected_points += block_points(game_type, block.len());
        }
    }
    assert_eq!(cells.len(), expected_cells);
    assert_eq!(points, expected_points);
}

/// Checks each removal among `effects`, and returns the board that they lead to.
fn follow_effects(game_type: GameType, mut board: Board, effects: &[Effect]) -> Board {
    for effect in effects {
        if let Effect::Matched { cells, points } | Effect::AutoMatched { cells, points } = effect {
            check_removal(game_type, &board, cells, *points);
        }
        board.apply(effect);
    }
    board
}

fn has_removable_block(game_type: GameType, board: &Board) -> bool {
    blocks(board).iter().any(|block| block.len() >= smallest_block(game_type))
}

/// Checks that the game is over exactly when it should be, and that its pieces have settled.
fn check_position(game_type: GameType, game: &dyn SameGameState) {
    let board = game.board();
    let has_swaps = game.swaps_left().is_some_and(|swaps| swaps > 0);
    let has_enough_pieces =
        Piece::ALL.iter().any(|&piece| board.count(piece) >= smallest_block(game_type));
    let can_go_on = has_removable_block(game_type, &board) || (has_swaps && has_enough_pieces);
    assert_eq!(game.is_game_over(), !can_go_on);

    let bottom = board.size().rows() - 1;
    for at in piece_positions(&board) {
        if matches!(game_type, GameType::Gravity | GameType::Classic) && at.row < bottom {
            assert!(board.get(Position::new(at.row + 1, at.col)).is_some(), "{at} floats");
        }
        if game_type == GameType::Classic && at.col > 0 {
            assert!(board.get(Position::new(bottom, at.col - 1)).is_some(), "a gap left of {at}");
        }
    }
}

/// Tries `action`, and checks all that the game says about it before and after.
fn check_move(game_type: GameType, game: &mut dyn SameGameModel, action: Move) {
    let before = State::of(game);
    let previewed = game.preview(action).map(|preview| preview.outcome().clone());
    assert_eq!(game.check(action).err(), previewed.clone().err());

    let played = game.play(action);
    let after = State::of(game);
    assert_eq!(played, previewed);
    let Ok(outcome) = played else {
        assert_eq!(after, before);
        return;
    };

    assert!(!before.is_game_over);
    assert_eq!(after.board, follow_effects(game_type, before.board, outcome.effects()));
    assert_eq!(after.score, before.score + outcome.points());
    let swaps_spent = if matches!(action, Move::Swap(..)) { 1 } else { 0 };
    assert_eq!(after.swaps_left, before.swaps_left.map(|swaps| swaps - swaps_spent));
    check_position(game_type, game);
    if game_type == GameType::AutoMatch {
        assert!(!has_removable_block(game_type, &after.board));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 400,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_move_does_what_its_preview_and_its_outcome_say(start in starts(), moves in moves()) {
        let mut game = start.game();
        check_position(start.game_type, &*game);
        for action in moves {
            check_move(start.game_type, &mut *game, action);
        }
    }

    #[test]
    fn undo_and_redo_restore_every_state(
        start in starts(),
        first_line in moves(),
        taken_back in 0..40_usize,
        second_line in moves(),
    ) {
        let mut history = History::new(start.game());
        // The state after each number of moves.
        let mut states = vec![State::of(history.game())];
        for line in [first_line, second_line] {
            history.rewind(history.moves().len().saturating_sub(taken_back));
            for action in line {
                if history.play(action).is_ok() {
                    states.truncate(history.moves().len());
                    states.push(State::of(history.game()));
                    prop_assert!(history.redo_line().is_empty());
                }
            }
        }
        while history.undo().is_ok() {
            prop_assert_eq!(&State::of(history.game()), &states[history.moves().len()]);
        }
        while history.redo().is_ok() {
            prop_assert_eq!(&State::of(history.game()), &states[history.moves().len()]);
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
