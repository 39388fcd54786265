//! Why a move is good or bad, and clues to a better one.
//!
//! What follows a mistake is only the best line that a search found, so a sentence about it says
//! "found", and never that nothing better was possible.

use model::{Hint, Move, Nudge, Position, Reason, ScoredBlock};

use super::words::count;

/// The best move found and the final score that it leads to, and on a second line the reason.
pub fn hint(action: Move, hint: &Hint) -> String {
    let first_line = format!("Hint: {action} (leads to a final score of {})", hint.plan.score());
    match hint.reason.and_then(in_favor) {
        Some(why) => format!("{first_line}\n{why}"),
        None => first_line,
    }
}

/// Why a mistake is one; `None` if no cause can be named. "It" is the move played, and the better
/// move is not given away.
pub fn cause(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::LeftSingle { piece } => format!(
            "It left a single {} piece, so the board could no longer be cleared.",
            piece.name()
        ),
        Reason::EndedGame { left, advised_left } => format!(
            "It ended the game with {} left; the better move goes on, and leaves {advised_left}.",
            count(left, "piece")
        ),
        Reason::TookEarly { taken, block } => format!(
            "It took {taken} {} pieces early; kept, they can be part of {}.",
            block.piece.name(),
            one_block(block)
        ),
        Reason::BrokeUp { piece, size, largest_part } => format!(
            "It broke up a {} block of {size}, and left at most {largest_part} together.",
            piece.name()
        ),
        Reason::SmallerBlock { block, played_size } => smaller_block(block, played_size),
        Reason::Joins { piece, blocks, size, .. } => format!(
            "The better move joins {blocks} {} blocks into one of {size}, and yours joins none.",
            piece.name()
        ),
        Reason::Builds { piece, size, .. } => {
            format!(
                "The better move makes a {} block of {size}, and yours makes none.",
                piece.name()
            )
        }
        _ => return None,
    })
}

/// The reason for a hint.
fn in_favor(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::Joins { action, piece, blocks, size } => {
            format!("{} joins {blocks} {} blocks into one of {size}.", doing(action), piece.name())
        }
        Reason::Builds { action, piece, size } => {
            format!("{} makes a {} block of {size}.", doing(action), piece.name())
        }
        Reason::Takes { block } => {
            format!("It takes {}, and no larger one follows.", colored_block(block))
        }
        Reason::Saves { block } => {
            format!("It saves {} for {}.", block.piece.name(), one_block(block))
        }
        Reason::Clears => "It leads to an empty board.".into(),
        Reason::Removes { pieces, left } => {
            format!("It starts a line that removes {} and leaves {left}.", count(pieces, "piece"))
        }
        _ => return None,
    })
}

/// A clue to the better move, which does not name it.
pub fn nudge(nudge: Nudge) -> String {
    match nudge {
        Nudge::Swap(piece) => format!("Look for a swap that moves a {} piece.", piece.name()),
        Nudge::Build(piece) => format!("Look for a swap that builds a {} block.", piece.name()),
        Nudge::Remove(piece) => format!("Look at the {} blocks.", piece.name()),
        Nudge::Keep(piece) => format!("Remove a block, but leave {} alone.", piece.name()),
        _ => "Remove a block: there are few to choose from.".into(),
    }
}

fn smaller_block(block: ScoredBlock, played_size: usize) -> String {
    let played = match played_size {
        0 => format!("takes no {}", block.piece.name()),
        size => format!("makes one of {size}"),
    };
    let advised = colored_block(block);
    format!("The better move can lead to {advised}; the best line found after yours {played}.")
}

fn one_block(block: ScoredBlock) -> String {
    format!("one block of {}, worth {}", block.size, block.points)
}

fn colored_block(block: ScoredBlock) -> String {
    format!("a {} block of {}, worth {}", block.piece.name(), block.size, block.points)
}

/// A move as the subject of a sentence.
fn doing(action: Move) -> String {
    match action {
        Move::Match(at) => format!("Removing {}", cell(at)),
        Move::Swap(from, to) => format!("Swapping {} with {}", cell(from), cell(to)),
        _ => format!("Playing {action}"),
    }
}

fn cell(at: Position) -> String {
    let (row, col) = at.as_typed();
    format!("{row} {col}")
}

#[cfg(test)]
mod tests {
    use model::Piece;

    use super::*;

    #[test]
    fn every_reason_and_nudge_is_one_sentence() {
        let piece = Piece::Red;
        let block = ScoredBlock { piece, size: 47, points: 2025 };
        let reasons = [
            Reason::LeftSingle { piece },
            Reason::EndedGame { left: 1, advised_left: 0 },
            Reason::EndedGame { left: 9, advised_left: 1 },
            Reason::TookEarly { taken: 14, block },
            Reason::BrokeUp { piece, size: 9, largest_part: 4 },
            Reason::SmallerBlock { block, played_size: 38 },
            Reason::SmallerBlock { block, played_size: 0 },
            Reason::ScoresMore,
            Reason::Joins { action: "s 3 4 3 2".parse().unwrap(), piece, blocks: 2, size: 9 },
            Reason::Builds { action: "m 3 4".parse().unwrap(), piece, size: 5 },
            Reason::Takes { block },
            Reason::Saves { block },
            Reason::Clears,
            Reason::Removes { pieces: 40, left: 16 },
        ];
        let nudges = [
            Nudge::Swap(piece),
            Nudge::Build(piece),
            Nudge::Remove(piece),
            Nudge::Keep(piece),
            Nudge::AnyBlock,
        ];
        let sentences: Vec<_> = reasons
            .into_iter()
            .flat_map(|reason| [cause(reason), in_favor(reason)])
            .flatten()
            .chain(nudges.map(nudge))
            .collect();
        insta::assert_snapshot!(sentences.join("\n"));
    }
}
