//! All that is known of a board once a bot has played it.

use std::path::PathBuf;

use arena::BotGame;
use records::spec::GameSpec;
use solver::Solution;

pub(crate) struct Played {
    pub(crate) name: String,
    pub(crate) spec: GameSpec,
    pub(crate) game: BotGame,
    /// The last that the bot wrote there, which is unsafe to print.
    pub(crate) stderr: String,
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
