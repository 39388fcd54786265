//! The chapters and their puzzles, read from `ladder.txt` when the first one is asked for.

use std::sync::LazyLock;

use model::notation::natural;
use model::{Board, GameType, Piece, Size};
use strum::{EnumString, IntoStaticStr};

use crate::spec::SameGameSetup;

static LADDER: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| read_ladder(Puzzle::FILE).expect("the tests read the built-in ladder"));

/// A small board whose best score is proved.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Its place on the ladder, from 1. A number means the same puzzle in every release.
    pub number: usize,
    /// The chapter that it is in.
    pub chapter: Chapter,
    /// The variant and its settings.
    pub setup: SameGameSetup,
    /// The board before the first move.
    pub board: Board,
    /// The best final score that any moves give.
    pub goal: i64,
}

impl Puzzle {
    /// The text that the ladder is read from.
    pub const FILE: &str = include_str!("ladder.txt");

    /// The whole ladder, in order.
    pub fn all() -> &'static [Self] {
        &LADDER
    }

    /// The puzzles of each chapter, in order.
    pub fn by_chapter() -> impl Iterator<Item = &'static [Self]> {
        Self::all().chunk_by(|a, b| a.chapter == b.chapter)
    }

    /// The puzzle with this number.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn numbered(number: usize) -> Result<&'static Self, OffLadder> {
        let index = number.checked_sub(1).ok_or(OffLadder)?;
        Self::all().get(index).ok_or(OffLadder)
    }

    /// Whether any line that empties the board solves it. Scoring has not been taught by then.
    pub fn asks_only_to_clear(&self) -> bool {
        matches!(self.chapter, Chapter::PiecesFall | Chapter::ColumnsClose | Chapter::LastPiece)
    }

    pub fn is_solved_by(&self, score: i64) -> bool {
        // On boards this small, nothing but the bonus gives that many points.
        let needed = if self.asks_only_to_clear() {
            self.setup.game_type.clearing_bonus()
        } else {
            self.goal
        };
        score >= needed
    }

    /// Its place in [`Puzzle::all`].
    pub fn index(&self) -> usize {
        self.number - 1
    }

    /// Its place in [`Puzzle::by_chapter`].
    pub fn place(&self) -> Place {
        let mut place = Place { chapter: 0, within: self.index() };
        for puzzles in Self::by_chapter().take_while(|puzzles| puzzles[0].chapter != self.chapter) {
            place.chapter += 1;
            place.within -= puzzles.len();
        }
        place
    }
}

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

/// Where a puzzle stands among the chapters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The chapters before its own.
    pub chapter: usize,
    /// The puzzles before it in its own.
    pub within: usize,
}

/// No puzzle has the number that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the puzzles are numbered 1 to {}", Puzzle::all().len())]
pub struct OffLadder;

fn read_ladder(text: &str) -> Option<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    let mut chapter = None;
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match line.strip_prefix('[') {
            Some(heading) => chapter = heading.strip_suffix(']')?.parse().ok(),
            None => puzzles.push(read_puzzle(line, chapter?)?),
        }
    }
    Some(puzzles)
}

/// A line such as `12  fourpiece  1  4  RRG/GBR/RGG`: number, game, swaps, goal and board.
fn read_puzzle(line: &str, chapter: Chapter) -> Option<Puzzle> {
    let fields: Vec<_> = line.split_whitespace().collect();
    let [number, game, swaps, goal, rows] = fields[..] else { return None };
    let board = read_board(rows)?;
    let mut setup = SameGameSetup::standard(GameType::from_name(game)?).fitted_to(&board, None);
    if setup.swaps.is_some() {
        setup.swaps = Some(natural(swaps)?);
    }
    Some(Puzzle { number: natural(number)?, chapter, setup, board, goal: goal.parse().ok()? })
}

fn read_board(rows: &str) -> Option<Board> {
    let rows: Vec<_> = rows.split('/').collect();
    let size = Size::new(rows.len(), rows[0].len()).ok()?;
    Some(Board::from_fn(size, |at| Piece::from_letter(rows[at.row].chars().nth(at.col)?)))
}
