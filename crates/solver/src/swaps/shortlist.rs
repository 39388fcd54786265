//! The swaps that are worth ranking. A large board has too many to rank them all.

use crate::bitboard::{Bitboard, COLORS, Cell, Frame};

/// Two cells, each with its code.
pub(super) type Swap = [(Cell, u8); 2];

/// A swap gains or loses at most four links at either end.
const MAX_GAIN: i8 = 8;

/// The cells of a frame, row by row, and what each of them holds.
pub(super) struct Grid {
    frame: Frame,
    cells: Vec<(Cell, u8)>,
}

impl Grid {
    #[inline(always)]
    pub(super) fn of<const W: usize, const H: usize>(board: &Bitboard<W, H>, frame: Frame) -> Self {
        let cells = frame.places().map(Bitboard::<W, H>::cell).map(|cell| (cell, board.get(cell)));
        Self { frame, cells: cells.collect() }
    }

    /// Every swap that changes the board.
    pub(super) fn swaps(&self) -> Vec<Swap> {
        let mut swaps =
            Vec::with_capacity(self.cells.len() * (self.frame.rows + self.frame.cols) / 2);
        self.for_each_pair(|a, b| swaps.push([self.cells[a], self.cells[b]]));
        swaps
    }

    /// The `count` swaps that join the most pieces to their own colour.
    pub(super) fn best_swaps(&self, count: usize) -> Vec<Swap> {
        let gains = self.gains();
        let mut by_gain = vec![Vec::new(); MAX_GAIN as usize + 1];
        self.for_each_pair(|a, b| {
            let swap @ [(_, code_a), (_, code_b)] = [self.cells[a], self.cells[b]];
            // Neighbours have counted each other.
            let touch = i8::from(b - a == 1 || b - a == self.frame.cols);
            let gain = gains[a][usize::from(code_b)] + gains[b][usize::from(code_a)] - 2 * touch;
            if gain > 0 {
                by_gain[gain as usize].push(swap);
            }
        });
        by_gain.into_iter().rev().flatten().take(count).collect()
    }

    /// For each cell, the links that each code would gain there over the present one.
    fn gains(&self) -> Vec<[i8; COLORS + 1]> {
        let (cols, mut links) = (self.frame.cols, vec![[0; COLORS + 1]; self.cells.len()]);
        for a in 0..self.cells.len() {
            let right = Some(a + 1).filter(|b| b % cols > 0);
            for b in right.into_iter().chain(Some(a + cols).filter(|&b| b < self.cells.len())) {
                links[a][usize::from(self.cells[b].1)] += 1;
                links[b][usize::from(self.cells[a].1)] += 1;
            }
        }
        for (links, &(_, code)) in links.iter_mut().zip(&self.cells) {
            links[0] = 0;
            *links = links.map(|count| count - links[usize::from(code)]);
        }
        links
    }

    /// Visits every two cells of a line that differ, as indices into `cells`.
    #[inline(always)]
    fn for_each_pair(&self, mut visit: impl FnMut(usize, usize)) {
        let cols = self.frame.cols;
        for a in 0..self.cells.len() {
            let mut visit_if_different = |b: usize| {
                if self.cells[a].1 != self.cells[b].1 {
                    visit(a, b);
                }
            };
            (a + 1..(a / cols + 1) * cols).for_each(&mut visit_if_different);
            (a + cols..self.cells.len()).step_by(cols).for_each(visit_if_different);
        }
    }
}
