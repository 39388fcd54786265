//! Goes through the cells of a set, one by one.

/// A cell: the place of its bit in a plane.
pub(crate) type Cell = u16;

/// The cells of a set, from the lowest number.
pub(crate) struct CellList<const W: usize, const H: usize> {
    /// The cells that are still to come.
    words: [[[u64; 4]; W]; H],
    /// The words before this one are empty.
    index: usize,
}

impl<const W: usize, const H: usize> CellList<W, H> {
    #[inline(always)]
    pub(super) fn new(words: [[[u64; 4]; W]; H]) -> Self {
        Self { words, index: 0 }
    }
}

impl<const W: usize, const H: usize> Iterator for CellList<W, H> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let word = self.words.as_flattened_mut().as_flattened_mut().get_mut(self.index)?;
            if *word != 0 {
                let bit = word.trailing_zeros() as usize;
                // This clears the lowest bit.
                *word &= *word - 1;
                return Some((64 * self.index + bit) as Cell);
            }
            self.index += 1;
        }
    }
}
