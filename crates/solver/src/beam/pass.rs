//! One run of the beam, from the first layer to the last.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use model::Move;
use rayon::ThreadPool;

use super::Puzzle;
use super::candidate::{Candidate, LiveCount, Step};
use super::expand::{Expansion, ValueCache};
use super::frontier::{Chosen, Frontier};
use super::width::WidthControl;
use crate::clock::{Clock, Timing};
use crate::simd::dispatch;

/// The work between two looks at the clock.
const BATCH_SECONDS: f64 = 0.004;
/// The work that a thread takes at a time. It sets how many parents are stored together, and so
/// what memory allows, which is why it must not depend on the number of threads.
const CHUNK_SECONDS: f64 = 1e-4;
/// The most positions in such a chunk.
const MAX_CHUNK: usize = 64;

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
    /// When it gives up, if it is only to prove an optimum.
    proof_deadline: Option<f64>,
}

impl<'a, P: Puzzle> Beam<'a, P> {
    pub(crate) fn new(puzzle: &'a P, widths: WidthControl) -> Self {
        let live = LiveCount::default();
        let roots = puzzle.roots().into_iter().map(|root| Candidate::root(root, &live)).collect();
        let first = Chosen { candidates: roots, cutoff: None, width: widths.width(puzzle, 0) };
        Self {
            puzzle,
            frontier: Frontier::new(puzzle, widths),
            next: Some(first),
            steps: Vec::new(),
            cache: ValueCache::default(),
            live,
            proof_deadline: None,
        }
    }

    /// A beam that gives up as soon as it has to drop a position, or at `deadline`.
    pub(crate) fn only_to_prove(self, deadline: f64) -> Self {
        Self { proof_deadline: Some(deadline), ..self }
    }

    fn has_given_up(&self, clock: &Clock) -> bool {
        self.proof_deadline.is_some_and(|at| !self.frontier.exhaustive || clock.now() > at)
    }

    /// `report` is told the share of the work that is done, after each layer.
    pub(crate) fn run(
        mut self,
        clock: &mut Clock,
        helpers: Option<&ThreadPool>,
        report: &dyn Fn(f64),
    ) -> Pass {
        let layers = self.puzzle.layers();
        let mut effort = vec![0.0; layers];
        let mut unfinished = None;
        self.frontier.widths.follow_clock(0, clock);
        for (layer, effort) in effort.iter_mut().enumerate() {
            let Some(chosen) = self.next.take().or_else(|| self.frontier.choose(layer)) else {
                continue;
            };
            if self.has_given_up(clock) {
                self.frontier.exhaustive = false;
                break;
            }
            self.frontier.widths.record_filling(self.puzzle, layer, chosen.candidates.len());
            if P::USES_CACHE {
                self.cache.fit(chosen.candidates.len());
            }
            *effort = self.expand(layer, &chosen, clock, helpers) / chosen.width as f64;
            self.adjust_width_after(layer, clock);
            report(share_done(clock, layer, layers));
            if clock.check() == Timing::Expired {
                unfinished = chosen.candidates.first().map(|leader| leader.step);
                self.frontier.exhaustive = false;
                break;
            }
        }
        self.frontier.merge();
        let finished = self.frontier.best.map(|ending| ending.step);
        let last_steps = finished.into_iter().chain(unfinished);
        Pass {
            lines: last_steps.map(|last| self.moves_to(last)).collect(),
            exhaustive: self.frontier.exhaustive,
            effort,
        }
    }

    /// Expands the chosen positions of a layer, and returns the seconds of work that it took.
    fn expand(
        &mut self,
        layer: usize,
        chosen: &Chosen<P::Position>,
        clock: &mut Clock,
        helpers: Option<&ThreadPool>,
    ) -> f64 {
        let cost = self.puzzle.cost();
        let batch_size = cost.nodes_in(BATCH_SECONDS).max(2);
        let mut work = 0.0;
        for (number, batch) in chosen.candidates.chunks(batch_size).enumerate() {
            let is_first = number == 0;
            if !is_first && (clock.check().is_overdue() || self.has_given_up(clock)) {
                self.frontier.exhaustive = false;
                break;
            }
            // Where no move leads to the next layer, all its candidates are already known.
            let layer_to_choose = if is_first && P::SKIPS_A_LAYER { Some(layer + 1) } else { None };
            let ranked = self.expand_batch(batch, chosen, layer_to_choose, helpers);
            let seconds = cost.seconds(batch.len(), ranked);
            clock.add_work(seconds);
            work += seconds;
        }
        work
    }

    /// Returns the number of children that were ranked. While the other threads start on the batch,
    /// this one merges the results of the last, and chooses `layer_to_choose`.
    fn expand_batch(
        &mut self,
        batch: &[Candidate<P::Position>],
        chosen: &Chosen<P::Position>,
        layer_to_choose: Option<usize>,
        helpers: Option<&ThreadPool>,
    ) -> usize {
        let chunk_size = self.puzzle.cost().nodes_in(CHUNK_SECONDS).clamp(1, MAX_CHUNK);
        let chunks: Vec<_> = batch.chunks(chunk_size).collect();
        // The merge raises the floors, and no thread may see that happen part-way.
        let floors = self.frontier.floors.clone();
        let expand_chunk = |number: usize| {
            dispatch(Expansion {
                puzzle: self.puzzle,
                candidates: chunks[number],
                first_step: (self.steps.len() + number * chunk_size) as u32,
                cutoff: chosen.cutoff,
                floors: &floors,
                room: chosen.width * self.puzzle.candidates_per_place(),
                cache: &self.cache,
                live: &self.live,
            })
        };
        let meanwhile = || match layer_to_choose {
            Some(layer) => self.next = self.frontier.choose(layer),
            None => self.frontier.merge(),
        };
        self.frontier.unmerged = share(helpers, chunks.len(), expand_chunk, meanwhile);
        self.steps.extend(batch.iter().map(|candidate| candidate.step));
        let ranked = self.frontier.unmerged.iter().map(|expanded| expanded.ranked).sum();
        if !P::SKIPS_A_LAYER {
            self.frontier.merge();
        }
        ranked
    }

    fn adjust_width_after(&mut self, layer: usize, clock: &mut Clock) {
        let bytes = self.frontier.bytes_from(layer)
            + self.live.count() * self.puzzle.cost().bytes_per_node
            + self.steps.capacity() * size_of::<Step>();
        clock.record_memory(bytes);
        if clock.is_too_much_memory(bytes) {
            self.frontier.widths.lower_limit();
        } else {
            self.frontier.widths.raise_limit();
        }
        self.frontier.widths.follow_clock(layer + 1, clock);
    }

    /// The moves of the line that ends with the step `last`.
    fn moves_to(&self, last: Step) -> Vec<Move> {
        let earlier = |step: &Step| self.steps.get(step.parent as usize).copied();
        let mut moves: Vec<_> = std::iter::successors(Some(last), earlier)
            .flat_map(|step| step.action.moves(|cell| self.puzzle.position_of(cell)).rev())
            .collect();
        moves.reverse();
        moves
    }
}

fn share_done(clock: &Clock, layer: usize, layers: usize) -> f64 {
    if clock.budget.is_fixed_width() { layer as f64 / layers as f64 } else { clock.share_gone() }
}

/// To sleep and be woken takes longer than the last task does, so the calling thread first waits
/// for the others awake.
const YIELDS_BEFORE_SLEEP: usize = 1000;

/// The results of `task` for each number below `count`, in order. The calling thread does `first`
/// before it joins in, so that work which cannot be shared keeps no other thread waiting.
pub(crate) fn share<T: Send>(
    helpers: Option<&ThreadPool>,
    count: usize,
    task: impl Fn(usize) -> T + Sync,
    first: impl FnOnce(),
) -> Vec<T> {
    match helpers {
        Some(helpers) if count > 1 => share_with(helpers, count, task, first),
        _ => {
            first();
            (0..count).map(task).collect()
        }
    }
}

fn share_with<T: Send>(
    helpers: &ThreadPool,
    count: usize,
    task: impl Fn(usize) -> T + Sync,
    first: impl FnOnce(),
) -> Vec<T> {
    let next_number = AtomicUsize::new(0);
    let results = Mutex::new(Vec::with_capacity(count));
    let work = || {
        let mut own = Vec::new();
        loop {
            let number = next_number.fetch_add(1, Ordering::Relaxed);
            if number >= count {
                break;
            }
            own.push((number, task(number)));
        }
        if let Ok(mut results) = results.lock() {
            results.extend(own);
        }
    };
    helpers.in_place_scope(|scope| {
        for _ in 0..helpers.current_num_threads().min(count) {
            scope.spawn(|_| work());
        }
        first();
        work();
        for _ in 0..YIELDS_BEFORE_SLEEP {
            if results.try_lock().is_ok_and(|results| results.len() == count) {
                break;
            }
            std::thread::yield_now();
        }
    });
    let mut results = results.into_inner().unwrap_or_default();
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
