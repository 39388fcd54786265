//! Tunes the weights of the variants with swaps, one weight at a time.

use model::{Board, GameType, SameGameCreator};
use rayon::prelude::*;

use super::best_line;
use crate::bitboard::Frame;
use crate::greedy;
use crate::swaps::{Swaps, Weights};
use crate::task::{BitboardRules, Playout};

/// Far from the seeds that the benchmark measures on.
const FIRST_SEED: u64 = 1 << 40;

/// The weights of Euler's formula, and those that only count links.
const EULER: Weights = [32, 32, -32, -16, 0, 0, 0, 0];
const LINKS: Weights = [2, 2, 0, 0, 0, 0, 0, 0];

struct Tuner {
    game_type: GameType,
    first_weights: Weights,
    boards: u64,
    width: usize,
}

/// In the order of `weights.in`.
const TUNERS: [Tuner; 3] = [
    Tuner { game_type: GameType::FourPiece, first_weights: EULER, boards: 32, width: 12 },
    Tuner { game_type: GameType::Gravity, first_weights: EULER, boards: 48, width: 2 },
    Tuner { game_type: GameType::AutoMatch, first_weights: LINKS, boards: 96, width: 8 },
];

/// Returns the text of `weights.in`. `report` gets each variant's average score as it improves.
pub fn tune_swaps(mut report: impl FnMut(GameType, f64)) -> String {
    let tuned = TUNERS.map(|tuner| tuner.tune(&mut report));
    format!("{tuned:?}\n")
}

impl Tuner {
    /// Tries each weight a step higher and a step lower, and keeps what scores more.
    fn tune(&self, report: &mut impl FnMut(GameType, f64)) -> Weights {
        let mut weights = self.first_weights;
        let mut best = self.total_score(weights);
        for step in [2, 1] {
            for index in 0..weights.len() {
                for change in [step, -step] {
                    let mut trial = weights;
                    trial[index] += change;
                    let score = self.total_score(trial);
                    if score > best {
                        weights = trial;
                        best = score;
                        break;
                    }
                }
            }
            report(self.game_type, best as f64 / self.boards as f64);
        }
        weights
    }

    fn total_score(&self, weights: Weights) -> i64 {
        let seeds = FIRST_SEED..FIRST_SEED + self.boards;
        seeds.into_par_iter().map(|seed| self.score(weights, seed)).sum()
    }

    fn score(&self, weights: Weights, seed: u64) -> i64 {
        let variant = self.game_type;
        let board = Board::seeded(variant.default_size(), variant.default_colors(), seed);
        let game =
            SameGameCreator::create_game(variant, board, variant.default_swaps().unwrap_or(0));
        let start = Playout::new(game.expect("the defaults are valid"));
        let Some(BitboardRules::Swaps(after_move)) = BitboardRules::of(self.game_type) else {
            panic!("{} has no bitboard with swaps", self.game_type);
        };
        let mut puzzle =
            Swaps::<1, 1>::new(after_move, &*start.game, Frame::whole(start.game.size()));
        puzzle.weights = weights;
        match best_line(&puzzle, self.width) {
            Some(moves) => greedy::finish(start.followed_by(&moves)).game.score(),
            None => 0,
        }
    }
}
