//! Regenerates the solver's tuned weights in the source tree. `docs/solver.md` has the commands.

use std::path::Path;
use std::{env, fs, io};

use solver::train::{train_large, train_small, train_tall, train_wide, tune_swaps};

const SMALL: &str = "classic/small.bin";
const LARGE: &str = "train/large.bin";

fn main() -> io::Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |file| fs::read(source.join(file));
    let write = |file, bytes: Vec<u8>| fs::write(source.join(file), bytes);
    let report = |score: f32| eprintln!("greedy play scores {score:.0}");
    match env::args().nth(1).as_deref() {
        Some("small") => write(SMALL, train_small(report)),
        Some("large") => write(LARGE, train_large(&read(SMALL)?, report)),
        Some("wide") => write("classic/wide.bin", train_wide(&read(LARGE)?, report)),
        Some("tall") => write("classic/tall.bin", train_tall(&read(LARGE)?, report)),
        Some("swaps") => {
            let text = tune_swaps(|game_type, score| eprintln!("{game_type}: {score:.2}"));
            write("swaps/weights.in", text.into_bytes())
        }
        _ => Err(io::Error::other("say what to train: small, large, wide, tall or swaps")),
    }
}
