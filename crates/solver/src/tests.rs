//! The fast boards against the model, and the vector lanes against the portable ones.

use model::{Board, Colors, GameType, SameGameCreator, SameGameModel, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::bitboard::{Bitboard, Cell, cell, position_of};
use crate::classic::position::Position;
use crate::simd::{Kernel, Lanes, Portable, dispatch};
use crate::swaps::moves::{AfterMove, ready};

fn deal(
    game_type: GameType,
    (rows, cols, colors): (usize, usize, usize),
    seed: u64,
) -> Box<dyn SameGameModel> {
    let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed);
    SameGameCreator::create_game(game_type, board, 1000).unwrap()
}

/// Plays `classic` on both boards, and returns what the net said of each position.
struct ClassicGame(Box<dyn SameGameModel>, Vec<prop::sample::Index>);

impl Kernel for ClassicGame {
    type Output = Vec<Option<i32>>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(mut game, choices) = self;
        let (mut position, mut estimates) =
            (Position::new(Bitboard::of(&*game).unwrap()), Vec::new());
        for choice in choices {
            let mut matches = position.matches::<L>();
            let blocks: Vec<_> = std::iter::from_fn(|| matches.next_block()).collect();
            assert_eq!(blocks.is_empty(), game.is_game_over());
            assert!(blocks.is_sorted_by_key(|block| block.id()));
            let Some(&block) = (!blocks.is_empty()).then(|| choice.get(&blocks)) else { break };
            let step = matches.play(block);
            let outcome =
                game.play(model::Move::Match(position_of(block.cell, game.size().rows()))).unwrap();
            position = step.after;
            assert_eq!(Some(position.board), Bitboard::of(&*game));
            assert_eq!(position.counts, Position::new(position.board).counts);
            assert_eq!(
                outcome.points(),
                i64::from(step.points + if game.is_game_over() { position.end_score() } else { 0 })
            );
            estimates.push(crate::classic::NET.estimate::<L>(&position));
        }
        estimates
    }
}

/// Plays a variant with swaps on both boards, and returns what the ready blocks were worth.
struct SwapGame(GameType, Box<dyn SameGameModel>, Vec<[usize; 4]>);

impl Kernel for SwapGame {
    type Output = Vec<i32>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(game_type, mut game, moves) = self;
        let (after_move, size, mut worths) =
            (AfterMove::of(game_type).unwrap(), game.size(), Vec::new());
        for [kind, col, height, other] in moves {
            let board = Bitboard::of(&*game).unwrap();
            let (planes, (col, height)) =
                (board.load::<L>(), (col % size.cols(), height % size.rows()));
            let (a, b) = (
                cell(col, height),
                [cell(other % size.cols(), height), cell(col, other % size.rows())][kind % 2],
            );
            let at = |cell: Cell| position_of(cell, size.rows());
            let is_match = kind < 6;
            let Ok(outcome) = game.play(if is_match {
                model::Move::Match(at(a))
            } else {
                model::Move::Swap(at(a), at(b))
            }) else {
                continue;
            };
            let (after, points) = if is_match {
                after_move.remove(planes, planes.links().block(a))
            } else {
                after_move.swap(planes, (a, board.get(a)), (b, board.get(b)))
            };
            assert_eq!(
                (Some(after.store()), i64::from(points)),
                (Bitboard::of(&*game), outcome.points())
            );
            worths.push(ready(after.links()).1);
        }
        worths
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_classic_board_follows_the_model(
        shape in (1..=16_usize, 1..=16_usize, 2..=6_usize),
        seed: u64,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 128),
    ) {
        let game = || ClassicGame(deal(GameType::Classic, shape, seed), choices.clone());
        prop_assert_eq!(dispatch(game()), game().run::<Portable>());
    }

    #[test]
    fn the_board_with_swaps_follows_the_model(
        game_type in prop::sample::select(&GameType::ALL[..3]),
        shape in (1..=16_usize, 1..=16_usize, 2..=6_usize),
        seed: u64,
        moves in prop::collection::vec([0..16_usize, 0..16, 0..16, 0..16], 100),
    ) {
        let game = || SwapGame(game_type, deal(game_type, shape, seed), moves.clone());
        prop_assert_eq!(dispatch(game()), game().run::<Portable>());
    }
}
