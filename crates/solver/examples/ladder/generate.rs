//! Deals boards from seeds, and keeps those that make a puzzle for the plan.

use std::collections::HashSet;

use model::{Board, Colors, Move, Position, SameGameCreator, SameGameModel, Size};
use solver::proof::{Best, Proof};

use crate::greedy::after;
use crate::plan::{Batch, Lesson};
use crate::story::Story;

/// The seed of the ladder that is shipped.
pub(crate) const LADDER_SEED: u64 = 0;
/// Each ladder has a run of board seeds of its own, this long.
const SEEDS_PER_LADDER: u64 = 1 << 40;
/// So has each batch, so that none depends on how soon the one before it was filled.
const SEEDS_PER_BATCH: u64 = 1 << 32;
/// With more first moves that keep the goal in reach, the start would be no riddle.
const MOST_GOOD_STARTS: usize = 3;

/// A board that makes a puzzle.
pub(crate) struct Found {
    pub board: Board,
    pub swaps: u32,
    pub best: Best,
}

/// Makes the chapters of one ladder, in order.
pub(crate) struct Generator {
    next_batch_seed: u64,
    /// The [`shape`] of every puzzle so far.
    shapes: HashSet<Shape>,
}

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self { next_batch_seed: seed.wrapping_mul(SEEDS_PER_LADDER), shapes: HashSet::new() }
    }

    /// The puzzles of the next chapter, from the one that random play solves most often.
    pub(crate) fn chapter(&mut self, lesson: &Lesson) -> Vec<Found> {
        let mut puzzles = Vec::new();
        for batch in lesson.batches {
            puzzles.extend(self.batch(lesson, batch));
        }
        puzzles.sort_by(|a, b| b.best.chance.total_cmp(&a.best.chance));
        puzzles
    }

    fn batch(&mut self, lesson: &Lesson, batch: &Batch) -> Vec<Found> {
        let size = Size::new(batch.rows, batch.cols).expect("the plan's sizes are valid");
        let colors = Colors::new(batch.colors).expect("the plan's colours are valid");
        let mut seed = self.next_batch_seed;
        self.next_batch_seed = seed.wrapping_add(SEEDS_PER_BATCH);

        let mut puzzles = Vec::new();
        while puzzles.len() < batch.puzzles {
            seed = seed.wrapping_add(1);
            let board = Board::seeded(size, colors, seed);
            // One piece alone of its colour could only be in the way.
            if colors.pieces().iter().any(|&color| board.count(color) < 2) {
                continue;
            }
            let start = SameGameCreator::create_game(lesson.game_type, board.clone(), batch.swaps)
                .expect("the plan's swaps are valid");
            let proof = Proof::new(&*start).expect("the plan's boards are small");
            if fits(batch, &proof)
                && teaches(lesson, &*start, &proof)
                && self.shapes.insert(shape(&board))
            {
                puzzles.push(Found { board, swaps: batch.swaps, best: proof.best() });
            }
        }
        puzzles
    }
}

/// Whether the puzzle is as hard as `batch` asks, and has as few solutions.
fn fits(batch: &Batch, proof: &Proof) -> bool {
    let best = proof.best();
    let odds = (1.0 / best.chance).round() as u32;
    if best.lines > batch.lines || !batch.odds.contains(&odds) {
        return false;
    }
    let scores = proof.points_by_first_move();
    let good_starts = scores.iter().filter(|&&score| score == best.points).count();
    let has_right_length = |line: &Vec<Move>| (2..=batch.moves).contains(&line.len());
    good_starts <= MOST_GOOD_STARTS
        && good_starts < scores.len()
        && proof.best_lines().iter().all(has_right_length)
}

/// Whether every line to the goal, played on the model, has the ideas of `lesson` and is not greedy.
pub(crate) fn teaches(lesson: &Lesson, start: &dyn SameGameModel, proof: &Proof) -> bool {
    let lines = proof.best_lines();
    let has_ideas = |line: &Vec<Move>| {
        let story = Story::of(start, line);
        lesson.ideas.iter().all(|idea| idea.is_in(&story))
    };
    let is_greedy =
        |line: &Vec<Move>| lesson.defeats.iter().any(|greedy| greedy.could_play(start, line));
    lines.iter().all(has_ideas)
        && lines.iter().all(|line| ends_with_the_goal(start, line))
        && !lines.iter().any(is_greedy)
}

/// Whether the last move scores, so that nobody who has the goal must waste a swap to finish.
fn ends_with_the_goal(start: &dyn SameGameModel, line: &[Move]) -> bool {
    let Some((&last, earlier)) = line.split_last() else { return false };
    let before = earlier.iter().fold(start.copy(), |game, &action| after(&*game, action));
    after(&*before, last).score() > before.score()
}

/// The rows of a board, with each colour named by the place where it first appears.
pub(crate) type Shape = Vec<Vec<usize>>;

/// Equal for two boards that differ only by mirroring, turning or renaming colours.
pub(crate) fn shape(board: &Board) -> Shape {
    let size = board.size();
    let row = |row| (0..size.cols()).map(move |col| Position::new(row, col)).collect();
    let mut cells: Vec<Vec<Position>> = (0..size.rows()).map(row).collect();
    let mut shapes = Vec::new();
    // Turning upside down and transposing in turn passes through all eight symmetries.
    for _ in 0..4 {
        cells.reverse();
        shapes.push(numbered(board, &cells));
        cells = (0..cells[0].len()).map(|col| cells.iter().map(|row| row[col]).collect()).collect();
        shapes.push(numbered(board, &cells));
    }
    shapes.into_iter().min().expect("there are eight")
}

fn numbered(board: &Board, cells: &[Vec<Position>]) -> Shape {
    let in_order: Vec<_> = cells.iter().flatten().map(|&at| board.get(at)).collect();
    let first_place = |&at| in_order.iter().take_while(|&&piece| piece != board.get(at)).count();
    cells.iter().map(|row| row.iter().map(first_place).collect()).collect()
}
