//! One run of the program: the game in hand, where it is kept, and the deals that follow it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use controller::{Dealer, Saver};
use model::memory::MemoryGame;
use model::record::{AnyGame, Deal, Header, Origin, Recorded, Setup};
use model::{History, SetupError, next_seed};
use solver::Coach;
use view::report::{path_argument, this_deal};

use crate::store::{DataFolder, Keeper};
use crate::{files, terminal, warnings};

/// A first game, as the command line asks for it.
pub(crate) struct Start {
    pub(crate) setup: Setup,
    pub(crate) deal: Deal,
    pub(crate) game: AnyGame,
    /// The seed of the next game, if the player fixed the whole run with `--seed`.
    pub(crate) next_seed: Option<u64>,
}

impl Start {
    /// `run_seed` is the seed that fixes the whole run, if one does.
    pub(crate) fn seeded(
        setup: Setup,
        seed: u64,
        run_seed: Option<u64>,
    ) -> Result<Self, SetupError> {
        Ok(Self {
            setup,
            deal: Deal::Seed(seed),
            game: setup.deal(seed)?,
            next_seed: run_seed.map(next_seed),
        })
    }
}

/// Short enough to read out to a friend.
pub(crate) fn random_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

pub(crate) struct Session {
    keeper: Keeper,
    next_seed: Option<u64>,
    /// The first memory game, whose cards later games use.
    cards: Option<MemoryGame>,
    /// One for the whole run, because it remembers what its hints have promised.
    coach: Option<Arc<Coach>>,
}

impl Session {
    pub(crate) fn start(
        Start { setup, deal, game, next_seed }: Start,
        file: Option<PathBuf>,
    ) -> Result<(Self, AnyGame)> {
        let mut keeper = Keeper::new(Origin { setup, deal, started: SystemTime::now() });
        if let Some(file) = file {
            if file.symlink_metadata().is_ok() {
                let file = path_argument(&file);
                bail!(
                    "{file} exists, and --save never overwrites; to go on with it: samegame resume {file}"
                );
            }
            keeper.keep_in(file);
        }
        keeper.save(game.recorded());
        Ok((Self::new(keeper, next_seed, &game), game))
    }

    /// Without a file, takes the latest unfinished game.
    pub(crate) fn resume(file: Option<PathBuf>) -> Result<(Self, AnyGame)> {
        let loaded = match file {
            Some(file) => files::load(&file)?,
            None => DataFolder::locate()?
                .latest_unfinished()
                .context("there is no unfinished game to resume")?,
        };
        let (keeper, game) = Keeper::resume(loaded);
        Ok((Self::new(keeper, None, &game), game))
    }

    fn new(keeper: Keeper, next_seed: Option<u64>, game: &AnyGame) -> Self {
        let cards = if let AnyGame::Memory(game) = game { Some(game.restarted()) } else { None };
        let coach = keeper.origin().setup.game_type().map(Coach::new).map(Arc::new);
        Self { keeper, next_seed, cards, coach }
    }

    /// `None` for memory, whose hints need no solver.
    pub(crate) fn coach(&self) -> Option<Arc<Coach>> {
        self.coach.clone()
    }

    pub(crate) fn origin(&self) -> Origin {
        self.keeper.origin()
    }

    /// Shows the seed in line mode, on a terminal only.
    pub(crate) fn announce_deal(&self) {
        if let Some(seed) = self.origin().deal.seed().filter(|_| terminal::is_screen()) {
            warnings::tell(&this_deal(self.origin().setup, seed));
        }
    }

    /// The game in hand, as it was last saved.
    pub(crate) fn header(&self) -> Header {
        Header { origin: self.origin(), standing: self.keeper.standing() }
    }

    /// Starts a new record for the same deal.
    pub(crate) fn restart(&mut self) {
        self.keeper.begin(self.origin().setup, self.origin().deal);
    }

    /// The file that holds the game in hand, if one does.
    pub(crate) fn record_path(&self) -> Option<&Path> {
        self.keeper.path()
    }

    pub(crate) fn keep(&mut self, game: &dyn Recorded) {
        self.keeper.save(game);
    }

    /// Starts another game with the same settings. Given cards are shuffled, and stay given.
    pub(crate) fn next_game(&mut self) -> Result<AnyGame, SetupError> {
        let Origin { setup, deal, .. } = self.origin();
        let seed = self.next_seed.unwrap_or_else(random_seed);
        self.next_seed = self.next_seed.map(next_seed);
        let (deal, game) = match &self.cards {
            Some(cards) if deal == Deal::Given => (deal, AnyGame::Memory(cards.reshuffled(seed))),
            _ => (Deal::Seed(seed), setup.deal(seed)?),
        };
        self.keeper.begin(setup, deal);
        self.keeper.save(game.recorded());
        Ok(game)
    }

    /// The best score of the other games of this setup.
    pub(crate) fn best_score(&self) -> Option<i64> {
        let origin = self.origin();
        origin.deal.seed().filter(|_| terminal::is_interactive())?;
        DataFolder::locate().ok()?.best_before(origin)
    }
}

impl Saver for Session {
    fn save(&mut self, history: &History) {
        self.keep(history);
    }
}

impl Dealer for Session {
    fn deal(&mut self) -> MemoryGame {
        let Ok(AnyGame::Memory(game)) = self.next_game() else {
            unreachable!("only a memory game asks, and its setup has dealt before");
        };
        self.announce_deal();
        game
    }

    fn save(&mut self, game: &MemoryGame) {
        // The screen is about to be cleared, so a warning waits for the next "press any key".
        if terminal::is_interactive() {
            warnings::hold();
        }
        self.keep(game);
    }

    fn best(&mut self) -> Option<usize> {
        self.best_score()?.try_into().ok()
    }
}
