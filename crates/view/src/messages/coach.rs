//! Hints and reviews.

use std::path::Path;
use std::time::Duration;

use model::memory::{Table, perfect_turns};
use model::{Mistake, Move, Plan, Review, SameGameState};

use super::contest;
use super::records::path_argument;
use super::words::count;
use crate::fitting::NO_BREAK;

/// Before a review, which can take a while on a large board.
pub const REVIEWING: &str = "Reviewing the game... (Ctrl-C quits)";
/// The same after a game in line mode.
pub const REVIEWING_UNLESS_SKIPPED: &str = "Reviewing the game... (any key skips it)";
/// While a hint is being worked out.
pub const THINKING: &str = "Thinking...";
/// On a clearable deal, once that is proved.
pub const CLEARING_LOST: &str = "The board can no longer be cleared. u takes a move back.";
/// The work on a hint has ended without one.
pub const HINT_FAILED: &str = "The coach failed, so there is no hint.";
/// The same for the review at the end of a game.
pub const REVIEW_FAILED: &str = "The coach failed, so there is no review.";
/// The same as the error of `review`.
pub const NO_REVIEW: &str = "the coach failed, so there is no review";
/// `--retry` has no move to go back to.
pub const NOTHING_TO_RETRY: &str = "the solver found no move to retry";
/// `--watch` or `--retry` was given a memory game.
pub const MEMORY_HAS_NO_LINE: &str = "a memory game has no solver's line to watch or to retry";

/// The game has been taken back to just before a mistake.
pub fn retrying(mistake: Mistake) -> String {
    format!(
        "Move {}: you played {}; {} is {} better.",
        mistake.index + 1,
        mistake.played,
        mistake.better,
        count(mistake.cost, "point")
    )
}

/// The best move found, and the final score that it leads to.
pub fn hint(action: Move, score: i64) -> String {
    format!("Hint: {action} (leads to a final score of {score})")
}

/// The move that cost the most, in one sentence that is ready to wrap.
pub(crate) fn costliest(review: &Review) -> String {
    let Some(mistake) = review.costliest else {
        return "The solver found no move to improve.".into();
    };
    let number = mistake.index + 1;
    let cost = count(mistake.cost, "point");
    let played = unbreakable(mistake.played);
    let better = unbreakable(mistake.better);
    format!("Move {number} ({played}) cost the most: {cost} less than {better}.")
}

/// A move that stays on one line when its sentence is wrapped.
fn unbreakable(action: Move) -> String {
    action.to_string().replace(' ', NO_BREAK)
}

/// Par beside the player's score, and the costliest move.
pub fn review(game: &dyn SameGameState, review: &Review) -> String {
    let so_far = if game.is_game_over() { "" } else { " so far" };
    // This text is not wrapped, so it gets ordinary spaces.
    let costliest = costliest(review).replace(NO_BREAK, " ");
    format!("Your score{so_far}: {}\nPar: {}\n{costliest}", game.score(), review.par.score())
}

/// The commands that lead on from the review of `record`, or to it if it was skipped.
pub fn follow_ups(review: Option<&Review>, record: &Path) -> String {
    let command = format!("samegame review {}", path_argument(record));
    let Some(review) = review else { return format!("Review it later: {command}\n") };
    let mut text = format!("Watch the solver's line: {command} --watch\n");
    if review.costliest.is_some() {
        text += &format!("Retry from there: {command} --retry\n");
    }
    text
}

/// The misses that were no bad luck, in one sentence.
pub(crate) fn slips(table: &Table) -> String {
    match table.slips() {
        0 => "You never missed a partner that you had seen.".into(),
        slips => format!("In {} you missed a partner that you had seen.", count(slips, "turn")),
    }
}

/// The turns of a memory game beside those of perfect memory, or how a contest stands.
pub fn memory_review(table: &Table) -> String {
    if let Some(players) = table.players() {
        return contest::standing(players, table) + "\n";
    }
    let so_far = if table.pairs_left() == 0 { "" } else { " so far" };
    let perfect = perfect_turns(table.deck().len(), table.first_card());
    format!(
        "Your turns{so_far}: {}\nPar: {perfect:.2} (perfect memory, on average)\n{}\n",
        table.turns(),
        slips(table)
    )
}

/// Why a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchEnd {
    /// It proved that no line is better.
    Proved,
    /// The player stopped it.
    Interrupted,
    /// It ended by itself, without a proof.
    Unproved,
}

/// What `solve` found.
pub fn solved(plan: &Plan, end: SearchEnd, time: Duration) -> String {
    let verdict = match end {
        SearchEnd::Proved => "optimal",
        SearchEnd::Interrupted => "the best when interrupted",
        SearchEnd::Unproved => "the best found",
    };
    format!(
        "Score: {} ({verdict}; {}, {:.2} s)",
        plan.score(),
        count(plan.moves().len(), "move"),
        time.as_secs_f64()
    )
}

/// `solve --clear` has no line that empties the board.
pub fn not_cleared(pieces_left: usize, end: SearchEnd) -> String {
    let verdict = match end {
        SearchEnd::Proved => "No line clears the board",
        SearchEnd::Interrupted | SearchEnd::Unproved => "Found no line that clears the board",
    };
    format!("{verdict}; this one leaves {}.", count(pieces_left, "piece"))
}
