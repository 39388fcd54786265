//! `classic` on a bitboard, ranked by a small net.

pub(crate) mod features;
pub(crate) mod net;
pub(crate) mod phases;
pub(crate) mod position;
mod ranking;
pub(crate) mod value;

use crate::beam::{Action, Child, Children, Cost, Puzzle, ValueCache};
use crate::bitboard::{Bitboard, COLORS, Cells, Frame};
use crate::simd::Lanes;
use net::Net;
use phases::Phases;
pub(crate) use position::CLEAR_BONUS;
use position::{LOW_ROWS, Match, Position};
use ranking::ESTIMATED;
pub(crate) use ranking::Ranking;

/// Colours that are this few pieces short of the most common one are tried as the saved one too.
const CLOSE_COUNT: u16 = 1;

/// In points. See [`Children::try_skip`] and [`Puzzle::group_penalty`].
struct Tuning {
    skip_margin: i32,
    skip_margin_in_group: i32,
    skip_aging: i16,
    group_penalty: i32,
}

pub(crate) struct Classic<'a, const W: usize, const H: usize> {
    pub start: Position<W, H>,
    pub frame: Frame,
    pub nets: &'a Phases<Net>,
    pub ranking: Ranking,
}

impl<const W: usize, const H: usize> Classic<'_, W, H> {
    /// A large board has more moves, and gains from passing over more of them.
    const TUNING: Tuning = match (W, H) {
        (1, 1) => Tuning {
            skip_margin: 125,
            skip_margin_in_group: 255,
            skip_aging: 60,
            group_penalty: 90,
        },
        (_, 1) => Tuning {
            skip_margin: 310,
            skip_margin_in_group: 640,
            skip_aging: 60,
            group_penalty: 90,
        },
        _ => Tuning {
            skip_margin: 440,
            skip_margin_in_group: 890,
            skip_aging: 150,
            group_penalty: 60,
        },
    };

    /// The pieces on the board.
    fn left_in(&self, layer: usize) -> f64 {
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
        let saved = position::points(position.counts[usize::from(position.saved)]);
        let estimate = value::estimate::<L, W, H>(
            self.nets.get(position.pieces()),
            position,
            self.ranking.stakes,
        )?;
        let value = ESTIMATED * estimate + self.ranking.saved * saved;
        cache.insert(hash, value);
        Some(value)
    }
}

impl<const W: usize, const H: usize> Puzzle for Classic<'_, W, H> {
    type Position = Position<W, H>;

    const USES_CACHE: bool = true;
    const SKIPS_A_LAYER: bool = true;

    fn roots(&self) -> Vec<Position<W, H>> {
        let mut roots = vec![self.start; COLORS];
        (0..).zip(&mut roots).for_each(|(color, root)| root.saved = color);
        let saved = |root: &Position<W, H>| root.counts[usize::from(root.saved)];
        roots.retain(|root| saved(root) > 0 && saved(root) + CLOSE_COUNT >= saved(&self.start));
        roots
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
        let margin_in_group =
            Self::TUNING.skip_margin_in_group * ESTIMATED + children.penalty() * 5 / 4;
        while let Some(block) = matches.next_block() {
            let id = block.id(Bitboard::<W, H>::CELLS);
            let margin =
                if block.is_low { Self::TUNING.skip_margin * ESTIMATED } else { margin_in_group };
            if children.try_skip(id, margin, Self::TUNING.skip_aging * ESTIMATED as i16) {
                continue;
            }
            let Match { points, after } = matches.play(block.cell);
            let (action, hash) = (Action::matching(block.cell), after.hash());
            let Some(value) = self.value::<L>(&after, hash, children.cache) else {
                children.end(
                    action,
                    self.ranking.ending(points + after.end_score(), after.pieces() == 0),
                );
                continue;
            };
            let layer = self.start.pieces() - after.pieces();
            let child = Child { action, layer, points: self.ranking.made * points, value };
            children.record_change(id, child);
            if children.consider(child) {
                let bottom = after.board.load::<L>().without(!Cells::rows(LOW_ROWS)).store();
                children.keep(child, hash, bottom.hash(after.saved.into()) as u32);
            }
        }
    }

    /// Widest with a quarter of the standard board left, where the saved block is usually taken.
    fn relative_width(&self, layer: usize) -> f64 {
        let left = self.left_in(layer);
        let root = 1.58 - left.clamp(56.0, 225.0) / 256.0;
        root * root * (0.5 + left.min(45.0) / 90.0)
    }

    /// The line of a narrow trial run ends too early to measure the late layers.
    fn children(&self, layer: usize) -> Option<f64> {
        let left = self.left_in(layer);
        Some(1.0 + (left / 10.0).min(3.0 + left / 60.0))
    }

    fn candidates_per_place(&self) -> usize {
        5
    }

    fn group_penalty(&self) -> i32 {
        Self::TUNING.group_penalty * ESTIMATED
    }
}
