//! `samegame solve` with `--boards` or `--seeds`.

use std::io::{self, ErrorKind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use model::record::{Deal, SameGameSetup};
use model::{History, SameGameModel};
use solver::Solved;
use view::text::SetTable;

use crate::args::{SetArgs, SolveArgs, UsageError};
use crate::boards::{self, Source};
use crate::{files, json, warnings};

/// What a row says of its board.
struct Label {
    source: String,
    setup: SameGameSetup,
    deal: Deal,
}

type Games<'a> = Box<dyn Iterator<Item = Result<(Label, History)>> + Send + 'a>;

/// The boards, how many there are, and the longest name among them.
struct Set<'a> {
    games: Games<'a>,
    count: u64,
    longest_name: String,
}

pub(super) fn run(args: &SolveArgs, stop: &AtomicBool) -> Result<()> {
    let (game_type, solver) = (args.game.game_type, args.solver()?);
    let (setup, sources) =
        (args.game.args.deal.setup(game_type)?, boards::sources(&args.game.args.boards)?);
    let Set { games, count, longest_name } = set(&args.game.args, setup, &sources)?;
    let (mut table, mut printed) = (SetTable::new(&longest_name), Ok(()));
    if !args.json {
        files::print(table.heads())?;
    }
    let bar = ProgressBar::new(count).with_style(
        ProgressStyle::with_template("Solving [{bar:30}] {pos} of {len} boards")?
            .progress_chars("=> "),
    );
    bar.tick();
    // A file may have changed since it was checked.
    let failure = OnceLock::new();
    let games = games.map_while(|game| game.map_err(|error| failure.set(error)).ok());
    let games = games
        .map(|(label, history)| -> (_, Box<dyn SameGameModel>) { (label, history.game_after(0)) });
    solver.solve_set(
        game_type,
        games.take(count.try_into().unwrap_or(usize::MAX)),
        stop,
        |solved| {
            let row = table.row(
                &solved.label.source,
                solved.solution.plan(),
                solved.solution.pieces_left(),
                solved.solution.is_optimal(),
                solved.time,
            );
            if printed.is_ok() {
                printed = bar.suspend(|| {
                    if args.json { json::print_line(&to_json(&solved)) } else { files::print(row) }
                });
            }
            stop.fetch_or(printed.is_err(), Relaxed);
            bar.inc(1);
        },
    );
    bar.finish_and_clear();
    printed?;
    if args.json {
        warnings::tell(table.total(count).trim_end())
    } else {
        files::print(table.total(count))?
    }
    match failure.into_inner() {
        Some(error) => Err(error),
        None if table.rows() < count => Err(io::Error::from(ErrorKind::Interrupted).into()),
        None => Ok(()),
    }
}

fn to_json(Solved { label, solution, time, .. }: &Solved<Label>) -> serde_json::Value {
    let mut keys = json::solution(label.setup, label.deal, solution);
    keys["source"] = label.source.as_str().into();
    keys["pieces_left"] = solution.pieces_left().into();
    keys["seconds"] = (time.as_millis() as f64 / 1000.0).into();
    keys
}

/// Every board is read once here, so that a bad one is named before any time is spent.
fn set<'a>(args: &'a SetArgs, setup: SameGameSetup, sources: &'a [Source]) -> Result<Set<'a>> {
    if let Some(seeds) = args.seeds.clone() {
        setup.deal(*seeds.start()).map_err(|error| UsageError(error.to_string()))?;
        let name = |seed| format!("seed {seed}");
        let (count, longest_name) =
            ((seeds.end() - seeds.start()).saturating_add(1), name(*seeds.end()));
        let deal = move |seed| {
            Ok((Label { source: name(seed), setup, deal: Deal::Seed(seed) }, setup.deal(seed)?))
        };
        return Ok(Set { games: Box::new(seeds.map(deal)), count, longest_name });
    }
    let (mut count, mut longest_name) = (0, String::new());
    for source in sources {
        let boards = source.boards()?;
        longest_name = std::cmp::max_by_key(
            longest_name,
            name(source, boards.len(), boards.len()),
            String::len,
        );
        count += boards.len() as u64;
        boards.into_iter().for_each(|board| drop(files::with_notes(&source.name, board)));
    }
    Ok(Set {
        games: Box::new(sources.iter().flat_map(move |source| games_of(source, args, setup))),
        count,
        longest_name,
    })
}

fn games_of<'a>(source: &'a Source, args: &'a SetArgs, setup: SameGameSetup) -> Games<'a> {
    let boards = match source.boards() {
        Ok(boards) => boards,
        Err(error) => return Box::new([Err(error)].into_iter()),
    };
    let count = boards.len();
    Box::new((1..).zip(boards).map(move |(number, reading)| {
        let setup = args.deal.setup_for(setup, &reading.board);
        Ok((
            Label { source: name(source, number, count), setup, deal: Deal::Given },
            setup.start(reading.board)?,
        ))
    }))
}

/// The number is what `--pick` takes.
fn name(source: &Source, number: usize, boards: usize) -> String {
    if boards == 1 { source.name.clone() } else { format!("{}#{number}", source.name) }
}
