use crate::{Move, Piece};

/// A block that a line removes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoredBlock {
    /// Its colour.
    pub piece: Piece,
    /// Its pieces.
    pub size: usize,
    /// What it scores.
    pub points: i64,
}

/// Why a move is good, or better than another, as facts that the rules confirm.
///
/// The reason for a mistake is true of one of the two moves, and false of the other.
///
/// The *advised line* is a hint's plan, or the one that starts with the better move of a mistake.
/// The *played line* starts with the mistake, and goes on as well as a search could. So a fact
/// about its later moves tells only what was found, not what was possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The move played left one piece of a colour, and the advised line empties the board.
    LeftSingle {
        /// The colour.
        piece: Piece,
    },
    /// The move played ended the game. The advised move does not, and its line leaves fewer pieces.
    EndedGame {
        /// The pieces left by the move played.
        left: usize,
        /// The pieces left by the advised line.
        advised_left: usize,
    },
    /// The move played removed pieces that the advised line removes later, in a larger block.
    TookEarly {
        /// How many it removed.
        taken: usize,
        /// The block that holds them all.
        block: ScoredBlock,
    },
    /// The move played broke a removable block apart, and the advised move does not.
    BrokeUp {
        /// Its colour.
        piece: Piece,
        /// Its pieces.
        size: usize,
        /// The largest block that any of them is in afterwards. It is smaller.
        largest_part: usize,
    },
    /// The advised line removes a far larger block of one colour than the played line does.
    SmallerBlock {
        /// The advised line's largest of that colour.
        block: ScoredBlock,
        /// The played line's; 0 if it removes none.
        played_size: usize,
    },
    /// The advised line scores more than the played one, and no cause can be named.
    ScoresMore,
    /// The advised move joins whole blocks, each of two pieces or more, into one.
    Joins {
        /// The move.
        action: Move,
        /// Their colour.
        piece: Piece,
        /// How many they were.
        blocks: usize,
        /// The pieces of the new block.
        size: usize,
    },
    /// The advised move makes a removable block, larger than any that its pieces were in.
    Builds {
        /// The move.
        action: Move,
        /// Its colour.
        piece: Piece,
        /// Its pieces.
        size: usize,
    },
    /// The advised move removes the largest block of its line.
    Takes {
        /// That block.
        block: ScoredBlock,
    },
    /// The advised move leaves alone the colour of its line's largest block, which grows later.
    Saves {
        /// That block.
        block: ScoredBlock,
    },
    /// The advised line empties the board.
    Clears,
    /// What the advised line removes in all.
    Removes {
        /// The pieces.
        pieces: usize,
        /// The pieces that it leaves.
        left: usize,
    },
}
