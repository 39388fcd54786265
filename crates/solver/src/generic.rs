//! Boards too large for a bitboard, and rules that none knows, searched on the model itself.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use model::{Board, Move, Piece, Position, SameGameModel, Size};

use crate::Goal;
use crate::beam::{Action, Child, Children, Cost, Puzzle};
use crate::simd::Lanes;
use crate::swaps::MAX_DEPTH;
use crate::task::Task;

/// Past this, even the narrowest beam takes seconds.
pub(crate) const MAX_CELLS: usize = 1600;
/// Up to this, a game with swaps has all its moves searched.
const SMALL_CELLS: usize = 40;
/// On a larger board, only this many swaps are searched, and matches are left to the end.
const SWAPS_TRIED: usize = 48;

type Game = Box<dyn SameGameModel>;

pub(crate) struct Generic {
    start: Game,
    goal: Goal,
    size: Size,
    /// The pieces at the start.
    pieces: usize,
    /// The most swaps in a line.
    depth: usize,
    searches_matches: bool,
    /// Whether any moves that might matter are left out, so that the search proves nothing.
    is_pruned: bool,
    /// Whether a line may stop anywhere and leave the rest to greedy play, and whether swaps that
    /// change nothing are left out.
    ///
    /// Both are wrong if the end of the game can cost points. So they are used only under rules
    /// that are known to allow them, or in a search that proves nothing anyway. Any other search
    /// plays every legal move and compares only finished games, which is right under all rules.
    takes_shortcuts: bool,
    /// A rough guess at the points that a board still holds. No proof rests on it.
    value: fn(&Board) -> i32,
}

impl Generic {
    /// The search of `task` from `game` on; `None` if the board is too large.
    pub(crate) fn new(task: &Task, game: &dyn SameGameModel) -> Option<Self> {
        let size = game.size();
        if size.cells() > MAX_CELLS {
            return None;
        }
        let swaps = game.swaps_left().unwrap_or(0);
        let searches_matches = swaps == 0 || size.cells() <= SMALL_CELLS;
        let is_pruned = !searches_matches || swaps > MAX_DEPTH;
        Some(Self {
            start: game.copy(),
            goal: task.goal,
            size,
            pieces: count_pieces(&game.board()),
            depth: swaps.min(MAX_DEPTH) as usize,
            searches_matches,
            is_pruned,
            takes_shortcuts: is_pruned || task.finishing_is_free(),
            value: if task.rewards_large_blocks { saved_color_value } else { blocks_value },
        })
    }

    fn cell(&self, at: Position) -> u16 {
        (at.row * self.size.cols() + at.col) as u16
    }

    fn swaps_used(&self, game: &Game) -> usize {
        (self.start.swaps_left().unwrap_or(0) - game.swaps_left().unwrap_or(0)) as usize
    }

    fn layer(&self, swaps: usize, removed: usize) -> usize {
        if self.searches_matches { swaps * (self.pieces + 1) + removed } else { swaps }
    }

    /// The legal moves that are searched.
    fn actions(&self, game: &Game) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.searches_matches {
            for block in game.blocks() {
                actions.push(Action::matching(self.cell(block.cells()[0])));
            }
        }
        if self.swaps_used(game) < self.depth {
            for (a, b) in self.swaps(&game.board()) {
                if game.check(Move::Swap(a, b)).is_ok() {
                    actions.push(Action::swapping(self.cell(a), self.cell(b)));
                }
            }
        }
        actions
    }

    fn swaps(&self, board: &Board) -> Vec<Swap> {
        if !self.takes_shortcuts {
            all_swaps(self.size).collect()
        } else if self.searches_matches {
            changing_swaps(board).collect()
        } else {
            best_swaps(board, SWAPS_TRIED)
        }
    }

    /// Tells `children` where `action` leads from `game`.
    fn offer<L: Lanes>(&self, game: &Game, action: Action, children: &mut Children<Game>) {
        let after = self.play::<L>(game, action);
        let board = after.board();
        let pieces = count_pieces(&board);
        let points = (after.score() - game.score()) as i32;
        let value = (self.value)(&board);
        if after.is_game_over() || self.takes_shortcuts {
            // If matches are left to greedy play, the value stands for what they will score.
            let unplayed = if self.searches_matches { 0 } else { value };
            children.end(action, points + unplayed + self.goal.bonus(pieces == 0));
        }
        let layer = self.layer(self.swaps_used(&after), self.pieces - pieces);
        let child = Child { action, layer, points, value };
        if !after.is_game_over() && children.consider(child) {
            let mut hasher = DefaultHasher::new();
            board.hash(&mut hasher);
            children.keep(child, hasher.finish(), 0);
        }
    }
}

fn count_pieces(board: &Board) -> usize {
    Piece::ALL.iter().map(|&piece| board.count(piece)).sum()
}

impl Puzzle for Generic {
    type Position = Game;

    fn roots(&self) -> Vec<Game> {
        vec![self.start.copy()]
    }

    fn layers(&self) -> usize {
        self.layer(self.depth, self.pieces) + 1
    }

    fn cost(&self) -> Cost {
        let cells = self.size.cells();
        let pairs = cells * (self.size.rows() + self.size.cols() - 2) / 2;
        let every_swap = if self.searches_matches && self.depth > 0 { pairs } else { 0 };
        Cost {
            seconds_per_child: 1e-8 * (cells + 50) as f64,
            // Choosing the swaps to try takes longer than trying them.
            seconds_per_node: if self.searches_matches { 0.0 } else { 4.5e-8 * pairs as f64 },
            children: SWAPS_TRIED.max(cells / 8).max(every_swap),
            bytes_per_node: cells + 250,
        }
    }

    fn position_of(&self, cell: u16) -> Position {
        let cell = usize::from(cell);
        Position::new(cell / self.size.cols(), cell % self.size.cols())
    }

    fn play<L: Lanes>(&self, game: &Game, action: Action) -> Game {
        let mut after = game.copy();
        for action in action.moves(|cell| self.position_of(cell)) {
            after.play(action).expect("only legal moves are offered");
        }
        after
    }

    fn expand<L: Lanes>(&self, game: &Game, children: &mut Children<Game>) {
        if self.is_pruned {
            children.prune();
        }
        for action in self.actions(game) {
            self.offer::<L>(game, action, children);
        }
    }
}

type Swap = (Position, Position);

/// Every two cells of one row or one column.
fn all_swaps(size: Size) -> impl Iterator<Item = Swap> {
    size.positions().flat_map(move |from| {
        let below = (from.row + 1..size.rows()).map(move |row| Position::new(row, from.col));
        let right = (from.col + 1..size.cols()).map(move |col| Position::new(from.row, col));
        below.chain(right).map(move |to| (from, to))
    })
}

fn changing_swaps(board: &Board) -> impl Iterator<Item = Swap> {
    all_swaps(board.size()).filter(|&(a, b)| board.get(a) != board.get(b))
}

/// The `count` swaps that gain the most links between pieces of one colour.
fn best_swaps(board: &Board, count: usize) -> Vec<Swap> {
    let mut ranked: Vec<_> =
        changing_swaps(board).map(|swap| (Reverse(gain(board, swap)), swap)).collect();
    if ranked.len() > count {
        ranked.select_nth_unstable(count);
        ranked.truncate(count);
    }
    ranked.into_iter().map(|(_, swap)| swap).collect()
}

fn gain(board: &Board, (a, b): Swap) -> i32 {
    let before = links(board, a, board.get(a)) + links(board, b, board.get(b));
    let after = links(board, a, board.get(b)) + links(board, b, board.get(a));
    after - before
}

/// The neighbours of `at` that have the colour of `piece`.
fn links(board: &Board, at: Position, piece: Option<Piece>) -> i32 {
    if piece.is_none() {
        return 0;
    }
    at.neighbors().into_iter().filter(|&next| board.get(next) == piece).count() as i32
}

/// What the blocks are worth as they lie, at N - 2 for N pieces.
fn blocks_value(board: &Board) -> i32 {
    // A lone piece would count as -1, and is worth 0.
    Shapes::of(board).iter().map(|color| color.pieces - 2 * color.blocks + color.lone).sum()
}

/// What the most common colour is worth as one block, at the square of N - 2, less an allowance for
/// the scattered pieces of any colour that keep it apart.
fn saved_color_value(board: &Board) -> i32 {
    let colors = Shapes::of(board);
    let saved = colors.iter().map(|color| color.pieces).max().unwrap_or(0);
    let mut scatter = 0;
    for color in colors {
        scatter += color.blocks;
        if color.pieces < saved {
            scatter += 2 * color.lone;
        }
    }
    (saved - 2).pow(2) - scatter * saved / 6
}

/// How the pieces of one colour lie.
#[derive(Clone, Copy, Default)]
struct Shapes {
    pieces: i32,
    /// By Euler's formula: the pieces, less their links, plus their 2×2 squares. It takes a ring
    /// for no block at all.
    blocks: i32,
    lone: i32,
}

impl Shapes {
    fn of(board: &Board) -> [Self; Piece::ALL.len()] {
        let mut colors = [Self::default(); Piece::ALL.len()];
        for at in board.size().positions() {
            let Some(piece) = board.get(at) else { continue };
            let is_alike = |at| board.get(at) == Some(piece);
            let [above, below, left, right] = at.neighbors().map(is_alike);
            let links = i32::from(below) + i32::from(right);
            let is_square = below & right & is_alike(Position::new(at.row + 1, at.col + 1));
            let color = &mut colors[piece.index()];
            color.pieces += 1;
            color.blocks += 1 - links + i32::from(is_square);
            color.lone += i32::from(!(above | below | left | right));
        }
        colors
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;
    use std::sync::atomic::AtomicBool;

    use model::{Board, Colors, Game, Rules, SameGameModel, Size, Turn};

    use super::count_pieces;
    use crate::clock::{Budget, Clock};
    use crate::task::{Playout, Task};
    use crate::{Goal, Solution, search};

    /// Every piece that is left costs points.
    struct Leftovers;

    impl Rules for Leftovers {
        const NAME: &str = "leftovers";
        const SUMMARY: &str = "Pieces fall, and each one that is left costs 5.";

        fn settle(turn: &mut Turn) {
            turn.fall();
        }

        fn end_score(board: &Board) -> i64 {
            -5 * count_pieces(board) as i64
        }
    }

    /// Every piece that goes costs points, so it pays to waste a swap on two that are alike.
    struct Hoard;

    impl Rules for Hoard {
        const NAME: &str = "hoard";
        const SUMMARY: &str = "Each piece that is removed costs 1.";

        fn points(pieces: usize) -> i64 {
            -(pieces as i64)
        }
    }

    fn solve(game: &dyn SameGameModel, width: usize) -> Solution {
        let task = Task {
            start: Playout::new(game.copy()),
            earlier_points: 0,
            goal: Goal::Score,
            bitboard_rules: None,
            rewards_large_blocks: false,
            allows_narrow_passes: false,
        };
        let stop = AtomicBool::new(false);
        let clock = Clock::start(Budget::Width(width), usize::MAX, &stop);
        search::run(&task, clock, None, &|_, _| {})
    }

    /// The most points still to come, by trying everything.
    fn optimum(game: &dyn SameGameModel, known: &mut HashMap<(Board, Option<u32>), i64>) -> i64 {
        let key = (game.board(), game.swaps_left());
        if let Some(&points) = known.get(&key) {
            return points;
        }
        let points_by = |action| {
            let mut next = game.copy();
            next.play(action).unwrap().points() + optimum(&*next, known)
        };
        let best = game.legal_moves().map(points_by).max().unwrap_or(0);
        known.insert(key, best);
        best
    }

    /// A wide beam must prove the optimum, and a narrow one may claim nothing less.
    #[track_caller]
    fn check(game: &dyn SameGameModel) {
        let optimum = optimum(game, &mut HashMap::new());
        let wide = solve(game, 100_000);
        assert!(wide.is_optimal());
        assert_eq!(wide.plan().score(), optimum, "\n{}", game.board());
        let narrow = solve(game, 2);
        assert!(!narrow.is_optimal() || narrow.plan().score() == optimum);
    }

    #[test]
    fn a_penalty_at_the_end_counts_in_the_optimum() {
        for seed in 0..12 {
            let board = Board::seeded(Size::new(3, 4).unwrap(), Colors::new(3).unwrap(), seed);
            check(&Game::<Leftovers>::new(board, 2).unwrap());
        }
    }

    #[test]
    fn a_swap_that_changes_nothing_can_be_the_best_move() {
        // Every swap of the green piece joins three red ones, which must then be removed.
        check(&Game::<Hoard>::new("R R G R R".parse().unwrap(), 1).unwrap());
    }
}
