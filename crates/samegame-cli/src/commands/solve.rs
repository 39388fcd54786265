//! `samegame solve`.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use model::record::Record;
use signal_hook::consts::SIGINT;
use view::messages::coach::{not_cleared, solved};
use view::messages::setup::this_deal;

use crate::args::SolveArgs;
use crate::environment::Environment;
use crate::{files, json, warnings};

const BAR_STEPS: f64 = 1000.0;

pub(crate) fn run(args: &SolveArgs, env: &Environment) -> Result<()> {
    let stop = Arc::new(AtomicBool::new(false));
    // The first Ctrl-C ends the search, and a second one the program.
    signal_hook::flag::register_conditional_default(SIGINT, stop.clone())?;
    signal_hook::flag::register(SIGINT, stop.clone())?;
    if args.game.args.is_set() {
        return super::solve_set::run(args, &stop);
    }
    let (game_type, solver) = (args.game.game_type, args.solver()?);
    let Record { setup, deal, game: history, .. } =
        args.game.args.deal.record(game_type, &env.ports)?;
    // Without its seed, the line for a random deal would be of no use.
    if let Some(seed) = deal.seed().filter(|_| !args.json && args.game.args.deal.seed.is_random()) {
        warnings::tell(&this_deal(setup.into(), seed));
    }
    let (bar, started) = (progress_bar()?, Instant::now());
    let solution = solver.solve_until(game_type, history.game(), &stop, |done, best| {
        bar.set_message(best.to_string());
        bar.set_position((done * BAR_STEPS) as u64);
    });
    bar.finish_and_clear();
    let (plan, interrupted) = (solution.plan(), stop.load(Ordering::Relaxed));
    let printed = if args.json {
        json::print(&json::solution(setup, deal, &solution))
    } else {
        files::print(plan.moves().iter().map(|action| format!("{action}\n")).collect::<String>())
    };
    warnings::tell(&solved(plan, solution.is_optimal(), interrupted, started.elapsed()));
    if args.clear && solution.pieces_left() > 0 {
        warnings::tell(&not_cleared(solution.pieces_left(), solution.is_optimal()));
    }
    printed
}

fn progress_bar() -> Result<ProgressBar> {
    if !io::stderr().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let style =
        ProgressStyle::with_template("Solving [{wide_bar}] {percent:>3}%  best so far {msg}")?;
    Ok(ProgressBar::new(BAR_STEPS as u64).with_style(style.progress_chars("=> ")))
}
