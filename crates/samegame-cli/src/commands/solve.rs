//! `samegame solve`.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use app::session::Seed;
use indicatif::{ProgressBar, ProgressStyle};
use model::{Plan, SameGameState};
use screen::messages::coach::{LINE_OF_DEAL, SearchEnd, not_cleared, solved};
use screen::messages::setup::this_deal;
use solver::{Solution, Solver};

use super::solve_set;
use crate::args::SolveArgs;
use crate::environment::Environment;
use crate::{ctrl_c, deal, files, json, warnings};

const BAR_STEPS: f64 = 1000.0;

pub(crate) fn run(args: &SolveArgs, env: &Environment) -> Result<()> {
    let stop = ctrl_c::stop_flag()?;
    if args.game.args.is_set() {
        solve_set::run(args, &stop, env)
    } else {
        solve_one(args, &stop, env)
    }
}

fn solve_one(args: &SolveArgs, stop: &AtomicBool, env: &Environment) -> Result<()> {
    let game_type = args.game.game_type;
    let deal_args = &args.game.args.deal;
    let search = args.search()?;
    let solver = search.solver();
    let record = deal::samegame::start(game_type, deal_args, &env.ports)?;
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
    let bar = progress_bar()?;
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

fn progress_bar() -> Result<ProgressBar> {
    if !io::stderr().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let style =
        ProgressStyle::with_template("Solving [{wide_bar}] {percent:>3}%  best so far {msg}")?;
    Ok(ProgressBar::new(BAR_STEPS as u64).with_style(style.progress_chars("=> ")))
}
