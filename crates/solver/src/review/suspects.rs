//! Narrows the moves of a game down to the few that are worth a deep search.

use std::cmp::Reverse;

use super::position::commonest_count;
use super::query::Depth;
use super::searcher::Stopped;
use super::survey::Survey;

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
