//! Positions on the line of a narrow beam. Greedy play alone rarely gets into such promising ones.

use model::{Move, Size};

use crate::beam::{Beam, WidthControl};
use crate::bitboard::{Bitboard, Frame, Place};
use crate::classic::net::Net;
use crate::classic::phases::Phases;
use crate::classic::position::Position;
use crate::classic::{Classic, Ranking};
use crate::clock::{Budget, Clock};
use crate::simd::Portable;

/// The position before each move, on a board of `size`.
pub(super) fn along_best_line<const W: usize, const H: usize>(
    nets: &Phases<Net>,
    start: Position<W, H>,
    size: Size,
    width: usize,
) -> Vec<Position<W, H>> {
    let (puzzle, stop) = (
        Classic { start, frame: Frame::whole(size), nets, ranking: Ranking::POINTS },
        false.into(),
    );
    let clock = &mut Clock::start(Budget::Width(width), usize::MAX, &stop);
    let pass = Beam::new(&puzzle, WidthControl::fixed(width)).run(clock, None, &|_| {});
    let mut position = start;
    let play = |action: &Move| {
        let Move::Match(at) = action else { return None };
        let after = position
            .matches::<Portable>()
            .play(Bitboard::<W, H>::cell(Place {
                column: at.col,
                height: size.rows() - 1 - at.row,
            }))
            .after;
        Some(std::mem::replace(&mut position, after))
    };
    pass.lines.first().into_iter().flatten().map_while(play).collect()
}
