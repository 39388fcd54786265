//! The review of a game. Its `par` takes the place of the one that the record may have.

use app::session::Session;
use model::memory::{MemoryGame, perfect_turns};
use model::{Certainty, Conclusion, History, Ledger, Lines};
use serde::Serialize;
use view::messages::reasons::cause;

use super::games::{Game, Player};
use super::moves;

#[derive(Serialize)]
pub(crate) struct Review {
    #[serde(flatten)]
    game: Game,
    par: i64,
    stars: Option<u8>,
    par_moves: Vec<String>,
    costliest: Option<Mistake>,
    mistakes: Vec<Mistake>,
    in_reach: Vec<i64>,
    ledger: Option<Vec<LedgerRow>>,
    ending: Option<Ending>,
    largest_blocks: Option<LargestBlocks>,
    conclusion: &'static str,
}

impl Review {
    pub(crate) fn of(session: &Session<History>, review: &model::Review) -> Self {
        let mistakes = || review.mistakes.iter().zip(&review.lines).map(Mistake::of);
        let ledger = review.ledger.as_ref();
        Self {
            game: Game::of(session.recorder.header()),
            par: review.par.score(),
            stars: session.summary().and_then(|summary| summary.stars),
            par_moves: moves(review.par.moves()),
            costliest: mistakes().next(),
            mistakes: mistakes().collect(),
            in_reach: review.in_reach.clone(),
            ledger: ledger.map(|ledger| ledger.rows.iter().map(LedgerRow::of).collect()),
            ending: ledger
                .map(|ledger| Ending { played: ledger.played_ending, par: ledger.par_ending }),
            largest_blocks: ledger.and_then(LargestBlocks::of),
            conclusion: conclusion_name(review.conclusion),
        }
    }
}

#[derive(Serialize)]
struct LedgerRow {
    color: &'static str,
    played: Account,
    par: Account,
}

impl LedgerRow {
    fn of(row: &model::LedgerRow) -> Self {
        let account = |account: &model::Account| Account {
            blocks: account.blocks.clone(),
            left: account.left,
            points: account.points,
        };
        Self { color: row.piece.name(), played: account(&row.played), par: account(&row.par) }
    }
}

#[derive(Serialize)]
struct Account {
    blocks: Vec<usize>,
    left: usize,
    points: i64,
}

#[derive(Serialize)]
struct Ending {
    played: i64,
    par: i64,
}

#[derive(Serialize)]
struct LargestBlocks {
    color: &'static str,
    par: usize,
    played: usize,
}

impl LargestBlocks {
    /// `None` unless par's largest block is at least one and a half times the player's largest.
    fn of(ledger: &Ledger) -> Option<Self> {
        let row = ledger.rows.iter().max_by_key(|row| row.par.blocks.first())?;
        let par = *row.par.blocks.first()?;
        let played = *ledger.rows.iter().filter_map(|row| row.played.blocks.first()).max()?;
        (2 * par >= 3 * played).then_some(Self { color: row.piece.name(), par, played })
    }
}

#[derive(Serialize)]
pub(crate) struct Mistake {
    number: usize,
    played: String,
    better: String,
    cost: i64,
    points: i64,
    certainty: &'static str,
    lost_clearing: Option<&'static str>,
    reason: Option<String>,
    better_line: Vec<String>,
    played_line: Vec<String>,
}

impl Mistake {
    fn of((mistake, lines): (&model::Mistake, &Lines)) -> Self {
        Self {
            number: mistake.index + 1,
            played: mistake.played.to_string(),
            better: mistake.better.to_string(),
            cost: mistake.cost,
            points: mistake.points,
            certainty: certainty_name(mistake.certainty),
            lost_clearing: mistake.lost_clearing.map(certainty_name),
            reason: cause(mistake.reason),
            better_line: moves(lines.better.moves()),
            played_line: moves(lines.played.moves()),
        }
    }
}

fn certainty_name(certainty: Certainty) -> &'static str {
    match certainty {
        Certainty::Proved => "proved",
        Certainty::Estimated => "estimated",
    }
}

fn conclusion_name(conclusion: Conclusion) -> &'static str {
    match conclusion {
        Conclusion::Perfect => "perfect",
        Conclusion::NothingFound => "nothing_found",
        Conclusion::Mistakes => "mistakes",
        Conclusion::SmallSteps => "small_steps",
        Conclusion::Unjudged => "unjudged",
    }
}

#[derive(Serialize)]
pub(crate) struct MemoryReview {
    #[serde(flatten)]
    game: Game,
    par: Option<f64>,
    stars: Option<u8>,
    slips: Option<usize>,
    players: Option<Vec<Player>>,
}

impl MemoryReview {
    pub(crate) fn of(session: &Session<MemoryGame>) -> Self {
        let table = session.game.table();
        let is_solo = table.players().is_none();
        Self {
            game: Game::of(session.recorder.header()),
            par: is_solo.then(|| perfect_turns(table.deck().len(), table.first_card())),
            stars: session.summary().and_then(|summary| summary.stars),
            slips: is_solo.then(|| table.slips()),
            players: Player::all(&table),
        }
    }
}
