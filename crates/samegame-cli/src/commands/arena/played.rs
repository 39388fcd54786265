//! All that is known of a board once a bot has played it.

use std::path::PathBuf;

use arena::BotGame;
use records::spec::GameSpec;
use solver::Solution;

pub(super) struct Played {
    pub(super) name: String,
    pub(super) spec: GameSpec,
    pub(super) game: BotGame,
    /// The last that the bot wrote there, which is unsafe to print.
    pub(super) stderr: String,
    /// Our solver's line, with `--solver`.
    pub(super) solution: Option<Solution>,
    /// The game's file, with `--save`.
    pub(super) record: Option<PathBuf>,
}

impl Played {
    pub(super) fn solver_score(&self) -> Option<i64> {
        Some(self.solution.as_ref()?.plan().score())
    }
}
