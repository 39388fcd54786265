//! The candidates of one layer, and the choice among them.

use std::cmp::Reverse;

use super::candidate::{Candidate, Step};

pub(super) struct Layer<T>(Vec<Candidate<T>>);

impl<T> Default for Layer<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Best first, with the copies of one position side by side.
fn order<T>(candidate: &Candidate<T>) -> (Reverse<i32>, u64, Step) {
    (Reverse(candidate.rank), candidate.hash, candidate.step)
}

impl<T> Layer<T> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Candidate<T>>()
    }

    /// Returns the lowest rank that is still worth adding, if it had to drop any to stay near `room`.
    pub(crate) fn add(&mut self, candidate: Candidate<T>, room: usize) -> Option<i32> {
        self.0.push(candidate);
        if self.0.len() < 2 * room + 16 { None } else { self.trim(room) }
    }

    /// Sorts, and keeps the best `room` positions. Returns the best rank that was dropped.
    fn trim(&mut self, room: usize) -> Option<i32> {
        let mut dropped = None;
        // After a sudden narrowing, sorting everything would take far too long.
        if self.0.len() > 4 * room + 16 {
            dropped = Some(self.0.select_nth_unstable_by_key(4 * room, order).1.rank);
            self.0.truncate(4 * room);
        }
        self.0.sort_unstable_by_key(order);
        self.0.dedup_by_key(|candidate| candidate.hash);
        let dropped = self.0.get(room).map(|first| first.rank).or(dropped);
        self.0.truncate(room);
        dropped
    }

    /// The best `width` after the penalty for similar positions, and the rank that was just too low if any were dropped.
    pub(crate) fn choose(
        mut self,
        width: usize,
        pool: usize,
        group_penalty: i32,
    ) -> (Vec<Candidate<T>>, Option<i32>) {
        let dropped = self.trim(width * pool);
        // Plain tables will do: a collision only keeps a duplicate, or penalises the wrong position.
        let slots = (4 * self.0.len()).next_power_of_two();
        let (mut seen, mut groups) = (vec![None; slots], vec![0_u32; slots]);
        let mut ranked = Vec::with_capacity(self.0.len());
        for (index, candidate) in self.0.iter_mut().enumerate() {
            if seen[candidate.hash as usize % slots].replace(candidate.hash) != Some(candidate.hash)
            {
                let group_size = &mut groups[candidate.group as usize % slots];
                *group_size += 1;
                candidate.penalty = group_penalty * sixteenths_of_log2(*group_size) / 16;
                ranked.push((Reverse(candidate.rank - candidate.penalty), index));
            }
        }
        let cut = (ranked.len() > width).then(|| ranked.select_nth_unstable(width).1.0.0);
        let mut is_chosen = vec![false; self.0.len()];
        ranked.iter().take(width).for_each(|&(_, index)| is_chosen[index] = true);
        let mut is_chosen = is_chosen.into_iter();
        self.0.retain(|_| is_chosen.next() == Some(true));
        (self.0, cut.or(dropped))
    }
}

/// Linear between powers of two, and free of the platform's floating point.
fn sixteenths_of_log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((number << 4) >> whole) - 16) as i32
}
