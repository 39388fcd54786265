//! Finds the move after which the board could no longer be cleared.

use model::Clearing;

use super::loss::can_tell_clearing;
use super::query::Depth;
use super::searcher::Stopped;
use super::survey::Survey;

/// How often a deep search may move the suspicion on to a later move.
const DEEP_TRIES: usize = 3;

/// The move before which a line clears the board, and after which a deep search finds none.
pub(super) fn suspect(survey: &mut Survey, first: usize) -> Result<Option<usize>, Stopped> {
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
