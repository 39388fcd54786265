//! The chapters of the ladder. Each teaches one idea, which the view puts into words.

macro_rules! chapters {
    ($($chapter:ident = $name:literal,)*) => {
        /// Some puzzles in a row, of one variant, whose goals all take the same idea.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Chapter {
            $(#[doc = concat!("`[", $name, "]` in the ladder's file.")] $chapter,)*
        }

        impl Chapter {
            /// Its heading in the ladder's file.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$chapter => $name,)*
                }
            }

            pub(crate) fn from_name(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$chapter),)*
                    _ => None,
                }
            }
        }
    };
}

chapters! {
    PiecesFall = "pieces fall",
    ColumnsClose = "columns close",
    LastPiece = "the last piece",
    BigBlocks = "big blocks",
    FirstSwap = "the first swap",
    SwapFirst = "swap first",
    EmptyCells = "empty cells",
    SwapAndFall = "swap and fall",
    BlocksGo = "blocks go by themselves",

    FallTogether = "fall together",
    Cascade = "cascade",
    MakeRoom = "make room",
    BothEnds = "both ends",

    CloseAColumn = "close a column",
    TwoAtOnce = "two at once",
    IntoLine = "into line",
    BreakUp = "break it up",

    NoSinglePiece = "no single piece",
    RoundTheCorner = "round the corner",
    Drop = "the drop",
    IntoTheGap = "into the gap",

    Bridge = "the bridge",
    LastLink = "the last link",
    Landslide = "landslide",
    SaveAColor = "save a color",
}
