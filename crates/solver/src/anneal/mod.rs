//! Simulated annealing over whole lines, for the variants with swaps.
//!
//! In `gravity` a swap often pays only after later falls, so a beam, which ranks positions, drops
//! it. Here a `line` is judged by its final score alone. A random `change` is made, the line is
//! played again from there, and it is kept unless it loses more than a random allowance, which
//! shrinks as the search cools.
//!
//! Floats are only added, multiplied, divided and rooted, which every processor rounds alike.

mod change;
mod line;

use model::{Move, SameGameState};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::bitboard::Frame;
use crate::simd::{Kernel, Lanes, Portable, dispatch};
use crate::swaps::MAX_DEPTH;
use crate::swaps::moves::AfterMove;
use change::{Change, Changes, Indices};
use line::{Line, State, Step};

/// The work of drawing a change, and of playing one step on one tile.
const SECONDS_PER_CHANGE: f64 = 1.2e-7;
const SECONDS_PER_STEP: f64 = 5.5e-8;

/// The numbers are tuned, and all but `max_shortfall` are in points.
struct Tuning {
    first_temperature: f32,
    last_temperature: f32,
    /// What a swap that is still unused counts for. With it, a line can give up a poor swap in one
    /// change and find a good one in another.
    spare_swap: f32,
    /// A replay is given up once its matches have taken this many pieces fewer than they did.
    max_shortfall: i32,
}

impl Tuning {
    fn new(after_move: AfterMove, pieces: u32, swaps: usize) -> Self {
        let pieces = pieces as f32;
        let swaps = swaps.max(1) as f32;
        let max_shortfall = (0.75 * pieces.sqrt()) as i32;
        if after_move != AfterMove::Fall {
            return Self {
                first_temperature: 0.4,
                last_temperature: 0.22,
                spare_swap: 0.5,
                max_shortfall,
            };
        }
        // A change upsets more on a large board, and few swaps leave few ways to mend that.
        let first_temperature = 0.145 * (pieces / swaps.sqrt()).sqrt();
        Self {
            first_temperature,
            last_temperature: (0.5 * first_temperature).min(0.6),
            spare_swap: (0.11 * pieces / swaps).min(1.5 * first_temperature),
            max_shortfall,
        }
    }

    fn temperature(&self, share_done: f32) -> f32 {
        self.first_temperature + (self.last_temperature - self.first_temperature) * share_done
    }
}

pub(crate) struct Annealer<const W: usize, const H: usize> {
    line: Line<W, H>,
    indices: Indices,
    /// The final score of `line`.
    score: i32,
    /// The changed line, from its first change on.
    trial: Line<W, H>,
    best: Line<W, H>,
    best_score: i32,
    max_swaps: usize,
    rng: Random,
    tuning: Tuning,
    /// Since the start of the current batch.
    steps_played: usize,
}

impl<const W: usize, const H: usize> Annealer<W, H> {
    pub(crate) fn new(
        after_move: AfterMove,
        game: &dyn SameGameState,
        frame: Frame,
        seed: u64,
    ) -> Self {
        let board = frame.read(game);
        let pieces = board.load::<Portable>().pieces().total();
        let line = Line::new(after_move, frame, State::new(board));
        let max_swaps = game.swaps_left().unwrap_or(0).min(MAX_DEPTH) as usize;
        Self {
            trial: line.clone(),
            best: line.clone(),
            line,
            indices: Indices::default(),
            score: 0,
            best_score: 0,
            max_swaps,
            rng: Random::seed_from_u64(seed),
            tuning: Tuning::new(after_move, pieces, max_swaps),
            steps_played: 0,
        }
    }

    /// Goes on from the line that `moves` make, as far as they stay in the frame.
    pub(crate) fn start_from(&mut self, moves: &[Move]) {
        dispatch(Start { annealer: self, moves });
    }

    /// Tries so many changes, at the temperature for `share_done` of a cooling. Returns the seconds
    /// of work.
    pub(crate) fn run(&mut self, changes: usize, share_done: f64) -> f64 {
        let temperature = self.tuning.temperature(share_done as f32);
        self.steps_played = 0;
        dispatch(Batch { annealer: self, changes, temperature });
        changes as f64 * SECONDS_PER_CHANGE + (self.steps_played * W * H) as f64 * SECONDS_PER_STEP
    }

    pub(crate) fn best_score(&self) -> i32 {
        self.best_score
    }

    /// Where pieces float, they leave out the last matches.
    pub(crate) fn best_moves(&self) -> Vec<Move> {
        self.best.moves()
    }

    #[inline(always)]
    fn try_change<L: Lanes>(&mut self, temperature: f32) {
        let Self { line, indices, max_swaps, rng, .. } = self;
        let mut changes = Changes { line, indices, max_swaps: *max_swaps, rng };
        let Some(change) = changes.draw::<L>() else { return };
        if self.replay::<L>(&change)
            && let least = self.least_score(temperature)
            && let Some(score) = self.trial.finish::<L>(least)
        {
            self.accept(change.first(), score);
        }
        self.steps_played += self.trial.steps.len();
    }

    /// Draws what the trial must score to be kept.
    #[inline(always)]
    fn least_score(&mut self, temperature: f32) -> i32 {
        let more_swaps = self.trial.end().swaps as f32 - self.line.end().swaps as f32;
        let allowance = temperature * exponential(&mut self.rng);
        self.score + (more_swaps * self.tuning.spare_swap - allowance).ceil() as i32
    }

    /// Plays the changed line on `trial`, without the steps that are no longer legal. Tells whether
    /// it is worth finishing.
    #[inline(always)]
    fn replay<L: Lanes>(&mut self, change: &Change<W, H>) -> bool {
        let first = change.first();
        self.trial.restart(&self.line.states[first]);
        let mut shortfall = 0;
        for index in first..=self.line.steps.len() {
            if let Some((before, step)) = &change.inserted
                && *before == index
            {
                let Some(taken) = self.trial.play::<L>(step) else { return false };
                shortfall += step.pieces_taken() - taken;
            }
            if let Some(step) = self.line.steps.get(index)
                && change.removed != Some(index)
            {
                shortfall += step.pieces_taken() - self.trial.play::<L>(step).unwrap_or(0);
            }
            if shortfall > self.tuning.max_shortfall {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn accept(&mut self, first: usize, score: i32) {
        self.line.replace_from(first, &self.trial);
        self.indices.read(&self.line);
        self.score = score;
        if score > self.best_score {
            self.best.replace_from(0, &self.line);
            self.best_score = score;
        }
    }
}

/// A draw from about the exponential distribution. `ln` may round differently on another platform,
/// so it reads the logarithm from the bits of a float, which give it to within 0.06.
#[inline(always)]
fn exponential(rng: &mut Random) -> f32 {
    const BITS_PER_DOUBLING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    let bits_under_one = 1_f32.to_bits() - rng.random::<f32>().to_bits();
    bits_under_one as f32 * (std::f32::consts::LN_2 / BITS_PER_DOUBLING)
}

struct Start<'a, const W: usize, const H: usize> {
    annealer: &'a mut Annealer<W, H>,
    moves: &'a [Move],
}

impl<const W: usize, const H: usize> Kernel for Start<'_, W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Annealer { line, trial, max_swaps, .. } = self.annealer;
        trial.restart(&line.states[0]);
        for &action in self.moves {
            let Some(step) = trial.step_for(action) else { break };
            let is_wanted = match step {
                Step::Swap(..) => trial.end().swaps < *max_swaps,
                Step::Match(_) => trial.after_move != AfterMove::Float,
            };
            if is_wanted {
                trial.play::<L>(&step);
            }
        }
        if let Some(score) = trial.finish::<L>(0) {
            self.annealer.accept(0, score);
        }
    }
}

struct Batch<'a, const W: usize, const H: usize> {
    annealer: &'a mut Annealer<W, H>,
    changes: usize,
    temperature: f32,
}

impl<const W: usize, const H: usize> Kernel for Batch<'_, W, H> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        for _ in 0..self.changes {
            self.annealer.try_change::<L>(self.temperature);
        }
    }
}

#[cfg(test)]
mod tests {
    use model::{Board, Colors, GameType, SameGameCreator, SameGameModel, Size};

    use super::*;
    use crate::simd::on_vector_lanes;
    use crate::task::{BitboardRules, Playout};

    const VARIANTS: [GameType; 3] = [GameType::FourPiece, GameType::Gravity, GameType::AutoMatch];
    /// So hot that most changes are kept, however odd.
    const HOT: f32 = 3.0;

    fn deal(game_type: GameType, size: Size, swaps: u32, seed: u64) -> Box<dyn SameGameModel> {
        let board = Board::seeded(size, Colors::new(2 + seed as usize % 5).unwrap(), seed);
        SameGameCreator::create_game(game_type, board, swaps).unwrap()
    }

    fn annealer<const W: usize, const H: usize>(game: &dyn SameGameModel) -> Annealer<W, H> {
        let rules = BitboardRules::of(GameType::of(game).unwrap());
        let Some(BitboardRules::Swaps(after_move)) = rules else { panic!("{rules:?}") };
        let mut annealer = Annealer::new(after_move, game, Frame::whole(game.size()), 1);
        annealer.start_from(&[]);
        annealer
    }

    /// The model must allow every line on the way, and score it alike.
    fn check_against_the_model<const W: usize, const H: usize>(rows: usize, cols: usize) {
        for (seed, swaps) in (0..).zip([0, 1, 4, 12, 40]) {
            for game_type in VARIANTS {
                let start =
                    Playout::new(deal(game_type, Size::new(rows, cols).unwrap(), swaps, seed));
                let mut annealer = annealer::<W, H>(&*start.game);
                for _ in 0..30 {
                    dispatch(Batch { annealer: &mut annealer, changes: 100, temperature: HOT });
                    let moves = annealer.line.moves();
                    let mut line = start.followed_by(&moves);
                    assert!(line.moves == moves || line.game.is_game_over(), "{:?}", line.game);
                    for block in line.game.blocks() {
                        line.play(block.to_move());
                    }
                    assert_eq!(line.game.score(), annealer.score.into(), "{:?}", start.game);
                }
            }
        }
    }

    #[test]
    fn every_line_follows_the_model() {
        check_against_the_model::<1, 1>(1, 9);
        check_against_the_model::<1, 1>(5, 4);
        check_against_the_model::<1, 1>(16, 16);
        check_against_the_model::<2, 1>(9, 32);
        check_against_the_model::<2, 2>(32, 19);
    }

    struct MovesAfterAnnealing<const W: usize, const H: usize>(Annealer<W, H>);

    impl<const W: usize, const H: usize> Kernel for MovesAfterAnnealing<W, H> {
        type Output = Vec<Move>;

        #[inline(always)]
        fn run<L: Lanes>(mut self) -> Vec<Move> {
            Batch { annealer: &mut self.0, changes: 2000, temperature: 1.0 }.run::<L>();
            self.0.line.moves()
        }
    }

    #[test]
    fn all_lanes_make_the_same_changes() {
        for game_type in VARIANTS {
            let game = deal(game_type, Size::new(18, 19).unwrap(), 8, 2);
            let kernel = || MovesAfterAnnealing(annealer::<2, 2>(&*game));
            let plain = kernel().run::<Portable>();
            assert!(plain.iter().any(|action| matches!(action, Move::Swap(..))));
            assert_eq!(on_vector_lanes(kernel), [plain.clone(), plain]);
        }
    }

    #[test]
    fn the_allowance_has_a_mean_of_about_one() {
        let mut rng = Random::seed_from_u64(1);
        let mean = (0..10_000).map(|_| exponential(&mut rng)).sum::<f32>() / 10_000.0;
        assert!((0.98..1.08).contains(&mean), "{mean}");
    }
}
