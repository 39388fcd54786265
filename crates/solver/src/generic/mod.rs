//! Boards too large for a bitboard, and rules that none knows, searched on the model itself.

mod swaps;
#[cfg(test)]
mod tests;
mod value;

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
            value: if task.rewards_large_blocks { value::of_saved_color } else { value::of_blocks },
        })
    }

    fn cell(&self, at: Position) -> u16 {
        (at.row * self.size.cols() + at.col) as u16
    }

    fn to_move(&self, action: Action) -> Option<Move> {
        action.to_move(|cell| self.position_of(cell))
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

    fn swaps(&self, board: &Board) -> Vec<swaps::Swap> {
        if !self.takes_shortcuts {
            swaps::all(self.size).collect()
        } else if self.searches_matches {
            swaps::changing(board).collect()
        } else {
            swaps::best(board, SWAPS_TRIED)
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
        Cost {
            seconds_per_child: 1e-8 * (cells + 50) as f64,
            seconds_per_node: 0.0,
            children: SWAPS_TRIED.max(cells / 8),
            bytes_per_node: cells + 250,
        }
    }

    fn position_of(&self, cell: u16) -> Position {
        let cell = usize::from(cell);
        Position::new(cell / self.size.cols(), cell % self.size.cols())
    }

    fn play<L: Lanes>(&self, game: &Game, action: Action) -> Game {
        let mut after = game.copy();
        if let Some(action) = self.to_move(action) {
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
