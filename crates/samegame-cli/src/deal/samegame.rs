//! Starts a game of SameGame from its arguments.

use anyhow::Result;
use app::ports::Ports;
use app::session::Drawn;
use model::{Board, GameType, History};
use records::record::Record;
use records::spec::{GameSpec, Origin, SameGameSetup};

use crate::args::{DealArgs, UsageError};
use crate::boards::Source;
use crate::warnings;

pub(crate) fn start(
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
