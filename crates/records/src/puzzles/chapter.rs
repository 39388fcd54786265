//! The chapters of the ladder. Each teaches one idea, which the view puts into words.

use strum::{EnumString, IntoStaticStr};

/// Some puzzles in a row, of one variant, whose goals all take the same idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
pub enum Chapter {
    #[strum(serialize = "pieces fall")]
    PiecesFall,
    #[strum(serialize = "columns close")]
    ColumnsClose,
    #[strum(serialize = "the last piece")]
    LastPiece,
    #[strum(serialize = "big blocks")]
    BigBlocks,
    #[strum(serialize = "the first swap")]
    FirstSwap,
    #[strum(serialize = "swap first")]
    SwapFirst,
    #[strum(serialize = "empty cells")]
    EmptyCells,
    #[strum(serialize = "swap and fall")]
    SwapAndFall,
    #[strum(serialize = "blocks go by themselves")]
    BlocksGo,
    #[strum(serialize = "fall together")]
    FallTogether,
    #[strum(serialize = "cascade")]
    Cascade,
    #[strum(serialize = "make room")]
    MakeRoom,
    #[strum(serialize = "both ends")]
    BothEnds,
    #[strum(serialize = "close a column")]
    CloseAColumn,
    #[strum(serialize = "two at once")]
    TwoAtOnce,
    #[strum(serialize = "into line")]
    IntoLine,
    #[strum(serialize = "break it up")]
    BreakUp,
    #[strum(serialize = "no single piece")]
    NoSinglePiece,
    #[strum(serialize = "round the corner")]
    RoundTheCorner,
    #[strum(serialize = "the drop")]
    Drop,
    #[strum(serialize = "into the gap")]
    IntoTheGap,
    #[strum(serialize = "the bridge")]
    Bridge,
    #[strum(serialize = "the last link")]
    LastLink,
    #[strum(serialize = "landslide")]
    Landslide,
    #[strum(serialize = "save a color")]
    SaveAColor,
}

impl Chapter {
    /// Its heading in the ladder's file.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
