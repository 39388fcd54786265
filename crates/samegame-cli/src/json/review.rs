//! The review of a game. Its `par` takes the place of the one that the record may have.

use app::session::Session;
use model::memory::{MemoryGame, perfect_turns};
use model::{Certainty, Conclusion, History, Lines};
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
    largest_blocks: Option<LargestBlocks>,
    conclusion: &'static str,
}

#[derive(Serialize)]
pub(crate) struct LargestBlocks {
    color: &'static str,
    par: usize,
    played: usize,
}

impl Review {
    pub(crate) fn of(session: &Session<History>, review: &model::Review) -> Self {
        let mistakes = || review.mistakes.iter().zip(&review.lines).map(Mistake::of);
        Self {
            game: Game::of(session.recorder.header()),
            par: review.par.score(),
            stars: session.summary().and_then(|summary| summary.stars),
            par_moves: moves(review.par.moves()),
            costliest: mistakes().next(),
            mistakes: mistakes().collect(),
            in_reach: review.in_reach.clone(),
            largest_blocks: review.largest_blocks.map(|blocks| LargestBlocks {
                color: blocks.piece.name(),
                par: blocks.par_size,
                played: blocks.played_size,
            }),
            conclusion: conclusion_name(review.conclusion),
        }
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
