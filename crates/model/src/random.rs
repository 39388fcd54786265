//! Random draws that are the same in every release. Nothing here may change what a seed draws.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// The seeds that [`next_seed`] gives are below this, so that they are short enough to type.
const NEXT_SEED_BOUND: usize = 1_000_000_000;

/// How many values a word of the generator can have.
const WORD_VALUES: u64 = 1 << u32::BITS;

/// The seed of the game that follows the one dealt from `seed`, so that one seed fixes a whole run.
///
/// ```
/// assert_eq!(model::next_seed(1), model::next_seed(1));
/// ```
pub fn next_seed(seed: u64) -> u64 {
    // The bits are inverted so that this draw has nothing to do with the deal of `seed`.
    SeededRng::new(!seed).below(NEXT_SEED_BOUND) as u64
}

/// Uniform draws from ChaCha8's raw words. rand's own seeding and sampling differ between versions.
pub(crate) struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub(crate) fn new(seed: u64) -> Self {
        let bytes = seed.to_le_bytes();
        let mut key = [0; 32];
        key[..bytes.len()].copy_from_slice(&bytes);
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Draws that are independent of those of any other stream. [`SeededRng::new`] has stream 0.
    pub(crate) fn with_stream(seed: u64, stream: u64) -> Self {
        let mut rng = Self::new(seed);
        rng.0.set_stream(stream);
        rng
    }

    /// The numbers below `bound` in a random order. Each is drawn only when it is asked for.
    pub(crate) fn permutation(&mut self, bound: usize) -> impl Iterator<Item = usize> {
        let mut left: Vec<_> = (0..bound).collect();
        (0..bound).map(move |_| left.swap_remove(self.below(left.len())))
    }

    /// A number from 0 to just below `bound`, each as likely as any other.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Words past the last whole multiple of the bound would favour the low numbers.
        let fair_words = WORD_VALUES / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair_words {
                return (word % bound) as usize;
            }
        }
    }
}
