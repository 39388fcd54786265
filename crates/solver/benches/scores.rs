//! The solver's scores on seeded boards, beside greedy play, and what a second thread brings to a set.
//!
//!     cargo bench --bench scores -- [VARIANT [SECONDS [BOARDS [ROWS COLS COLORS]]]]

use std::env;
use std::error::Error;
use std::time::{Duration, Instant};

use model::record::SameGameSetup;
use model::{Colors, GameType, Move, Piece, SameGameModel, Size};
use solver::{Effort, Solved, Solver};

type Game = Box<dyn SameGameModel>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let argument = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let game_type = GameType::from_name(argument(0, "classic")).ok_or("unknown variant")?;
    let (time, boards) =
        (Duration::try_from_secs_f64(argument(1, "1").parse()?)?, argument(2, "20").parse()?);
    let mut setup = SameGameSetup::standard(game_type);
    if let [rows, cols, colors] = arguments.get(3..).unwrap_or_default() {
        (setup.size, setup.colors) =
            (Size::new(rows.parse()?, cols.parse()?)?, Colors::new(colors.parse()?)?);
    }
    let solved = solve(setup, boards, Solver::new(Effort::Time(time)));
    let mean =
        |of: &dyn Fn(&Solved<Game>) -> f64| solved.iter().map(of).sum::<f64>() / boards as f64;
    let score = |solved: &Solved<Game>| solved.solution.plan().score() as f64;
    println!(
        "mean {:.1}, slowest {:.3?}",
        mean(&score),
        solved.iter().map(|solved| solved.time).max()
    );
    if setup.swaps.is_none() {
        println!("share {:.3}", mean(&|solved| score(solved) / ideal(&solved.label)));
        println!("cleared {:.2}", mean(&|solved| f64::from(solved.solution.pieces_left() == 0)));
    } else if arguments.len() < 4 {
        println!("greedy {:.1}", mean(&|solved| greedy(solved.label.copy()) as f64));
    }
    if arguments.is_empty() {
        threads(setup);
    }
    Ok(())
}

/// Each result comes with its starting position.
fn solve(setup: SameGameSetup, boards: u64, solver: Solver) -> Vec<Solved<Game>> {
    let games = (1..=boards)
        .flat_map(|seed| setup.deal(seed))
        .map(|deal| (deal.game_after(0), deal.game_after(0)));
    let mut results = Vec::new();
    solver.solve_set(setup.game_type, games.take(boards as usize), &false.into(), |solved| {
        results.push(solved)
    });
    results
}

/// What two threads gain over one, on a set and on a single board.
fn threads(setup: SameGameSetup) {
    for (boards, width) in [(40, 200), (1, 10_000)] {
        let [one, two] = [1, 2].map(|threads| {
            let start = Instant::now();
            solve(setup, boards, Solver::new(Effort::Width(width)).with_threads(threads));
            start.elapsed()
        });
        println!(
            "{boards} at width {width}: {one:.2?}, and {:.2} times as fast on two",
            one.div_duration_f64(two)
        );
    }
}

/// The score for an empty board, and the most common colour as one block.
fn ideal(game: &Game) -> f64 {
    let most = Piece::ALL.iter().map(|&piece| game.board().count(piece)).max().unwrap_or(0);
    1000.0 + (most as f64 - 2.0).powi(2)
}

/// The baseline: each swap is the one that most raises the points banked plus the points lying in
/// blocks, and then the largest block goes until none is left. The best number of swaps counts.
fn greedy(mut game: Game) -> i64 {
    let mut best = largest_first(game.copy());
    loop {
        let swaps = game.legal_moves().filter(|action| matches!(action, Move::Swap(..)));
        let after = |swap| {
            Some(game.copy()).and_then(|mut trial| trial.play(swap).is_ok().then_some(trial))
        };
        let worth = |trial: &Game| {
            trial.score() + blocks(trial).iter().map(|&(points, _)| points).sum::<i64>()
        };
        let Some(next) = swaps.filter_map(after).max_by_key(worth) else {
            return best;
        };
        game = next;
        best = best.max(largest_first(game.copy()));
    }
}

fn largest_first(mut game: Game) -> i64 {
    while let Some((_, action)) = blocks(&game).into_iter().max_by_key(|&(points, _)| points) {
        game.play(action).expect("a listed block is removable");
    }
    game.score()
}

/// The points of each removable block, and the move that removes it. With swaps, N pieces score N - 2.
fn blocks(game: &Game) -> Vec<(i64, Move)> {
    game.blocks().iter().map(|block| (block.cells().len() as i64 - 2, block.to_move())).collect()
}
