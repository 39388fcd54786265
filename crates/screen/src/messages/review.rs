//! What a review says of a game and of its mistakes.

use std::path::Path;

use model::{Certainty, Conclusion, LargestBlocks, Mistake, Move, Reason, Review};
use records::PlayerName;
use view::fitting::NO_BREAK;
use view::messages::reasons;
use view::messages::words::count;

use super::shell::{name_option, path_argument};

/// Beside the progress bar of a review.
pub const REVIEWING: &str = "Reviewing the game";
/// After a game in line mode, where no key can skip the review.
pub const REVIEWING_UNLESS_QUIT: &str = "Reviewing the game... (Ctrl-C quits)";
/// The same where one can.
pub const REVIEWING_UNLESS_SKIPPED: &str = "Reviewing the game... (any key skips it)";
/// The work on the review at the end of a game has ended without one.
pub const REVIEW_FAILED: &str = "The coach failed, so there is no review.";
/// The same as the error of `review`.
pub const NO_REVIEW: &str = "the coach failed, so there is no review";
/// Its better moves would otherwise be free help with the rest of the game.
pub const COUNTS_AS_HINT: &str = "This game is unfinished, so its review counts as a hint.";

/// What the graph shows.
pub(crate) const GRAPH: &str = "The final score still in reach, move by move";

/// The digits of an estimated score that are worth reading.
const SIGNIFICANT_DIGITS: u32 = 2;

/// Whether a review names the better moves, or leaves them for the player to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// It names them.
    Shown,
    /// It does not.
    Hidden,
}

/// A move that stays on one line when its sentence is wrapped.
pub(crate) fn unbreakable(action: Move) -> String {
    action.to_string().replace(' ', NO_BREAK)
}

/// Such as `Move 12 (m 3 4)`.
pub(crate) fn numbered(mistake: &Mistake) -> String {
    format!("Move {} ({})", mistake.index + 1, unbreakable(mistake.played))
}

/// What a mistake lost. The points and the bonus for an empty board are told apart.
fn loss(mistake: &Mistake) -> String {
    let points = count(mistake.points.abs(), "point");
    let points = match mistake.certainty {
        Certainty::Proved => format!("exactly {points}"),
        Certainty::Estimated => format!("about {points}"),
    };
    let Some(certainty) = mistake.lost_clearing else { return points };
    let clearing = format!("the {} for clearing the board", mistake.cost - mistake.points);
    match (mistake.points, certainty) {
        (1.., Certainty::Proved) => format!("{points}, and {clearing}"),
        (1.., Certainty::Estimated) => format!("{points}, and probably {clearing}"),
        (0, Certainty::Proved) => clearing,
        (0, Certainty::Estimated) => format!("{clearing}, it seems"),
        (_, Certainty::Proved) => format!("{clearing}, but gained {points} otherwise"),
        (_, Certainty::Estimated) => format!("{clearing}, it seems, but gained {points} otherwise"),
    }
}

/// The sentence that names a mistake and its cost.
pub(crate) fn blame(mistake: &Mistake) -> String {
    format!("{} cost {}.", numbered(mistake), loss(mistake))
}

/// The same for a mistake that has been named.
pub(crate) fn cost(mistake: &Mistake) -> String {
    format!("It cost {}.", loss(mistake))
}

/// What the game lacked as a whole.
pub(crate) fn largest_blocks(blocks: LargestBlocks) -> String {
    let LargestBlocks { piece, par_size, played_size } = blocks;
    format!("Par builds a {} block of {par_size}; your largest had {played_size}.", piece.name())
}

/// The costliest move without its better one, or else why no move is blamed.
pub(crate) fn headline(review: &Review) -> String {
    if let Some(mistake) = &review.costliest {
        return format!("{} cost the most: {}.", numbered(mistake), loss(mistake));
    }
    let sentence = match review.conclusion {
        _ if review.in_reach.len() == 1 => "No move was played.",
        Conclusion::Perfect => "No move lost a point, and that is proved.",
        Conclusion::NothingFound | Conclusion::Mistakes => {
            "The coach found nothing better than your moves."
        }
        Conclusion::SmallSteps => "No one move stands out: the points went in small steps.",
        Conclusion::Unjudged => "The board is too large for the coach to tell where points went.",
    };
    sentence.into()
}

/// The better move and the reason, as far as they are to be told; `None` if nothing is.
pub(crate) fn explanation(mistake: &Mistake, answers: Answers) -> Option<String> {
    let reason = reasons::reason(mistake.reason);
    let names_move = matches!(mistake.reason, Reason::Joins { .. } | Reason::Builds { .. });
    match answers {
        Answers::Shown => Some(format!("{reason} Better: {}.", unbreakable(mistake.better))),
        Answers::Hidden if names_move => None,
        Answers::Hidden => Some(reason),
    }
}

/// The score in reach after so many moves of a game that goes on; `None` if it is not known.
pub(crate) fn in_reach(review: &Review, moves: usize) -> Option<String> {
    let score = *review.in_reach.get(moves)?;
    if review.conclusion == Conclusion::Perfect {
        return Some(score.to_string());
    }
    let digits = score.unsigned_abs().max(1).ilog10() + 1;
    let step = 10_i64.pow(digits.saturating_sub(SIGNIFICANT_DIGITS));
    let rounded = (score + step / 2).div_euclid(step) * step;
    // Rounding must not take it above par, or below what the player made of it.
    let highest = *review.in_reach.first()?;
    let lowest = *review.in_reach.last()?;
    Some(format!("about {}", rounded.min(highest).max(lowest)))
}

/// How a command finds a game.
#[derive(Clone, Copy, Debug)]
pub enum WhichGame<'a> {
    /// By its record.
    File(&'a Path),
    /// As the latest of this player, or of the menu's.
    Latest(Option<&'a PlayerName>),
}

fn command(game: WhichGame) -> String {
    match game {
        WhichGame::File(file) => format!("samegame review {}", path_argument(file)),
        WhichGame::Latest(player) => format!("samegame review{}", name_option(player)),
    }
}

/// The command for a review that was skipped.
pub fn review_later(game: WhichGame) -> String {
    format!("Review it later: {}\n", command(game))
}

/// The command that leads on from the end of a game, where the better moves are not told.
pub fn after_game(review: &Review, game: WhichGame) -> String {
    let command = command(game);
    if review.mistakes.is_empty() {
        format!("The full review: {command}\n")
    } else {
        format!("The better moves: {command}  (add --retry to find them yourself)\n")
    }
}

/// The commands that lead on from a full review.
pub fn follow_ups(review: &Review, game: WhichGame) -> String {
    let command = command(game);
    let mut text = format!("Watch the solver's line: {command} --watch\n");
    if !review.mistakes.is_empty() {
        text += &format!("Retry from there: {command} --retry\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_tells_points_from_clearing_and_proof_from_estimate() {
        use Certainty::{Estimated, Proved};
        let words = |points, certainty, lost_clearing: Option<Certainty>| {
            let action = "m 1 1".parse().unwrap();
            let bonus = if lost_clearing.is_some() { 1000 } else { 0 };
            let mut mistake = Mistake::new(0, action, action, points + bonus);
            mistake.points = points;
            mistake.certainty = certainty;
            mistake.lost_clearing = lost_clearing;
            loss(&mistake)
        };
        assert_eq!(words(1, Proved, None), "exactly 1 point");
        assert_eq!(words(300, Estimated, None), "about 300 points");
        assert_eq!(words(0, Proved, Some(Proved)), "the 1000 for clearing the board");
        assert_eq!(
            words(40, Estimated, Some(Estimated)),
            "about 40 points, and probably the 1000 for clearing the board"
        );
        assert_eq!(
            words(-7, Proved, Some(Proved)),
            "the 1000 for clearing the board, but gained exactly 7 points otherwise"
        );
    }

    #[test]
    fn the_score_in_reach_is_rounded_but_stays_between_par_and_the_final_score() {
        let par = model::Plan::new(Vec::new(), 2380);
        let scores = vec![2380, 1249, 87, -131];
        let review = Review::of_game(par, scores, Vec::new(), Conclusion::SmallSteps);
        let words: Vec<_> = (0..5).filter_map(|moves| in_reach(&review, moves)).collect();
        assert_eq!(words, ["about 2380", "about 1200", "about 87", "about -130"]);
    }
}
