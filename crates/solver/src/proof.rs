//! Proves the best score of a small game by trying every line of play. Nothing is pruned or
//! estimated. It makes the puzzles, and gives the hints in them.

use foldhash::HashMap;
use model::{GameType, Move, Plan, Position, SameGameState, Size};

/// The best that can still be done from a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    /// The most points to come, with the bonus or the penalty at the end.
    pub points: i64,
    /// How many sequences of moves make that many.
    pub lines: u64,
    /// The chance that random play does, if each legal move is as likely as any other.
    pub chance: f64,
}

/// The best of every state that a position can lead to.
#[derive(Debug)]
pub struct Proof {
    rules: SmallRules,
    start: State,
    known: HashMap<State, Best>,
}

impl Proof {
    /// Searches `game` from where it stands. The time grows steeply with its cells and its swaps.
    ///
    /// `None` for more than 7 rows, 8 columns or 4 colours, and for rules that it does not know.
    pub fn new(game: &dyn SameGameState) -> Option<Self> {
        let rules = SmallRules::new(GameType::of(game)?, game.size())?;
        let start = rules.state(game)?;
        let mut proof = Self { rules, start, known: HashMap::default() };
        proof.search(start);
        Some(proof)
    }

    /// The best that can be done from the start.
    pub fn best(&self) -> Best {
        self.known[&self.start]
    }

    /// The most points that can be made with each legal first move.
    pub fn points_by_first_move(&self) -> Vec<i64> {
        self.rules.choices(self.start).iter().map(|choice| self.points_after(choice)).collect()
    }

    /// Every sequence of moves that ends on the best score.
    pub fn best_lines(&self) -> Vec<Vec<Move>> {
        self.best_lines_from(self.start)
    }

    /// One of the best ways to finish `game`; `None` where [`Proof::new`] is.
    pub fn best_plan(game: &dyn SameGameState) -> Option<Plan> {
        // At the end of a game, its score has the bonus or the penalty already.
        if game.is_game_over() {
            return Some(Plan::new(Vec::new(), game.score()));
        }
        let proof = Self::new(game)?;
        let mut moves = Vec::new();
        let mut state = proof.start;
        while let Some(choice) = proof.best_choices(state).first() {
            moves.push(choice.action);
            state = choice.after;
        }
        Some(Plan::new(moves, game.score() + proof.best().points))
    }

    fn best_lines_from(&self, state: State) -> Vec<Vec<Move>> {
        let choices = self.best_choices(state);
        if choices.is_empty() {
            return vec![Vec::new()];
        }
        let mut lines = Vec::new();
        for choice in choices {
            for rest in self.best_lines_from(choice.after) {
                lines.push([&[choice.action], &rest[..]].concat());
            }
        }
        lines
    }

    fn best_choices(&self, state: State) -> Vec<Choice> {
        let mut choices = self.rules.choices(state);
        choices.retain(|choice| self.points_after(choice) == self.known[&state].points);
        choices
    }

    fn points_after(&self, choice: &Choice) -> i64 {
        choice.points + self.known[&choice.after].points
    }

    fn search(&mut self, state: State) -> Best {
        if let Some(&best) = self.known.get(&state) {
            return best;
        }
        let choices = self.rules.choices(state);
        let best = if choices.is_empty() {
            Best { points: self.rules.end_score(state), lines: 1, chance: 1.0 }
        } else {
            self.best_of(&choices)
        };
        self.known.insert(state, best);
        best
    }

    /// The chances are only added and divided, in a fixed order, so every machine rounds them alike.
    fn best_of(&mut self, choices: &[Choice]) -> Best {
        let mut best = Best { points: i64::MIN, lines: 0, chance: 0.0 };
        for choice in choices {
            let rest = self.search(choice.after);
            let points = choice.points + rest.points;
            if points > best.points {
                best = Best { points, ..rest };
            } else if points == best.points {
                best.lines += rest.lines;
                best.chance += rest.chance;
            }
        }
        best.chance /= choices.len() as f64;
        best
    }
}

/// A set of cells. Each byte is a column, with the bottom cell in its lowest bit. Its highest bit
/// stays empty, so that a step up never leads into the next column.
type Cells = u64;

const COLUMN_BITS: usize = 8;
const FIRST_COLUMN: Cells = 0xff;
const BOTTOM_ROW: Cells = 0x0101_0101_0101_0101;
const COLORS: usize = 4;
const CLEAR_BONUS: i64 = 1000;

/// The pieces of each colour, and the swaps that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    colors: [Cells; COLORS],
    swaps: u32,
}

/// A legal move, and what it leads to.
struct Choice {
    pub action: Move,
    pub points: i64,
    pub after: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Variant {
    FourPiece,
    Gravity,
    AutoMatch,
    Classic,
}

/// The four variants on boards of up to 7×8, fast enough to try every line of play. They share
/// nothing with the beam search, so no change to that can change the ladder.
#[derive(Debug)]
struct SmallRules {
    variant: Variant,
    size: Size,
    /// Every two cells that share a row or a column.
    pairs: Vec<(Position, Position)>,
}

impl SmallRules {
    /// `None` for a larger board, or for another variant.
    fn new(game_type: GameType, size: Size) -> Option<Self> {
        if size.rows() >= COLUMN_BITS || size.cols() > size_of::<Cells>() {
            return None;
        }
        let variant = match game_type {
            GameType::FourPiece => Variant::FourPiece,
            GameType::Gravity => Variant::Gravity,
            GameType::AutoMatch => Variant::AutoMatch,
            GameType::Classic => Variant::Classic,
            _ => return None,
        };
        let mut pairs = Vec::new();
        for a in size.positions() {
            let in_line = |b: &Position| a < *b && (a.row == b.row || a.col == b.col);
            pairs.extend(size.positions().filter(in_line).map(|b| (a, b)));
        }
        Some(Self { variant, size, pairs })
    }

    /// The state in which `game` stands; `None` if it has too many colours.
    fn state(&self, game: &dyn SameGameState) -> Option<State> {
        let mut colors = [0; COLORS];
        for at in self.size.positions() {
            if let Some(piece) = game.piece_at(at) {
                *colors.get_mut(piece.index())? |= self.cell(at);
            }
        }
        Some(State { colors, swaps: game.swaps_left().unwrap_or(0) })
    }

    /// One match for each removable block, and each legal swap. The game is over if there is none.
    fn choices(&self, state: State) -> Vec<Choice> {
        let mut choices = Vec::new();
        if state.colors.iter().all(|pieces| pieces.count_ones() < self.smallest_block()) {
            return choices;
        }
        for block in self.blocks(state) {
            let action = Move::Match(self.position(block.trailing_zeros() as usize));
            choices.push(self.settle(action, self.points(block), state.without(block)));
        }
        if state.swaps > 0 {
            for &(a, b) in &self.pairs {
                let both = self.cell(a) | self.cell(b);
                if state.pieces() & both != 0 {
                    choices.push(self.settle(Move::Swap(a, b), 0, state.swapped(both)));
                }
            }
        }
        choices
    }

    /// The bonus or the penalty of a game that ends in `state`.
    fn end_score(&self, state: State) -> i64 {
        if self.variant != Variant::Classic {
            return 0;
        }
        if state.pieces() == 0 {
            return CLEAR_BONUS;
        }
        let left = state.colors.into_iter().filter(|&pieces| pieces != 0);
        -left.map(|pieces| self.points(pieces)).sum::<i64>()
    }

    fn settle(&self, action: Move, mut points: i64, mut after: State) -> Choice {
        match self.variant {
            Variant::FourPiece => {}
            Variant::Gravity => after.fall(),
            Variant::AutoMatch => {
                for block in self.blocks(after) {
                    points += self.points(block);
                    after = after.without(block);
                }
            }
            Variant::Classic => {
                after.fall();
                after.close_columns(self.size.cols());
            }
        }
        Choice { action, points, after }
    }

    fn blocks(&self, state: State) -> impl Iterator<Item = Cells> {
        let smallest = self.smallest_block();
        let groups = state.colors.into_iter().flat_map(groups);
        groups.filter(move |group| group.count_ones() >= smallest)
    }

    fn smallest_block(&self) -> u32 {
        if self.variant == Variant::Classic { 2 } else { 3 }
    }

    fn points(&self, block: Cells) -> i64 {
        let beyond_two = i64::from(block.count_ones()) - 2;
        if self.variant == Variant::Classic { beyond_two.pow(2) } else { beyond_two }
    }

    fn cell(&self, at: Position) -> Cells {
        1 << (at.col * COLUMN_BITS + self.size.rows() - 1 - at.row)
    }

    fn position(&self, bit: usize) -> Position {
        Position::new(self.size.rows() - 1 - bit % COLUMN_BITS, bit / COLUMN_BITS)
    }
}

impl State {
    fn pieces(self) -> Cells {
        self.colors.into_iter().fold(0, |all, pieces| all | pieces)
    }

    fn without(self, cells: Cells) -> Self {
        Self { colors: self.colors.map(|pieces| pieces & !cells), ..self }
    }

    /// Exchanges two cells. That changes only a colour that has just one of them.
    fn swapped(self, both: Cells) -> Self {
        let swap = |pieces: Cells| {
            if (pieces & both).is_power_of_two() { pieces ^ both } else { pieces }
        };
        Self { colors: self.colors.map(swap), swaps: self.swaps - 1 }
    }

    fn fall(&mut self) {
        loop {
            let all = self.pieces();
            let unsupported = all & !(all << 1) & !BOTTOM_ROW;
            if unsupported == 0 {
                return;
            }
            for pieces in &mut self.colors {
                *pieces = (*pieces & !unsupported) | (*pieces & unsupported) >> 1;
            }
        }
    }

    fn close_columns(&mut self, cols: usize) {
        for first_bit in (0..cols).rev().map(|col| col * COLUMN_BITS) {
            if self.pieces() & FIRST_COLUMN << first_bit == 0 {
                let to_the_left: Cells = (1 << first_bit) - 1;
                for pieces in &mut self.colors {
                    *pieces = (*pieces & to_the_left) | (*pieces & !to_the_left) >> COLUMN_BITS;
                }
            }
        }
    }
}

/// The groups of two or more of `cells` that touch.
fn groups(cells: Cells) -> impl Iterator<Item = Cells> {
    let mut unseen = cells & neighbors(cells);
    std::iter::from_fn(move || {
        if unseen == 0 {
            return None;
        }
        let mut group = 1 << unseen.trailing_zeros();
        while neighbors(group) & unseen & !group != 0 {
            group |= neighbors(group) & unseen;
        }
        unseen &= !group;
        Some(group)
    })
}

fn neighbors(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << COLUMN_BITS | cells >> COLUMN_BITS
}
