//! What the solver and a bot have made of a board.

use model::Board;
use records::spec::GameSpec;
use serde::Serialize;
use solver::Solved;

use super::games::Setup;
use super::{moves, rows, seconds};
use crate::args::Search;
use crate::commands::Played;
use crate::deal::SetGame;

#[derive(Serialize)]
pub(crate) struct Solution {
    #[serde(flatten)]
    deal: Deal,
    effort: Effort,
    score: i64,
    optimal: bool,
    moves: Vec<String>,
}

impl Solution {
    pub(crate) fn of(
        spec: GameSpec,
        start: &Board,
        search: Search,
        solution: &solver::Solution,
    ) -> Self {
        let mut effort =
            Effort { time: None, width: None, threads: search.threads, clear: search.clear };
        match search.effort {
            solver::Effort::Time(time) => effort.time = Some(time.as_secs_f64()),
            solver::Effort::Width(width) => effort.width = Some(width),
            _ => {}
        }
        Self {
            deal: Deal::of(spec, start),
            effort,
            score: solution.plan().score(),
            optimal: solution.is_optimal(),
            moves: moves(solution.plan().moves()),
        }
    }
}

/// All that it takes to check a result.
#[derive(Serialize)]
pub(crate) struct Deal {
    #[serde(flatten)]
    setup: Setup,
    seed: Option<u64>,
    board: Vec<String>,
    version: &'static str,
}

impl Deal {
    fn of(spec: GameSpec, start: &Board) -> Self {
        Self {
            setup: Setup::of(spec.setup()),
            seed: spec.origin().seed(),
            board: rows(start),
            version: env!("CARGO_PKG_VERSION"),
        }
    }
}

/// The options of `solve`.
#[derive(Serialize)]
pub(crate) struct Effort {
    time: Option<f64>,
    width: Option<usize>,
    threads: Option<u32>,
    clear: bool,
}

#[derive(Serialize)]
pub(crate) struct SolvedInSet {
    #[serde(flatten)]
    solution: Solution,
    source: String,
    pieces_left: usize,
    seconds: f64,
}

impl SolvedInSet {
    pub(crate) fn of(solved: &Solved<SetGame>, search: Search) -> Self {
        let SetGame { name, spec, history } = &solved.label;
        Self {
            solution: Solution::of(*spec, &history.game().board(), search, &solved.solution),
            source: name.clone(),
            pieces_left: solved.solution.pieces_left(),
            seconds: seconds(solved.time),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct BotResult {
    #[serde(flatten)]
    deal: Deal,
    source: String,
    score: i64,
    codingame_score: Option<i64>,
    pieces_left: usize,
    moves: Vec<String>,
    seconds: f64,
    fault: Option<Fault>,
    solver: Option<i64>,
    record: Option<String>,
}

impl BotResult {
    pub(crate) fn of(played: &Played) -> Self {
        let game = &played.game;
        let fault = |fault: &arena::Fault| Fault {
            turn: fault.turn,
            cause: fault.cause.name(),
            message: arena::report::fault(fault),
            stderr: played.stderr.end(),
            stderr_start: played.stderr.start(),
        };
        Self {
            deal: Deal::of(played.spec, &game.history.game_after(0).board()),
            source: played.name.clone(),
            score: game.score(),
            codingame_score: game.codingame_score(),
            pieces_left: game.pieces_left(),
            moves: moves(game.history.moves()),
            seconds: seconds(game.time),
            fault: game.fault.as_ref().map(fault),
            solver: played.solver_score(),
            record: played.record.as_ref().map(|path| path.to_string_lossy().into()),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Fault {
    turn: usize,
    cause: &'static str,
    message: String,
    stderr: String,
    stderr_start: String,
}
