//! What each chapter asks of its puzzles. A change here changes the ladder, which is a promise, so
//! new chapters may only be added at the end.

use std::ops::RangeInclusive;

use model::GameType::{self, AutoMatch, Classic, FourPiece, Gravity};
use records::puzzles::Chapter;

use crate::greedy::Greedy;
use crate::ideas::Idea;
use crate::ideas::Idea::*;
use crate::story::Change::{ColumnsClose, Fall, Removal, Swap};

/// A chapter, and how its puzzles are found.
pub(crate) struct Lesson {
    pub chapter: Chapter,
    pub game_type: GameType,
    /// What every line to the goal must do.
    pub ideas: &'static [Idea],
    /// The kinds of greedy play that must miss the goal.
    pub defeats: &'static [Greedy],
    pub batches: &'static [Batch],
}

/// Some puzzles of a chapter that are alike in size and difficulty.
pub(crate) struct Batch {
    pub puzzles: usize,
    pub rows: usize,
    pub cols: usize,
    pub colors: usize,
    pub swaps: u32,
    /// The most moves in a line to the goal.
    pub moves: usize,
    /// The most lines to the goal.
    pub lines: u64,
    /// Random play must reach the goal once in so many games.
    pub odds: RangeInclusive<u32>,
}

/// The ladder, from the bottom. Its first 20 puzzles are the tutorial.
#[rustfmt::skip]
pub(crate) const LESSONS: &[Lesson] = &[
    Lesson {
        chapter: Chapter::PiecesFall,
        game_type: Classic,
        ideas: &[Clear, Join(Fall, 1), Never(ColumnsClose)],
        defeats: &[Greedy::LargestBlock, Greedy::MostPoints],
        batches: &[
            Batch { puzzles: 1, rows: 3, cols: 3, colors: 2, swaps: 0, moves: 2, lines: 1, odds: 2..=3 },
            Batch { puzzles: 1, rows: 3, cols: 3, colors: 2, swaps: 0, moves: 3, lines: 1, odds: 3..=4 },
            Batch { puzzles: 1, rows: 4, cols: 3, colors: 3, swaps: 0, moves: 3, lines: 1, odds: 4..=6 },
        ],
    },
    Lesson {
        chapter: Chapter::ColumnsClose,
        game_type: Classic,
        ideas: &[Clear, Join(ColumnsClose, 1)],
        defeats: &[Greedy::LargestBlock, Greedy::MostPoints],
        batches: &[
            Batch { puzzles: 1, rows: 2, cols: 4, colors: 2, swaps: 0, moves: 2, lines: 1, odds: 2..=3 },
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 3, swaps: 0, moves: 3, lines: 1, odds: 4..=6 },
        ],
    },
    Lesson {
        chapter: Chapter::LastPiece,
        game_type: Classic,
        ideas: &[Clear, AvoidSingle],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 3, swaps: 0, moves: 3, lines: 1, odds: 3..=6 },
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 3, swaps: 0, moves: 4, lines: 2, odds: 4..=9 },
        ],
    },
    Lesson {
        chapter: Chapter::BigBlocks,
        game_type: Classic,
        ideas: &[Clear, SaveColor, OutscoreGreedyClear],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 2, swaps: 0, moves: 3, lines: 2, odds: 2..=6 },
            Batch { puzzles: 2, rows: 4, cols: 4, colors: 3, swaps: 0, moves: 4, lines: 2, odds: 5..=12 },
        ],
    },
    Lesson {
        chapter: Chapter::FirstSwap,
        game_type: FourPiece,
        ideas: &[StartWithoutBlock],
        defeats: &[],
        batches: &[
            Batch { puzzles: 1, rows: 2, cols: 4, colors: 3, swaps: 1, moves: 2, lines: 2, odds: 2..=20 },
            Batch { puzzles: 1, rows: 3, cols: 3, colors: 3, swaps: 1, moves: 3, lines: 2, odds: 12..=20 },
        ],
    },
    Lesson {
        chapter: Chapter::SwapFirst,
        game_type: FourPiece,
        ideas: &[Grow, Join(Swap, 2)],
        defeats: &[Greedy::LargestBlock, Greedy::MostPoints],
        batches: &[
            Batch { puzzles: 1, rows: 2, cols: 5, colors: 3, swaps: 1, moves: 2, lines: 1, odds: 2..=30 },
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 3, swaps: 1, moves: 3, lines: 2, odds: 2..=40 },
        ],
    },
    Lesson {
        chapter: Chapter::EmptyCells,
        game_type: FourPiece,
        ideas: &[First(Removal), IntoGap],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 2, rows: 3, cols: 4, colors: 3, swaps: 1, moves: 3, lines: 1, odds: 2..=1000 },
        ],
    },
    Lesson {
        chapter: Chapter::SwapAndFall,
        game_type: Gravity,
        ideas: &[First(Swap), Cascade(1)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 1, rows: 3, cols: 3, colors: 3, swaps: 1, moves: 3, lines: 1, odds: 2..=40 },
            Batch { puzzles: 1, rows: 4, cols: 3, colors: 3, swaps: 1, moves: 3, lines: 1, odds: 2..=40 },
        ],
    },
    Lesson {
        chapter: Chapter::BlocksGo,
        game_type: AutoMatch,
        ideas: &[StartWithoutBlock, TwoAtOnce, EverySwapRemoves, Clear],
        defeats: &[],
        batches: &[
            Batch { puzzles: 1, rows: 3, cols: 3, colors: 3, swaps: 2, moves: 2, lines: 4, odds: 2..=1000 },
            Batch { puzzles: 1, rows: 3, cols: 4, colors: 3, swaps: 2, moves: 2, lines: 2, odds: 2..=1000 },
        ],
    },
    Lesson {
        chapter: Chapter::FallTogether,
        game_type: Classic,
        ideas: &[Clear, Join(Fall, 2)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 0, moves: 6, lines: 3, odds: 6..=15 },
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 3, swaps: 0, moves: 7, lines: 4, odds: 15..=40 },
        ],
    },
    Lesson {
        chapter: Chapter::Cascade,
        game_type: Gravity,
        ideas: &[Cascade(2)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 3, colors: 3, swaps: 1, moves: 5, lines: 2, odds: 2..=100 },
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 1, moves: 6, lines: 4, odds: 40..=300 },
        ],
    },
    Lesson {
        chapter: Chapter::MakeRoom,
        game_type: FourPiece,
        ideas: &[IntoGap],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 3, cols: 4, colors: 3, swaps: 1, moves: 5, lines: 4, odds: 2..=1000 },
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 1, moves: 5, lines: 4, odds: 2..=2000 },
        ],
    },
    Lesson {
        chapter: Chapter::BothEnds,
        game_type: AutoMatch,
        ideas: &[BothEnds],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 3, cols: 4, colors: 3, swaps: 2, moves: 4, lines: 3, odds: 2..=1000 },
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 4, swaps: 2, moves: 4, lines: 3, odds: 500..=3000 },
        ],
    },
    Lesson {
        chapter: Chapter::CloseAColumn,
        game_type: Classic,
        ideas: &[Clear, Join(ColumnsClose, 2)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 6, colors: 3, swaps: 0, moves: 9, lines: 6, odds: 40..=120 },
            Batch { puzzles: 6, rows: 5, cols: 6, colors: 3, swaps: 0, moves: 10, lines: 8, odds: 120..=500 },
        ],
    },
    Lesson {
        chapter: Chapter::TwoAtOnce,
        game_type: FourPiece,
        ideas: &[TwoAtOnce],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 3, cols: 4, colors: 3, swaps: 2, moves: 6, lines: 8, odds: 200..=1000 },
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 2, moves: 6, lines: 8, odds: 1000..=3000 },
        ],
    },
    Lesson {
        chapter: Chapter::IntoLine,
        game_type: Gravity,
        ideas: &[IntoLine],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 1, moves: 6, lines: 3, odds: 300..=7000 },
            Batch { puzzles: 6, rows: 5, cols: 5, colors: 4, swaps: 1, moves: 7, lines: 4, odds: 7000..=30_000 },
        ],
    },
    Lesson {
        chapter: Chapter::BreakUp,
        game_type: AutoMatch,
        ideas: &[BreakUp],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 3, swaps: 2, moves: 4, lines: 3, odds: 600..=3000 },
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 3, swaps: 2, moves: 4, lines: 3, odds: 2000..=5000 },
        ],
    },
    Lesson {
        chapter: Chapter::NoSinglePiece,
        game_type: Classic,
        ideas: &[Clear, AvoidSingle],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 5, cols: 6, colors: 4, swaps: 0, moves: 14, lines: 12, odds: 500..=3000 },
            Batch { puzzles: 6, rows: 6, cols: 6, colors: 4, swaps: 0, moves: 16, lines: 16, odds: 3000..=20_000 },
        ],
    },
    Lesson {
        chapter: Chapter::RoundTheCorner,
        game_type: FourPiece,
        ideas: &[Corner],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 4, swaps: 2, moves: 7, lines: 8, odds: 1500..=1_000_000_000 },
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 4, swaps: 2, moves: 7, lines: 12, odds: 4000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::Drop,
        game_type: Gravity,
        ideas: &[Drop],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 4, colors: 4, swaps: 2, moves: 7, lines: 6, odds: 30_000..=1_000_000_000 },
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 4, swaps: 2, moves: 7, lines: 8, odds: 100_000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::IntoTheGap,
        game_type: AutoMatch,
        ideas: &[IntoGap],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 4, swaps: 2, moves: 4, lines: 3, odds: 3000..=1_000_000_000 },
            Batch { puzzles: 6, rows: 5, cols: 5, colors: 4, swaps: 2, moves: 4, lines: 3, odds: 5000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::Bridge,
        game_type: FourPiece,
        ideas: &[Join(Swap, 2)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 6, rows: 4, cols: 5, colors: 4, swaps: 2, moves: 7, lines: 12, odds: 20_000..=1_000_000_000 },
            Batch { puzzles: 6, rows: 5, cols: 5, colors: 4, swaps: 2, moves: 8, lines: 24, odds: 100_000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::LastLink,
        game_type: AutoMatch,
        ideas: &[Join(Swap, 2), Prepare],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 9, rows: 4, cols: 5, colors: 4, swaps: 3, moves: 5, lines: 8, odds: 30_000..=1_000_000_000 },
            Batch { puzzles: 3, rows: 5, cols: 5, colors: 4, swaps: 3, moves: 5, lines: 8, odds: 200_000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::Landslide,
        game_type: Gravity,
        ideas: &[Join(Fall, 2), Cascade(1)],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 8, rows: 5, cols: 4, colors: 4, swaps: 2, moves: 8, lines: 8, odds: 200_000..=1_000_000_000 },
            Batch { puzzles: 4, rows: 5, cols: 5, colors: 4, swaps: 2, moves: 9, lines: 12, odds: 500_000..=1_000_000_000 },
        ],
    },
    Lesson {
        chapter: Chapter::SaveAColor,
        game_type: Classic,
        ideas: &[Clear, SaveColor],
        defeats: Greedy::ALL,
        batches: &[
            Batch { puzzles: 8, rows: 6, cols: 6, colors: 4, swaps: 0, moves: 16, lines: 24, odds: 20_000..=1_000_000_000 },
            Batch { puzzles: 4, rows: 6, cols: 7, colors: 4, swaps: 0, moves: 20, lines: 24, odds: 50_000..=1_000_000_000 },
        ],
    },
];
