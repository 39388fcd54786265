//! Plays a line on the model, and follows every piece through it.

use std::collections::{BTreeMap, BTreeSet};

use model::{Board, Effect, Move, Position, SameGameModel};

/// Some pieces, each known by the cell that it started in.
pub(crate) type Pieces = BTreeSet<Position>;

/// Where the pieces lie at one moment.
#[derive(Clone)]
pub(crate) struct Layout {
    pub board: Board,
    /// For each cell with a piece, the cell in which that piece started.
    origins: BTreeMap<Position, Position>,
}

/// What happened between two layouts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Removal,
    Swap,
    Fall,
    ColumnsClose,
}

/// One effect of a move.
pub(crate) struct Event {
    pub change: Change,
    pub before: Layout,
    pub after: Layout,
}

/// All that happened in a game.
pub(crate) struct Story {
    pub events: Vec<Event>,
}

impl Story {
    pub(crate) fn of(start: &dyn SameGameModel, line: &[Move]) -> Self {
        let mut game = start.copy();
        let mut layout = Layout::new(game.board());
        let mut events = Vec::new();
        for &action in line {
            for effect in game.play(action).expect("the line is legal").effects() {
                let before = layout.clone();
                if let Some(change) = layout.apply(effect) {
                    events.push(Event { change, before, after: layout.clone() });
                }
            }
        }
        Self { events }
    }

    pub(crate) fn start(&self) -> &Layout {
        &self.events[0].before
    }

    pub(crate) fn events_of(&self, change: Change) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.change == change)
    }

    /// The block in which all of `pieces` were removed, if they went together.
    pub(crate) fn block_with(&self, pieces: &Pieces) -> Option<Pieces> {
        let mut blocks = self.events_of(Change::Removal).flat_map(Event::removed_blocks);
        blocks.find(|block| block.is_superset(pieces))
    }

    pub(crate) fn removes(&self, piece: Position) -> bool {
        self.block_with(&Pieces::from([piece])).is_some()
    }
}

impl Event {
    pub(crate) fn removed_blocks(&self) -> Vec<Pieces> {
        let mut groups = self.before.groups();
        groups.retain(|group| group.iter().all(|&piece| self.after.cell_of(piece).is_none()));
        groups
    }

    /// The pieces that it took from one cell to another.
    pub(crate) fn moved(&self) -> Vec<Position> {
        let moved = self
            .after
            .origins
            .iter()
            .filter(|&(at, piece)| self.before.origins.get(at) != Some(piece));
        moved.map(|(_, &piece)| piece).collect()
    }

    pub(crate) fn changes_column_of(&self, piece: Position) -> bool {
        let column = |layout: &Layout| layout.cell_of(piece).map(|at| at.col);
        column(&self.before) != column(&self.after)
    }
}

impl Layout {
    fn new(board: Board) -> Self {
        let filled = board.size().positions().filter(|&at| board.get(at).is_some());
        Self { origins: filled.map(|at| (at, at)).collect(), board }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.origins.is_empty()
    }

    pub(crate) fn cell_of(&self, piece: Position) -> Option<Position> {
        self.origins.iter().find(|&(_, &origin)| origin == piece).map(|(&at, _)| at)
    }

    /// The pieces of one colour that touch, whether or not they are enough to be removed.
    pub(crate) fn groups(&self) -> Vec<Pieces> {
        let mut unseen = self.origins.clone();
        let mut groups = Vec::new();
        while let Some((first, piece)) = unseen.pop_first() {
            let mut group = Pieces::from([piece]);
            let mut edge = first.neighbors().to_vec();
            while let Some(at) = edge.pop() {
                if self.board.get(at) == self.board.get(first)
                    && let Some(piece) = unseen.remove(&at)
                {
                    group.insert(piece);
                    edge.extend(at.neighbors());
                }
            }
            groups.push(group);
        }
        groups
    }

    /// The size of the group that holds `piece`; 0 if it has been removed.
    pub(crate) fn group_size(&self, piece: Position) -> usize {
        self.groups().iter().find(|group| group.contains(&piece)).map_or(0, Pieces::len)
    }

    /// `None` for an effect that leaves the board alone.
    fn apply(&mut self, effect: &Effect) -> Option<Change> {
        self.board.apply(effect);
        match effect {
            Effect::Matched { cells, .. } | Effect::AutoMatched { cells, .. } => {
                self.origins.retain(|at, _| !cells.contains(at));
                Some(Change::Removal)
            }
            &Effect::Swapped(a, b) => {
                self.carry(&BTreeMap::from([(a, b), (b, a)]));
                Some(Change::Swap)
            }
            Effect::Slid(slides) => {
                let targets: BTreeMap<_, _> = slides.iter().flat_map(|run| run.pieces()).collect();
                self.carry(&targets);
                let is_fall = targets.iter().all(|(from, to)| from.col == to.col);
                Some(if is_fall { Change::Fall } else { Change::ColumnsClose })
            }
            _ => None,
        }
    }

    fn carry(&mut self, targets: &BTreeMap<Position, Position>) {
        let carried =
            self.origins.iter().map(|(at, &piece)| (*targets.get(at).unwrap_or(at), piece));
        self.origins = carried.collect();
    }
}
