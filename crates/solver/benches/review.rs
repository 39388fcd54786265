//! Whether the review's verdicts are true: `cargo bench --bench review -- [GAMES [FIRST_SEED [VARIANT]]]`.
//!
//! A verdict *holds* if searches of width 2000, after the move played and after the move offered,
//! differ by at least half of the cost claimed. `docs/solver.md` has the figures.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use model::{
    Block, Board, GameType, History, Mistake, Move, Piece, Review, SameGameCreator, SameGameModel,
    SameGameState, Size, next_seed,
};
use solver::{Coach, Effort, Solver};

const GAMES: u64 = 40;
const CHECK_WIDTH: usize = 2000;
/// The widths that play an otherwise good game, before its blunder and after it.
const OPENING_WIDTH: usize = 300;
const ENDING_WIDTH: usize = 1000;
/// One time in this many, a casual player forgets to leave the commonest colour alone.
const FORGETS_ONE_IN: usize = 10;
/// A planted blunder breaks up a block of at least this many pieces.
const PLANTED_BLOCK: usize = 5;
/// It ends the game at least this far below the solver's own, with the bonus and without.
const BLUNDER_PERCENT: i64 = 5;

#[derive(Clone, Copy)]
struct Setup {
    game_type: GameType,
    rows: usize,
    cols: usize,
    swaps: u32,
}

const SETUPS: [Setup; 2] = [
    Setup { game_type: GameType::Classic, rows: 15, cols: 15, swaps: 0 },
    Setup { game_type: GameType::Gravity, rows: 7, cols: 8, swaps: 5 },
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let number = |place: usize| args.get(place).map(|arg| arg.parse().expect("a number"));
    let games = number(0).unwrap_or(GAMES) as usize;
    let first_seed: u64 = number(1).unwrap_or(1);
    for setup in SETUPS {
        if args.get(2).is_none_or(|name| name == setup.game_type.name()) {
            measure_casual(setup, first_seed, games);
            measure_planted(setup, first_seed, games);
        }
    }
}

/// How many of some cases passed.
#[derive(Default)]
struct Tally {
    passed: usize,
    cases: usize,
}

impl Tally {
    fn count(&mut self, has_passed: bool) {
        self.passed += usize::from(has_passed);
        self.cases += 1;
    }

    fn print(&self, setup: Setup, what: &str) {
        println!("{}: {what}: {} of {}", setup.game_type, self.passed, self.cases);
    }
}

fn measure_casual(setup: Setup, first_seed: u64, games: usize) {
    let mut judged = Tally::default();
    let mut first_holds = Tally::default();
    let mut any_holds = Tally::default();
    let mut points_hold = Tally::default();
    let mut times = Vec::new();
    for seed in (first_seed..).take(games) {
        let history = casual_game(setup, seed);
        let started = Instant::now();
        let review = review(setup, &history);
        times.push(started.elapsed());
        judged.count(review.costliest.is_some());
        for mistake in &review.mistakes {
            let offered = check(&history, mistake, mistake.better);
            let played = check(&history, mistake, mistake.played);
            let difference = offered.game().score() - played.game().score();
            let holds = 2 * difference >= mistake.cost;
            any_holds.count(holds);
            if review.costliest == Some(*mistake) {
                first_holds.count(holds);
            }
            if mistake.lost_clearing.is_none() {
                let in_points = points(setup, offered.game()) - points(setup, played.game());
                points_hold.count(2 * in_points >= mistake.cost);
            }
            let number = mistake.index + 1;
            eprintln!("seed {seed}, move {number}: cost {}, checked {difference}", mistake.cost);
        }
    }
    judged.print(setup, "casual games with a verdict");
    first_holds.print(setup, "first verdicts that hold");
    any_holds.print(setup, "all verdicts that hold");
    points_hold.print(setup, "verdicts on points alone that hold without the bonus");
    times.sort_unstable();
    let median = times.get(times.len() / 2).unwrap_or(&Duration::ZERO);
    let worst = times.last().unwrap_or(&Duration::ZERO);
    println!("{}: a review takes {median:.1?}, and at worst {worst:.1?}", setup.game_type);
}

fn measure_planted(setup: Setup, first_seed: u64, games: usize) {
    let mut named_first = Tally::default();
    let mut named = Tally::default();
    for planted in (first_seed..).filter_map(|seed| planted_game(setup, seed)).take(games) {
        let review = review(setup, &planted.history);
        let indices: Vec<usize> = review.mistakes.iter().map(|mistake| mistake.index).collect();
        named_first.count(indices.first() == Some(&planted.index));
        named.count(indices.contains(&planted.index));
        eprintln!("seed {}: planted at index {}, named {indices:?}", planted.seed, planted.index);
    }
    named_first.print(setup, "planted blunders named first");
    named.print(setup, "planted blunders named at all");
}

fn review(setup: Setup, history: &History) -> Review {
    Coach::new(setup.game_type).review(history, &AtomicBool::new(false))
}

/// The game at the end of the best line that the check finds after `action`.
fn check(history: &History, mistake: &Mistake, action: Move) -> History {
    let history = History::new(history.game_after(mistake.index)).following(&[action]);
    let line = best_line(history.game(), CHECK_WIDTH);
    history.following(&line)
}

fn best_line(game: &dyn SameGameState, width: usize) -> Vec<Move> {
    Solver::new(Effort::Width(width)).solve_game(game).unwrap().plan().moves().to_vec()
}

fn deal(setup: Setup, seed: u64) -> History {
    let size = Size::new(setup.rows, setup.cols).expect("the size is valid");
    let board = Board::seeded(size, setup.game_type.default_colors(), seed);
    let game = SameGameCreator::create_game(setup.game_type, board, setup.swaps);
    History::new(game.expect("the swaps are few"))
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = next_seed(self.0);
        self.0 as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() { None } else { Some(items[self.below(items.len())]) }
    }
}

fn commonest(game: &dyn SameGameState) -> Option<Piece> {
    let board = game.board();
    Piece::ALL.iter().copied().min_by_key(|&piece| Reverse(board.count(piece)))
}

fn swaps(game: &dyn SameGameState) -> Vec<Move> {
    game.legal_moves().filter(|action| matches!(action, Move::Swap(..))).collect()
}

/// It mostly leaves the commonest colour alone, and is otherwise random: any other block, or a
/// swap that makes a block, which counts as one more choice beside each of the blocks.
fn casual_game(setup: Setup, seed: u64) -> History {
    let mut history = deal(setup, seed);
    let saved = commonest(history.game());
    let mut dice = Dice(seed);
    while !history.game().is_game_over() {
        let game = history.game();
        let forgets = dice.below(FORGETS_ONE_IN) == 0;
        let mut blocks = game.blocks();
        blocks.retain(|block| forgets || Some(block.piece()) != saved);
        let mut choices: Vec<Move> = blocks.iter().map(Block::to_move).collect();
        let mut useful = swaps(game);
        useful.retain(|&swap| game.preview(swap).is_ok_and(|seen| !seen.formed().is_empty()));
        choices.extend(dice.pick(&useful));
        let action = dice.pick(&choices).or_else(|| game.legal_moves().next());
        history.play(action.expect("the game is not over")).expect("the move is legal");
    }
    history
}

struct Planted {
    seed: u64,
    history: History,
    /// How many moves came before the blunder.
    index: usize,
}

/// The solver's game up to a random point where it is saving a colour, then a move that breaks
/// that colour up, and then the solver's game from there. `None` if the deal has no such point, or
/// if the game ends about as well as the solver's own, so that the move was no blunder.
fn planted_game(setup: Setup, seed: u64) -> Option<Planted> {
    let start = deal(setup, seed);
    let good_line = best_line(start.game(), OPENING_WIDTH);
    let good = start.following(&good_line);
    let taking = (0..good_line.len()).max_by_key(|&index| pieces_taken(&good, index))?;
    let Move::Match(at) = good_line[taking] else { return None };
    let saved = good.game_after(taking).piece_at(at)?;
    let chance = |index| Some((index, blunder(&*good.game_after(index), saved)?));
    let chances: Vec<_> = (0..taking).filter_map(chance).collect();
    let (index, action) = Dice(seed).pick(&chances)?;

    let mut history = good.clone();
    history.rewind(index);
    history.play(action).expect("the blunder is legal");
    let rest = best_line(history.game(), ENDING_WIDTH);
    let history = history.following(&rest);
    let falls_short = |score: i64, aim: i64| 100 * (aim - score) >= BLUNDER_PERCENT * aim;
    let is_blunder = falls_short(history.game().score(), good.game().score())
        && falls_short(points(setup, history.game()), points(setup, good.game()));
    is_blunder.then_some(Planted { seed, history, index })
}

fn pieces(game: &dyn SameGameState) -> usize {
    game.size().positions().filter_map(|at| game.piece_at(at)).count()
}

fn pieces_taken(history: &History, index: usize) -> usize {
    pieces(&*history.game_after(index)) - pieces(&*history.game_after(index + 1))
}

/// The score of a finished game without the bonus for an empty board.
fn points(setup: Setup, game: &dyn SameGameState) -> i64 {
    let bonus = if pieces(game) == 0 { setup.game_type.clearing_bonus() } else { 0 };
    game.score() - bonus
}

fn largest_block(game: &dyn SameGameState, piece: Piece) -> usize {
    let blocks = game.blocks().into_iter().filter(|block| block.piece() == piece);
    blocks.map(|block| block.cells().len()).max().unwrap_or(0)
}

/// Breaks up the largest block of `saved`: by the swap that leaves the least of it together, or
/// in a game without swaps by taking it early.
fn blunder(game: &dyn SameGameModel, saved: Piece) -> Option<Move> {
    let size = largest_block(game, saved);
    if size < PLANTED_BLOCK {
        return None;
    }
    if game.swaps_left().is_none() {
        let is_largest = |block: &Block| block.piece() == saved && block.cells().len() == size;
        return game.blocks().into_iter().find(is_largest).map(|block| block.to_move());
    }
    swaps(game).into_iter().min_by_key(|&swap| {
        let mut after = game.copy();
        after.play(swap).expect("the swap is legal");
        largest_block(&*after, saved)
    })
}
