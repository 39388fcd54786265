//! What a controller asks to be drawn.

use std::time::Duration;

use model::memory::{Pair, Table};
use model::{Move, Nudge, Outcome, Piece, Position, Preview, Refusal, Review, SameGameState};
use records::PracticeCount;
use records::learning::{DeckProgress, Question, Reply, Report};
use records::puzzles::{LadderProgress, Puzzle};
use records::record::{Date, Header, TimeZone};
use records::scores::{Calendar, Entry, Par, ScoreTable, Statistics, Streak, Summary, Verdict};
use records::settings::Theme;
use records::spec::Setup;

use strum::{IntoStaticStr, VariantArray};

use crate::{AnimationFrame, Binding, Menu};

/// One frame.
#[derive(Debug)]
pub struct Scene<'a> {
    /// The middle of the screen.
    pub body: Body<'a>,
    /// The game that is played there.
    pub game: Option<&'a Header>,
    /// The line above the buttons.
    pub status: Status<'a>,
    /// What the keys do now. The buttons and the help are drawn from it.
    pub bindings: Vec<Binding>,
    /// While the help lies over the body, how many of its lines are scrolled away.
    pub help: Option<usize>,
    /// The list of actions, while it lies over the body.
    pub action_list: Option<ActionList>,
    /// How the pieces are drawn.
    pub theme: Theme,
    /// The time of the game in view, if it is timed and the clock is shown.
    pub clock: Option<Duration>,
    /// The result, once the game in view is over.
    pub ending: Option<Ending>,
}

/// The actions that would otherwise need a letter key or the mouse.
#[derive(Clone, Debug)]
pub struct ActionList {
    /// Its rows.
    pub bindings: Vec<Binding>,
    /// The one that Enter chooses.
    pub selected: usize,
}

/// The end of a game.
#[derive(Clone, Debug)]
pub struct Ending {
    /// How it went.
    pub summary: Summary,
    /// Its place in the scores.
    pub verdict: Option<Verdict>,
    /// While the review is under way, the percentage of it that is done.
    pub reviewing: Option<u8>,
    /// What the review of a game of SameGame says of it as a whole.
    pub lesson: Option<String>,
    /// The first tries of the others who have played the deal, from the best.
    pub others: Vec<Entry>,
    /// While it is being celebrated, for how long it has been.
    pub celebration: Option<Duration>,
}

impl Ending {
    /// The length of a celebration.
    pub const CELEBRATION: Duration = Duration::from_millis(2000);
}

/// The middle of the screen.
#[derive(Debug)]
pub enum Body<'a> {
    /// The menu.
    Menu(&'a Menu),
    /// A month of daily deals.
    Calendar {
        /// What was played.
        calendar: &'a Calendar,
        /// The selected day.
        date: Date,
        /// The game that the menu has chosen.
        setup: Setup,
    },
    /// One table of high scores.
    Scores {
        /// Every table.
        tables: &'a [ScoreTable],
        /// The player's time zone.
        zone: &'a TimeZone,
        /// The one in view.
        table: usize,
        /// Its selected row.
        row: usize,
    },
    /// The statistics.
    Statistics {
        /// The streak.
        daily: Streak,
        /// Every setup that has been played.
        setups: &'a [Statistics],
        /// Every deck that has been learned from.
        decks: &'a [DeckProgress],
        /// The selected setup.
        row: usize,
    },
    /// The decks that have been learned from.
    Decks {
        /// From the latest.
        decks: &'a [DeckProgress],
        /// The selected one.
        row: usize,
    },
    /// A deck's file, before it is trusted.
    DeckPreview { name: &'a str, preview: &'a decks::Preview, selected: usize },
    /// What a learning game asks before its cards.
    Question(Asking<'a>),
    /// The pairs before or after a learning game.
    Pairs {
        /// Which of the two.
        sheet: &'a Sheet,
        /// How many lines of the list are scrolled away.
        scrolled: usize,
    },
    /// The saved games.
    Games {
        /// From the latest.
        games: &'a [Entry],
        /// For each that several players have finished, who won it.
        winners: &'a [Option<String>],
        /// The player's time zone.
        zone: &'a TimeZone,
        /// The selected one.
        row: usize,
    },
    /// The first tries of other players at one deal.
    Others {
        /// From the best.
        games: &'a [Entry],
        /// The selected one.
        row: usize,
    },
    /// The ladder of puzzles.
    Puzzles {
        /// What is solved.
        progress: &'a LadderProgress,
        /// The selected one; `None` for the row of the player's mistakes.
        selected: Option<&'a Puzzle>,
        mistakes: PracticeCount,
    },
    /// A SameGame board.
    Pieces(Pieces<'a>),
    /// A reviewed game of SameGame.
    Analysis(Box<Analysed<'a>>),
    /// A memory board.
    Cards(Cards),
}

/// A part of the History page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Tab {
    Games,
    Calendar,
    Scores,
    Statistics,
}

impl Body<'_> {
    pub(crate) fn tab(&self) -> Option<Tab> {
        match self {
            Self::Calendar { .. } => Some(Tab::Calendar),
            Self::Scores { .. } => Some(Tab::Scores),
            Self::Statistics { .. } => Some(Tab::Statistics),
            Self::Games { .. } => Some(Tab::Games),
            _ => None,
        }
    }
}

/// The line above the buttons.
#[derive(Clone, Copy, Debug)]
pub enum Status<'a> {
    /// Whatever the body suggests, such as the preview.
    Automatic,
    /// A message, until the next key.
    Message(&'a str),
    /// A command that is being typed.
    Typing(&'a str),
}

/// The part of a board that is in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Viewport {
    /// The cell under the cursor or the pointer.
    pub cursor: Position,
    /// The top left cell in view.
    pub scroll: Position,
    /// Whether to scroll as far as needed to show the cursor.
    pub follow: bool,
}

/// What is shown beside a board and is no part of the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Facts {
    /// The best score of the setup.
    pub best: Option<i64>,
    /// The seed of the deal.
    pub seed: Option<u64>,
    /// The puzzle that the game is a try at.
    pub puzzle: Option<&'static Puzzle>,
    /// Whether it is a learning game, whose turns count for nothing.
    pub is_learning: bool,
    /// In a replay, how far it has come.
    pub progress: Option<ReplayProgress>,
}

/// How far a replay has come.
#[derive(Clone, Copy, Debug)]
pub struct ReplayProgress {
    /// The moves that have been shown.
    pub shown: usize,
    /// The moves of the whole game.
    pub total: usize,
}

impl Facts {
    pub(crate) fn is_replay(&self) -> bool {
        self.progress.is_some()
    }
}

/// What the player is about to do.
#[derive(Clone, Debug, Default)]
pub enum Aim {
    /// Nothing: the game is over.
    #[default]
    Nothing,
    /// Remove the block under the cursor.
    Match(Result<Preview, Refusal>),
    /// Choose the first cell of a swap.
    SwapFrom,
    /// Swap this cell with the one under the cursor.
    SwapTo(Position, Result<Preview, Refusal>),
}

impl Aim {
    /// What the move would do, if it is a whole move that the rules allow.
    pub(crate) fn preview(&self) -> Option<&Preview> {
        match self {
            Self::Match(Ok(preview)) | Self::SwapTo(_, Ok(preview)) => Some(preview),
            _ => None,
        }
    }
}

/// A game of SameGame.
#[derive(Debug)]
pub struct Pieces<'a> {
    /// The game.
    pub game: &'a dyn SameGameState,
    /// The cursor and the scrolling.
    pub viewport: Viewport,
    /// The move that is previewed.
    pub aim: &'a Aim,
    /// Whether the player has yet to touch it.
    pub is_untouched: bool,
    /// The move that a hint named.
    pub hint: Option<Move>,
    /// The clue that was given in place of a hint.
    pub nudge: Option<Nudge>,
    /// The last move, while it is still being shown.
    pub animation: Option<AnimationFrame<'a>>,
    /// What the last move scored.
    pub gained: i64,
    /// Once it is known.
    pub par: Option<Par>,
    /// The rest of the side panel.
    pub facts: Facts,
}

impl Pieces<'_> {
    /// The cell under the cursor; `None` where no move can be aimed, so that no cursor shows.
    pub(crate) fn cursor(&self) -> Option<Position> {
        match self.aim {
            Aim::Nothing => None,
            _ => Some(self.viewport.cursor),
        }
    }
}

/// One position on the analysis board.
#[derive(Debug)]
pub struct Analysed<'a> {
    pub pieces: Pieces<'a>,
    pub review: &'a Review,
    /// How many moves it shares with the game, and how many that has.
    pub progress: ReplayProgress,
    /// Whether no other move has followed those.
    pub is_on_game: bool,
    pub in_reach: Option<String>,
    /// The cells of the move that was played here.
    pub played: &'a [Position],
    pub spoken_of: &'a SpokenOf,
    /// Whether the move that is previewed is the coach's.
    pub shows_advice: bool,
    pub comment: Comment,
    pub line: &'a MoveList,
}

/// The pieces that the coach speaks of.
#[derive(Debug, Default)]
pub struct SpokenOf {
    pub(crate) cells: Vec<Position>,
    /// What they are, for the legend.
    pub(crate) meaning: &'static str,
}

impl SpokenOf {
    pub fn later_block(cells: Vec<Position>) -> Self {
        Self { cells, meaning: "the later block" }
    }

    pub fn left_over(cells: Vec<Position>) -> Self {
        Self { cells, meaning: "left at the end" }
    }
}

/// The line in view on the analysis board. Its places are counted in moves from the start of the game.
#[derive(Debug, Default)]
pub struct MoveList {
    pub start: usize,
    /// The place of the position in view.
    pub next: usize,
    pub end: usize,
    /// Those within [`MoveList::MAX_ROWS`] of the position.
    pub moves: Vec<ListedMove>,
}

impl MoveList {
    pub const MAX_ROWS: usize = 30;
}

#[derive(Debug)]
pub struct ListedMove {
    /// How many moves come before it.
    pub index: usize,
    /// The colour of the block that it names; `None` for a swap.
    pub piece: Option<Piece>,
    pub outcome: Outcome,
    /// The score after it.
    pub score: i64,
}

/// What the coach says of a position.
#[derive(Debug, Default)]
pub struct Comment {
    pub heading: Option<String>,
    pub sentences: Vec<String>,
    /// What the player can do next.
    pub keys: &'static str,
}

/// A game of memory.
#[derive(Debug)]
pub struct Cards {
    /// What the player can see.
    pub table: Box<Table>,
    /// The cursor and the scrolling.
    pub viewport: Viewport,
    /// The card that a hint named.
    pub hint: Option<Position>,
    /// The rest of the side panel.
    pub facts: Facts,
}

impl Cards {
    pub(crate) fn is_over(&self) -> bool {
        self.table.pairs_left() == 0
    }

    pub(crate) fn is_computers_turn(&self) -> bool {
        self.table.players().is_some_and(|players| players.is_computer(players.turn()))
    }

    /// A person's missed cards stay up until they have seen enough of them.
    pub(crate) fn shows_miss_before_computer(&self) -> bool {
        self.is_computers_turn() && self.table.missed().is_some()
    }

    /// The card under the cursor; `None` while no person is to pick, so that no cursor shows.
    pub(crate) fn cursor(&self) -> Option<Position> {
        if self.is_over() || self.is_computers_turn() { None } else { Some(self.viewport.cursor) }
    }
}

/// A list of the pairs of a learning game.
#[derive(Clone, Debug)]
pub enum Sheet {
    /// Before the game, to be learned.
    Study(Vec<Pair>),
    /// After it, with how it went.
    Report(Box<Report>),
}

/// One question of a learning game.
#[derive(Clone, Copy, Debug)]
pub struct Asking<'a> {
    pub question: &'a Question,
    /// The row that Enter chooses, once there is one. That below the choices is for not knowing.
    pub selected: Option<usize>,
    /// What the player has said, while the right answer is being shown.
    pub reply: Option<Reply>,
    /// How many lines are scrolled away.
    pub scrolled: usize,
}
