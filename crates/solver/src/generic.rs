//! Boards too large for a bitboard, or rules that none knows, searched on the model itself with a plain ranking.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use model::{Board, GameType, Piece, Position, SameGameModel, Size};

use crate::Goal;
use crate::beam::{Action, Child, Children, Cost, Puzzle};
use crate::simd::Lanes;
use crate::swaps::MAX_DEPTH;

/// Past this, even the narrowest beam takes seconds.
const MAX_CELLS: usize = 1600;
/// Up to this, a game with swaps has all its moves searched.
const SMALL_CELLS: usize = 40;
/// On a larger board, only the swaps that gain the most links are, and matches are left to the end.
const SWAPS_TRIED: usize = 48;

type Game = Box<dyn SameGameModel>;

pub(crate) struct Generic {
    start: Game,
    game_type: GameType,
    goal: Goal,
    size: Size,
    pieces: usize,
    /// The swaps that are searched.
    depth: usize,
    /// Whether matches are searched.
    matches: bool,
}

impl Generic {
    pub(crate) fn new(game_type: GameType, goal: Goal, game: &dyn SameGameModel) -> Option<Self> {
        let size = Some(game.size()).filter(|size| size.cells() <= MAX_CELLS)?;
        let depth = game.swaps_left().unwrap_or(0).min(MAX_DEPTH) as usize;
        let matches = depth == 0 || size.cells() <= SMALL_CELLS;
        Some(Self {
            start: game.copy(),
            game_type,
            goal,
            size,
            pieces: pieces(&game.board()),
            depth,
            matches,
        })
    }

    fn cell(&self, at: Position) -> u16 {
        (at.row * self.size.cols() + at.col) as u16
    }

    fn swaps_used(&self, game: &Game) -> usize {
        (self.start.swaps_left().unwrap_or(0) - game.swaps_left().unwrap_or(0)) as usize
    }

    fn layer(&self, swaps: usize, removed: usize) -> usize {
        if self.matches { swaps * (self.pieces + 1) + removed } else { swaps }
    }

    fn matches(&self, game: &Game) -> Vec<Action> {
        game.blocks().iter().map(|block| Action::matching(self.cell(block.cells()[0]))).collect()
    }

    fn swaps(&self, board: &Board) -> Vec<Action> {
        let links = |at: Position, piece: Option<Piece>| {
            at.neighbors()
                .into_iter()
                .filter(|&next| piece.is_some() && board.get(next) == piece)
                .count() as i32
        };
        let mut swaps = Vec::new();
        for a in self.size.positions() {
            let below = (a.row + 1..self.size.rows()).map(|row| Position::new(row, a.col));
            for b in below.chain((a.col + 1..self.size.cols()).map(|col| Position::new(a.row, col)))
            {
                let (first, second) = (board.get(a), board.get(b));
                if first != second {
                    let gain =
                        links(a, second) + links(b, first) - links(a, first) - links(b, second);
                    swaps.push((Reverse(gain), Action::swapping(self.cell(a), self.cell(b))));
                }
            }
        }
        if !self.matches && swaps.len() > SWAPS_TRIED {
            swaps.select_nth_unstable(SWAPS_TRIED);
            swaps.truncate(SWAPS_TRIED);
        }
        swaps.into_iter().map(|(_, action)| action).collect()
    }

    fn value(&self, board: &Board) -> i32 {
        let colors = Shapes::of(board);
        if self.game_type != GameType::Classic {
            return colors.iter().map(|color| color.pieces - 2 * color.blocks + color.lone).sum();
        }
        // One colour goes as one block, unless scattered pieces of any colour keep it apart.
        let saved = colors.iter().map(|color| color.pieces).max().unwrap_or(0);
        let scatter: i32 = colors
            .iter()
            .map(|color| color.blocks + if color.pieces == saved { 0 } else { 2 * color.lone })
            .sum();
        (saved - 2).pow(2) - scatter * saved / 6
    }
}

fn pieces(board: &Board) -> usize {
    Piece::ALL.iter().map(|&piece| board.count(piece)).sum()
}

/// How the pieces of one colour lie.
#[derive(Clone, Copy, Default)]
struct Shapes {
    pieces: i32,
    /// By Euler's formula, which takes a ring for no block at all.
    blocks: i32,
    lone: i32,
}

impl Shapes {
    fn of(board: &Board) -> [Self; Piece::ALL.len()] {
        let mut colors = [Self::default(); Piece::ALL.len()];
        for at in board.size().positions() {
            let Some(piece) = board.get(at) else { continue };
            let alike = |at| i32::from(board.get(at) == Some(piece));
            let [above, below, left, right] = at.neighbors().map(alike);
            let color = &mut colors[piece.index()];
            color.pieces += 1;
            color.blocks +=
                1 - below - right + below * right * alike(Position::new(at.row + 1, at.col + 1));
            color.lone += i32::from(below + right + above + left == 0);
        }
        colors
    }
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
        Position::new(usize::from(cell) / self.size.cols(), usize::from(cell) % self.size.cols())
    }

    fn play<L: Lanes>(&self, game: &Game, action: Action) -> Game {
        let mut after = game.copy();
        action.to_move(|cell| self.position_of(cell)).map(|action| after.play(action));
        after
    }

    fn expand<L: Lanes>(&self, game: &Game, children: &mut Children<Game>) {
        let board = game.board();
        let mut actions = if self.matches { self.matches(game) } else { Vec::new() };
        if self.swaps_used(game) < self.depth {
            actions.extend(self.swaps(&board));
        }
        if !self.matches || self.start.swaps_left() > Some(MAX_DEPTH) {
            children.prune();
        }
        actions.retain(|action| {
            action
                .to_move(|cell| self.position_of(cell))
                .is_some_and(|action| game.check(action).is_ok())
        });
        for action in actions {
            let after = self.play::<L>(game, action);
            let (board, points) = (after.board(), (after.score() - game.score()) as i32);
            let (layer, value) = (
                self.layer(self.swaps_used(&after), self.pieces - pieces(&board)),
                self.value(&board),
            );
            // With swaps, a line may stop anywhere: greedy play takes what is left, and loses nothing.
            if after.is_game_over() || after.swaps_left().is_some() {
                let bonus = self.goal.bonus(pieces(&board) == 0);
                children.end(action, points + bonus + if self.matches { 0 } else { value });
            }
            let child = Child { action, layer, points, value };
            if !after.is_game_over() && children.wants(child) {
                let mut hasher = DefaultHasher::new();
                board.hash(&mut hasher);
                children.keep(child, hasher.finish(), 0);
            }
        }
    }
}
