//! Tunes the weights of the variants with swaps, one weight at a time.

use std::sync::atomic::AtomicBool;

use model::{Board, GameType, SameGameCreator};
use rayon::prelude::*;

use crate::beam::{Beam, WidthControl};
use crate::bitboard::Frame;
use crate::bitboard_rules::BitboardRules;
use crate::clock::{Budget, Clock};
use crate::greedy;
use crate::playout::Playout;
use crate::swaps::Swaps;
use crate::swaps::value::Weights;

/// Far from the seeds that the benchmark measures on.
const FIRST_SEED: u64 = 1 << 40;

/// Each variant with its first weights, the boards that it is tuned on, and the beam's width.
const VARIANTS: [(GameType, Weights, u64, usize); 3] = [
    (GameType::FourPiece, [32, 32, -32, -16, 0, 0, 0, 0], 32, 12),
    (GameType::Gravity, [32, 32, -32, -16, 0, 0, 0, 0], 48, 2),
    (GameType::AutoMatch, [2, 2, 0, 0, 0, 0, 0, 0], 96, 8),
];

/// Returns the text of `weights.in`. `report` gets each variant's average score as it improves.
pub fn tune_swaps(mut report: impl FnMut(GameType, f64)) -> String {
    let tuned = VARIANTS.map(|(game_type, mut weights, boards, width)| {
        let total = |weights| {
            (FIRST_SEED..FIRST_SEED + boards)
                .into_par_iter()
                .map(|seed| score(game_type, weights, seed, width))
                .sum::<i64>()
        };
        let mut best = total(weights);
        for step in [2, 1] {
            for index in 0..weights.len() {
                for change in [step, -step] {
                    let mut trial = weights;
                    trial[index] += change;
                    let score = total(trial);
                    if score > best {
                        (weights, best) = (trial, score);
                        break;
                    }
                }
            }
            report(game_type, best as f64 / boards as f64);
        }
        weights
    });
    format!("{tuned:?}\n")
}

fn score(game_type: GameType, weights: Weights, seed: u64, width: usize) -> i64 {
    let board = Board::seeded(game_type.default_size(), game_type.default_colors(), seed);
    let game =
        SameGameCreator::create_game(game_type, board, game_type.default_swaps().unwrap_or(0));
    let start = Playout::new(game.expect("the defaults are valid"));
    let Some(BitboardRules::Swaps(after_move)) = BitboardRules::of(game_type) else {
        panic!("{game_type} has no bitboard with swaps");
    };
    let mut puzzle = Swaps::<1, 1>::new(after_move, &*start.game, Frame::whole(start.game.size()));
    puzzle.weights = weights;
    let stop = AtomicBool::new(false);
    let pass = Beam::new(&puzzle, WidthControl::fixed(width)).run(
        &mut Clock::start(Budget::Width(width), usize::MAX, &stop),
        None,
        &|_| {},
    );
    pass.lines
        .iter()
        .map(|moves| greedy::finish(start.followed_by(moves)).game.score())
        .max()
        .unwrap_or(0)
}
