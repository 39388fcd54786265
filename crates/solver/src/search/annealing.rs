//! A game with swaps on a bitboard: a try at a proof, a narrow beam, and then the annealer. A long
//! budget is spent in rounds of growing length, so that an interrupted search has a good line.

use super::runner::{Coverage, Runner, frame_to_search};
use super::wide;
use crate::anneal::Annealer;
use crate::beam::{Beam, Puzzle, WidthControl};
use crate::bitboard::Frame;
use crate::clock::Budget;
use crate::greedy;
use crate::swaps::moves::AfterMove;
use crate::swaps::{MAX_CELLS_WITH_SWAPS, Swaps};
use crate::task::BitboardRules;

/// A proof fills few of its layers, so it may be this many times wider than a pass that fills all.
const PROOF_WIDTH: f64 = 16.0;
/// The shares of a round that a proof may take, and that the beam gets for a first line.
const PROOF_SHARE: f64 = 0.8;
const BEAM_SHARE: f64 = 0.05;
/// The changes between two looks at the clock.
const BATCH: usize = 256;
/// How often in one cooling the best line is played on the model, which is slow on a large board.
const OFFERS: u32 = 16;

/// Spends the budget; `None`, with nothing spent, where the beam alone does as well or better.
pub(super) fn search(runner: &mut Runner) -> Option<Coverage> {
    let Some(BitboardRules::Swaps(after_move)) = runner.task.bitboard_rules else { return None };
    let start = &runner.task.start;
    let frame = frame_to_search(&*start.game);
    let beam_is_enough = after_move != AfterMove::Fall || !start.has_swaps();
    if beam_is_enough && frame.cells() <= MAX_CELLS_WITH_SWAPS {
        return None;
    }
    match frame.tiles() {
        (1, 1) => Some(search_on::<1, 1>(runner, after_move, frame)),
        (2, 1) => Some(search_on::<2, 1>(runner, after_move, frame)),
        (1 | 2, 2) => Some(search_on::<2, 2>(runner, after_move, frame)),
        _ => None,
    }
}

fn search_on<const W: usize, const H: usize>(
    runner: &mut Runner,
    after_move: AfterMove,
    frame: Frame,
) -> Coverage {
    let start = &runner.task.start;
    let puzzle = Swaps::<W, H>::new(after_move, &*start.game, frame);
    if let Budget::Width(width) = runner.clock.budget {
        runner.clock.budget = Budget::work_of_width(width, puzzle.seconds_per_width());
    }
    let fits_beam = frame.cells() <= MAX_CELLS_WITH_SWAPS || !start.has_swaps();
    for (round, deadline) in wide::deadlines(runner.clock.end()).into_iter().enumerate() {
        if fits_beam && prove(runner, &puzzle, deadline) == Coverage::Complete {
            return Coverage::Complete;
        }
        if fits_beam && round == 0 {
            find_first_line(runner, &puzzle, deadline);
        }
        runner.on_each_thread(|runner, thread| {
            let annealer = Annealer::<W, H>::new(after_move, &*start.game, frame, thread);
            cool(runner, annealer, deadline);
        });
        if !runner.may_go_on() {
            break;
        }
    }
    Coverage::Partial
}

/// On all but the smallest games, this gives up within its first few layers.
fn prove<const W: usize, const H: usize>(
    runner: &mut Runner,
    puzzle: &Swaps<W, H>,
    deadline: f64,
) -> Coverage {
    let now = runner.clock.now();
    let seconds = (deadline - now) * PROOF_SHARE;
    let widths = WidthControl::fixed((seconds * PROOF_WIDTH / puzzle.seconds_per_width()) as usize);
    let pass = runner.pass(Beam::new(puzzle, widths).only_to_prove(now + seconds));
    runner.play_out(&runner.task.start, &pass).coverage
}

fn find_first_line<const W: usize, const H: usize>(
    runner: &mut Runner,
    puzzle: &Swaps<W, H>,
    deadline: f64,
) {
    let seconds = (deadline - runner.clock.now()) * BEAM_SHARE;
    let width = (seconds / puzzle.seconds_per_width()) as usize;
    if width > 0 && runner.may_go_on() {
        let pass = runner.pass(Beam::new(puzzle, WidthControl::fixed(width)));
        runner.play_out(&runner.task.start, &pass);
    }
}

/// Heats the best line so far, and lets it cool until `deadline`.
fn cool<const W: usize, const H: usize>(
    runner: &mut Runner,
    mut annealer: Annealer<W, H>,
    deadline: f64,
) {
    annealer.start_from(&runner.best.line().moves);
    let began = runner.clock.now();
    let seconds = deadline - began;
    let mut offered_score = 0;
    for offer in 1..=OFFERS {
        let due = began + seconds * f64::from(offer) / f64::from(OFFERS);
        while runner.clock.now() < due && runner.may_go_on() {
            let work = annealer.run(BATCH, (runner.clock.now() - began) / seconds);
            runner.clock.add_work(work);
            (runner.report)(runner.clock.share_gone());
        }
        if annealer.best_score() > offered_score {
            offered_score = annealer.best_score();
            let line = runner.task.start.followed_by(&annealer.best_moves());
            runner.best.offer(&greedy::finish(line));
        }
    }
}
