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
mod frontier;
mod layer;
mod parents;
mod puzzle;
mod width;
mod workers;

pub(crate) use action::{Action, Child};
pub(crate) use cache::ValueCache;
pub(crate) use children::Children;
pub(crate) use puzzle::{Cost, Puzzle};
pub(crate) use width::WidthControl;

use model::Move;
use rayon::ThreadPool;

use crate::clock::{Budget, Clock, Timing};
use crate::simd::dispatch;
use candidate::{Candidate, Step};
use expand::Expansion;
use frontier::{Chosen, Frontier};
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
    frontier: Frontier<'a, P>,
    /// The next layer, if it was chosen while this one was being expanded.
    next: Option<Chosen<P::Position>>,
    /// How each expanded position was reached.
    steps: Vec<Step>,
    cache: ValueCache,
    live: LiveCount,
}

impl<'a, P: Puzzle> Beam<'a, P> {
    pub(crate) fn new(puzzle: &'a P, widths: WidthControl) -> Self {
        let live = LiveCount::default();
        let candidates =
            puzzle.roots().into_iter().map(|root| Candidate::root(root, &live)).collect();
        let next = Some(Chosen { candidates, cut: None, width: widths.width(puzzle, 0) });
        Self {
            puzzle,
            frontier: Frontier::new(puzzle, widths),
            next,
            steps: Vec::new(),
            cache: ValueCache::default(),
            live,
        }
    }

    pub(crate) fn run(
        mut self,
        clock: &mut Clock,
        helpers: Option<&ThreadPool>,
        report: &dyn Fn(f64),
    ) -> Pass {
        let (mut effort, mut unfinished) = (vec![0.0; self.puzzle.layers()], None);
        self.frontier.widths.adjust(0, clock, false);
        for index in 0..effort.len() {
            let Some(chosen) = self.next.take().or_else(|| self.frontier.choose(index)) else {
                continue;
            };
            self.frontier.widths.fill(self.puzzle, index, chosen.candidates.len());
            if P::USES_CACHE {
                self.cache.fit(chosen.candidates.len());
            }
            effort[index] = self.expand(index, &chosen, clock, helpers) / chosen.width as f64;
            let bytes = self.memory(index);
            clock.record_memory(bytes);
            let is_short_of_memory = clock.is_too_much_memory(bytes);
            self.frontier.widths.adjust(index + 1, clock, is_short_of_memory);
            let is_timed = !matches!(clock.budget, Budget::Width(_));
            report(if is_timed {
                (clock.now() / clock.end()).min(1.0)
            } else {
                index as f64 / effort.len() as f64
            });
            if clock.check() == Timing::Expired {
                (unfinished, self.frontier.exhaustive) =
                    (chosen.candidates.first().map(|leader| leader.step), false);
                break;
            }
        }
        self.frontier.merge();
        let ends = self.frontier.best.map(|best| best.step).into_iter().chain(unfinished);
        Pass {
            lines: ends.map(|last| self.moves_to(last)).collect(),
            exhaustive: self.frontier.exhaustive,
            effort,
        }
    }

    /// Returns the work that it took.
    fn expand(
        &mut self,
        index: usize,
        chosen: &Chosen<P::Position>,
        clock: &mut Clock,
        helpers: Option<&ThreadPool>,
    ) -> f64 {
        let (cost, mut work) = (self.puzzle.cost(), 0.0);
        for (number, batch) in
            chosen.candidates.chunks(cost.nodes_in(BATCH_SECONDS).max(2)).enumerate()
        {
            if number > 0 && clock.check().is_overdue() {
                self.frontier.exhaustive = false;
                break;
            }
            let ranked =
                self.expand_batch(batch, chosen.cut, (number == 0).then_some(index + 1), helpers);
            let seconds =
                ranked as f64 * cost.seconds_per_child + batch.len() as f64 * cost.seconds_per_node;
            clock.add_work(seconds);
            work += seconds;
        }
        work
    }

    /// Returns the number of children that were ranked. Where no move leads to the next layer, this
    /// thread merges the last batch and chooses that layer while the others expand.
    fn expand_batch(
        &mut self,
        batch: &[Candidate<P::Position>],
        cut: Option<i32>,
        next_layer: Option<usize>,
        helpers: Option<&ThreadPool>,
    ) -> usize {
        let chunks: Vec<_> =
            batch.chunks(self.puzzle.cost().nodes_in(CHUNK_SECONDS).clamp(1, 64)).collect();
        let floors = &self.frontier.floors.clone();
        let task = |number: usize| {
            let (candidates, first_step) =
                (chunks[number], (self.steps.len() + number * chunks[0].len()) as u32);
            dispatch(Expansion {
                puzzle: self.puzzle,
                candidates,
                first_step,
                cut,
                floors,
                cache: &self.cache,
                live: &self.live,
            })
        };
        let meanwhile = || match next_layer.filter(|_| P::SKIPS_A_LAYER) {
            Some(layer) => self.next = self.frontier.choose(layer),
            None => self.frontier.merge(),
        };
        self.frontier.unmerged = workers::share(helpers, chunks.len(), task, meanwhile);
        self.steps.extend(batch.iter().map(|candidate| candidate.step));
        let ranked = self.frontier.unmerged.iter().map(|expanded| expanded.ranked).sum();
        if !P::SKIPS_A_LAYER {
            self.frontier.merge();
        }
        ranked
    }

    fn memory(&self, index: usize) -> usize {
        self.frontier.bytes_from(index)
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
