//! `samegame solve`, for one board or for a set.

use std::io::{self, ErrorKind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use app::session::Seed;
use arena::set::{SetRow, SetTable, SetTotals};
use model::{Plan, SameGameModel, SameGameState};
use scene::messages::coach::{LINE_OF_DEAL, SearchEnd, boards_not_cleared, not_cleared, solved};
use scene::messages::setup::this_deal;
use solver::{Solution, Solved, Solver};

use crate::args::{Search, SolveArgs};
use crate::deal::{Set, SetGame};
use crate::environment::Environment;
use crate::{ctrl_c, deal, files, json, progress, warnings};

const BAR_STEPS: f64 = 1000.0;

pub(crate) fn run(args: &SolveArgs, env: &Environment) -> Result<()> {
    let stop = ctrl_c::stop_flag()?;
    if args.game.args.is_set() { solve_set(args, &stop, env) } else { solve_one(args, &stop, env) }
}

fn solve_one(args: &SolveArgs, stop: &AtomicBool, env: &Environment) -> Result<()> {
    let game_type = args.game.game_type;
    let deal_args = &args.game.args.deal;
    let search = args.search()?;
    let solver = search.solver();
    let record = deal::samegame(game_type, deal_args, &env.ports)?;
    // Without its seed, the line for a random deal would be of no use.
    if let Some(seed) = record.spec.origin().seed()
        && deal_args.seed.choice() == Seed::Random
        && !args.json
    {
        warnings::tell(&this_deal(record.spec.setup(), seed));
    }

    let started = Instant::now();
    let found = search_with_bar(solver, record.game.game(), stop)?;
    let was_interrupted = stop.load(Ordering::Relaxed);
    let line_of_deal = solver.line_of_deal(&found, &record.game, || record.spec.clearing_moves());
    let solution = line_of_deal.as_ref().unwrap_or(&found);

    // The score is told even if whoever reads the moves has gone.
    let printed = if args.json {
        json::print(&json::search::Solution::of(
            record.spec,
            &record.game.game().board(),
            search,
            solution,
        ))
    } else {
        files::print(move_lines(solution.plan()))
    };
    let end = if solution.is_optimal() {
        SearchEnd::Proved
    } else if was_interrupted {
        SearchEnd::Interrupted
    } else {
        SearchEnd::Unproved
    };
    warnings::tell(&solved(solution.plan(), end, started.elapsed()));
    if line_of_deal.is_some() {
        warnings::tell(LINE_OF_DEAL);
    } else if search.clear && solution.pieces_left() > 0 {
        warnings::tell(&not_cleared(solution.pieces_left(), end));
    }
    printed
}

fn search_with_bar(
    solver: Solver,
    game: &dyn SameGameState,
    stop: &AtomicBool,
) -> Result<Solution> {
    let bar =
        progress::bar(BAR_STEPS as u64, "Solving [{wide_bar}] {percent:>3}%  best so far {msg}")?;
    let solution = solver.solve_until(game, stop, |done, best| {
        bar.set_message(best.to_string());
        bar.set_position((done * BAR_STEPS) as u64);
    });
    bar.finish_and_clear();
    Ok(solution?)
}

fn move_lines(plan: &Plan) -> String {
    plan.moves().iter().map(|action| format!("{action}\n")).collect()
}

pub(super) fn solve_set(args: &SolveArgs, stop: &AtomicBool, env: &Environment) -> Result<()> {
    let search = args.search()?;
    let solver = search.solver();
    let set = Set::new(args.game.game_type, &args.game.args, &env.ports)?;
    let report = if args.json {
        Report::Json(search)
    } else {
        Report::Table(SetTable::new(&set.longest_name))
    };
    report.print_heads()?;
    let bar = progress::of_boards("Solving", set.count)?;

    // A file may have changed since it was checked. The set then ends before it.
    let read_error = OnceLock::new();
    let games = set.games.map_while(|game| with_start(game, &read_error));

    let mut totals = SetTotals::new(set.count);
    let mut not_cleared = Vec::new();
    let mut printed = Ok(());
    solver.solve_set(args.game.game_type, games, stop, |solved| {
        let solved = or_line_of_deal(solved, solver);
        totals.add(solved.solution.plan().score(), solved.solution.pieces_left());
        if search.clear && solved.solution.pieces_left() > 0 {
            not_cleared.push(solved.label.name.clone());
        }
        if printed.is_ok() {
            printed = bar.suspend(|| report.print_row(&solved));
        }
        if printed.is_err() {
            stop.store(true, Ordering::Relaxed);
        }
        bar.inc(1);
    });
    bar.finish_and_clear();
    printed?;

    report.print_total(totals)?;
    if !not_cleared.is_empty() {
        warnings::tell(&boards_not_cleared(&not_cleared));
    }
    match read_error.into_inner() {
        Some(error) => Err(error),
        None if totals.is_complete() => Ok(()),
        None => Err(io::Error::from(ErrorKind::Interrupted).into()),
    }
}

/// A game and its first position. If it could not be read, `first_error` keeps the cause.
fn with_start(
    game: Result<SetGame>,
    first_error: &OnceLock<anyhow::Error>,
) -> Option<(SetGame, Box<dyn SameGameModel>)> {
    match game {
        Ok(game) => {
            let start = game.history.game_after(0);
            Some((game, start))
        }
        Err(error) => {
            first_error.get_or_init(|| error);
            None
        }
    }
}

/// With `--clear`, a clearable deal that the search has not cleared takes its own line.
fn or_line_of_deal(mut solved: Solved<SetGame>, solver: Solver) -> Solved<SetGame> {
    let started = Instant::now();
    let game = &solved.label;
    if let Some(line) =
        solver.line_of_deal(&solved.solution, &game.history, || game.spec.clearing_moves())
    {
        solved.solution = line;
        solved.time += started.elapsed();
    }
    solved
}

/// The form in which the results are printed.
enum Report {
    Table(SetTable),
    Json(Search),
}

impl Report {
    fn print_heads(&self) -> Result<()> {
        match self {
            Self::Table(table) => files::print(table.heads()),
            Self::Json(_) => Ok(()),
        }
    }

    fn print_row(&self, solved: &Solved<SetGame>) -> Result<()> {
        match self {
            Self::Table(table) => files::print(table.row(&to_row(solved))),
            Self::Json(search) => json::print_line(&json::search::SolvedInSet::of(solved, *search)),
        }
    }

    fn print_total(&self, totals: SetTotals) -> Result<()> {
        let total = SetTable::total(totals);
        match self {
            Self::Table(_) => files::print(total),
            // Each line on stdout is a board.
            Self::Json(_) => {
                warnings::tell(total.trim_end());
                Ok(())
            }
        }
    }
}

fn to_row(solved: &Solved<SetGame>) -> SetRow<'_> {
    SetRow {
        name: &solved.label.name,
        score: solved.solution.plan().score(),
        pieces_left: solved.solution.pieces_left(),
        is_optimal: solved.solution.is_optimal(),
        time: solved.time,
    }
}
