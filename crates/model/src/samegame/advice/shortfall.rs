//! Where the points of a whole game went.

use std::ops::Range;

use super::line::{Line, Removal};
use super::{Conclusion, LargestBlocks, Review};
use crate::{History, Piece};

/// The largest part of the difference between a game and par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shortfall {
    /// Par's largest block scores that much more than the player's.
    Block(LargestBlocks),
    /// The bonus or the penalty at the end.
    Ending {
        /// The pieces that par leaves.
        par_left: usize,
        /// The pieces that the player left.
        left: usize,
        /// How much more par's ending scores.
        points: i64,
    },
    /// All the other blocks.
    Totals {
        /// What par removes.
        par: Totals,
        /// What the player removed.
        played: Totals,
    },
}

/// What a whole game removes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// The pieces.
    pub pieces: usize,
    /// The blocks that they make.
    pub blocks: usize,
}

/// Some moves in a row over which the score in reach falls steeply, and of which none is blamed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The moves, each given by how many came before it.
    pub moves: Range<usize>,
    /// How far it falls.
    pub cost: i64,
    /// How many pieces these moves took of the colour that par saves for a far larger block.
    pub taken: Option<(usize, Piece)>,
}

/// A move is steep if it loses this many times what the mean move of its game does.
const STEEPNESS: i64 = 2;
/// A stretch is worth a word if it loses one part in this many of all that was lost.
const TELLING_PARTS: i64 = 6;
/// A smaller fall may be no more than the graph's rounding.
const MIN_COST: i64 = 3;

impl Review {
    /// Adds what can be told of the whole game: its largest blocks, its shortfall and its stretches.
    ///
    /// ```
    /// use model::{ClassicSameGame, Conclusion, History, Plan, Review, Shortfall};
    ///
    /// let start = History::new(Box::new(ClassicSameGame::new("R G G R R".parse()?, 0)?));
    /// let played = start.following(&["m 1 4".parse()?, "m 1 2".parse()?]);
    /// let par = Plan::new(vec!["m 1 2".parse()?, "m 1 1".parse()?], 1001);
    /// let review = Review::of_game(par, vec![1001, -1, -1], Vec::new(), Conclusion::SmallSteps);
    /// let ending = Shortfall::Ending { par_left: 0, left: 1, points: 1001 };
    /// assert_eq!(review.explained(&played).shortfall, Some(ending));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn explained(self, history: &History) -> Self {
        let mut review = self.with_largest_blocks(history);
        if !matches!(review.conclusion, Conclusion::Mistakes | Conclusion::SmallSteps) {
            return review;
        }
        let start = history.game_after(0);
        let played = Line::play(&*start, history.moves());
        if played.is_over {
            review.shortfall = Some(shortfall(&Line::play(&*start, review.par.moves()), &played));
        }
        review.stretches = stretches(&review, &played);
        review
    }
}

fn shortfall(par: &Line, played: &Line) -> Shortfall {
    let worth = |line: &Line| line.largest().map_or(0, Removal::worth);
    let in_block = worth(par) - worth(played);
    let in_ending = par.end_points - played.end_points;
    let in_others = par.score - played.score - in_block - in_ending;
    if in_block >= in_ending.max(in_others)
        && let Some(largest) = par.largest()
    {
        let played_size = played.largest().map_or(0, Removal::size);
        Shortfall::Block(LargestBlocks {
            piece: largest.piece,
            par_size: largest.size(),
            played_size,
        })
    } else if in_ending >= in_others {
        Shortfall::Ending {
            par_left: par.pieces_left(),
            left: played.pieces_left(),
            points: in_ending,
        }
    } else {
        let totals =
            |line: &Line| Totals { pieces: line.pieces_removed(), blocks: line.removals.len() };
        Shortfall::Totals { par: totals(par), played: totals(played) }
    }
}

fn stretches(review: &Review, played: &Line) -> Vec<Stretch> {
    let in_reach = &review.in_reach;
    let &[first, .., last] = in_reach.as_slice() else { return Vec::new() };
    let lost = first - last;
    let moves: Vec<_> = (0..in_reach.len() - 1).collect();
    let is_steep = |index: usize| {
        let is_blamed = review.mistakes.iter().any(|mistake| mistake.index == index);
        let fall = in_reach[index] - in_reach[index + 1];
        !is_blamed && fall * moves.len() as i64 >= STEEPNESS * lost
    };
    let mut stretches = Vec::new();
    for run in moves.split(|&index| !is_steep(index)) {
        let Some(&start) = run.first() else { continue };
        let moves = start..start + run.len();
        let cost = in_reach[moves.start] - in_reach[moves.end];
        if cost >= MIN_COST && cost * TELLING_PARTS >= lost {
            let taken =
                review.largest_blocks.and_then(|blocks| taken(played, &moves, blocks.piece));
            stretches.push(Stretch { moves, cost, taken });
        }
    }
    stretches
}

fn taken(played: &Line, moves: &Range<usize>, piece: Piece) -> Option<(usize, Piece)> {
    let removals = played.removals.iter().filter(|removal| moves.contains(&removal.moves_before));
    let pieces = removals.filter(|removal| removal.piece == piece).map(Removal::size).sum();
    (pieces > 0).then_some((pieces, piece))
}
