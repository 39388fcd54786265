//! Chooses, among the facts about a line or two, the one that tells a player the most.

use std::collections::HashSet;

use super::first_move::FirstMove;
use super::line::{Line, Removal};
use super::{Reason, ScoredBlock};
use crate::{Move, Piece, Position, SameGameModel};

/// On a larger board one move's blocks take too much memory to trace, and matter too little.
const MAX_TRACED_CELLS: usize = 20_000;
/// A block explains a loss if it accounts for one part in this many.
const TELLING_SHARE: i64 = 3;
/// Almost every move breaks some smaller block.
const TELLING_SIZE: usize = 4;

impl Reason {
    /// Why the line `advised` ends better than the line `played`. Both start from `game`.
    ///
    /// ```
    /// use model::{ClassicSameGame, Piece, Reason};
    ///
    /// let game = ClassicSameGame::new("R G G R R".parse()?, 0)?;
    /// let played = ["m 1 4".parse()?, "m 1 2".parse()?];
    /// let advised = ["m 1 2".parse()?, "m 1 1".parse()?];
    /// let reason = Reason::for_mistake(&game, &played, &advised);
    /// assert_eq!(reason, Reason::LeftSingle { piece: Piece::Red });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_mistake(game: &dyn SameGameModel, played: &[Move], advised: &[Move]) -> Self {
        let lines = Comparison::new(game, played, advised);
        lines
            .left_single()
            .or_else(|| lines.ended_game())
            .or_else(|| lines.took_early())
            .unwrap_or_else(|| lines.blocks())
    }

    /// Like [`Reason::for_mistake`], for a move that is not blamed for the bonus for an empty
    /// board. It explains the other points, even if only one of the lines earns that bonus.
    pub fn for_lost_points(game: &dyn SameGameModel, played: &[Move], advised: &[Move]) -> Self {
        let mut lines = Comparison::new(game, played, advised);
        lines.loss -= lines.advised.bonus() - lines.played.bonus();
        lines.ended_game().or_else(|| lines.took_early()).unwrap_or_else(|| lines.blocks())
    }

    /// Where the pieces lie in `game` of the later block that this speaks of, if it speaks of one.
    pub fn later_block(self, game: &dyn SameGameModel, advised: &[Move]) -> Vec<Position> {
        let (Self::TookEarly { block, .. }
        | Self::SmallerBlock { block, .. }
        | Self::Saves { block }) = self
        else {
            return Vec::new();
        };
        let line = Line::play(game, advised);
        let later = line.largest_of(block.piece).filter(|removal| removal.size() == block.size);
        later.map(|removal| removal.origins.clone()).unwrap_or_default()
    }

    /// What speaks for the first move of `advised`; `None` if the line removes nothing.
    pub(super) fn for_line(game: &dyn SameGameModel, advised: &[Move]) -> Option<Self> {
        let line = Line::play(game, advised);
        let largest = line.largest()?;
        let built = first_move(game, advised).and_then(|first| first.built());
        let is_swap = matches!(advised.first(), Some(Move::Swap(..)));
        // A bonus that is worth more than all the blocks is what the line is for.
        if line.earns_bonus() && 2 * line.bonus() > line.score - game.score() {
            return Some(Self::Clears);
        }
        if let Some(built) = built
            && (is_swap || built.piece == largest.piece)
        {
            return Some(built.reason);
        }
        if let Some(block) = largest.scored() {
            if largest.moves_before == 0 {
                return Some(Self::Takes { block });
            }
            if !is_swap && is_saved(game, &line, block) {
                return Some(Self::Saves { block });
            }
        }
        Some(match line.pieces_left() {
            0 => Self::Clears,
            left => Self::Removes { pieces: line.pieces_removed(), left },
        })
    }
}

fn first_move(game: &dyn SameGameModel, line: &[Move]) -> Option<FirstMove> {
    if game.size().cells() > MAX_TRACED_CELLS {
        return None;
    }
    FirstMove::play(game, *line.first()?)
}

/// Whether the first move spares the colour of `block`, which is larger than any of it now.
fn is_saved(game: &dyn SameGameModel, line: &Line, block: ScoredBlock) -> bool {
    let is_spared = line.first_removals().all(|removal| removal.piece != block.piece);
    let blocks = game.blocks();
    let mut of_color = blocks.iter().filter(|now| now.piece() == block.piece);
    is_spared && of_color.all(|now| now.cells().len() < block.size)
}

/// Whether a player would see two blocks as differing in size.
fn is_far_larger(size: usize, than: usize) -> bool {
    size >= than + 3 && 4 * size >= 5 * than
}

/// Two lines from one position.
struct Comparison<'a> {
    game: &'a dyn SameGameModel,
    played: Line,
    advised: Line,
    played_move: Option<FirstMove>,
    advised_move: Option<FirstMove>,
    /// The points that are to be explained.
    loss: i64,
}

impl<'a> Comparison<'a> {
    fn new(game: &'a dyn SameGameModel, played_moves: &[Move], advised_moves: &[Move]) -> Self {
        let played = Line::play(game, played_moves);
        let advised = Line::play(game, advised_moves);
        Self {
            game,
            loss: advised.score - played.score,
            played,
            advised,
            played_move: first_move(game, played_moves),
            advised_move: first_move(game, advised_moves),
        }
    }

    fn blocks(&self) -> Reason {
        self.broke_up()
            .or_else(|| self.missed_block())
            .or_else(|| self.smaller_block())
            .unwrap_or(Reason::ScoresMore)
    }

    fn left_single(&self) -> Option<Reason> {
        let board = self.game.board();
        let mut taken = self.played.first_removals();
        let last_but_one =
            taken.find(|removal| board.count(removal.piece) == removal.size() + 1)?;
        self.advised.earns_bonus().then_some(Reason::LeftSingle { piece: last_but_one.piece })
    }

    fn ended_game(&self) -> Option<Reason> {
        let left = self.played.pieces_left();
        let advised_left = self.advised.pieces_left();
        let has_ended = self.played.moves == 1 && self.played.is_over && self.advised.moves > 1;
        (has_ended && advised_left < left).then_some(Reason::EndedGame { left, advised_left })
    }

    fn took_early(&self) -> Option<Reason> {
        let [taken] = self.played.first_removals().collect::<Vec<_>>()[..] else { return None };
        let later = self.advised.largest_of(taken.piece)?;
        let held: HashSet<_> = later.origins.iter().collect();
        let holds_all = taken.origins.iter().all(|origin| held.contains(origin));
        let block = later.scored()?;
        let is_early = later.moves_before > 0 && holds_all && self.explains_the_loss(block);
        is_early.then_some(Reason::TookEarly { taken: taken.size(), block })
    }

    /// A block that only the move played broke, and that the played line never makes up for.
    fn broke_up(&self) -> Option<Reason> {
        let broken_anyway = self.advised_move.as_ref()?.broken();
        let mut broken = self.played_move.as_ref()?.broken();
        broken.retain(|block| broken_anyway.iter().all(|other| other.cell != block.cell));
        broken.retain(|block| block.size >= TELLING_SIZE && self.is_decisive(block.piece));
        let worst = broken.iter().max_by_key(|block| block.size - block.largest_part)?;
        let largest_part = worst.largest_part;
        Some(Reason::BrokeUp { piece: worst.piece, size: worst.size, largest_part })
    }

    /// A block that the advised move makes, if the move played makes none of its colour.
    fn missed_block(&self) -> Option<Reason> {
        let built = self.advised_move.as_ref()?.built()?;
        let is_unmatched = !self.played_move.as_ref()?.builds(built.piece);
        (is_unmatched && self.is_decisive(built.piece)).then_some(built.reason)
    }

    fn smaller_block(&self) -> Option<Reason> {
        let blocks =
            Piece::ALL.iter().filter_map(|&piece| self.advised.largest_of(piece)?.scored());
        let telling = blocks.filter(|&block| {
            self.explains_the_loss(block)
                && is_far_larger(block.size, self.played_size(block.piece))
        });
        let block = telling.max_by_key(|&block| self.gain(block))?;
        Some(Reason::SmallerBlock { block, played_size: self.played_size(block.piece) })
    }

    /// Whether the advised line's largest block of this colour explains the loss.
    fn is_decisive(&self, piece: Piece) -> bool {
        let Some(largest) = self.advised.largest_of(piece) else { return false };
        match largest.scored() {
            Some(block) => self.explains_the_loss(block),
            None => largest.size() > self.played_size(piece),
        }
    }

    fn explains_the_loss(&self, block: ScoredBlock) -> bool {
        block.size > self.played_size(block.piece) && self.gain(block) * TELLING_SHARE >= self.loss
    }

    /// What `block` scores beyond the played line's largest of its colour.
    fn gain(&self, block: ScoredBlock) -> i64 {
        let rival = self.played.largest_of(block.piece).and_then(Removal::scored);
        block.points - rival.map_or(0, |rival| rival.points)
    }

    fn played_size(&self, piece: Piece) -> usize {
        self.played.largest_of(piece).map_or(0, Removal::size)
    }
}
