//! `fourpiece`, `gravity` and `automatch` on a bitboard.

pub(crate) mod moves;
mod shortlist;

use model::SameGameState;

use crate::beam::{Action, Child, Children, Cost, Puzzle};
use crate::bitboard::outlined;
use crate::bitboard::{Bitboard, Cells, Frame, Planes};
use crate::simd::Lanes;
use moves::AfterMove;
use shortlist::Grid;

/// Ranks count in this fraction of a point.
pub(crate) const POINT: i32 = 16;
/// More swaps than this are left to greedy play.
pub(crate) const MAX_DEPTH: u32 = 120;
/// On a board of more cells than this, only so many swaps of each position are ranked.
const ALL_SWAPS_UP_TO: usize = 256;
const SWAPS_RANKED: usize = 300;

/// What each count in [`Swaps::value`] is worth.
pub(crate) type Weights = [i8; 8];

/// For floating, falling and vanishing pieces. `examples/train.rs` writes the file.
const WEIGHTS: [Weights; 3] = include!("weights.in");

#[derive(Clone, Copy)]
pub(crate) struct Position<const W: usize, const H: usize> {
    pub board: Bitboard<W, H>,
    swaps: usize,
    matches: usize,
}

pub(crate) struct Swaps<const W: usize, const H: usize> {
    start: Bitboard<W, H>,
    after_move: AfterMove,
    pub weights: Weights,
    frame: Frame,
    /// The swaps that are searched.
    depth: usize,
    /// Whether any moves are left out.
    is_pruned: bool,
    /// The most matches in a line; 0 to leave them all to the end.
    max_matches: usize,
}

impl<const W: usize, const H: usize> Swaps<W, H> {
    pub(crate) fn new(after_move: AfterMove, game: &dyn SameGameState, frame: Frame) -> Self {
        let (swaps, cells) = (game.swaps_left().unwrap_or(0), frame.rows * frame.cols);
        let max_matches = match after_move {
            AfterMove::Vanish => 1,
            // An early match only frees cells, which rarely helps. It is searched to prove an optimum.
            AfterMove::Float if cells > 30 => 0,
            _ => cells / 3,
        };
        let ranks_all_swaps = cells <= ALL_SWAPS_UP_TO && frame == Frame::whole(game.size());
        Self {
            start: frame.read(game),
            after_move,
            weights: WEIGHTS[after_move as usize],
            frame,
            depth: swaps.min(MAX_DEPTH) as usize,
            is_pruned: swaps > MAX_DEPTH || (swaps > 0 && (max_matches == 0 || !ranks_all_swaps)),
            max_matches,
        }
    }

    fn cells(&self) -> usize {
        self.frame.rows * self.frame.cols
    }

    /// By Euler's formula, twice the links, less twice the 2×2 squares, less the joined pieces,
    /// is what the blocks on the board are worth, but for rings. The weights start from that.
    #[inline(always)]
    fn value<L: Lanes>(&self, planes: Planes<L, W, H>) -> i32 {
        outlined!({
            let (links, beside) = (planes.links(), planes.left());
            let counts = [
                links.right,
                links.up,
                links.squares(),
                links.joined(),
                planes.pieces(),
                links.junctions(),
                planes.alike(planes.down(2)) & !links.up,
                (planes.alike(beside.up(1)) | planes.alike(beside.down(1))) & !links.right,
            ];
            let mut sum = L::splat(0);
            for (sets, weights) in counts.chunks_exact(2).zip(self.weights.chunks_exact(2)) {
                let pair = (sets[0].count() | sets[1].count().up(8)).folded();
                sum = sum + pair.weigh([weights[0], weights[1], weights[0], weights[1]]);
            }
            sum.store().into_iter().map(|column| i32::from(column as i16)).sum()
        })
    }

    #[inline(always)]
    fn after<L: Lanes>(
        &self,
        from: &Position<W, H>,
        action: Action,
        planes: Planes<L, W, H>,
    ) -> Position<W, H> {
        let is_swap = action.other().is_some();
        let matches = if is_swap && self.after_move == AfterMove::Vanish {
            0
        } else {
            from.matches + usize::from(!is_swap)
        };
        Position { board: planes.store(), swaps: from.swaps + usize::from(is_swap), matches }
    }

    #[inline(always)]
    fn offer<L: Lanes>(
        &self,
        from: &Position<W, H>,
        action: Action,
        (planes, points): (Planes<L, W, H>, i32),
        rings_before: i32,
        children: &mut Children<Position<W, H>>,
    ) {
        let after = self.after(from, action, planes);
        let layer = after.swaps * (self.max_matches + 1) + after.matches;
        let value = self.value(planes);
        let mut child =
            Child { action, layer, points: points * POINT, value: value - rings_before * POINT };
        if points > 0 {
            children.end(action, child.points);
        }
        // Rings take a flood fill to count, so a child is first taken to have its parent's.
        if children.consider(child) {
            child.value = value - planes.links().ring_points() * POINT;
            if children.consider(child) {
                children.keep(child, after.board.hash(0), 0);
            }
        }
    }
}

impl<const W: usize, const H: usize> Puzzle for Swaps<W, H> {
    type Position = Position<W, H>;

    fn roots(&self) -> Vec<Position<W, H>> {
        vec![Position { board: self.start, swaps: 0, matches: 0 }]
    }

    /// One for each number of swaps and of matches.
    fn layers(&self) -> usize {
        (self.depth + 1) * (self.max_matches + 1)
    }

    fn cost(&self) -> Cost {
        let pairs = self.cells() * (self.frame.rows + self.frame.cols - 2) / 2;
        let is_listed = self.cells() > ALL_SWAPS_UP_TO;
        Cost {
            seconds_per_child: 4e-8 * (W * H) as f64,
            seconds_per_node: 1.2e-6 * (W * H) as f64
                + if is_listed { 2e-9 * pairs as f64 } else { 0.0 },
            children: if is_listed { SWAPS_RANKED } else { pairs.max(8) },
            bytes_per_node: 100 + size_of::<Self::Position>(),
        }
    }

    /// In `gravity`, the best lines make their swaps after few matches, and the last swaps matter most.
    fn relative_width(&self, layer: usize) -> f64 {
        let (swaps, matches) = (layer / (self.max_matches + 1), layer % (self.max_matches + 1));
        if self.after_move != AfterMove::Fall || swaps == self.depth {
            return 1.0;
        }
        let root = (1.0 - 1.15 * matches as f64 / self.max_matches.max(33) as f64).max(0.3);
        (1.0 + 5.0 * swaps as f64 / self.depth as f64) * root * root * root * root
    }

    fn position_of(&self, cell: u16) -> model::Position {
        self.frame.position_of::<W, H>(cell)
    }

    #[inline(always)]
    fn play<L: Lanes>(&self, from: &Position<W, H>, action: Action) -> Position<W, H> {
        let (planes, cell) = (from.board.load::<L>(), action.cell);
        let (planes, _) = match action.other() {
            Some(other) => planes.swap(
                [(cell, from.board.get(cell)), (other, from.board.get(other))],
                self.after_move,
            ),
            None => planes.remove(planes.links().block(cell), self.after_move),
        };
        self.after(from, action, planes)
    }

    #[inline(always)]
    fn expand<L: Lanes>(&self, from: &Position<W, H>, children: &mut Children<Position<W, H>>) {
        let planes = from.board.load::<L>();
        let links = planes.links();
        let mut unseen = links.junctions();
        if self.is_pruned {
            children.prune();
        }
        if self.max_matches == 0 {
            children.end(Action::NONE, links.ready_blocks().points * POINT);
            unseen = Cells::none();
        }
        while let Some(cell) = unseen.first() {
            let block = links.block(cell);
            unseen = unseen & !block;
            outlined!(self.offer(
                from,
                Action::matching(cell),
                planes.remove(block, self.after_move),
                0,
                children
            ));
        }
        if from.swaps < self.depth {
            let (grid, rings) = (Grid::of(&from.board, self.frame), links.ring_points());
            let swaps = if self.cells() > ALL_SWAPS_UP_TO {
                grid.best_swaps(SWAPS_RANKED)
            } else {
                grid.swaps()
            };
            for swap @ [(a, _), (b, _)] in swaps {
                self.offer(
                    from,
                    Action::swapping(a, b),
                    planes.swap(swap, self.after_move),
                    rings,
                    children,
                );
            }
        }
    }
}
