use std::collections::BTreeMap;

use super::{DeckKind, FirstCard, Pair, Players};
use crate::{Position, Size};

/// Which face of its pair a card has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The first, such as the question.
    Front,
    /// The second, such as the answer.
    Back,
}

/// What a player sees of a memory game. It holds no face-down value, so a view cannot leak one.
///
/// ```
/// use model::Position;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let mut game = MemoryGame::new(MemoryBoard::default(), FirstCard::Hidden);
/// game.pick(Position::new(0, 0))?;
/// let table = game.table();
/// assert_eq!(table.first(), Some(Position::new(0, 0)));
/// assert_eq!(table.face(Position::new(0, 0)), None);
/// # Ok::<(), model::memory::PickRefusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) size: Size,
    pub(super) faces: BTreeMap<Position, u16>,
    pub(super) labels: BTreeMap<Position, String>,
    pub(super) sides: BTreeMap<Position, Side>,
    pub(super) all_labels: Vec<String>,
    pub(super) most_missed: Vec<(Pair, usize)>,
    pub(super) deck_kind: DeckKind,
    pub(super) players: Option<Players>,
    pub(super) values: Vec<u16>,
    pub(super) first_card: FirstCard,
    pub(super) first: Option<Position>,
    pub(super) missed: Option<[Position; 2]>,
    /// The two cards of the last turn, while they are being looked at.
    pub(super) last_turn: Option<[Position; 2]>,
    pub(super) turns: usize,
    pub(super) pairs_left: usize,
    pub(super) slips: usize,
}

impl Table {
    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value of the card at `at`, if it shows.
    pub fn face(&self, at: Position) -> Option<u16> {
        self.faces.get(&at).copied()
    }

    /// The text or the picture on the card at `at`, if it shows.
    pub fn label(&self, at: Position) -> Option<&str> {
        self.labels.get(&at).map(String::as_str)
    }

    /// The side of the card at `at`, face up or down. It is known only with a player's own deck
    /// whose fronts and backs differ, and only if the computer does not play.
    pub fn side(&self, at: Position) -> Option<Side> {
        self.sides.get(&at).copied()
    }

    /// Every label in play, sorted, so that a view can make room for them.
    pub fn all_labels(&self) -> &[String] {
        &self.all_labels
    }

    /// What kind of labels they are.
    pub fn deck_kind(&self) -> DeckKind {
        self.deck_kind
    }

    /// The players and their pairs; `None` for one person alone.
    pub fn players(&self) -> Option<&Players> {
        self.players.as_ref()
    }

    /// After a game with a player's own deck: the pairs that people missed and how often, most first.
    ///
    /// A pair is missed when its card is turned first, its partner has been seen, and another card
    /// is chosen. A first card that is hidden must have been seen too.
    pub fn most_missed(&self) -> &[(Pair, usize)] {
        &self.most_missed
    }

    /// The cards of this turn that are picked: none, the first, or the two that were just turned.
    pub fn turn_cards(&self) -> Vec<Position> {
        match (self.first, self.last_turn) {
            (Some(first), _) => vec![first],
            (None, Some(cards)) => cards.to_vec(),
            (None, None) => Vec::new(),
        }
    }

    /// The values in play, once each and in order.
    pub fn deck(&self) -> &[u16] {
        &self.values
    }

    /// Whether the first card of a turn shows.
    pub fn first_card(&self) -> FirstCard {
        self.first_card
    }

    /// The first card of a turn that awaits its second.
    pub fn first(&self) -> Option<Position> {
        self.first
    }

    /// The two cards of a miss, while they show.
    pub fn missed(&self) -> Option<[Position; 2]> {
        self.missed
    }

    /// Whether the card at `at` is the first of this turn, or one of the two that were just turned.
    pub fn is_in_turn(&self, at: Position) -> bool {
        self.turn_cards().contains(&at)
    }

    /// The turns completed: the score, in which fewer is better.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// The pairs still to find.
    pub fn pairs_left(&self) -> usize {
        self.pairs_left
    }

    /// The misses in which the player knew a picked card and had seen its partner.
    pub fn slips(&self) -> usize {
        self.slips
    }
}
