//! `samegame arena`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use arena::report::{self, ArenaTable, ArenaTotals};
use arena::{BotGame, BotProcess, Host, Interrupted, Stderr, protocol, referee};
use indicatif::ProgressBar;
use model::History;
use records::record::Record;
use records::spec::GameSpec;
use solver::{Effort, Solution, Solver};

use crate::args::ArenaArgs;
use crate::deal::{Set, SetGame};
use crate::environment::Environment;
use crate::{files, json, progress, terminal, uptime, warnings};

pub(super) fn run(args: &ArenaArgs, env: &Environment) -> Result<()> {
    let set = Set::new(args.game.game_type, &args.game.args.set, &env.ports)?;
    let folder = args.save.as_deref().map(RecordFolder::create).transpose()?;
    let stop = Arc::default();
    terminal::stop_on_signals(&stop)?;
    let report = Report::new(args, &set.longest_name);
    let bar = progress::of_boards("Playing", set.count)?;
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
        let (game, stderr) = self.run_bot(history)?;
        let solution = self.solve(&game.history)?;
        let record = match &self.folder {
            Some(folder) => {
                Some(folder.save(number, &Record::new(spec, started, game.history.clone()))?)
            }
            None => None,
        };
        Ok(Played { name, spec, game, stderr, solution, record })
    }

    fn run_bot(&self, history: History) -> Result<(BotGame, Stderr)> {
        let variables = protocol::variables(history.game(), self.args.time);
        let command = &self.args.game.args.command;
        let host = Host { stop: self.stop, clock: uptime::now };
        let mut playing = terminal::playing_bot();
        let mut bot = BotProcess::start(command, variables, host)
            .with_context(|| format!("cannot start '{}'", command[0].display()))?;
        *playing = Some(bot.id());
        drop(playing);

        let game = referee(history, &mut bot, self.args.time);
        *terminal::playing_bot() = None;
        Ok((game.map_err(|Interrupted| interrupted())?, bot.into_stderr()))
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

pub(crate) struct Played {
    pub(crate) name: String,
    pub(crate) spec: GameSpec,
    pub(crate) game: BotGame,
    pub(crate) stderr: Stderr,
    /// Our solver's line, with `--solver`.
    pub(crate) solution: Option<Solution>,
    /// The game's file, with `--save`.
    pub(crate) record: Option<PathBuf>,
}

impl Played {
    pub(crate) fn solver_score(&self) -> Option<i64> {
        Some(self.solution.as_ref()?.plan().score())
    }
}

pub(crate) struct RecordFolder(PathBuf);

impl RecordFolder {
    /// It must be empty, so that it never mixes the games of two runs.
    pub(crate) fn create(path: &Path) -> Result<Self> {
        let name = path.display();
        let cannot_save = || format!("cannot save in {name}");
        fs::create_dir_all(path).with_context(cannot_save)?;
        let is_empty = fs::read_dir(path).with_context(cannot_save)?.next().is_none();
        ensure!(is_empty, "{name} is not empty, and --save never overwrites; name a new folder");
        Ok(Self(path.into()))
    }

    /// Names the file by the game's seed, or else by its `number` in the set.
    pub(crate) fn save(&self, number: u64, record: &Record<History>) -> Result<PathBuf> {
        let path = self.0.join(match record.spec.origin().seed() {
            Some(seed) => format!("seed-{seed}.txt"),
            None => format!("board-{number}.txt"),
        });
        write_new(&path, &record.to_string())
            .with_context(|| format!("cannot save {}", path.display()))?;
        Ok(path)
    }
}

/// The file is there whole or not at all.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(text.as_bytes());
    drop(file);
    if written.is_err() {
        fs::remove_file(path)?;
    }
    written
}

pub(crate) enum Report {
    Table(ArenaTable),
    Json,
}

impl Report {
    pub(crate) fn new(args: &ArenaArgs, longest_name: &str) -> Self {
        if args.json {
            Self::Json
        } else {
            Self::Table(ArenaTable::new(args.game.game_type, longest_name, args.solver.is_some()))
        }
    }

    pub(crate) fn print_heads(&self) -> Result<()> {
        match self {
            Self::Table(table) => files::print(table.heads()),
            Self::Json => Ok(()),
        }
    }

    pub(crate) fn print_row(&self, played: &Played) -> Result<()> {
        let Self::Table(table) = self else {
            return json::print_line(&json::search::BotResult::of(played));
        };
        files::print(table.row(&played.name, &played.game, played.solver_score()))?;
        if let Some(fault) = &played.game.fault {
            for clue in report::clues(fault, &played.stderr) {
                warnings::tell(&clue);
            }
        }
        Ok(())
    }

    pub(crate) fn print_total(&self, totals: ArenaTotals) -> Result<()> {
        let total = ArenaTable::total(totals);
        match self {
            Self::Table(_) => files::print(total),
            // Each line on stdout is a board.
            Self::Json => {
                warnings::tell(total.trim_end());
                Ok(())
            }
        }
    }
}
