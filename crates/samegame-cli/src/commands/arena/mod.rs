//! `samegame arena`.

pub(super) mod played;
mod record_folder;
mod report;

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use arena::report::ArenaTotals;
use arena::{BotProcess, Interrupted, protocol, referee};
use indicatif::ProgressBar;
use model::History;
use records::record::Record;
use solver::{Effort, Solution, Solver};

use super::set_progress;
use crate::args::ArenaArgs;
use crate::ctrl_c;
use crate::deal::set::{Set, SetGame};
use crate::environment::Environment;
use played::Played;
use record_folder::RecordFolder;
use report::Report;

pub(super) fn run(args: &ArenaArgs, env: &Environment) -> Result<()> {
    let set = Set::new(args.game.game_type, &args.game.args.set, &env.ports)?;
    let folder = args.save.as_deref().map(RecordFolder::create).transpose()?;
    let stop = Arc::new(AtomicBool::new(false));
    for signal in ctrl_c::stop_signals() {
        signal_hook::flag::register(signal, stop.clone())?;
    }
    let report = Report::new(args, &set.longest_name);
    let bar = set_progress::bar("Playing", set.count)?;
    let mut totals = ArenaTotals::new(set.count);

    let arena = Arena { args, env, folder, stop: &stop };
    let result = arena.play_all(set, &report, &bar, &mut totals);
    bar.finish_and_clear();
    // The boards that are done have their total, whatever ended the set.
    if totals.bot.done > 0 {
        report.print_total(totals)?;
    }
    result
}

struct Arena<'a> {
    args: &'a ArenaArgs,
    env: &'a Environment,
    folder: Option<RecordFolder>,
    stop: &'a AtomicBool,
}

impl Arena<'_> {
    /// One board at a time, so that the bot has the machine to itself.
    fn play_all(
        &self,
        set: Set,
        report: &Report,
        bar: &ProgressBar,
        totals: &mut ArenaTotals,
    ) -> Result<()> {
        for (number, game) in (1..).zip(set.games) {
            let played = self.play(number, game?)?;
            // The heads wait until here, so that a bot which cannot start gets only the error.
            if number == 1 {
                bar.suspend(|| report.print_heads())?;
            }
            bar.suspend(|| report.print_row(&played))?;
            bar.inc(1);
            totals.add(&played.game);
            if let Some(solution) = &played.solution {
                totals.solver.add(solution.plan().score(), solution.pieces_left());
            }
        }
        Ok(())
    }

    /// `number` is the game's place in the set.
    fn play(&self, number: u64, game: SetGame) -> Result<Played> {
        let SetGame { name, spec, history } = game;

        let started = (self.env.ports.now)();

        let variables = protocol::variables(history.game(), self.args.time);
        let command = &self.args.game.args.command;
        let mut bot = BotProcess::start(command, variables, self.stop)
            .with_context(|| format!("cannot start '{}'", command[0].display()))?;
        let game =
            referee(history, &mut bot, self.args.time).map_err(|Interrupted| interrupted())?;
        let stderr = bot.into_stderr();

        let solution = self.solve(&game.history)?;
        let record = match &self.folder {
            Some(folder) => {
                Some(folder.save(number, &Record::new(spec, started, game.history.clone()))?)
            }
            None => None,
        };
        Ok(Played { name, spec, game, stderr, solution, record })
    }

    /// Our solver's line from the start of `history`, if it was asked for.
    fn solve(&self, history: &History) -> Result<Option<Solution>> {
        let Some(time) = self.args.solver else { return Ok(None) };
        let solver = Solver::new(Effort::Time(time));
        let start = history.game_after(0);
        let solution = solver.solve_until(&*start, self.stop, |_, _| {})?;
        if self.stop.load(Ordering::Relaxed) {
            return Err(interrupted());
        }
        Ok(Some(solution))
    }
}

fn interrupted() -> anyhow::Error {
    io::Error::from(ErrorKind::Interrupted).into()
}
