//! `classic` on boards of up to 16×16: bitboards, ranked by a small net.

pub(crate) mod features;
pub(crate) mod net;
pub(crate) mod position;

use std::sync::LazyLock;

use model::{GameType, SameGameState};

use crate::beam::{Action, Child, Children, Cost, Puzzle, ValueCache};
use crate::bitboard::{Bitboard, COLORS, position_of};
use crate::simd::Lanes;
use net::Net;
pub(crate) use position::CLEAR_BONUS;
use position::{Match, Position};

pub(crate) static NET: LazyLock<Net> = LazyLock::new(|| {
    Net::new(include_bytes!("weights.bin").as_chunks().0.iter().copied().map(f32::from_le_bytes))
});

/// Colours that are this few pieces short of the most common one are tried as the saved one too.
const CLOSE_COUNT: u16 = 1;
/// What an estimated point, and a point that is made or saved, add to a rank. The net learned from
/// greedy play, which breaks the saved block more often than a beam does.
const ESTIMATED: i32 = 8;
const MADE: i32 = 9;
/// See [`Children::skips`].
const SKIP_MARGIN: i32 = 125 * ESTIMATED;
const SKIP_MARGIN_IN_GROUP: i32 = 255 * ESTIMATED;
const SKIP_AGING: i16 = 60 * ESTIMATED as i16;
/// The bottom three rows change last, and decide whether the board can be cleared.
const GROUP_ROWS: u16 = 0b111;

pub(crate) struct Classic {
    start: Position,
    rows: usize,
    net: &'static Net,
}

impl Classic {
    pub(crate) fn new(game_type: GameType, game: &dyn SameGameState) -> Option<Self> {
        (game_type == GameType::Classic).then_some(())?;
        Some(Self {
            start: Position::new(Bitboard::of(game)?),
            rows: game.size().rows(),
            net: &NET,
        })
    }

    /// The pieces on the board.
    fn left_in(&self, layer: usize) -> f64 {
        (self.start.pieces() - layer) as f64
    }

    /// `None` if the game is over.
    #[inline(always)]
    fn value<L: Lanes>(&self, position: &Position, hash: u64, cache: &ValueCache) -> Option<i32> {
        if let Some(value) = cache.get(hash) {
            return Some(value);
        }
        let saved = position::points(position.counts[usize::from(position.saved)]);
        let value = ESTIMATED * self.net.estimate::<L>(position)? + (MADE - ESTIMATED) * saved;
        cache.insert(hash, value);
        Some(value)
    }
}

impl Puzzle for Classic {
    type Position = Position;

    const USES_CACHE: bool = true;

    fn roots(&self) -> Vec<Position> {
        let mut roots = vec![self.start; COLORS];
        (0..).zip(&mut roots).for_each(|(color, root)| root.saved = color);
        let saved = |root: &Position| root.counts[usize::from(root.saved)];
        roots.retain(|root| saved(root) > 0 && saved(root) + CLOSE_COUNT >= saved(&self.start));
        roots
    }

    /// One for each number of pieces removed.
    fn layers(&self) -> usize {
        self.start.pieces() + 1
    }

    fn cost(&self) -> Cost {
        Cost { seconds_per_child: 6e-7, seconds_per_node: 0.0, children: 5, bytes_per_node: 300 }
    }

    fn position_of(&self, cell: u16) -> model::Position {
        position_of(cell as u8, self.rows)
    }

    #[inline(always)]
    fn play<L: Lanes>(&self, position: &Position, action: Action) -> Position {
        let matches = position.matches::<L>();
        matches.play(matches.block_at(action.cell as u8)).after
    }

    #[inline(always)]
    fn expand<L: Lanes>(&self, position: &Position, children: &mut Children<Position>) {
        let mut matches = position.matches::<L>();
        // A child that stays in the group gets the same penalty as its parent.
        let margin_in_group = SKIP_MARGIN_IN_GROUP + children.penalty() * 5 / 4;
        while let Some(block) = matches.next_block() {
            let margin = if block.reaches(GROUP_ROWS) { SKIP_MARGIN } else { margin_in_group };
            if children.skips(block.id(), margin, SKIP_AGING) {
                continue;
            }
            let Match { points, after } = matches.play(block);
            let (action, hash) = (Action::matching(block.cell), after.hash());
            let Some(value) = self.value::<L>(&after, hash, children.cache) else {
                children.end(action, MADE * (points + after.end_score()));
                continue;
            };
            let layer = self.start.pieces() - after.pieces();
            let child = Child { action, layer, points: MADE * points, value };
            children.record_change(block.id(), child);
            if children.wants(child) {
                let bottom = after.board.load::<L>().without(!L::splat(GROUP_ROWS)).store();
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

    fn pool(&self) -> usize {
        5
    }

    fn group_penalty(&self) -> i32 {
        90 * ESTIMATED
    }
}
