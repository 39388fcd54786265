//! Prints the ladder of puzzles that a seed gives. Without one, it is `records/src/puzzles/ladder.txt`.
//!
//! `plan` says what each chapter asks for. `generate` deals boards until it has them: the solver's
//! `proof` tries every line, and those to the goal are then played on the model, where `ideas` looks
//! at their `story` and `greedy` at their moves. `docs/puzzles.md` has the figures.

mod file;
mod generate;
mod greedy;
mod ideas;
mod plan;
mod story;
#[cfg(test)]
mod tests;

use std::env;
use std::num::ParseIntError;

fn main() -> Result<(), ParseIntError> {
    let seed = match env::args().nth(1) {
        Some(seed) => seed.parse()?,
        None => generate::LADDER_SEED,
    };
    print!("{}", file::ladder_text(seed, plan::LESSONS));
    Ok(())
}
