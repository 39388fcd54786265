//! Searches on a budget of work, which stands in for time and can be repeated.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use model::{Board, Colors, GameType, SameGameCreator, Size};

use super::runner::{Attempt, Runner, Style};
use super::{Best, annealing, improve, narrow, wide};
use crate::clock::{Budget, Clock};
use crate::task::{Playout, Task};
use crate::{Goal, greedy};

const A_DAY: f64 = 86_400.0;
const MEMORY: usize = 500_000_000;

fn task(game_type: GameType, [rows, cols]: [usize; 2], seed: u64, goal: Goal) -> Task {
    let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(5).unwrap(), seed);
    Task::new(game_type, &*SameGameCreator::create_game(game_type, board, 5).unwrap(), goal)
}

fn standard(seed: u64) -> Task {
    task(GameType::Classic, [15, 15], seed, Goal::Score)
}

fn work(seconds: f64) -> Budget {
    Budget::Work(Duration::from_secs_f64(seconds))
}

/// What `search` returns, and the best line after it. It is told to stop once the share `stop_at`
/// of its budget is gone.
fn run<T>(
    task: &Task,
    budget: Budget,
    stop_at: f64,
    search: impl FnOnce(&mut Runner) -> T,
) -> (T, Playout) {
    let stop = AtomicBool::new(false);
    let best = Best::new(task, greedy::play(task.start.clone()));
    let report = |done| stop.store(done >= stop_at, Ordering::Relaxed);
    let clock = Clock::start(budget, MEMORY, &stop);
    let result = search(&mut Runner { task, best: &best, clock, helpers: None, report: &report });
    (result, best.line())
}

/// The mean score on a few standard deals, with a budget of `seconds` and a stop after `stop_after`.
fn mean_score(seconds: f64, stop_after: f64, search: fn(&mut Runner)) -> i64 {
    let score = |seed| {
        let ((), line) = run(&standard(seed), work(seconds), stop_after / seconds, search);
        assert!(line.game.is_game_over());
        line.game.score()
    };
    (1..=4).map(score).sum::<i64>() / 4
}

#[test]
fn an_interrupted_search_is_about_as_good_as_one_of_half_its_time() {
    let searches: [fn(&mut Runner); 2] = [narrow::search, |runner| _ = wide::search(runner)];
    for search in searches {
        let interrupted = mean_score(A_DAY, 0.4, search);
        let planned = mean_score(0.2, A_DAY, search);
        assert!(planned >= 2500, "{planned}");
        assert!(interrupted * 100 >= planned * 95, "{interrupted} against {planned}");
    }
}

/// The total on a few deals of `gravity`, with a budget of `seconds` and a stop after `stop_after`.
fn gravity_total(seconds: f64, stop_after: f64, search: fn(&mut Runner)) -> i64 {
    let score = |seed| {
        let task = task(GameType::Gravity, [10, 10], seed, Goal::Score);
        run(&task, work(seconds), stop_after / seconds, search).1.game.score()
    };
    (1..=4).map(score).sum()
}

#[test]
fn annealing_beats_the_beam_in_gravity_even_if_it_is_interrupted() {
    let anneal: fn(&mut Runner) = |runner| assert!(annealing::search(runner).is_some());
    let beam = gravity_total(0.2, A_DAY, |runner| _ = wide::search(runner));
    let planned = gravity_total(0.2, A_DAY, anneal);
    let interrupted = gravity_total(A_DAY, 0.4, anneal);
    assert!(planned.min(interrupted) >= beam + 8, "{planned} and {interrupted} against {beam}");
}

#[test]
fn a_small_width_is_little_work_on_every_board() {
    let work_done = |runner: &mut Runner| {
        improve(runner);
        // Only under a budget of work does the clock show the work that was done.
        runner.clock.budget = work(A_DAY);
        runner.clock.now()
    };
    for &game_type in GameType::ALL {
        for (rows, cols, swaps) in [(23, 21, 15), (32, 8, 120), (1, 40, 50), (40, 40, 0)] {
            let board = Board::seeded(Size::new(rows, cols).unwrap(), Colors::new(6).unwrap(), 1);
            let game = SameGameCreator::create_game(game_type, board, swaps).unwrap();
            let task = Task::new(game_type, &*game, Goal::Score);
            let (seconds, _) = run(&task, Budget::Width(1), f64::INFINITY, work_done);
            assert!(seconds < 0.2, "{game_type} {rows}x{cols}: {seconds}");
        }
    }
}

#[test]
fn narrow_passes_are_for_timed_searches_and_hints_of_many_blocks() {
    let pays = |task: Task, budget| run(&task, budget, 1.0, |runner| narrow::pays(runner)).0;
    let time = Budget::Time(Duration::from_secs(1));
    assert!(pays(standard(1), time));
    assert!(!pays(standard(1), work(1.0)));
    assert!(pays(Task { allows_narrow_passes: true, ..standard(1) }, work(1.0)));
    assert!(!pays(task(GameType::Classic, [7, 7], 1, Goal::Score), time));
    assert!(!pays(task(GameType::Classic, [23, 23], 1, Goal::Score), time));
    assert!(!pays(task(GameType::Classic, [15, 15], 1, Goal::Clear), time));
    assert!(!pays(task(GameType::Gravity, [15, 15], 1, Goal::Score), time));
}

#[test]
fn a_guide_carries_a_good_line_over_to_a_narrow_pass() {
    let (mut free, mut guided) = (0, 0);
    for seed in 1..=6 {
        let task = standard(seed);
        let pass = |width, style| {
            let attempt = Attempt { from: task.start.clone(), deadline: f64::INFINITY, style };
            run(&task, Budget::Width(width), f64::INFINITY, |runner| runner.attempt(&attempt)).1
        };
        let line = pass(150, Style::Plain).moves;
        free += pass(10, Style::Varied { seed }).game.score();
        guided += pass(10, Style::Guided { seed, line }).game.score();
    }
    assert!(guided * 100 > free * 110, "{guided} against {free}");
}

#[test]
fn a_beam_narrows_to_stay_near_its_memory_limit() {
    let task = task(GameType::Classic, [11, 11], 1, Goal::Score);
    let peak_within = |limit| {
        let (peak, line) = run(&task, Budget::Width(2000), f64::INFINITY, |runner| {
            runner.clock.memory_limit = limit;
            runner.attempt(&Attempt::plain(task.start.clone(), f64::INFINITY));
            runner.clock.peak_memory
        });
        assert!(line.game.is_game_over());
        peak
    };
    let unlimited = peak_within(MEMORY);
    let limit = unlimited / 3;
    let limited = peak_within(limit);
    // It may pass the limit by one layer, which is why that is half of what the solver promises.
    assert!((limit..2 * limit).contains(&limited), "{limited} within {limit}");
}
