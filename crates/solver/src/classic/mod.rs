//! `classic` on a bitboard, ranked by a small net.

pub(crate) mod features;
mod guide;
pub(crate) mod net;
pub(crate) mod position;
pub(crate) mod ranking;

use rand::Rng;

use crate::beam::{Action, Child, Children, Cost, Puzzle, ValueCache};
use crate::bitboard::{Bitboard, COLORS, Cells, Frame};
use crate::simd::Lanes;
pub(crate) use guide::Guide;
use net::{Net, Phases};
pub(crate) use position::CLEAR_BONUS;
use position::{LOW_ROWS, Match, Position};
pub(crate) use ranking::Ranking;
use ranking::{RANK_PER_POINT, Tuning};

/// Colours that are this few pieces short of the most common one are tried as the saved one too.
const CLOSE_COUNT: u16 = 1;

pub(crate) struct Classic<'a, const W: usize, const H: usize> {
    pub start: Position<W, H>,
    pub frame: Frame,
    pub nets: &'a Phases<Net>,
    pub ranking: Ranking,
    pub tuning: Tuning,
    pub guide: Option<Guide<W, H>>,
}

impl<const W: usize, const H: usize> Classic<'_, W, H> {
    /// The puzzle for one wide pass.
    pub(crate) fn new(start: Position<W, H>, frame: Frame, ranking: Ranking) -> Self {
        let nets = net::trained(W, H);
        Self { start, frame, nets, ranking, tuning: Tuning::wide(W, H), guide: None }
    }

    /// The puzzle for one of many narrow passes.
    pub(crate) fn varied(start: Position<W, H>, frame: Frame, rng: &mut impl Rng) -> Self {
        Self { tuning: Tuning::narrow(W, H), ..Self::new(start, frame, Ranking::varied(rng)) }
    }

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
        let estimate = ranking::estimate::<L, W, H>(net, position, self.ranking.stakes)?;
        let mut value = RANK_PER_POINT * estimate + self.ranking.for_colors_kept(position);
        if let Some(guide) = &self.guide {
            value -= guide.penalty::<L>(position);
        }
        cache.insert(hash, value);
        Some(value)
    }

    /// Positions with the same saved colour and the same pieces in these cells are one group.
    #[inline(always)]
    fn group_cells<L: Lanes>(&self) -> Cells<L, W, H> {
        match &self.guide {
            Some(guide) => guide.group_cells(),
            None => Cells::rows(LOW_ROWS),
        }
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
        let margin_in_group = self.tuning.skip_margin_in_group + children.penalty() * 5 / 4;
        while let Some(block) = matches.next_block() {
            let id = block.id(Bitboard::<W, H>::CELLS);
            let margin = if block.is_low { self.tuning.skip_margin } else { margin_in_group };
            if children.try_skip(id, margin, self.tuning.skip_aging) {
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
                let bottom = after.board.load::<L>().without(!self.group_cells()).store();
                children.keep(child, hash, bottom.hash(after.saved.into()) as u32);
            }
        }
    }

    fn relative_width(&self, layer: usize) -> f64 {
        self.tuning.shape.relative_width(self.pieces_in(layer))
    }

    /// The line of a narrow trial run ends too early to measure the late layers.
    fn children(&self, layer: usize) -> Option<f64> {
        let pieces = self.pieces_in(layer);
        Some(1.0 + (pieces / 10.0).min(3.0 + pieces / 60.0))
    }

    fn candidates_per_place(&self) -> usize {
        self.tuning.candidates_per_place
    }

    fn group_penalty(&self) -> i32 {
        self.tuning.group_penalty
    }
}
