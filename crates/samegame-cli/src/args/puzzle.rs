//! The arguments of `puzzle`.

use clap::Args;
use records::puzzles::{OffLadder, Puzzle};

use super::common::SaveArgs;

#[derive(Args)]
pub(crate) struct PuzzleArgs {
    /// Play only this puzzle [default: the first unsolved one, and then the next]
    #[arg(value_name = "N", value_parser = numbered, allow_negative_numbers = true)]
    pub(crate) puzzle: Option<&'static Puzzle>,
    /// Show the ladder, and what is solved
    #[arg(long, conflicts_with_all = ["puzzle", "file"])]
    pub(crate) list: bool,
    /// Print the list as JSON
    #[arg(long, requires = "list", conflicts_with_all = ["puzzle", "file"])]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) save: SaveArgs,
}

fn numbered(text: &str) -> Result<&'static Puzzle, OffLadder> {
    Puzzle::numbered(text.parse().map_err(|_| OffLadder)?)
}
