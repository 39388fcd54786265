//! The four variants on boards of up to 7×8, fast enough to try every line of play.
//!
//! It shares nothing with the beam search, so no change to that can change the ladder.

use model::{GameType, Move, Position, SameGameState, Size};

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
pub(super) struct State {
    colors: [Cells; COLORS],
    swaps: u32,
}

/// A legal move, and what it leads to.
pub(super) struct Choice {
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

/// A variant on a board of one size.
#[derive(Debug)]
pub(super) struct SmallRules {
    variant: Variant,
    size: Size,
    /// Every two cells that share a row or a column.
    pairs: Vec<(Position, Position)>,
}

impl SmallRules {
    /// `None` for a larger board, or for another variant.
    pub(super) fn new(game_type: GameType, size: Size) -> Option<Self> {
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
    pub(super) fn state(&self, game: &dyn SameGameState) -> Option<State> {
        let mut colors = [0; COLORS];
        for at in self.size.positions() {
            if let Some(piece) = game.piece_at(at) {
                *colors.get_mut(piece.index())? |= self.cell(at);
            }
        }
        Some(State { colors, swaps: game.swaps_left().unwrap_or(0) })
    }

    /// One match for each removable block, and each legal swap. The game is over if there is none.
    pub(super) fn choices(&self, state: State) -> Vec<Choice> {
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
    pub(super) fn end_score(&self, state: State) -> i64 {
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
