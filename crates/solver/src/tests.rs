//! The fast boards against the model, and the search against the quick line.

use model::{Board, Colors, GameType, SameGameCreator, SameGameModel, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::bitboard::{Bitboard, Cell, Frame, Place};
use crate::bitboard_rules::BitboardRules;
use crate::classic::position::Position;
use crate::playout::Playout;
use crate::simd::{Kernel, Lanes, dispatch};
use crate::swaps::moves::{CodedCell, Played};
use crate::{Effort, Solver, greedy};

fn deal(
    game_type: GameType,
    (rows, cols, colors): (usize, usize, usize),
    seed: u64,
) -> Box<dyn SameGameModel> {
    let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed);
    SameGameCreator::create_game(game_type, board, 1000).unwrap()
}

/// Plays `classic` on both boards.
struct ClassicGame<const W: usize, const H: usize>(
    Box<dyn SameGameModel>,
    Vec<prop::sample::Index>,
);

impl<const W: usize, const H: usize> Kernel for ClassicGame<W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self(mut game, choices) = self;
        let frame = Frame::whole(game.size());
        let mut position = Position::new(frame.read::<W, H>(&*game));
        for choice in choices {
            let mut matches = position.matches::<L>();
            let blocks: Vec<_> = std::iter::from_fn(|| matches.next_block()).collect();
            assert_eq!(blocks.len(), game.blocks().len());
            assert!(blocks.is_sorted_by_key(|block| block.id(Bitboard::<W, H>::CELLS)));
            let Some(&block) = (!blocks.is_empty()).then(|| choice.get(&blocks)) else { break };
            let step = matches.play(block.cell);
            let outcome =
                game.play(model::Move::Match(frame.position_of::<W, H>(block.cell))).unwrap();
            position = step.after;
            assert_eq!(position.board, frame.read(&*game));
            assert_eq!(position.counts, Position::new(position.board).counts);
            assert_eq!(
                outcome.points(),
                i64::from(step.points + if game.is_game_over() { position.end_score() } else { 0 })
            );
        }
    }
}

/// Plays a variant with swaps on both boards.
struct SwapGame<const W: usize, const H: usize>(GameType, Box<dyn SameGameModel>, Vec<[usize; 4]>);

impl<const W: usize, const H: usize> Kernel for SwapGame<W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self(game_type, mut game, moves) = self;
        let (frame, cell) = (Frame::whole(game.size()), |col, height| {
            Bitboard::<W, H>::cell(Place { column: col, height })
        });
        let Some(BitboardRules::Swaps(after_move)) = BitboardRules::of(game_type) else {
            panic!("{game_type} has no bitboard with swaps");
        };
        let size = game.size();
        for [kind, col, height, other] in moves {
            let board = frame.read::<W, H>(&*game);
            let (planes, (col, height)) =
                (board.load::<L>(), (col % size.cols(), height % size.rows()));
            let (a, b) = (
                cell(col, height),
                [cell(other % size.cols(), height), cell(col, other % size.rows())][kind % 2],
            );
            let at = |cell: Cell| frame.position_of::<W, H>(cell);
            let is_match = kind < 6;
            let Ok(outcome) = game.play(if is_match {
                model::Move::Match(at(a))
            } else {
                model::Move::Swap(at(a), at(b))
            }) else {
                continue;
            };
            let Played { planes: after, points } = if is_match {
                planes.remove(planes.links().block(a), after_move)
            } else {
                planes.swap(CodedCell::on(&board, a), CodedCell::on(&board, b), after_move)
            };
            assert_eq!((after.store(), i64::from(points)), (frame.read(&*game), outcome.points()));
        }
    }
}

#[test]
fn a_search_is_never_worse_than_the_quick_line() {
    for &game_type in GameType::ALL {
        for shape in [(12, 20, 5), (30, 30, 5), (5, 40, 4)] {
            let game =
                SameGameCreator::create_game(game_type, deal(game_type, shape, 1).board(), 2)
                    .unwrap();
            let searched = Solver::new(Effort::Width(1)).solve(game_type, &*game).plan().score();
            assert!(
                searched >= greedy::play(Playout::new(game)).game.score(),
                "{game_type} {shape:?}"
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_classic_board_follows_the_model(
        shape in (1..=16_usize, 1..=16_usize, 2..=6_usize),
        seed: u64,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 128),
    ) {
        dispatch(ClassicGame::<1, 1>(deal(GameType::Classic, shape, seed), choices));
    }

    #[test]
    fn the_large_classic_board_follows_the_model(
        shape in (10..=32_usize, 10..=32_usize, 2..=6_usize),
        seed: u64,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 200),
    ) {
        dispatch(ClassicGame::<2, 2>(deal(GameType::Classic, shape, seed), choices));
    }

    #[test]
    fn the_board_with_swaps_follows_the_model(
        game_type in prop::sample::select(&GameType::ALL[..3]),
        shape in (1..=16_usize, 1..=16_usize, 2..=6_usize),
        seed: u64,
        moves in prop::collection::vec([0..16_usize, 0..32, 0..32, 0..32], 100),
    ) {
        dispatch(SwapGame::<1, 1>(game_type, deal(game_type, shape, seed), moves.clone()));
        let shape = (shape.0 + 16, shape.1 + 16, shape.2);
        dispatch(SwapGame::<2, 2>(game_type, deal(game_type, shape, seed), moves));
    }
}
