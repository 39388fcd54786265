//! Expands a run of positions, on one thread.

use std::sync::Arc;

use super::brood::{Brood, Census, Note};
use super::{Action, Child, Memo, Puzzle};
use crate::lanes::{Kernel, Lanes};

/// How a position was reached: the place of its parent in the trail, and the move from there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub parent: u32,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub(super) struct Ending {
    score: i32,
    pub step: Step,
}

impl Ending {
    /// The earlier one wins a tie.
    pub(crate) fn better(earlier: Option<Self>, later: Option<Self>) -> Option<Self> {
        later.filter(|later| earlier.is_none_or(|earlier| later.score > earlier.score)).or(earlier)
    }
}

/// A position that waits in a layer. Most are never expanded, so it is kept as a move from its parent.
pub(super) struct Candidate<T> {
    brood: Arc<Brood<T>>,
    /// Its parent's index in the brood.
    parent: u16,
    pub step: Step,
    score: i32,
    /// The score so far plus the value of the position.
    pub rank: i32,
    /// What it lost to better ones of its family.
    pub crowded: i32,
    pub hash: u64,
    pub family: u32,
}

impl<T> Candidate<T> {
    pub(crate) fn root(position: T, census: &Census) -> Self {
        Self {
            brood: Brood::new(vec![(position, 0, 0)], Vec::new(), census),
            parent: 0,
            step: Step { parent: u32::MAX, action: Action::NONE },
            score: 0,
            rank: 0,
            crowded: 0,
            hash: 0,
            family: 0,
        }
    }
}

pub(super) struct Harvest<T> {
    /// Each with its layer.
    pub candidates: Vec<(usize, Candidate<T>)>,
    pub best: Option<Ending>,
    pub ranked: usize,
    /// Whether the puzzle left any move out.
    pub pruned: bool,
}

pub(super) struct Expansion<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub candidates: &'a [Candidate<P::Position>],
    /// The place of the first candidate in the trail.
    pub first_step: u32,
    pub cut: Option<i32>,
    pub floors: &'a [i32],
    pub memo: &'a Memo,
    pub census: &'a Census,
}

impl<P: Puzzle> Kernel for Expansion<'_, P> {
    type Output = Harvest<P::Position>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let mut harvest = Harvest { candidates: Vec::new(), best: None, ranked: 0, pruned: false };
        let mut positions = Vec::with_capacity(self.candidates.len());
        let (mut notes, mut kept) = (Vec::with_capacity(16 * self.candidates.len()), Vec::new());
        for (place, from) in (self.first_step..).zip(self.candidates) {
            let (parent, inherited) = from.brood.get(from.parent);
            let position = match from.step.action {
                Action::NONE => parent.clone(),
                action => self.puzzle.play::<L>(parent, action),
            };
            let first_note = notes.len() as u32;
            let mut children = Children {
                from,
                place,
                cut: self.cut,
                floors: self.floors,
                memo: self.memo,
                inherited,
                notes: &mut notes,
                kept: &mut kept,
                harvest: &mut harvest,
            };
            self.puzzle.expand::<L>(&position, &mut children);
            positions.push((position, first_note, notes.len() as u32));
        }
        let brood = Brood::new(positions, notes, self.census);
        harvest.candidates = kept.into_iter().map(|kept| self.candidate(kept, &brood)).collect();
        harvest
    }
}

impl<P: Puzzle> Expansion<'_, P> {
    /// The child with its layer.
    #[inline(always)]
    fn candidate(
        &self,
        Kept { place, child, hash, family }: Kept,
        brood: &Arc<Brood<P::Position>>,
    ) -> (usize, Candidate<P::Position>) {
        let parent = (place - self.first_step) as u16;
        let score = self.candidates[usize::from(parent)].score + child.points;
        let candidate = Candidate {
            brood: brood.clone(),
            parent,
            step: Step { parent: place, action: child.action },
            score,
            rank: score + child.value,
            crowded: 0,
            hash,
            family,
        };
        (child.layer, candidate)
    }
}

struct Kept {
    /// The place of its parent in the trail.
    place: u32,
    child: Child,
    hash: u64,
    family: u32,
}

/// Collects the children of one position.
pub(crate) struct Children<'a, T> {
    from: &'a Candidate<T>,
    place: u32,
    cut: Option<i32>,
    floors: &'a [i32],
    pub memo: &'a Memo,
    inherited: &'a [Note],
    notes: &'a mut Vec<Note>,
    kept: &'a mut Vec<Kept>,
    harvest: &'a mut Harvest<T>,
}

impl<T> Children<'_, T> {
    /// Whether `child` ranks high enough to be worth [keeping](Children::keep).
    #[inline(always)]
    pub(crate) fn wants(&mut self, child: Child) -> bool {
        self.harvest.ranked += 1;
        self.from.score + child.points + child.value >= self.floors[child.layer]
    }

    /// Equal hashes are one position. Positions of one family are alike, and crowd each other out.
    #[inline(always)]
    pub(crate) fn keep(&mut self, child: Child, hash: u64, family: u32) {
        self.kept.push(Kept { place: self.place, child, hash, family });
    }

    /// The game can end `points` from here, after `action`.
    #[inline(always)]
    pub(crate) fn end(&mut self, action: Action, points: i32) {
        let ending =
            Ending { score: self.from.score + points, step: Step { parent: self.place, action } };
        self.harvest.best = Ending::better(self.harvest.best, Some(ending));
    }

    /// The rank that this position lost to better ones of its family.
    #[inline(always)]
    pub(crate) fn crowded(&self) -> i32 {
        self.from.crowded
    }

    /// Some moves are being left out.
    pub(crate) fn prune(&mut self) {
        self.harvest.pruned = true;
    }

    /// Whether to pass over a move without ranking it, because it ranked too low in the parent.
    /// Most moves are far from the last one, and are about as good as they were. Each time a move
    /// is passed over, it is thought `aging` better, so that it gets another try.
    ///
    /// `id` must grow from one move to the next.
    #[inline(always)]
    pub(crate) fn skips(&mut self, id: u16, margin: i32, aging: i16) -> bool {
        while let [note, rest @ ..] = self.inherited
            && note.id <= id
        {
            self.inherited = rest;
            if note.id == id
                && self
                    .cut
                    .is_some_and(|cut| self.from.rank + i32::from(note.change) < cut + margin)
            {
                self.notes.push(Note { id, change: note.change.saturating_add(aging) });
                return true;
            }
        }
        false
    }

    /// Leaves word of how a move ranked, for [`Children::skips`].
    #[inline(always)]
    pub(crate) fn note(&mut self, id: u16, child: Child) {
        if self.from.step.action != Action::NONE {
            let change = self.from.score + child.points + child.value - self.from.rank;
            self.notes
                .push(Note { id, change: change.clamp(i16::MIN.into(), i16::MAX.into()) as i16 });
        }
    }
}
