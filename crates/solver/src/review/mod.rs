//! Finds the moves of a game that cost the most.
//!
//! The best score in reach can only fall as a game goes on, and a move costs what it falls by. But
//! searches are noisy, and the largest of many noisy differences is mostly noise. So a review goes
//! in stages, each with fewer moves and deeper searches:
//!
//! 1. `scan` glances at every position.
//! 2. `suspects` narrows down the moves that seem to lose points, leaving out the bonus for an
//!    empty board, which a search finds from one position and misses from the next.
//! 3. `clearing` finds the move that lost that bonus.
//! 4. `verdict` blames those whose `loss` survives a deep search of both sides.
//!
//! Every search is a `query` with a fixed effort, so a `cache` can save time but change nothing.

mod cache;
mod clearing;
mod graph;
mod loss;
mod outlook;
mod position;
mod progress;
mod query;
mod retry;
mod scan;
mod searcher;
mod survey;
mod suspects;
mod verdict;

use model::{Conclusion, History, Review};

pub(crate) use cache::Cache;
pub(crate) use position::{can_be_judged, is_same_position};
pub(crate) use progress::Progress;
pub(crate) use query::{Depth, Query};
pub(crate) use retry::judge_retry;
pub(crate) use searcher::Searcher;
use searcher::Stopped;
use survey::Survey;
use verdict::Verdict;

/// The share of a review's time that has passed, on a default board, when each stage is done.
const PAR_DONE: f64 = 0.08;
const SCAN_DONE: f64 = 0.15;
const SUSPECTS_DONE: f64 = 0.45;
const CLEARING_DONE: f64 = 0.55;

/// The review, and its mistakes with their better lines.
pub(crate) fn review(searcher: &Searcher, history: &History) -> (Review, Vec<Verdict>) {
    searcher.progress.start_stage(PAR_DONE);
    let mut survey = Survey::new(history, searcher);
    let first = scan::first_judged(searcher.game_type, history);
    let judged = find_mistakes(&mut survey, first);
    let is_complete =
        first == 0 && judged.is_ok() && loss::can_tell_small_steps(&*history.game_after(0));
    let verdicts = judged.unwrap_or_default();

    let is_par_in_reach = survey.in_reach(0) == survey.in_reach(survey.last());
    let conclusion = if !verdicts.is_empty() {
        Conclusion::Mistakes
    } else if is_par_in_reach && survey.is_proved(0) {
        Conclusion::Perfect
    } else if is_par_in_reach {
        Conclusion::NothingFound
    } else if is_complete {
        Conclusion::SmallSteps
    } else {
        Conclusion::Unjudged
    };
    let mistakes: Vec<_> = verdicts.iter().map(|verdict| verdict.mistake).collect();
    let in_reach = graph::in_reach(&survey, &mistakes);
    let par = survey.outlook(0).plan;
    searcher.progress.finish();
    (Review::of_game(par, in_reach, mistakes, conclusion), verdicts)
}

/// Judges the moves from `first` on.
fn find_mistakes(survey: &mut Survey, first: usize) -> Result<Vec<Verdict>, Stopped> {
    let progress = &survey.searcher.progress;
    progress.start_stage(SCAN_DONE);
    let moves = scan::scan(survey, first)?;
    progress.start_stage(SUSPECTS_DONE);
    let mut suspects = suspects::narrow_down(survey, &moves)?;
    progress.start_stage(CLEARING_DONE);
    suspects.extend(clearing::suspect(survey, first)?);
    suspects.sort_unstable();
    suspects.dedup();
    progress.start_stage(1.0);
    verdict::judge(survey, &suspects)
}
