//! `classic` on a bitboard, ranked by a small net.

pub(crate) mod features;
pub(crate) mod matches;
pub(crate) mod net;
pub(crate) mod phases;
pub(crate) mod position;
mod ranking;
mod tuning;
pub(crate) mod value;

use crate::beam::{Action, Child, Children, Cost, Puzzle, ValueCache};
use crate::bitboard::{Bitboard, COLORS, Cells, Frame};
use crate::simd::Lanes;
use matches::{LOW_ROWS, Match};
use net::Net;
use phases::Phases;
pub(crate) use position::CLEAR_BONUS;
use position::Position;
use ranking::RANK_PER_POINT;
pub(crate) use ranking::Ranking;
use tuning::Tuning;

/// Colours that are this few pieces short of the most common one are tried as the saved one too.
const CLOSE_COUNT: u16 = 1;

pub(crate) struct Classic<'a, const W: usize, const H: usize> {
    pub start: Position<W, H>,
    pub frame: Frame,
    pub nets: &'a Phases<Net>,
    pub ranking: Ranking,
}

impl<const W: usize, const H: usize> Classic<'_, W, H> {
    const TUNING: Tuning = Tuning::for_tiles(W, H);

    /// The pieces on each board of a layer.
    fn pieces_in(&self, layer: usize) -> f64 {
        (self.start.pieces() - layer) as f64
    }

    /// `None` if the game is over.
    #[inline(always)]
    fn value<L: Lanes>(
        &self,
        position: &Position<W, H>,
        hash: u64,
        cache: &ValueCache,
    ) -> Option<i32> {
        if let Some(value) = cache.get(hash) {
            return Some(value);
        }
        let net = self.nets.get(position.pieces());
        let estimate = value::estimate::<L, W, H>(net, position, self.ranking.stakes)?;
        let saved_points = position::points(position.saved_pieces());
        let value = RANK_PER_POINT * estimate + self.ranking.per_point_saved * saved_points;
        cache.insert(hash, value);
        Some(value)
    }
}

impl<const W: usize, const H: usize> Puzzle for Classic<'_, W, H> {
    type Position = Position<W, H>;

    const USES_CACHE: bool = true;
    const SKIPS_A_LAYER: bool = true;

    fn roots(&self) -> Vec<Position<W, H>> {
        let most = self.start.saved_pieces();
        let roots = (0..COLORS as u8).map(|saved| Position { saved, ..self.start });
        roots
            .filter(|root| root.saved_pieces() > 0 && root.saved_pieces() + CLOSE_COUNT >= most)
            .collect()
    }

    /// One for each number of pieces removed.
    fn layers(&self) -> usize {
        self.start.pieces() + 1
    }

    fn cost(&self) -> Cost {
        let tiles = W * H;
        Cost {
            seconds_per_child: 3e-7 * (1 + tiles) as f64,
            seconds_per_node: 0.0,
            children: 5,
            bytes_per_node: 300 * tiles,
        }
    }

    fn position_of(&self, cell: u16) -> model::Position {
        self.frame.position_of::<W, H>(cell)
    }

    #[inline(always)]
    fn play<L: Lanes>(&self, position: &Position<W, H>, action: Action) -> Position<W, H> {
        position.matches::<L>().play(action.cell).after
    }

    #[inline(always)]
    fn expand<L: Lanes>(&self, position: &Position<W, H>, children: &mut Children<Position<W, H>>) {
        let mut matches = position.matches::<L>();
        // A child that stays in the group gets the same penalty as its parent.
        let margin_in_group = Self::TUNING.skip_margin_in_group + children.penalty() * 5 / 4;
        while let Some(block) = matches.next_block() {
            let id = block.id(Bitboard::<W, H>::CELLS);
            let margin = if block.is_low { Self::TUNING.skip_margin } else { margin_in_group };
            if children.try_skip(id, margin, Self::TUNING.skip_aging) {
                continue;
            }
            let Match { points, after } = matches.play(block.cell);
            let action = Action::matching(block.cell);
            let hash = after.hash();
            let Some(value) = self.value::<L>(&after, hash, children.cache) else {
                let clears = after.pieces() == 0;
                children.end(action, self.ranking.ending(points + after.end_score(), clears));
                continue;
            };
            let layer = self.start.pieces() - after.pieces();
            let child =
                Child { action, layer, points: self.ranking.per_point_made * points, value };
            children.record_change(id, child);
            if children.consider(child) {
                // Positions with the same bottom rows and the same saved colour are one group.
                let bottom = after.board.load::<L>().without(!Cells::rows(LOW_ROWS)).store();
                children.keep(child, hash, bottom.hash(after.saved.into()) as u32);
            }
        }
    }

    /// Widest with a quarter of the standard board left, where the saved block is usually taken.
    /// The numbers are tuned.
    fn relative_width(&self, layer: usize) -> f64 {
        let pieces = self.pieces_in(layer);
        let for_opening = 1.58 - pieces.clamp(56.0, 225.0) / 256.0;
        let for_ending = 0.5 + pieces.min(45.0) / 90.0;
        for_opening * for_opening * for_ending
    }

    /// The line of a narrow trial run ends too early to measure the late layers.
    fn children(&self, layer: usize) -> Option<f64> {
        let pieces = self.pieces_in(layer);
        Some(1.0 + (pieces / 10.0).min(3.0 + pieces / 60.0))
    }

    fn candidates_per_place(&self) -> usize {
        5
    }

    fn group_penalty(&self) -> i32 {
        Self::TUNING.group_penalty
    }
}
