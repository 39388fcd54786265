//! Starts the game that the arguments ask for, with the files that they name.

use std::iter;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use app::ports::Ports;
use app::session::Drawn;
use model::memory::{Deck, MemoryGame};
use model::{Board, GameType, History};
use records::record::Record;
use records::spec::{GameSpec, MemorySupplies, Origin, SameGameSetup};

use crate::args::{DealArgs, MemoryArgs, SetArgs, UsageError};
use crate::boards::{NamedBoard, Source};
use crate::{boards, files, warnings};

pub(crate) fn samegame(
    game_type: GameType,
    args: &DealArgs,
    ports: &Ports,
) -> Result<Record<History>> {
    let setup = args.setup(game_type)?;
    let started = (ports.now)();
    if let Some(path) = &args.board {
        let board = Source::open(path)?.board(args.pick)?;
        let spec = given(setup, args, &board)?;
        return Ok(Record::start(spec, Some(board), started)?);
    }
    args.ignore_pick();
    if args.ordered {
        return Ok(Record::start(spec(setup, Origin::Ordered)?, None, started)?);
    }
    let Drawn { seed, day } = args.seed.draw(started, ports)?;
    Ok(Record::start(spec(setup, Origin::Seed(seed))?, None, started)?.with_day(day))
}

/// Settings that do not go together are a fault of the command line.
pub(crate) fn spec(setup: SameGameSetup, origin: Origin) -> Result<GameSpec, UsageError> {
    GameSpec::new(setup, origin).map_err(|error| UsageError(error.to_string()))
}

/// The game on a given board, which sets its size and may add colours.
pub(crate) fn given(
    setup: SameGameSetup,
    args: &DealArgs,
    board: &Board,
) -> Result<GameSpec, UsageError> {
    let fitted = setup.fitted_to(board, args.colors);
    if let Some(asked) = args.colors
        && asked != fitted.colors
    {
        let needed = fitted.colors.count();
        let asked = asked.count();
        warnings::warn_once(&format!("the board needs {needed} colors; ignoring --colors {asked}"));
    }
    spec(fitted, Origin::Given)
}

pub(crate) fn memory(
    args: &MemoryArgs,
    deck: Deck,
    is_full_screen: bool,
    ports: &Ports,
) -> Result<Record<MemoryGame>> {
    let players = args.players()?;
    let layout = match &args.board {
        Some(path) => Some(Source::open(path)?.layout(args.pick)?),
        None => None,
    };

    let started = (ports.now)();
    let Drawn { seed, day } = args.seed.draw(started, ports)?;
    // A given layout is no day's deal, whatever the seed is.
    let day = if layout.is_some() { None } else { day };
    let origin = if layout.is_some() { Origin::Given } else { Origin::Seed(seed) };
    let size = match &layout {
        Some(layout) => layout.size(),
        None => args.size(&deck),
    };
    let setup = args.setup(size, deck.kind(), players.as_ref(), is_full_screen);
    let supplies =
        MemorySupplies { layout, deck: Some(deck), pairs: None, players, seed: Some(seed) };

    // Everything else has been checked, so a fault here is a deck that is too small.
    GameSpec::new(setup, origin)
        .and_then(|spec| Record::start(spec, supplies, started))
        .map(|record| record.with_day(day))
        .with_context(|| args.deck_name())
}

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
        let record = samegame(game_type, args, ports)?;
        let name = record.spec.origin().to_string();
        let game = SetGame { name: name.clone(), spec: record.spec, history: record.game };
        Ok(Self { games: Box::new(iter::once(Ok(game))), count: 1, longest_name: name })
    }

    fn of_seeds(setup: SameGameSetup, seeds: RangeInclusive<u64>) -> Result<Self> {
        // Settings that no seed can deal are refused before anything is printed.
        spec(setup, Origin::Seed(*seeds.start()))?;
        let count = (seeds.end() - seeds.start()).saturating_add(1);
        let longest_name = Origin::Seed(*seeds.end()).to_string();
        let games = seeds.map(move |seed| {
            let spec = spec(setup, Origin::Seed(seed))?;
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
        let spec = given(setup, args, &reading.board)?;
        Ok(SetGame { name, spec, history: spec.start(Some(reading.board))? })
    }))
}
