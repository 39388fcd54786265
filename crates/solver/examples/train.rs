//! Regenerates the solver's tuned weights in the source tree. `docs/solver.md` has the command.

use std::path::Path;
use std::{env, fs, io};

use solver::train::{train_classic, tune_swaps};

fn main() -> io::Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    match env::args().nth(1).as_deref() {
        Some("classic") => fs::write(
            source.join("classic/weights.bin"),
            train_classic(|stage| eprintln!("stage {stage} done")),
        ),
        Some("swaps") => fs::write(
            source.join("swaps/weights.in"),
            tune_swaps(|game, score| eprintln!("{game}: {score:.2}")),
        ),
        _ => Err(io::Error::other("say what to train: classic or swaps")),
    }
}
