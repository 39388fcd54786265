//! `samegame solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use model::record::AnyGame;
use signal_hook::consts::SIGINT;
use view::report;

use crate::args::SolveArgs;
use crate::session::Start;
use crate::warnings;

const BAR_STEPS: f64 = 1000.0;

pub(crate) fn run(args: &SolveArgs) -> Result<()> {
    let stop = Arc::new(AtomicBool::new(false));
    // The first Ctrl-C ends the search, and a second one the program.
    signal_hook::flag::register_conditional_default(SIGINT, stop.clone())?;
    signal_hook::flag::register(SIGINT, stop.clone())?;
    let (game_type, solver) = (args.game.game_type, args.solver()?);
    let Start { setup, deal, game: AnyGame::SameGame(history), .. } =
        args.game.args.start(game_type)?
    else {
        unreachable!("a variant deals a game of SameGame");
    };
    // Without its seed, the line for a random deal would be of no use.
    if let Some(seed) = deal.seed().filter(|_| !args.json && args.game.args.is_random()) {
        warnings::tell(&report::this_deal(setup, seed));
    }
    let (bar, started) = (progress_bar()?, Instant::now());
    let solution = solver.solve_until(game_type, history.game(), &stop, |done, best| {
        bar.set_message(best.to_string());
        bar.set_position((done * BAR_STEPS) as u64);
    });
    bar.finish_and_clear();
    let (plan, interrupted) = (solution.plan(), stop.load(Ordering::Relaxed));
    let printed = crate::print(|output| {
        if !args.json {
            return plan.moves().iter().try_for_each(|action| writeln!(output, "{action}"));
        }
        let mut result = crate::scores::setup_json(setup);
        result["seed"] = deal.seed().into();
        result["score"] = plan.score().into();
        result["optimal"] = solution.is_optimal().into();
        result["moves"] = plan.moves().iter().map(ToString::to_string).collect();
        writeln!(output, "{result:#}")
    });
    warnings::tell(&report::solved(plan, solution.is_optimal(), interrupted, started.elapsed()));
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
