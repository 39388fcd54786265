//! Beam search over any puzzle.
//!
//! Positions are sorted into layers, so that like is compared with like, and a move always leads
//! to a later layer. The best of each layer are expanded. Threads share the expansion, but results
//! are merged in one fixed order, so their number never changes the outcome.

mod action;
mod cache;
mod candidate;
mod children;
mod expand;
mod layer;
mod parents;
mod puzzle;
mod width;

pub(crate) use action::{Action, Child};
pub(crate) use cache::ValueCache;
pub(crate) use children::Children;
pub(crate) use puzzle::{Cost, Puzzle};
pub(crate) use width::WidthControl;

use model::Move;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::clock::{Budget, Clock};
use crate::simd::dispatch;
use candidate::{Candidate, Ending, Expanded, Step};
use expand::Expansion;
use layer::Layer;
use parents::LiveCount;

/// The work between two looks at the clock.
const BATCH_SECONDS: f64 = 0.004;
/// The work that a thread takes at a time. It sets the size of a batch of parents, and so what memory allows,
/// which is why it must not depend on the number of threads.
const CHUNK_SECONDS: f64 = 1e-4;

/// What one run of the beam found.
pub(crate) struct Pass {
    /// The best line that ended, and the most promising one if time ran out.
    pub lines: Vec<Vec<Move>>,
    /// Whether no position was dropped.
    pub exhaustive: bool,
    /// The seconds of work in each layer, for each place in the beam.
    pub effort: Vec<f64>,
}

pub(crate) struct Beam<'a, P: Puzzle> {
    puzzle: &'a P,
    widths: WidthControl,
    layers: Vec<Layer<P::Position>>,
    /// The lowest rank that each layer still takes.
    floors: Vec<i32>,
    /// How each expanded position was reached.
    steps: Vec<Step>,
    cache: ValueCache,
    best: Option<Ending>,
    exhaustive: bool,
    live: LiveCount,
}

impl<'a, P: Puzzle> Beam<'a, P> {
    pub(crate) fn new(puzzle: &'a P, widths: WidthControl) -> Self {
        let layers = (0..puzzle.layers()).map(|_| Layer::default()).collect();
        let floors = vec![i32::MIN; puzzle.layers()];
        Self {
            puzzle,
            widths,
            layers,
            floors,
            steps: Vec::new(),
            cache: ValueCache::default(),
            best: None,
            exhaustive: true,
            live: LiveCount::default(),
        }
    }

    pub(crate) fn run(
        mut self,
        clock: &mut Clock,
        pool: Option<&ThreadPool>,
        report: &dyn Fn(f64),
    ) -> Pass {
        let mut effort = vec![0.0; self.layers.len()];
        let mut unfinished = None;
        for index in 0..self.layers.len() {
            if index > 0 && self.layers[index].is_empty() {
                continue;
            }
            let is_short_of_memory = clock.is_short_of_memory(self.memory(index));
            self.widths.adjust(index, clock, is_short_of_memory);
            let width = self.widths.width(self.puzzle, index);
            let (chosen, cut) = self.choose(index, width);
            self.widths.fill(self.puzzle, index, chosen.len());
            if P::USES_CACHE {
                self.cache.fit(chosen.len());
            }
            let leader = chosen.first().map(|leader| leader.step);
            let work = self.expand(chosen, cut, clock, pool);
            effort[index] = work / width as f64;
            let is_timed = !matches!(clock.budget, Budget::Width(_));
            report(if is_timed {
                (clock.now() / clock.end()).min(1.0)
            } else {
                index as f64 / effort.len() as f64
            });
            if clock.has_run_out() {
                (unfinished, self.exhaustive) = (leader, false);
                break;
            }
        }
        let ends = self.best.map(|best| best.step).into_iter().chain(unfinished);
        Pass {
            lines: ends.map(|last| self.moves_to(last)).collect(),
            exhaustive: self.exhaustive,
            effort,
        }
    }

    /// The positions to expand, and the rank that was just too low if any were dropped.
    fn choose(&mut self, index: usize, width: usize) -> (Vec<Candidate<P::Position>>, Option<i32>) {
        if index == 0 {
            return (
                self.puzzle
                    .roots()
                    .into_iter()
                    .map(|root| Candidate::root(root, &self.live))
                    .collect(),
                None,
            );
        }
        let (chosen, cut) = std::mem::take(&mut self.layers[index]).choose(
            width,
            self.puzzle.pool(),
            self.puzzle.group_penalty(),
        );
        self.exhaustive &= cut.is_none();
        (chosen, cut)
    }

    /// Returns the work that it took.
    fn expand(
        &mut self,
        chosen: Vec<Candidate<P::Position>>,
        cut: Option<i32>,
        clock: &mut Clock,
        pool: Option<&ThreadPool>,
    ) -> f64 {
        let cost = self.puzzle.cost();
        let nodes_in =
            |seconds: f64| (seconds / (cost.seconds_per_child * cost.children as f64)) as usize;
        let (batch, chunk) = (nodes_in(BATCH_SECONDS), nodes_in(CHUNK_SECONDS).clamp(1, 64));
        let mut work = 0.0;
        for (number, batch) in chosen.chunks(batch.max(2)).enumerate() {
            if number > 0 && clock.is_overdue() {
                self.exhaustive = false;
                break;
            }
            let task = |(number, candidates)| {
                let first_step = (self.steps.len() + number * chunk) as u32;
                dispatch(Expansion {
                    puzzle: self.puzzle,
                    candidates,
                    first_step,
                    cut,
                    floors: &self.floors,
                    cache: &self.cache,
                    live: &self.live,
                })
            };
            let results: Vec<_> = match pool.filter(|_| batch.len() > chunk) {
                Some(pool) => pool.install(|| {
                    batch.par_chunks(chunk).with_max_len(1).enumerate().map(task).collect()
                }),
                None => batch.chunks(chunk).enumerate().map(task).collect(),
            };
            self.steps.extend(batch.iter().map(|candidate| candidate.step));
            let ranked: usize = results.into_iter().map(|expanded| self.merge(expanded)).sum();
            let seconds =
                ranked as f64 * cost.seconds_per_child + batch.len() as f64 * cost.seconds_per_node;
            clock.add_work(seconds);
            work += seconds;
        }
        work
    }

    /// Returns the number of children that were ranked.
    fn merge(&mut self, expanded: Expanded<P::Position>) -> usize {
        self.exhaustive &= !expanded.pruned;
        self.best = Ending::better(self.best, expanded.best);
        for (index, candidate) in expanded.candidates {
            let room = self.widths.width(self.puzzle, index) * self.puzzle.pool();
            if let Some(floor) = self.layers[index].add(candidate, room) {
                self.floors[index] = self.floors[index].max(floor);
                self.exhaustive = false;
            }
        }
        expanded.ranked
    }

    fn memory(&self, index: usize) -> usize {
        let waiting: usize = self.layers[index..].iter().map(Layer::bytes).sum();
        waiting
            + self.live.count() * self.puzzle.cost().bytes_per_node
            + self.steps.capacity() * size_of::<Step>()
    }

    fn moves_to(&self, last: Step) -> Vec<Move> {
        let steps =
            std::iter::successors(Some(last), |step| self.steps.get(step.parent as usize).copied());
        let mut moves: Vec<_> = steps
            .filter_map(|step| step.action.to_move(|cell| self.puzzle.position_of(cell)))
            .collect();
        moves.reverse();
        moves
    }
}
