//! A net for each phase of a game. A layer of the beam holds positions with the same number of
//! pieces, so it needs only one of them, and several nets cost no more time than one.

use std::sync::LazyLock;

use super::net::{Net, WEIGHTS};

/// The numbers of pieces from which the next net takes over. A small board gains nothing from
/// phases.
pub(crate) const LARGE_LIMITS: [usize; 4] = [70, 130, 200, 320];

pub(crate) struct Phases<T> {
    limits: &'static [usize],
    /// From the end of the game to its start.
    pub nets: Vec<T>,
}

impl<T> Phases<T> {
    /// `net` is given the number of each phase.
    pub(crate) fn new(limits: &'static [usize], net: impl FnMut(usize) -> T) -> Self {
        Self { limits, nets: (0..=limits.len()).map(net).collect() }
    }

    #[inline(always)]
    pub(crate) fn phase(&self, pieces: usize) -> usize {
        self.limits.iter().filter(|&&limit| limit <= pieces).count()
    }

    #[inline(always)]
    pub(crate) fn get(&self, pieces: usize) -> &T {
        &self.nets[self.phase(pieces)]
    }
}

/// The nets for a board of these tiles.
pub(crate) fn trained(across: usize, high: usize) -> &'static Phases<Net> {
    static SMALL: LazyLock<Phases<Net>> = LazyLock::new(|| read(&[], include_bytes!("small.bin")));
    static WIDE: LazyLock<Phases<Net>> =
        LazyLock::new(|| read(&LARGE_LIMITS, include_bytes!("wide.bin")));
    static TALL: LazyLock<Phases<Net>> =
        LazyLock::new(|| read(&LARGE_LIMITS, include_bytes!("tall.bin")));
    match (across, high) {
        (1, 1) => &SMALL,
        (_, 1) => &WIDE,
        _ => &TALL,
    }
}

fn read(limits: &'static [usize], bytes: &[u8]) -> Phases<Net> {
    let weights = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
    Phases::new(limits, |phase| Net::new(weights.clone().skip(phase * WEIGHTS)))
}
