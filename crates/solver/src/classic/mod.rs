//! `classic` on boards of up to 16×16: bitboards, ranked by a small net.

pub(crate) mod features;
pub(crate) mod net;
pub(crate) mod position;

use std::sync::LazyLock;

use model::{GameType, SameGameState};

use crate::beam::{Action, Child, Children, Cost, Puzzle};
use crate::bitboard::{Bitboard, COLORS, position_of};
use crate::lanes::Lanes;
use net::Net;
pub(crate) use position::CLEAR_BONUS;
use position::Position;

pub(crate) static NET: LazyLock<Net> = LazyLock::new(|| {
    Net::new(include_bytes!("weights.bin").as_chunks().0.iter().copied().map(f32::from_le_bytes))
});

/// Colours that are this few pieces short of the most common one are tried as the saved one too.
const CLOSE_COUNT: u16 = 2;
/// What an estimated point, and a point that is made or saved, add to a rank. The net learned from
/// greedy play, which breaks the saved block more often than a beam does.
const ESTIMATED: i32 = 8;
const MADE: i32 = 9;
/// See [`Children::skips`].
const SKIP_MARGIN: i32 = 60 * ESTIMATED;
const SKIP_AGING: i16 = 40 * ESTIMATED as i16;
/// The bottom three rows change last, and decide whether the board can be cleared.
const FAMILY_ROWS: u16 = 0b111;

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
}

impl Puzzle for Classic {
    type Position = Position;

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
        Cost { seconds_per_child: 7e-7, children: 7, bytes_per_node: 300 }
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
        while let Some(block) = matches.next_block() {
            if children.skips(block.id(), SKIP_MARGIN, SKIP_AGING) {
                continue;
            }
            let step = matches.play(block);
            let action = Action::matching(block.cell);
            let Some(value) = self.net.estimate::<L>(&step.after) else {
                children.end(action, MADE * (step.points + step.after.end_score()));
                continue;
            };
            let saved = position::points(step.after.counts[usize::from(step.after.saved)]);
            let value = ESTIMATED * value + (MADE - ESTIMATED) * saved;
            let child = Child {
                action,
                layer: self.start.pieces() - step.after.pieces(),
                points: MADE * step.points,
                value,
            };
            children.note(block.id(), child);
            if children.wants(child) {
                let bottom = step.after.board.load::<L>().without(!L::splat(FAMILY_ROWS)).store();
                children.keep(
                    child,
                    step.after.hash(),
                    bottom.hash(step.after.saved.into()) as u32,
                );
            }
        }
    }

    /// The late game is cheaper to search, and the net is surer there.
    fn taper(&self, layer: usize) -> f64 {
        let removed = 225.0 - (self.start.pieces() - layer).clamp(56, 225) as f64;
        // Nearly an exponential, without the platform's `exp`, which could change a result.
        let root = 1.0 + (removed - 90.0) / 900.0;
        let fourth = root * root * root * root;
        fourth * fourth * fourth * fourth
    }

    fn pool(&self) -> usize {
        6
    }

    fn crowding(&self) -> i32 {
        60 * ESTIMATED
    }
}
