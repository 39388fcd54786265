//! `samegame solve` with `--boards` or `--seeds`.

use std::io::{self, ErrorKind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use anyhow::Result;
use arena::set::{SetRow, SetTable, SetTotals};
use screen::messages::coach::boards_not_cleared;
use solver::{Solved, Solver};

use super::set_progress;
use crate::args::{Search, SolveArgs};
use crate::deal::set::{Set, SetGame};
use crate::environment::Environment;
use crate::{files, json, warnings};

pub(super) fn run(args: &SolveArgs, stop: &AtomicBool, env: &Environment) -> Result<()> {
    let search = args.search()?;
    let solver = search.solver();
    let set = Set::new(args.game.game_type, &args.game.args, &env.ports)?;
    let report = if args.json {
        Report::Json(search)
    } else {
        Report::Table(SetTable::new(&set.longest_name))
    };
    report.print_heads()?;
    let bar = set_progress::bar("Solving", set.count)?;

    // A file may have changed since it was checked. The set then ends before it.
    let read_error = OnceLock::new();
    let games = set.games.map_while(|game| match game {
        Ok(game) => {
            let start = game.history.game_after(0);
            Some((game, start))
        }
        Err(error) => {
            read_error.get_or_init(|| error);
            None
        }
    });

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
