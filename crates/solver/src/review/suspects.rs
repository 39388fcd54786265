//! Narrows the moves of a game down to the few that are worth a deep search: those that seem to
//! lose points, and the one after which the board could no longer be cleared.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use model::{Clearing, GameType, History};

use super::query::Depth;
use super::searcher::Stopped;
use super::survey::Survey;
use super::verdict::can_tell_clearing;
use super::{can_be_judged, commonest_count};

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

/// How many suspects get a brief search, a thorough one, and a deep one.
const BRIEF_SUSPECTS: usize = 14;
const THOROUGH_SUSPECTS: usize = 6;
const FINALISTS: usize = 3;
/// So many more get a brief search because they take from the commonest colour.
const EARLY_TAKES: usize = 3;

/// Those of `moves` that seem to have lost the most points, and the worst whose loss is proved.
pub(super) fn narrow_down(survey: &mut Survey, moves: &[usize]) -> Result<Vec<usize>, Stopped> {
    let mut suspects = moves.to_vec();
    keep_worst(survey, &mut suspects, Depth::Glance, BRIEF_SUSPECTS);
    for at in early_takes(survey, moves) {
        if !suspects.contains(&at) {
            suspects.push(at);
        }
    }
    search_both_sides(survey, &suspects, Depth::Brief)?;
    keep_worst(survey, &mut suspects, Depth::Brief, THOROUGH_SUSPECTS);
    search_both_sides(survey, &suspects, Depth::Thorough)?;
    keep_worst(survey, &mut suspects, Depth::Thorough, FINALISTS);
    suspects.extend(worst_proved(survey, moves));
    Ok(suspects)
}

fn search_both_sides(survey: &mut Survey, moves: &[usize], depth: Depth) -> Result<(), Stopped> {
    let sides: Vec<usize> = moves.iter().flat_map(|&at| [at, at + 1]).collect();
    survey.search(&sides, depth)
}

/// The moves that took the most from the commonest colour, where it pays to save one. A glance
/// often fails to join that colour anyway, and then sees nothing wrong with them.
fn early_takes(survey: &Survey, moves: &[usize]) -> Vec<usize> {
    if !survey.searcher.game_type.rewards_large_blocks() {
        return Vec::new();
    }
    let mut takes = Vec::new();
    for &at in moves {
        let before = commonest_count(&*survey.history.game_after(at));
        let after = commonest_count(&*survey.history.game_after(at + 1));
        // The points of one block of it grow with about the square of its pieces.
        let lost = before * before - after * after;
        if lost > 0 {
            takes.push((Reverse(lost), at));
        }
    }
    takes.sort_unstable();
    takes.into_iter().take(EARLY_TAKES).map(|(_, at)| at).collect()
}

fn worst_proved(survey: &Survey, moves: &[usize]) -> Vec<usize> {
    let lost = |at: usize| survey.in_reach(at) - survey.in_reach(at + 1);
    let mut proved = moves.to_vec();
    proved.retain(|&at| is_solved(survey, at) && lost(at) > 0);
    proved.sort_by_cached_key(|&at| Reverse(lost(at)));
    proved.truncate(FINALISTS);
    proved
}

fn is_solved(survey: &Survey, at: usize) -> bool {
    survey.is_proved(at) && survey.is_proved(at + 1)
}

fn keep_worst(survey: &Survey, suspects: &mut Vec<usize>, depth: Depth, count: usize) {
    suspects.retain(|&at| !is_solved(survey, at) && suspicion(survey, at, depth) > 0);
    suspects.sort_by_cached_key(|&at| Reverse(suspicion(survey, at, depth)));
    suspects.truncate(count);
}

/// The points that the move after position `at` seems to lose. Like is compared with like: a
/// deeper search of one side alone would make any move look bad.
fn suspicion(survey: &Survey, at: usize, depth: Depth) -> i64 {
    match (survey.points(at, depth), survey.points(at + 1, depth)) {
        (Some(before), Some(after)) => before - after,
        _ => 0,
    }
}

/// How often a deep search may move the suspicion on to a later move.
const DEEP_TRIES: usize = 3;

/// The move before which a line clears the board, and after which a deep search finds none.
pub(super) fn lost_clearing(survey: &mut Survey, first: usize) -> Result<Option<usize>, Stopped> {
    if !survey.searcher.game_type.rewards_clearing() {
        return Ok(None);
    }
    let Some(clearable) = survey.last_clearable() else { return Ok(None) };
    bisect(survey, clearable.max(first))?;
    for _ in 0..DEEP_TRIES {
        let Some(at) = survey.last_clearable().filter(|at| (first..survey.last()).contains(at))
        else {
            return Ok(None);
        };
        if survey.first_unclearable() == Some(at + 1) {
            return Ok(Some(at));
        }
        if !can_tell_clearing(&*survey.history.game_after(at)) {
            return Ok(None);
        }
        if survey.search_clearing(at + 1, Depth::Deep)? != Clearing::Possible {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// Looks for later positions than `clearable` that can be cleared too.
fn bisect(survey: &mut Survey, mut clearable: usize) -> Result<(), Stopped> {
    let mut failed = survey.first_unclearable().unwrap_or(survey.last());
    while clearable + 1 < failed {
        let middle = clearable.midpoint(failed);
        match survey.search_clearing(middle, Depth::Thorough)? {
            Clearing::Possible => clearable = middle,
            Clearing::Impossible | Clearing::Unknown => failed = middle,
        }
    }
    Ok(())
}
