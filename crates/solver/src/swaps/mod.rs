//! `fourpiece`, `gravity` and `automatch` on boards of up to 16×16.

pub(crate) mod moves;

use model::{GameType, SameGameState};

use crate::beam::{Action, Child, Children, Cost, Puzzle};
use crate::bitboard::{Bitboard, Cell, Planes, cell, first, position_of};
use crate::simd::{Lanes, SIDE};
use moves::{AfterMove, junctions, ready, rings};

/// Ranks count in this fraction of a point.
pub(crate) const POINT: i32 = 16;
/// More swaps than this are left to greedy play.
pub(crate) const MAX_DEPTH: u32 = 120;

/// What each count in [`Swaps::value`] is worth.
pub(crate) type Weights = [i8; 8];

/// For floating, falling and vanishing pieces. `examples/train.rs` writes the file.
const WEIGHTS: [Weights; 3] = include!("weights.in");

#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub board: Bitboard,
    swaps: usize,
    matches: usize,
}

pub(crate) struct Swaps {
    start: Bitboard,
    after_move: AfterMove,
    pub weights: Weights,
    rows: usize,
    /// Every two cells that share a line.
    pairs: Vec<(Cell, Cell)>,
    /// The swaps that are searched, and whether the game has more.
    depth: usize,
    has_more: bool,
    /// The most matches in a line; 0 to leave them all to the end.
    max_matches: usize,
}

impl Swaps {
    pub(crate) fn new(game_type: GameType, game: &dyn SameGameState) -> Option<Self> {
        let (after_move, size, swaps) =
            (AfterMove::of(game_type)?, game.size(), game.swaps_left()?);
        (size.rows().max(size.cols()) <= SIDE).then_some(())?;
        let cells: Vec<_> = size.positions().map(|at| (at, cell(at.col, at.row))).collect();
        let pairs = cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b)));
        let in_line = pairs.filter(|((a, _), (b, _))| a < b && (a.row == b.row || a.col == b.col));
        let max_matches = match after_move {
            AfterMove::Vanish => 1,
            // An early match only frees cells, which rarely helps. It is searched to prove an optimum.
            AfterMove::Float if size.cells() > 30 => 0,
            _ => size.cells() / 3,
        };
        Some(Self {
            start: Bitboard::of(game)?,
            after_move,
            weights: WEIGHTS[after_move as usize],
            rows: size.rows(),
            pairs: in_line.map(|(a, b)| (a.1, b.1)).collect(),
            depth: swaps.min(MAX_DEPTH) as usize,
            has_more: swaps > MAX_DEPTH,
            max_matches,
        })
    }

    /// By Euler's formula, twice the links, less twice the 2×2 squares, less the joined pieces,
    /// is what the blocks on the board are worth, but for [`rings`]. The weights start from that.
    #[inline(always)]
    fn value<L: Lanes>(&self, planes: Planes<L>) -> i32 {
        let (links, beside) = (planes.links(), planes.left());
        let counts = [
            links.right,
            links.up,
            links.right & links.up & links.right.down(1),
            links.joined(),
            planes.pieces(),
            junctions(links),
            planes.alike(planes.down(2)) & !links.up,
            (planes.alike(beside.up(1)) | planes.alike(beside.down(1))) & !links.right,
        ];
        let mut sum = L::splat(0);
        for (sets, weights) in counts.chunks_exact(2).zip(self.weights.chunks_exact(2)) {
            sum = sum
                + (sets[0].count() | sets[1].count().up(8))
                    .weigh([weights[0], weights[1], weights[0], weights[1]]);
        }
        sum.store().into_iter().map(|column| i32::from(column as i16)).sum()
    }

    #[inline(always)]
    fn after<L: Lanes>(&self, from: &Position, action: Action, planes: Planes<L>) -> Position {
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
        from: &Position,
        action: Action,
        (planes, points): (Planes<L>, i32),
        rings_before: i32,
        children: &mut Children<Position>,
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
        if children.wants(child) {
            child.value = value - rings(planes.links()) * POINT;
            if children.wants(child) {
                children.keep(child, after.board.hash(0), 0);
            }
        }
    }
}

impl Puzzle for Swaps {
    type Position = Position;

    fn roots(&self) -> Vec<Position> {
        vec![Position { board: self.start, swaps: 0, matches: 0 }]
    }

    /// One for each number of swaps and of matches.
    fn layers(&self) -> usize {
        (self.depth + 1) * (self.max_matches + 1)
    }

    fn cost(&self) -> Cost {
        Cost {
            seconds_per_child: 4e-8,
            seconds_per_node: 1.2e-6,
            children: self.pairs.len().max(8),
            bytes_per_node: 200,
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
        position_of(cell as Cell, self.rows)
    }

    #[inline(always)]
    fn play<L: Lanes>(&self, from: &Position, action: Action) -> Position {
        let (planes, cell) = (from.board.load::<L>(), action.cell as Cell);
        let (planes, _) = match action.other() {
            Some(other) => self.after_move.swap(
                planes,
                (cell, from.board.get(cell)),
                (other as Cell, from.board.get(other as Cell)),
            ),
            None => self.after_move.remove(planes, planes.links().block(cell)),
        };
        self.after(from, action, planes)
    }

    #[inline(always)]
    fn expand<L: Lanes>(&self, from: &Position, children: &mut Children<Position>) {
        let planes = from.board.load::<L>();
        let links = planes.links();
        let mut unseen = junctions(links);
        if (self.max_matches == 0 && self.depth > 0) || self.has_more {
            children.prune();
        }
        if self.max_matches == 0 {
            children.end(Action::NONE, ready(links).1 * POINT);
            unseen = L::splat(0);
        }
        while let Some(cell) = first(unseen) {
            let block = links.block(cell);
            unseen = unseen & !block;
            self.offer(
                from,
                Action::matching(cell),
                self.after_move.remove(planes, block),
                0,
                children,
            );
        }
        if from.swaps < self.depth {
            let (codes, rings) = (from.board.codes(), rings(links));
            for &(a, b) in &self.pairs {
                let (code_a, code_b) = (codes[usize::from(a)], codes[usize::from(b)]);
                if code_a != code_b {
                    self.offer(
                        from,
                        Action::swapping(a, b),
                        self.after_move.swap(planes, (a, code_a), (b, code_b)),
                        rings,
                        children,
                    );
                }
            }
        }
    }
}
