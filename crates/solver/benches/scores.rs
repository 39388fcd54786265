//! The solver's scores on seeded boards, beside greedy play, and what a second thread brings to a
//! set.
//!
//!     cargo bench --bench scores -- [VARIANT [SECONDS [BOARDS [ROWS COLS COLORS]]]]

use std::env;
use std::error::Error;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use model::{Block, Colors, GameType, Move, Piece, SameGameModel, Size};
use records::spec::SameGameSetup;
use solver::{Effort, Solved, Solver};

type Game = Box<dyn SameGameModel>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let argument = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let game_type = GameType::from_name(argument(0, "classic")).ok_or("unknown variant")?;
    let time = Duration::try_from_secs_f64(argument(1, "1").parse()?)?;
    let boards = argument(2, "20").parse()?;
    let standard = SameGameSetup::standard(game_type);
    let mut setup = standard;
    if let [_, _, _, rows, cols, colors] = &arguments[..] {
        setup.size = Size::new(rows.parse()?, cols.parse()?)?;
        setup.colors = Colors::new(colors.parse()?)?;
    }

    let results = solve(setup, boards, Solver::new(Effort::Time(time)));
    let slowest = results.iter().map(|solved| solved.time).max().unwrap_or_default();
    println!("mean {:.1}, slowest {slowest:.3?}", mean(&results, score));
    if game_type.rewards_clearing() {
        println!("share {:.3}", mean(&results, |solved| score(solved) / ideal(&solved.label)));
        let is_cleared = |solved: &Solved<Game>| f64::from(solved.solution.pieces_left() == 0);
        println!("cleared {:.2}", mean(&results, is_cleared));
    } else if setup == standard {
        // On a large board, greedy play would take far longer than the search.
        println!("greedy {:.1}", mean(&results, |solved| greedy(solved.label.copy()) as f64));
    }
    if arguments.is_empty() {
        compare_threads(setup);
    }
    Ok(())
}

fn score(solved: &Solved<Game>) -> f64 {
    solved.solution.plan().score() as f64
}

fn mean(results: &[Solved<Game>], measure: impl Fn(&Solved<Game>) -> f64) -> f64 {
    results.iter().map(measure).sum::<f64>() / results.len() as f64
}

/// Each result is labelled with its starting position.
fn solve(setup: SameGameSetup, boards: u64, solver: Solver) -> Vec<Solved<Game>> {
    let games = (1..=boards).map(|seed| {
        let game = setup.deal(seed).expect("the setup is valid").game_after(0);
        (game.copy(), game)
    });
    let mut results = Vec::new();
    solver
        .solve_set(setup.game_type, games, &AtomicBool::new(false), |solved| results.push(solved));
    results
}

/// What two threads gain over one, on a set and on a single board.
fn compare_threads(setup: SameGameSetup) {
    for (boards, width) in [(40, 200), (1, 10_000)] {
        let time_on = |threads| {
            let start = Instant::now();
            solve(setup, boards, Solver::new(Effort::Width(width)).with_threads(threads));
            start.elapsed()
        };
        let on_one = time_on(1);
        let speedup = on_one.div_duration_f64(time_on(2));
        println!("{boards} at width {width}: {on_one:.2?}, and {speedup:.2} times as fast on two");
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
    while let Some(next) = after_best_swap(&game) {
        game = next;
        best = best.max(largest_first(game.copy()));
    }
    best
}

fn after_best_swap(game: &Game) -> Option<Game> {
    let after = |swap| {
        let mut trial = game.copy();
        trial.play(swap).expect("a listed move is legal");
        trial
    };
    let worth = |trial: &Game| trial.score() + trial.blocks().iter().map(points).sum::<i64>();
    let swaps = game.legal_moves().filter(|action| matches!(action, Move::Swap(..)));
    swaps.map(after).max_by_key(worth)
}

fn largest_first(mut game: Game) -> i64 {
    while let Some(block) = game.blocks().into_iter().max_by_key(points) {
        game.play(block.to_move()).expect("a listed block is removable");
    }
    game.score()
}

/// With swaps, N pieces score N - 2.
fn points(block: &Block) -> i64 {
    block.cells().len() as i64 - 2
}
