//! A glance at each position of a game, or at a bounded number of them in a long one.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use model::{GameType, History};

use super::position::can_be_judged;
use super::query::Depth;
use super::searcher::Stopped;
use super::survey::Survey;

/// A longer game is first looked at in even steps.
const MAX_STEPS: usize = 128;
/// Of those steps, so many are halved at a time, until they are single moves.
const STEPS_HALVED: usize = 8;

/// The first position that is small enough to judge, or else the last.
pub(super) fn first_judged(game_type: GameType, history: &History) -> usize {
    let positions: Vec<usize> = (0..history.moves().len()).collect();
    positions.partition_point(|&at| !can_be_judged(game_type, &*history.game_after(at)))
}

/// Returns the moves, from `first` on, of which both sides have been looked at.
pub(super) fn scan(survey: &mut Survey, first: usize) -> Result<Vec<usize>, Stopped> {
    let last = survey.last();
    if first == last {
        return Ok(Vec::new());
    }
    // A power of two seldom changes as a game grows, so earlier searches stay of use.
    let step = (last - first).div_ceil(MAX_STEPS).next_power_of_two();
    let mut next: Vec<usize> = (first..last).step_by(step).chain([last]).collect();
    let mut scanned = BTreeSet::new();
    for _ in 0..=step.ilog2() {
        survey.search(&next, Depth::Glance)?;
        scanned.extend(next);
        next = middles_of_steepest(survey, &scanned);
    }
    Ok(scanned.iter().copied().filter(|at| scanned.contains(&(at + 1))).collect())
}

fn middles_of_steepest(survey: &Survey, scanned: &BTreeSet<usize>) -> Vec<usize> {
    let pairs = scanned.iter().copied().zip(scanned.iter().copied().skip(1));
    let mut steps: Vec<_> = pairs.filter(|&(from, to)| to > from + 1).collect();
    steps.sort_by_cached_key(|&(from, to)| Reverse(survey.in_reach(from) - survey.in_reach(to)));
    steps.iter().take(STEPS_HALVED).map(|&(from, to)| from.midpoint(to)).collect()
}
