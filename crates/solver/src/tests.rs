//! The fast boards against the model, and the search against the quick line.

use model::{Board, Colors, GameType, Move, SameGameCreator, SameGameModel, Size};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::bitboard::{Bitboard, Frame, Place};
use crate::classic::position::Position;
use crate::simd::{Kernel, Lanes, SIDE, dispatch};
use crate::swaps::moves::{AfterMove, CodedCell};
use crate::task::{BitboardRules, Playout};
use crate::{Effort, Solver, greedy};

const PLENTY_OF_SWAPS: u32 = 1000;

fn board(rows: usize, cols: usize, colors: usize, seed: u64) -> Board {
    Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(colors).unwrap(), seed)
}

fn start(game_type: GameType, board: Board) -> Box<dyn SameGameModel> {
    SameGameCreator::create_game(game_type, board, PLENTY_OF_SWAPS).unwrap()
}

/// Plays `classic` on both boards.
struct ClassicGame<const W: usize, const H: usize> {
    board: Board,
    /// Which block to remove in each position.
    choices: Vec<Index>,
}

impl<const W: usize, const H: usize> Kernel for ClassicGame<W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut game = start(GameType::Classic, self.board);
        let frame = Frame::whole(game.size());
        let mut position = Position::new(frame.read::<W, H>(&*game));
        for choice in self.choices {
            let mut matches = position.matches::<L>();
            let blocks: Vec<_> = std::iter::from_fn(|| matches.next_block()).collect();
            assert_eq!(blocks.len(), game.blocks().len());
            assert!(blocks.is_sorted_by_key(|block| block.id(Bitboard::<W, H>::CELLS)));
            if blocks.is_empty() {
                break;
            }
            let cell = choice.get(&blocks).cell;
            let played = matches.play(cell);
            let outcome = game.play(Move::Match(frame.position_of::<W, H>(cell))).unwrap();
            position = played.after;
            assert_eq!(position.board, frame.read(&*game));
            assert_eq!(position.counts, Position::new(position.board).counts);
            let end_score = if game.is_game_over() { position.end_score() } else { 0 };
            assert_eq!(outcome.points(), i64::from(played.points + end_score));
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum MoveKind {
    Match,
    SwapInRow,
    SwapInColumn,
}

/// A move on a board of any size, which may be illegal.
#[derive(Clone, Copy, Debug)]
struct RandomMove {
    kind: MoveKind,
    column: Index,
    height: Index,
    /// The column or the height of a swap's second cell.
    other: Index,
}

fn random_move() -> impl Strategy<Value = RandomMove> {
    let kind =
        prop_oneof![Just(MoveKind::Match), Just(MoveKind::SwapInRow), Just(MoveKind::SwapInColumn)];
    (kind, any::<[Index; 3]>()).prop_map(|(kind, [column, height, other])| RandomMove {
        kind,
        column,
        height,
        other,
    })
}

impl RandomMove {
    fn first(self, size: Size) -> Place {
        Place { column: self.column.index(size.cols()), height: self.height.index(size.rows()) }
    }

    /// `None` for a match.
    fn second(self, size: Size) -> Option<Place> {
        let first = self.first(size);
        match self.kind {
            MoveKind::Match => None,
            MoveKind::SwapInRow => Some(Place { column: self.other.index(size.cols()), ..first }),
            MoveKind::SwapInColumn => {
                Some(Place { height: self.other.index(size.rows()), ..first })
            }
        }
    }
}

fn variants_with_swaps() -> Vec<(GameType, AfterMove)> {
    let mut variants = Vec::new();
    for &game_type in GameType::ALL {
        if let Some(BitboardRules::Swaps(after_move)) = BitboardRules::of(game_type) {
            variants.push((game_type, after_move));
        }
    }
    variants
}

/// Plays a variant with swaps on both boards.
struct SwapGame<'a, const W: usize, const H: usize> {
    game: Box<dyn SameGameModel>,
    after_move: AfterMove,
    moves: &'a [RandomMove],
}

impl<const W: usize, const H: usize> Kernel for SwapGame<'_, W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { mut game, after_move, moves } = self;
        let frame = Frame::whole(game.size());
        let at = |coded: CodedCell| frame.position_of::<W, H>(coded.cell);
        for random in moves {
            let board = frame.read::<W, H>(&*game);
            let read = |place| CodedCell::on(&board, Bitboard::<W, H>::cell(place));
            let first = read(random.first(game.size()));
            let second = random.second(game.size()).map(read);
            let action = match second {
                Some(second) => Move::Swap(at(first), at(second)),
                None => Move::Match(at(first)),
            };
            let Ok(outcome) = game.play(action) else { continue };
            let planes = board.load::<L>();
            let played = match second {
                Some(second) => planes.swap(first, second, after_move),
                None => planes.remove(planes.links().block(first.cell), after_move),
            };
            assert_eq!(played.planes.store(), frame.read(&*game));
            assert_eq!(i64::from(played.points), outcome.points());
        }
    }
}

#[test]
fn a_search_is_never_worse_than_the_quick_line() {
    for &game_type in GameType::ALL {
        for (rows, cols, colors) in [(12, 20, 5), (30, 30, 5), (5, 40, 4)] {
            let board = board(rows, cols, colors, 1);
            let game = SameGameCreator::create_game(game_type, board, 2).unwrap();
            let searched = Solver::new(Effort::Width(1)).solve_game(&*game).unwrap().plan().score();
            let quick = greedy::play(Playout::new(game)).game.score();
            assert!(searched >= quick, "{game_type} {rows}x{cols}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_classic_board_follows_the_model(
        rows in 1..=SIDE,
        cols in 1..=SIDE,
        colors in 2..=6_usize,
        seed: u64,
        choices in prop::collection::vec(any::<Index>(), 128),
    ) {
        dispatch(ClassicGame::<1, 1> { board: board(rows, cols, colors, seed), choices });
    }

    #[test]
    fn the_wide_classic_board_follows_the_model(
        rows in 1..=SIDE,
        cols in SIDE..=2 * SIDE,
        colors in 2..=6_usize,
        seed: u64,
        choices in prop::collection::vec(any::<Index>(), 200),
    ) {
        dispatch(ClassicGame::<2, 1> { board: board(rows, cols, colors, seed), choices });
    }

    #[test]
    fn the_large_classic_board_follows_the_model(
        rows in 10..=2 * SIDE,
        cols in 10..=2 * SIDE,
        colors in 2..=6_usize,
        seed: u64,
        choices in prop::collection::vec(any::<Index>(), 200),
    ) {
        dispatch(ClassicGame::<2, 2> { board: board(rows, cols, colors, seed), choices });
    }

    #[test]
    fn the_board_with_swaps_follows_the_model(
        (game_type, after_move) in prop::sample::select(variants_with_swaps()),
        rows in 1..=SIDE,
        cols in 1..=SIDE,
        colors in 2..=6_usize,
        seed: u64,
        moves in prop::collection::vec(random_move(), 100),
    ) {
        let small = start(game_type, board(rows, cols, colors, seed));
        dispatch(SwapGame::<1, 1> { game: small, after_move, moves: &moves });
        let wide = start(game_type, board(rows, cols + SIDE, colors, seed));
        dispatch(SwapGame::<2, 1> { game: wide, after_move, moves: &moves });
        let large = start(game_type, board(rows + SIDE, cols + SIDE, colors, seed));
        dispatch(SwapGame::<2, 2> { game: large, after_move, moves: &moves });
    }
}
