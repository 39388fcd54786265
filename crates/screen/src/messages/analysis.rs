//! What the analysis board says. It points at moves, and spells none.

use model::{Mistake, Review};
use records::PracticeCount;
use view::messages::reasons::cause;
use view::messages::words::count;

use super::review::{self, lesson};

pub const ANSWER_IS_MARKED: &str = "The better move is marked, and Enter plays it.";
pub const HINT_IS_MARKED: &str = "The coach's move is marked, and Enter plays it.";
pub const COACHS_LINE: &str = "The best line found";
pub const OWN_LINE: &str = "Your own line";

pub const TO_FIRST_MISTAKE: &str =
    "t goes to where points went. Play any move anywhere, or w watches the best line.";
pub const TO_EXPLORE: &str = "Play any move, or press w to watch the best line from here.";
// The key for help depends on a setting, so only its button names it.
pub const TO_FIND: &str = "Find a better move and play it, or ask for a nudge. w shows the line.";
pub const AFTER_NUDGE: &str =
    "Find a better move and play it. A hint gives it away, and w shows the line.";
pub const TO_STEP: &str =
    "The keys , and . or a click step through the line. g goes back to your game.";
pub const TO_RETURN: &str = "Play on, or press w for the best line. g goes back to your game.";

pub fn heading(mistake: &Mistake, review: &Review) -> &'static str {
    if review.costliest == Some(*mistake) { "The costliest mistake" } else { "A mistake" }
}

/// The cause of a mistake that the move in view has put right.
pub fn why_not(mistake: &Mistake) -> Option<String> {
    Some(format!("Why not your old move? {}", cause(mistake.reason)?))
}

/// The lesson, and what each mistake lost, in the order of the game.
pub fn overview(review: &Review) -> Vec<String> {
    let mut mistakes = review.mistakes.clone();
    mistakes.sort_by_key(|mistake| mistake.index);
    let loss = |mistake: Mistake| {
        format!("Move {} lost {}", mistake.index + 1, review::brief_loss(&mistake))
    };
    [lesson(review)].into_iter().chain(mistakes.into_iter().map(loss)).collect()
}

/// How many mistakes are waiting to be tried again.
pub fn waiting(mistakes: PracticeCount) -> String {
    match (mistakes.today, mistakes.later) {
        (0, 0) => {
            "No mistake is waiting. Those with few good answers come here after a review.".into()
        }
        (0, later) => {
            format!("No mistake is left for today, and {later} will come on a later day.")
        }
        (today, _) => format!("{} from your own games to put right.", count(today, "mistake")),
    }
}
