//! Narrows the moves of a game down to the few that are worth a deep search.

use std::cmp::Reverse;

use super::query::Depth;
use super::searcher::Stopped;
use super::survey::Survey;

/// A number of suspects, and how hard both sides of each are searched.
struct Round {
    suspects: usize,
    depth: Depth,
}

const ROUNDS: [Round; 2] =
    [Round { suspects: 16, depth: Depth::Brief }, Round { suspects: 6, depth: Depth::Thorough }];
const FINALISTS: usize = 3;

/// Those of `moves` that seem to have lost the most points, and the worst whose loss is proved.
pub(super) fn narrow_down(survey: &mut Survey, moves: &[usize]) -> Result<Vec<usize>, Stopped> {
    let mut suspects = moves.to_vec();
    let mut depth = Depth::Glance;
    for round in ROUNDS {
        keep_worst(survey, &mut suspects, depth, round.suspects);
        let sides: Vec<usize> = suspects.iter().flat_map(|&at| [at, at + 1]).collect();
        survey.search(&sides, round.depth)?;
        depth = round.depth;
    }
    keep_worst(survey, &mut suspects, depth, FINALISTS);
    suspects.extend(worst_proved(survey, moves));
    Ok(suspects)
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
