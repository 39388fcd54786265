//! What one move does to the blocks on the board: which of them it makes larger.

use std::collections::{BTreeMap, HashMap};

use super::Reason;
use super::line::Line;
use crate::{Board, Move, Piece, Position, SameGameModel};

/// Joined pieces of one colour, each named by the cell in which it lay before the move.
struct Group {
    piece: Piece,
    origins: Vec<Position>,
    is_removable: bool,
}

impl Group {
    fn size(&self) -> usize {
        self.origins.len()
    }
}

/// A block that a move made.
pub(super) struct Built {
    /// By how many pieces it is larger than the largest block that it came from.
    growth: usize,
    pub piece: Piece,
    pub reason: Reason,
}

pub(super) struct FirstMove {
    action: Move,
    before: Vec<Group>,
    /// With those that the rules removed at once, but without one that the move itself named.
    after: Vec<Group>,
}

impl FirstMove {
    /// `None` if the move is refused.
    pub(super) fn play(start: &dyn SameGameModel, action: Move) -> Option<Self> {
        let mut game = start.copy();
        game.play(action).ok()?;
        let line = Line::play(start, &[action]);
        let mut after = groups(&*game, line.board().clone());
        for origin in after.iter_mut().flat_map(|group| &mut group.origins) {
            *origin = line.origin(*origin);
        }
        for removal in line.removals {
            if !matches!(action, Move::Match(at) if removal.origins.contains(&at)) {
                let origins = removal.origins;
                after.push(Group { piece: removal.piece, origins, is_removable: true });
            }
        }
        Some(Self { action, before: groups(start, start.board()), after })
    }

    /// The removable block that grew the most.
    pub(super) fn built(&self) -> Option<Built> {
        let owners = owners(&self.before);
        let removable = self.after.iter().filter(|group| group.is_removable);
        removable
            .filter_map(|group| self.growth_of(group, &owners))
            .max_by_key(|built| built.growth)
    }

    fn growth_of(&self, group: &Group, owners: &HashMap<Position, usize>) -> Option<Built> {
        // How many pieces came from each earlier group.
        let mut shares = BTreeMap::<usize, usize>::new();
        for origin in &group.origins {
            *shares.entry(*owners.get(origin)?).or_default() += 1;
        }
        let largest_source = shares.keys().map(|&source| self.before[source].size()).max()?;
        if group.size() <= largest_source {
            return None;
        }
        let is_whole_block =
            |source: usize, share| share > 1 && share == self.before[source].size();
        let blocks =
            shares.iter().filter(|&(&source, &share)| is_whole_block(source, share)).count();
        let action = self.action;
        let piece = group.piece;
        let size = group.size();
        let reason = if blocks > 1 {
            Reason::Joins { action, piece, blocks, size }
        } else {
            Reason::Builds { action, piece, size }
        };
        Some(Built { growth: size - largest_source, piece, reason })
    }
}

/// All the groups of `board`, which is the board of `game`, down to lone pieces.
fn groups(game: &dyn SameGameModel, mut board: Board) -> Vec<Group> {
    let mut groups = Vec::new();
    for at in board.size().positions() {
        let Some(piece) = board.get(at) else { continue };
        let mut origins = Vec::new();
        board.remove_block(at, &mut origins);
        groups.push(Group { piece, origins, is_removable: game.check(Move::Match(at)).is_ok() });
    }
    groups
}

/// The index of the group that each piece is in.
fn owners(groups: &[Group]) -> HashMap<Position, usize> {
    let mut owners = HashMap::new();
    for (index, group) in groups.iter().enumerate() {
        owners.extend(group.origins.iter().map(|&origin| (origin, index)));
    }
    owners
}
