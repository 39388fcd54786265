//! One stage of training: many games of self-play, with a step of learning whenever a batch is due.

use model::{Move, Size};
use rand::Rng;

use super::best_line;
use super::classic::{Shape, below, deal};
use super::float_net::FloatNet;
use super::self_play::{Lambda, PlayedGame, Sample, SelfPlay};
use crate::bitboard::{Bitboard, Frame, Place};
use crate::classic::net::{Net, Phases};
use crate::classic::position::Position;
use crate::classic::{Classic, Ranking};
use crate::simd::{Portable, SIDE, dispatch};

/// The recent positions that a net's batches are drawn from.
const MEMORY: usize = 20_000;
/// The width of the beam whose line restarts are taken from.
const BEAM_WIDTH: usize = 12;
/// How often a stage reports its score.
const REPORTS: usize = 20;

/// Draws the shape of the next board.
pub(super) type Shapes = fn(&mut dyn Rng) -> Shape;

pub(super) struct Stage {
    pub games: usize,
    /// The samples for one step of learning.
    pub batch: usize,
    /// The learning rate at the start, which then falls to almost nothing.
    pub rate: f32,
    pub lambda: Lambda,
    /// Guessing too low counts this many times as much as guessing too high.
    pub optimism: f32,
    /// The games that start on the line of a beam, for each one that starts on a new board.
    pub restarts: usize,
}

/// The recent samples of one phase, and how many have come since its last batch.
#[derive(Default)]
struct Memory {
    samples: Vec<Sample>,
    unlearned: usize,
}

impl Memory {
    fn add(&mut self, sample: Sample, rng: &mut dyn Rng) {
        if self.samples.len() < MEMORY {
            self.samples.push(sample);
        } else {
            self.samples[below(rng, MEMORY)] = sample;
        }
        self.unlearned += 1;
    }

    fn draw(&self, rng: &mut dyn Rng) -> &Sample {
        &self.samples[below(rng, self.samples.len())]
    }
}

impl Stage {
    /// Trains one of `learners` for each of the phases that `limits` divide a game into.
    pub(super) fn run(
        &self,
        learners: &mut [FloatNet],
        limits: &'static [usize],
        shapes: Shapes,
        rng: &mut dyn Rng,
        report: &mut dyn FnMut(f32),
    ) {
        let mut players = Phases::new(limits, |phase| Net::new(learners[phase].weights()));
        let mut memories: Vec<_> = learners.iter().map(|_| Memory::default()).collect();
        let games_per_report = self.games / REPORTS;
        let mut total_score = 0.0;
        for number in 0..self.games {
            let game = self.play(&players, shapes(rng), rng);
            total_score += game.score as f32;
            for sample in game.samples {
                memories[players.phase(sample.pieces)].add(sample, rng);
            }
            for (phase, memory) in memories.iter_mut().enumerate() {
                let learner = &mut learners[phase];
                while memory.unlearned >= self.batch {
                    memory.unlearned -= self.batch;
                    for _ in 0..self.batch {
                        learner.learn(memory.draw(rng), self.optimism);
                    }
                    learner.step(self.rate_in_game(number));
                    players.nets[phase] = Net::new(learner.weights());
                }
            }
            if (number + 1) % games_per_report == 0 {
                report(total_score / games_per_report as f32);
                total_score = 0.0;
            }
        }
    }

    /// It rises over the first hundredth of the games, and then falls evenly.
    fn rate_in_game(&self, number: usize) -> f32 {
        let progress = number as f32 / self.games as f32;
        let warm_up = (progress * 100.0).min(1.0);
        self.rate * warm_up * (1.01 - progress)
    }

    fn play(&self, nets: &Phases<Net>, shape: Shape, rng: &mut dyn Rng) -> PlayedGame {
        if shape.rows > SIDE {
            self.play_on::<2, 2>(nets, shape, rng)
        } else if shape.cols > SIDE {
            self.play_on::<2, 1>(nets, shape, rng)
        } else {
            self.play_on::<1, 1>(nets, shape, rng)
        }
    }

    /// A game on a new board, with the samples of its restarts added to its own.
    fn play_on<const W: usize, const H: usize>(
        &self,
        nets: &Phases<Net>,
        shape: Shape,
        rng: &mut dyn Rng,
    ) -> PlayedGame {
        let play_from = |start| dispatch(SelfPlay { nets, start, lambda: self.lambda });
        let start = deal::<W, H>(rng, shape);
        let mut game = play_from(start);
        if self.restarts == 0 {
            return game;
        }
        let size = Size::new(shape.rows, shape.cols).expect("every shape is a valid size");
        let line = along_best_line(nets, start, size, BEAM_WIDTH);
        if line.is_empty() {
            return game;
        }
        for _ in 0..self.restarts {
            // Late positions decide more, and their games are shorter.
            let later_of_two = below(rng, line.len()).max(below(rng, line.len()));
            game.samples.extend(play_from(line[later_of_two]).samples);
        }
        game
    }
}

/// The position before each move of a narrow beam, on a board of `size`. Greedy play alone rarely
/// gets into such promising ones.
pub(super) fn along_best_line<const W: usize, const H: usize>(
    nets: &Phases<Net>,
    start: Position<W, H>,
    size: Size,
    width: usize,
) -> Vec<Position<W, H>> {
    let puzzle = Classic { nets, ..Classic::new(start, Frame::whole(size), Ranking::POINTS) };
    let Some(moves) = best_line(&puzzle, width) else { return Vec::new() };
    let mut positions = Vec::new();
    let mut position = start;
    for action in moves {
        let Move::Match(at) = action else { unreachable!("classic has no swaps") };
        let place = Place { column: at.col, height: size.rows() - 1 - at.row };
        positions.push(position);
        position = position.matches::<Portable>().play(Bitboard::<W, H>::cell(place)).after;
    }
    positions
}
