//! The solver's scores, each measured by playing its moves through the game.
//!
//!     cargo bench --bench scores -- [VARIANT [SECONDS [THREADS [BOARDS]]]]
//!
//! BOARDS is a number of seeded boards, or a folder of board files.

use std::error::Error;
use std::time::{Duration, Instant};
use std::{env, fs};

use model::notation::read_board;
use model::{Board, GameType, Move, SameGameCreator, SameGameModel};
use solver::{Effort, Solver};

type Game = Box<dyn SameGameModel>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let argument = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let game_type = GameType::from_name(argument(0, "classic")).ok_or("unknown variant")?;
    let time = Duration::try_from_secs_f64(argument(1, "1").parse()?)?;
    let solver = Solver::new(Effort::Time(time)).with_threads(argument(2, "1").parse()?);
    let boards = boards(game_type, argument(3, "20"))?;
    let (mut total, mut greedy_total, mut cleared, mut slowest) = (0, 0, 0, Duration::ZERO);
    for (name, board) in &boards {
        let mut game = SameGameCreator::create_game(
            game_type,
            board.clone(),
            game_type.default_swaps().unwrap_or(0),
        )?;
        greedy_total += greedy(game.copy());
        let start = Instant::now();
        let solution = solver.solve(game_type, &*game);
        slowest = slowest.max(start.elapsed());
        solution.plan().moves().iter().try_for_each(|&action| game.play(action).map(drop))?;
        assert!(game.is_game_over() && game.score() == solution.plan().score());
        println!("{name}: {}", game.score());
        total += game.score();
        cleared += usize::from(game.size().positions().all(|at| game.piece_at(at).is_none()));
    }
    let count = boards.len();
    println!(
        "total {total}, mean {:.1}, cleared {cleared} of {count}, slowest {slowest:.3?}",
        total as f64 / count as f64
    );
    if game_type.default_swaps().is_some() {
        let gain = 100.0 * (total as f64 / greedy_total as f64 - 1.0);
        println!("greedy {greedy_total} ({gain:+.1}%)");
    }
    Ok(())
}

fn boards(game_type: GameType, source: &str) -> Result<Vec<(String, Board)>, Box<dyn Error>> {
    if let Ok(count) = source.parse::<u64>() {
        let deal = |seed| {
            (
                format!("seed {seed}"),
                Board::seeded(game_type.default_size(), game_type.default_colors(), seed),
            )
        };
        return Ok((1..=count).map(deal).collect());
    }
    let mut paths = fs::read_dir(source)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    paths
        .iter()
        .map(|path| Ok((path.display().to_string(), read_board(&fs::read(path)?)?.board)))
        .collect()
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
