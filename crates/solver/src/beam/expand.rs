//! Expands a run of positions, on one thread.

use std::sync::Arc;

use super::action::Action;
use super::cache::ValueCache;
use super::candidate::{Candidate, Expanded, Step};
use super::children::{Children, Kept};
use super::parents::{LiveCount, Parent, Parents};
use super::puzzle::Puzzle;
use crate::simd::{Kernel, Lanes};

/// About as many as a position has.
const USUAL_MOVES: usize = 16;

pub(super) struct Expansion<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub candidates: &'a [Candidate<P::Position>],
    /// The place of the first candidate in the beam's list of steps.
    pub first_step: u32,
    pub cutoff: Option<i32>,
    pub floors: &'a [i32],
    pub cache: &'a ValueCache,
    pub live: &'a LiveCount,
}

impl<P: Puzzle> Kernel for Expansion<'_, P> {
    type Output = Expanded<P::Position>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut expanded =
            Expanded { candidates: Vec::new(), best: None, ranked: 0, pruned: false };
        let mut positions = Vec::with_capacity(self.candidates.len());
        let mut changes = Vec::with_capacity(USUAL_MOVES * self.candidates.len());
        let mut kept = Vec::new();
        for (place, from) in (self.first_step..).zip(self.candidates) {
            let (parent, inherited) = from.parents.get(from.parent);
            let position = match from.step.action {
                Action::NONE => parent.clone(),
                action => self.puzzle.play::<L>(parent, action),
            };
            let first_change = changes.len() as u32;
            let mut children = Children {
                from,
                place,
                cutoff: self.cutoff,
                floors: self.floors,
                cache: self.cache,
                inherited,
                changes: &mut changes,
                kept: &mut kept,
                expanded: &mut expanded,
            };
            self.puzzle.expand::<L>(&position, &mut children);
            positions.push(Parent { position, changes: first_change..changes.len() as u32 });
        }
        let parents = Parents::new(positions, changes, self.live);
        expanded.candidates = kept.into_iter().map(|kept| self.candidate(kept, &parents)).collect();
        expanded
    }
}

impl<P: Puzzle> Expansion<'_, P> {
    /// The child with its layer.
    #[inline(always)]
    fn candidate(
        &self,
        Kept { place, child, hash, group }: Kept,
        parents: &Arc<Parents<P::Position>>,
    ) -> (usize, Candidate<P::Position>) {
        let parent = (place - self.first_step) as u16;
        let score = self.candidates[usize::from(parent)].score + child.points;
        let candidate = Candidate {
            parents: parents.clone(),
            parent,
            step: Step { parent: place, action: child.action },
            score,
            rank: score + child.value,
            penalty: 0,
            hash,
            group,
        };
        (child.layer, candidate)
    }
}
