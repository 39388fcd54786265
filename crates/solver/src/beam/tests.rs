//! Whole games on every kind of lanes that this processor has, against plain Rust.

use model::{Board, Colors, GameType, SameGameCreator, SameGameModel, Size};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::candidate::{Candidate, Expanded, LiveCount};
use super::expand::{Expansion, ValueCache};
use super::{Action, Puzzle};
use crate::bitboard::Frame;
use crate::classic::position::Position;
use crate::classic::{Classic, Guide};
use crate::greedy;
use crate::simd::{Kernel, Portable, on_vector_lanes};
use crate::swaps::{MAX_CELLS_WITH_SWAPS, Swaps};
use crate::task::{BitboardRules, Playout};

const SWAPS: u32 = 6;

/// All that the beam learns from expanding a position.
#[derive(Debug, PartialEq)]
struct Findings {
    /// The layer, the move, the score, the rank, the hash and the group of each.
    children: Vec<(usize, Action, i32, i32, u64, u32)>,
    ending: Option<(Action, i32)>,
}

fn findings<T>(expanded: &Expanded<T>) -> Findings {
    let describe = |(layer, child): &(usize, Candidate<T>)| {
        (*layer, child.step.action, child.score, child.rank, child.hash, child.group)
    };
    Findings {
        children: expanded.candidates.iter().map(describe).collect(),
        ending: expanded.best.map(|ending| (ending.step.action, ending.score)),
    }
}

/// Plays the move that ranks best until none is left, and returns how many there were.
fn play_on_all_lanes<P: Puzzle>(puzzle: &P) -> usize {
    let live = LiveCount::default();
    let cache = ValueCache::default();
    let floors = vec![i32::MIN; puzzle.layers()];
    let mut position = Candidate::root(puzzle.roots().remove(0), &live);
    let mut moves = 0;
    loop {
        let expansion = || Expansion {
            puzzle,
            candidates: std::slice::from_ref(&position),
            first_step: 0,
            cutoff: None,
            floors: &floors,
            room: usize::MAX,
            cache: &cache,
            live: &live,
        };
        let plain = expansion().run::<Portable>();
        for vectorised in on_vector_lanes(expansion) {
            assert_eq!(findings(&vectorised), findings(&plain), "after {moves} moves");
        }
        let children = plain.candidates.into_iter().map(|(_, child)| child);
        let Some(best) = children.max_by_key(|child| child.rank) else { return moves };
        position = best;
        moves += 1;
    }
}

/// Every variant, on a board of `W` by `H` tiles.
fn play_every_variant<const W: usize, const H: usize>(rows: usize, cols: usize) {
    for (seed, colors) in (0..).zip([3, 5, 6]) {
        let size = Size::new(rows, cols).unwrap();
        let board = Board::seeded(size, Colors::new(colors).unwrap(), seed);
        for &game_type in GameType::ALL {
            let game = SameGameCreator::create_game(game_type, board.clone(), SWAPS).unwrap();
            let frame = Frame::whole(size);
            let moves = match BitboardRules::of(game_type).unwrap() {
                BitboardRules::Classic => play_on_all_lanes(&guided::<W, H>(game, frame, seed)),
                BitboardRules::Swaps(_) if size.cells() > MAX_CELLS_WITH_SWAPS => continue,
                BitboardRules::Swaps(after_move) => {
                    play_on_all_lanes(&Swaps::<W, H>::new(after_move, &*game, frame))
                }
            };
            assert!(moves >= SWAPS as usize - 1, "{game_type} ended after {moves} moves");
        }
    }
}

/// The `classic` puzzle that runs the most code.
fn guided<const W: usize, const H: usize>(
    game: Box<dyn SameGameModel>,
    frame: Frame,
    seed: u64,
) -> Classic<'static, W, H> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let line = greedy::play(Playout::new(game.copy())).moves;
    let guide = Some(Guide::new(frame, &*game, &line, &mut rng));
    Classic { guide, ..Classic::varied(Position::new(frame.read(&*game)), frame, &mut rng) }
}

#[test]
fn games_on_one_tile_are_the_same_on_all_lanes() {
    play_every_variant::<1, 1>(9, 11);
    play_every_variant::<1, 1>(16, 16);
}

#[test]
fn games_on_two_tiles_are_the_same_on_all_lanes() {
    play_every_variant::<2, 1>(7, 19);
    play_every_variant::<2, 1>(16, 32);
}

#[test]
fn games_on_four_tiles_are_the_same_on_all_lanes() {
    play_every_variant::<2, 2>(19, 7);
    play_every_variant::<2, 2>(32, 32);
}
