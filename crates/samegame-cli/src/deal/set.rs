//! The games of a set: the deals of many seeds, or every board of many files.

use std::ops::RangeInclusive;

use anyhow::Result;
use model::History;
use model::spec::{GameSpec, Origin, SameGameSetup};

use super::samegame;
use crate::args::DealArgs;
use crate::boards::Source;
use crate::files;

/// Which board of a set a game is.
pub(crate) struct Label {
    pub(crate) name: String,
    pub(crate) spec: GameSpec,
}

type Games<'a> = Box<dyn Iterator<Item = Result<(Label, History)>> + Send + 'a>;

pub(crate) struct Set<'a> {
    /// Each is started only when its turn comes, so a large set takes little memory.
    pub(crate) games: Games<'a>,
    pub(crate) count: u64,
    pub(crate) longest_name: String,
}

impl<'a> Set<'a> {
    pub(crate) fn of_seeds(setup: SameGameSetup, seeds: RangeInclusive<u64>) -> Result<Self> {
        // Settings that no seed can deal are refused before anything is printed.
        samegame::spec(setup, Origin::Seed(*seeds.start()))?;
        let count = (seeds.end() - seeds.start()).saturating_add(1);
        let longest_name = seed_name(*seeds.end());
        let games = seeds.map(move |seed| {
            let spec = samegame::spec(setup, Origin::Seed(seed))?;
            Ok((Label { name: seed_name(seed), spec }, spec.start(None)?))
        });
        Ok(Self { games: Box::new(games), count, longest_name })
    }

    /// Every board is read once here, so that a bad one is named before any time is spent.
    pub(crate) fn of_files(
        setup: SameGameSetup,
        args: &'a DealArgs,
        sources: &'a [Source],
    ) -> Result<Self> {
        let mut count = 0;
        let mut longest_name = String::new();
        for source in sources {
            let boards = source.boards()?;
            let last_name = board_name(source, boards.len(), boards.len());
            if last_name.len() >= longest_name.len() {
                longest_name = last_name;
            }
            count += boards.len() as u64;
            for reading in boards {
                files::with_notes(&source.name, reading);
            }
        }
        let games = sources.iter().flat_map(move |source| games_of(source, setup, args));
        Ok(Self { games: Box::new(games), count, longest_name })
    }
}

fn games_of<'a>(source: &'a Source, setup: SameGameSetup, args: &'a DealArgs) -> Games<'a> {
    let boards = match source.boards() {
        Ok(boards) => boards,
        Err(error) => return Box::new(std::iter::once(Err(error))),
    };
    let count = boards.len();
    Box::new((1..).zip(boards).map(move |(number, reading)| {
        let spec = samegame::given(setup, args, &reading.board)?;
        let label = Label { name: board_name(source, number, count), spec };
        Ok((label, spec.start(Some(reading.board))?))
    }))
}

fn seed_name(seed: u64) -> String {
    format!("seed {seed}")
}

/// The number is what `--pick` takes.
fn board_name(source: &Source, number: usize, boards: usize) -> String {
    if boards == 1 { source.name.clone() } else { format!("{}#{number}", source.name) }
}
