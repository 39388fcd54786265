//! Proves the ladder that is shipped. With `--nocapture`, it prints the figures of `docs/puzzles.md`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use model::{Board, GameType, Move, SameGameCreator, SameGameModel};
use rayon::prelude::*;
use records::puzzles::Puzzle;
use solver::proof::{Best, Proof};

use crate::file::ladder_text;
use crate::generate::{LADDER_SEED, shape, teaches};
use crate::greedy::{Greedy, after};
use crate::plan::{LESSONS, Lesson};

const TUTORIAL: usize = 20;
/// The chapters at the bottom of the ladder that take only a moment to make.
const QUICK_CHAPTERS: usize = 14;

/// What the proof of one puzzle found.
struct Proved {
    puzzle: &'static Puzzle,
    best: Best,
    lines: Vec<Vec<Move>>,
    teaches: bool,
}

static PROVED: LazyLock<Vec<Proved>> =
    LazyLock::new(|| Puzzle::all().par_iter().map(prove).collect());

fn prove(puzzle: &'static Puzzle) -> Proved {
    let start = start(puzzle);
    let proof = Proof::new(&*start).unwrap();
    let teaches = teaches(lesson(puzzle), &*start, &proof);
    Proved { puzzle, best: proof.best(), lines: proof.best_lines(), teaches }
}

fn lesson(puzzle: &Puzzle) -> &'static Lesson {
    LESSONS.iter().find(|lesson| lesson.chapter == puzzle.chapter).unwrap()
}

fn start(puzzle: &Puzzle) -> Box<dyn SameGameModel> {
    let swaps = puzzle.setup.swaps.unwrap_or(0);
    SameGameCreator::create_game(puzzle.setup.game_type, puzzle.board.clone(), swaps).unwrap()
}

fn of_variant(game_type: GameType) -> Vec<&'static Proved> {
    PROVED.iter().filter(|proved| proved.puzzle.setup.game_type == game_type).collect()
}

#[test]
fn every_goal_is_the_best_score_and_its_lines_reach_it_on_the_model() {
    for Proved { puzzle, best, lines, .. } in PROVED.iter() {
        assert_eq!(best.points, puzzle.goal, "puzzle {}", puzzle.number);
        assert_eq!(best.lines, lines.len() as u64, "puzzle {}", puzzle.number);
        for line in lines {
            let end = line.iter().fold(start(puzzle), |game, &action| after(&*game, action));
            assert!(end.is_game_over(), "puzzle {}", puzzle.number);
            assert_eq!(end.score(), puzzle.goal, "puzzle {}", puzzle.number);
        }
    }
}

/// Every legal move of the model, with no bitboard.
fn brute_force(game: &dyn SameGameModel, known: &mut HashMap<(Board, Option<u32>), Best>) -> Best {
    if game.is_game_over() {
        return Best { points: 0, lines: 1, chance: 1.0 };
    }
    let key = (game.board(), game.swaps_left());
    if let Some(&best) = known.get(&key) {
        return best;
    }
    let mut options = Vec::new();
    for action in game.legal_moves() {
        let next = after(game, action);
        let rest = brute_force(&*next, known);
        options.push(Best { points: next.score() - game.score() + rest.points, ..rest });
    }
    let points = options.iter().map(|option| option.points).max().unwrap();
    let good = options.iter().filter(|option| option.points == points);
    let lines = good.clone().map(|option| option.lines).sum();
    let chance = good.map(|option| option.chance).sum::<f64>() / options.len() as f64;
    known.insert(key, Best { points, lines, chance });
    Best { points, lines, chance }
}

fn is_small(puzzle: &Puzzle) -> bool {
    let cells = puzzle.board.size().cells();
    match puzzle.setup.swaps {
        None => cells <= 30,
        Some(1) => cells <= 25,
        Some(2) => cells <= 12,
        Some(_) => false,
    }
}

#[test]
fn brute_force_on_the_model_agrees_on_the_small_puzzles() {
    let small: Vec<_> = PROVED.iter().filter(|proved| is_small(proved.puzzle)).collect();
    println!("brute force checks {} puzzles", small.len());
    assert!(small.len() > PROVED.len() / 3);
    for Proved { puzzle, best, .. } in small {
        let brute = brute_force(&*start(puzzle), &mut HashMap::new());
        assert_eq!(brute.points, puzzle.goal, "puzzle {}", puzzle.number);
        assert_eq!(brute.lines, best.lines, "puzzle {}", puzzle.number);
        assert!((brute.chance / best.chance - 1.0).abs() < 1e-9, "puzzle {}", puzzle.number);
    }
}

#[test]
fn a_hint_is_the_best_plan_after_any_first_move() {
    for puzzle in &Puzzle::all()[..TUTORIAL] {
        let start = start(puzzle);
        for action in start.legal_moves() {
            let game = after(&*start, action);
            let plan = Proof::best_plan(&*game).unwrap();
            let best = game.score() + brute_force(&*game, &mut HashMap::new()).points;
            let end = plan.moves().iter().fold(game, |game, &action| after(&*game, action));
            assert!(end.is_game_over(), "puzzle {}, {action}", puzzle.number);
            assert_eq!([plan.score(), end.score()], [best; 2], "puzzle {}", puzzle.number);
        }
    }
}

#[test]
fn every_line_to_a_goal_has_the_idea_of_its_chapter() {
    for proved in PROVED.iter() {
        assert!(proved.teaches, "puzzle {}", proved.puzzle.number);
    }
}

#[test]
fn greedy_play_solves_nothing_past_the_tutorial_and_at_most_a_tenth_of_any_variant() {
    let solves = |greedy: Greedy, proved: &Proved| {
        proved.lines.iter().any(|line| greedy.could_play(&*start(proved.puzzle), line))
    };
    for &greedy in Greedy::ALL {
        let solved: Vec<_> = PROVED.iter().filter(|proved| solves(greedy, proved)).collect();
        let numbers: Vec<_> = solved.iter().map(|proved| proved.puzzle.number).collect();
        println!("{greedy:?} solves {numbers:?}");
        assert!(numbers.iter().all(|&number| number <= TUTORIAL), "{greedy:?}: {numbers:?}");
        for &game_type in GameType::ALL {
            let own = solved.iter().filter(|proved| proved.puzzle.setup.game_type == game_type);
            assert!(own.count() * 10 <= of_variant(game_type).len(), "{greedy:?}, {game_type}");
        }
    }
}

#[test]
fn random_play_solves_the_first_third_of_each_variant_far_more_often_than_the_last() {
    let mean_chance = |third: &[&Proved]| {
        third.iter().map(|proved| proved.best.chance).sum::<f64>() / third.len() as f64
    };
    for &game_type in GameType::ALL {
        let puzzles = of_variant(game_type);
        let third = puzzles.len() / 3;
        let first = mean_chance(&puzzles[..third]);
        let last = mean_chance(&puzzles[puzzles.len() - third..]);
        println!(
            "{game_type}, {} puzzles: 1 in {:.0}, 1 in {:.0}",
            puzzles.len(),
            1.0 / first,
            1.0 / last
        );
        assert!(first > 20.0 * last, "{game_type}: {first} and {last}");
    }
}

#[test]
fn few_lines_reach_a_goal_and_those_of_the_tutorial_are_short() {
    let mut counts: Vec<_> = PROVED.iter().map(|proved| proved.best.lines).collect();
    counts.sort_unstable();
    let unique = counts.iter().filter(|&&lines| lines == 1).count();
    let most = counts[counts.len() - 1];
    println!("one line: {unique}, median: {}, most: {most}", counts[counts.len() / 2]);
    assert!(most <= 24);
    for proved in &PROVED[..TUTORIAL] {
        assert!(proved.lines.iter().all(|line| (2..=4).contains(&line.len())));
    }
}

#[test]
fn no_two_boards_are_alike_even_if_mirrored_or_recolored() {
    let shape_of = |rows: &str| shape(&rows.replace('/', "\n").parse().unwrap());
    for alike in ["GRR/GGB", "BGG/RRG", "BBY/GYY", "RB/RG/GG"] {
        assert_eq!(shape_of(alike), shape_of("RRG/BGG"), "{alike}");
    }
    assert_ne!(shape_of("RGR/BGG"), shape_of("RRG/BGG"));

    let shapes: HashSet<_> = Puzzle::all().iter().map(|puzzle| shape(&puzzle.board)).collect();
    assert_eq!(shapes.len(), Puzzle::all().len());
}

#[test]
fn the_seed_makes_the_first_chapters_again() {
    let text = ladder_text(LADDER_SEED, &LESSONS[..QUICK_CHAPTERS]);
    assert_eq!(text, Puzzle::FILE[..text.len()]);
    assert_ne!(
        ladder_text(LADDER_SEED + 1, &LESSONS[..1]),
        ladder_text(LADDER_SEED, &LESSONS[..1])
    );
}

#[test]
#[ignore = "it takes minutes"]
fn the_seed_makes_the_whole_ladder_again() {
    assert_eq!(ladder_text(LADDER_SEED, LESSONS), Puzzle::FILE);
}
