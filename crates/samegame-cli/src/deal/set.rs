//! The games of a set: the deals of many seeds, or every board of many files.

use std::iter;
use std::ops::RangeInclusive;

use anyhow::Result;
use app::ports::Ports;
use model::{GameType, History};
use records::spec::{GameSpec, Origin, SameGameSetup};

use super::samegame;
use crate::args::{DealArgs, SetArgs};
use crate::boards::{NamedBoard, Source};
use crate::{boards, files};

/// A game of a set, before its first move.
pub(crate) struct SetGame {
    pub(crate) name: String,
    pub(crate) spec: GameSpec,
    pub(crate) history: History,
}

type Games<'a> = Box<dyn Iterator<Item = Result<SetGame>> + Send + 'a>;

pub(crate) struct Set<'a> {
    /// Each is started only when its turn comes, so a large set takes little memory.
    pub(crate) games: Games<'a>,
    pub(crate) count: u64,
    pub(crate) longest_name: String,
}

impl<'a> Set<'a> {
    /// Arguments that name a single deal give a set of one.
    pub(crate) fn new(game_type: GameType, args: &'a SetArgs, ports: &Ports) -> Result<Self> {
        if !args.is_set() {
            return Self::of_one(game_type, &args.deal, ports);
        }
        let setup = args.deal.setup(game_type)?;
        match args.seeds.clone() {
            Some(seeds) => {
                args.deal.ignore_pick();
                Self::of_seeds(setup, seeds)
            }
            None => Self::of_files(setup, &args.deal, boards::sources(&args.boards)?),
        }
    }

    fn of_one(game_type: GameType, args: &DealArgs, ports: &Ports) -> Result<Self> {
        let record = samegame::start(game_type, args, ports)?;
        let name = record.spec.origin().to_string();
        let game = SetGame { name: name.clone(), spec: record.spec, history: record.game };
        Ok(Self { games: Box::new(iter::once(Ok(game))), count: 1, longest_name: name })
    }

    fn of_seeds(setup: SameGameSetup, seeds: RangeInclusive<u64>) -> Result<Self> {
        // Settings that no seed can deal are refused before anything is printed.
        samegame::spec(setup, Origin::Seed(*seeds.start()))?;
        let count = (seeds.end() - seeds.start()).saturating_add(1);
        let longest_name = Origin::Seed(*seeds.end()).to_string();
        let games = seeds.map(move |seed| {
            let spec = samegame::spec(setup, Origin::Seed(seed))?;
            Ok(SetGame { name: spec.origin().to_string(), spec, history: spec.start(None)? })
        });
        Ok(Self { games: Box::new(games), count, longest_name })
    }

    /// Every board is read once here, so that a bad one is named before any time is spent.
    fn of_files(setup: SameGameSetup, args: &'a DealArgs, sources: Vec<Source>) -> Result<Self> {
        let mut count = 0;
        let mut longest_name = String::new();
        for source in &sources {
            for NamedBoard { name, reading } in source.boards(args.pick)? {
                files::with_notes(&source.name, reading);
                count += 1;
                if name.len() >= longest_name.len() {
                    longest_name = name;
                }
            }
        }
        let games = sources.into_iter().flat_map(move |source| games_of(&source, setup, args));
        // A file may have grown since it was counted.
        Ok(Self { games: Box::new(games.take(count)), count: count as u64, longest_name })
    }
}

fn games_of<'a>(source: &Source, setup: SameGameSetup, args: &'a DealArgs) -> Games<'a> {
    let boards = match source.boards(args.pick) {
        Ok(boards) => boards,
        Err(error) => return Box::new(iter::once(Err(error))),
    };
    Box::new(boards.into_iter().map(move |NamedBoard { name, reading }| {
        let spec = samegame::given(setup, args, &reading.board)?;
        Ok(SetGame { name, spec, history: spec.start(Some(reading.board))? })
    }))
}
