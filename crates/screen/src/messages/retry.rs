//! What is said while a player tries the mistakes of a game again.

use model::{Attempt, Mistake};
use records::Exercise;
use view::fitting::NO_BREAK;
use view::messages::reasons::reason;

use super::review::blame;

/// `--retry` has no move to go back to.
pub const NOTHING_TO_RETRY: &str = "the solver found no move to retry";
/// On leaving.
pub const PRACTICE: &str = "That was practice: it is not kept, and counts for nothing.";

/// While a new move is being judged.
pub const JUDGING: &str = "The coach is looking at your move...";
/// That work has ended without an answer.
pub const JUDGING_FAILED: &str = "The coach failed to judge your move.";
/// The next mistake was asked for, and there is none.
pub const NO_NEXT_MISTAKE: &str = "There is no other mistake to try.";

/// Such as `Mistake 1 of 3`.
pub(crate) fn title(exercise: &Exercise) -> String {
    format!("Mistake {} of {}", exercise.number, exercise.total)
}

/// What the player is to do.
pub(crate) fn task(mistake: &Mistake) -> String {
    format!("{} Find a better move.", blame(mistake))
}

/// The title and the task.
pub fn introduction(exercise: &Exercise) -> String {
    // A pipe does not wrap it, so it gets ordinary spaces.
    format!("{}. {}", title(exercise), task(&exercise.mistake).replace(NO_BREAK, " "))
}

/// The keys that help with the task.
pub fn how_to_get_help(exercise: &Exercise) -> String {
    let skip = if exercise.has_next() { " t skips to the next mistake." } else { "" };
    format!("h gives a nudge, and h again the move.{skip}")
}

/// How the new move compares, in a few words.
pub(crate) fn grade(attempt: Attempt) -> &'static str {
    match attempt {
        Attempt::CoachsMove => "Yes, that is the coach's move!",
        Attempt::AsGood => "Yes, that is about as good as the coach's move!",
        Attempt::Closer => "That is better, but not as good as the coach's move.",
        Attempt::NoBetter => "That wins back little or nothing.",
        Attempt::Repeated => "That is the move that you played before.",
    }
}

/// The grade. Only a good move is told the answer with it.
pub fn verdict(exercise: &Exercise, attempt: Attempt) -> String {
    let grade = grade(attempt);
    match attempt {
        Attempt::CoachsMove => format!("{grade} {}", why(&exercise.mistake)),
        Attempt::AsGood => format!("{grade} {}", answer(&exercise.mistake)),
        Attempt::Closer | Attempt::NoBetter | Attempt::Repeated => grade.into(),
    }
}

/// The verdict, and what a person can do next.
pub fn verdict_and_keys(exercise: &Exercise, attempt: Attempt) -> String {
    let keys = if !attempt.is_good() {
        "Undo with u to try again."
    } else if exercise.has_next() {
        "t goes to the next mistake."
    } else {
        "No mistake is left to try."
    };
    format!("{} {keys}", verdict(exercise, attempt))
}

/// Below the last board of a game that has ended during a retry in line mode.
pub fn game_over(exercise: &Exercise) -> &'static str {
    if exercise.has_next() {
        "Game over. u takes the move back, t goes to the next mistake, and q quits."
    } else {
        "Game over. u takes the move back, and q quits."
    }
}

/// The better move, and why it is.
pub fn answer(mistake: &Mistake) -> String {
    format!("The coach plays {}. {}", mistake.better, why(mistake))
}

/// A reason may start with "It", so the move that it speaks of is named first.
fn why(mistake: &Mistake) -> String {
    format!("Why not {}? {}", mistake.played, reason(mistake.reason))
}
