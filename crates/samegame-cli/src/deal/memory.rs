//! Starts a game of memory from its arguments.

use std::path::Path;

use anyhow::{Context, Result, bail};
use app::ports::Ports;
use app::session::Drawn;
use decks::DeckOptions;
use model::memory::{Deck, MemoryGame};
use records::learning::DeckFile;
use records::record::Record;
use records::spec::{GameSpec, MemorySupplies, Origin};

use crate::args::{DeckChoice, MemoryArgs, UsageError};
use crate::boards::Source;
use crate::files;

pub(crate) fn start(
    args: &MemoryArgs,
    is_full_screen: bool,
    ports: &Ports,
) -> Result<Record<MemoryGame>> {
    let players = args.players()?;
    let deck = match args.deck_choice()? {
        DeckChoice::BuiltIn(kind) => Deck::built_in(kind),
        DeckChoice::File(path, options) => read_deck(path, &options)?,
    };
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

/// The deck that is to be learned; `None` without `--learn`.
pub(crate) fn deck_to_learn(args: &MemoryArgs) -> Result<Option<DeckFile>> {
    if !args.learn {
        return Ok(None);
    }
    let DeckChoice::File(path, options) = args.deck_choice()? else {
        bail!(UsageError("--learn needs a file of pairs: --deck FILE".into()));
    };
    // A file that cannot be found is reported when it is read.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let path = path.to_str().context("--learn needs a deck whose path is Unicode")?;
    Ok(Some(DeckFile { path: path.into(), options }))
}

fn read_deck(path: &Path, options: &DeckOptions) -> Result<Deck> {
    let deck = files::deck(path, options);
    if path.exists() {
        deck
    } else {
        deck.context("--deck takes numbers, letters, animals, shapes, sums or a file")
    }
}
