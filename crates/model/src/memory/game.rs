//! A game of memory: picking cards, and what follows from a pick.

use std::collections::BTreeMap;
use std::fmt;

use super::opponent::{Sighting, Sightings};
use super::recall::Recall;
use super::{Deck, MemoryBoard, MemoryHint, Pair, Players};
use crate::notation::one_line;
use crate::{Position, SetupError, Size};

/// Whether the first card of a turn shows before the second is chosen.
///
/// ```
/// use model::memory::FirstCard;
///
/// assert_eq!(FirstCard::from_name("shown"), Some(FirstCard::Shown));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FirstCard {
    /// Both cards are turned up together.
    Hidden,
    /// The easier game.
    Shown,
}

impl FirstCard {
    /// Both choices, from the easier.
    pub const ALL: [Self; 2] = [Self::Shown, Self::Hidden];

    /// The choice that players call `name`: `hidden` or `shown`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name() == name)
    }

    /// The name that players type.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hidden => "hidden",
            Self::Shown => "shown",
        }
    }
}

impl fmt::Display for FirstCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What picking a card did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pick {
    /// It began a turn.
    First,
    /// It completed a pair, which stays up.
    Match,
    /// It differs from the first. Both stay up until the next pick or [`MemoryGame::turn_back`].
    Miss,
}

/// Why a card cannot be picked.
///
/// ```
/// let refusal = model::memory::PickRefusal::AlreadyUp(model::Position::new(0, 2));
/// assert_eq!(refusal.to_string(), "the card at (row 1, col 3) is already face up");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PickRefusal {
    /// The position is not on a board of this size.
    #[error("that is off the board: rows are 1 to {}, columns 1 to {}", .0.rows(), .0.cols())]
    OffBoard(Size),
    /// The card is part of a found pair, or is the first card of this turn.
    #[error("the card at {0} is already face up")]
    AlreadyUp(Position),
}

/// A game of memory. It has no undo, which would be a free look.
///
/// ```
/// use model::Position;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame, Pick};
///
/// let mut game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown);
/// game.pick(Position::new(0, 0))?;
/// assert_eq!(game.pick(Position::new(0, 1))?, Pick::Miss);
/// game.turn_back();
/// assert_eq!(game.table().face(Position::new(0, 1)), None);
/// # Ok::<(), model::memory::PickRefusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct MemoryGame {
    /// Only the found pairs lie face up here.
    pub(super) board: MemoryBoard,
    pub(super) first_card: FirstCard,
    /// Every card that was picked, two for each turn.
    picks: Vec<Position>,
    /// Whether the two cards of the last turn are still being looked at.
    pub(super) is_turn_showing: bool,
    recall: Recall,
    /// The misses that perfect memory would have avoided.
    pub(super) slips: usize,
    pub(super) used_hints: bool,
    /// `None` for one person alone.
    pub(super) players: Option<Players>,
    pub(super) deck: Deck,
    /// The faces of the values, from the lowest up. Empty if the cards show their numbers.
    pub(super) pairs: Vec<Pair>,
    /// For each value, how often a person missed its pair.
    pub(super) misses: BTreeMap<u16, usize>,
}

impl MemoryGame {
    /// Starts a game with every card of `board` face down.
    pub fn new(mut board: MemoryBoard, first_card: FirstCard) -> Self {
        board.turn_all_down();
        let recall = Recall::new(board.size());
        Self {
            board,
            first_card,
            picks: Vec::new(),
            is_turn_showing: false,
            recall,
            slips: 0,
            used_hints: false,
            players: None,
            deck: Deck::default(),
            pairs: Vec::new(),
            misses: BTreeMap::new(),
        }
    }

    /// Starts this game again as a contest. The computer's choices follow from `seed`.
    #[must_use]
    pub fn with_players(self, mut players: Players, seed: u64) -> Self {
        if let Some(computer) = &mut players.computer {
            computer.seed = seed;
        }
        let contest = Self { players: Some(players), ..self };
        contest.restarted()
    }

    /// Puts pairs of `deck` on the cards. Which ones follows from `seed`.
    ///
    /// # Errors
    ///
    /// [`SetupError::TooFewPairs`] or [`SetupError::SharedFaces`], whatever the seed.
    pub fn with_deck(self, deck: Deck, seed: u64) -> Result<Self, SetupError> {
        let pairs = deck.deal(self.board.size(), seed)?;
        Ok(Self { deck, pairs, ..self })
    }

    /// Puts these `pairs` on the cards, one for each value from the lowest up. Later games of the run
    /// take theirs from `deck`.
    #[must_use]
    pub fn with_pairs(self, deck: Deck, pairs: &[Pair]) -> Self {
        let pairs = pairs.iter().map(|pair| pair.each_ref().map(|face| one_line(face))).collect();
        Self { deck, pairs, ..self }
    }

    /// Every card, face down or not, to save the game with. A view gets only the [`table`](Self::table).
    pub fn layout(&self) -> &MemoryBoard {
        &self.board
    }

    /// The faces of the values, from the lowest up; none if the cards show their numbers.
    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// Where the faces come from.
    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    /// `None` for one person alone.
    pub fn players(&self) -> Option<&Players> {
        self.players.as_ref()
    }

    /// Whether the first card of a turn shows.
    pub fn first_card(&self) -> FirstCard {
        self.first_card
    }

    /// The same cards in the same places, with none picked yet.
    pub fn restarted(&self) -> Self {
        Self {
            players: self.players.as_ref().map(Players::restarted),
            deck: self.deck.clone(),
            pairs: self.pairs.clone(),
            ..Self::new(self.board.clone(), self.first_card)
        }
    }

    /// A new game with the same values, shuffled by `seed`, and with new pairs from the same deck.
    /// After a finished contest, the win is counted and the next player starts.
    pub fn reshuffled(&self, seed: u64) -> Self {
        self.next_game(self.board.clone(), seed)
    }

    /// The same, from the order of `board`, which has this game's size.
    pub(crate) fn next_game(&self, mut board: MemoryBoard, seed: u64) -> Self {
        board.shuffle(seed);
        // A game from a record may have only the pairs that are in play, and then keeps those.
        let pairs = self.deck.deal(board.size(), seed).unwrap_or_else(|_| self.pairs.clone());
        let game = Self { deck: self.deck.clone(), pairs, ..Self::new(board, self.first_card) };
        match &self.players {
            Some(players) if self.is_game_over() => game.with_players(players.rotated(), seed),
            Some(players) => game.with_players(players.clone(), seed),
            None => game,
        }
    }

    /// The card that the computer picks next; `None` unless it is the computer's turn.
    pub fn computer_pick(&self) -> Option<Position> {
        if !self.is_computers_turn() {
            return None;
        }
        let computer = self.players.as_ref()?.computer?;
        computer.choose(&self.sightings())
    }

    /// Lets the computer pick its next card; `None` unless it is the computer's turn.
    pub fn play_computer(&mut self) -> Option<Pick> {
        self.pick(self.computer_pick()?).ok()
    }

    /// What anyone at the table has seen, which is all that the computer may know.
    fn sightings(&self) -> Sightings {
        let first = self.first();
        let mut seen: Vec<_> = self.picks.iter().filter_map(|&at| self.sighting(at)).collect();
        if first.is_some() && self.first_card == FirstCard::Hidden {
            seen.pop();
        }
        let in_play = self.board.size().positions().filter(|&at| !self.board.is_up(at)).collect();
        Sightings { in_play, seen, first, first_card: self.first_card }
    }

    /// Whether the game goes on, and the computer is to pick.
    pub fn is_computers_turn(&self) -> bool {
        let Some(players) = &self.players else { return false };
        players.is_computer(players.turn()) && !self.is_game_over()
    }

    /// Picks a card. A missed pair that still shows is turned back first.
    ///
    /// # Errors
    ///
    /// A [`PickRefusal`], and then nothing has changed.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let card = self.board.card(at).ok_or(PickRefusal::OffBoard(self.board.size()))?;
        let first = self.first();
        if card.is_up() || first == Some(at) {
            return Err(PickRefusal::AlreadyUp(at));
        }
        self.turn_back();
        self.picks.push(at);
        let Some(first) = first else {
            if self.first_card == FirstCard::Shown {
                self.recall.see(at, card.value());
            }
            return Ok(Pick::First);
        };

        self.is_turn_showing = true;
        if self.board.matches(first, at) {
            self.take_pair([first, at]);
            Ok(Pick::Match)
        } else {
            self.miss(first, at);
            Ok(Pick::Miss)
        }
    }

    fn take_pair(&mut self, cards: [Position; 2]) {
        for at in cards {
            self.board.flip(at);
            self.recall.remove(at);
        }
        if let Some(players) = &mut self.players {
            players.take_pair(cards);
        }
    }

    fn miss(&mut self, first: Position, second: Position) {
        if self.is_slip(first, second) {
            self.slips += 1;
        }
        // Only a player who knew the first card and had seen its partner can be blamed. The second
        // card may have been a blind guess, so its pair never is.
        if self.recall.partner(first).is_some()
            && !self.is_computers_turn()
            && let Some(card) = self.board.card(first)
        {
            *self.misses.entry(card.value()).or_default() += 1;
        }
        for at in [first, second] {
            let Some(card) = self.board.card(at) else { continue };
            self.recall.see(at, card.value());
        }
        if let Some(players) = &mut self.players {
            players.pass_turn();
        }
    }

    /// Whether the player could have known better than to miss with these cards.
    fn is_slip(&self, first: Position, second: Position) -> bool {
        let knew_partner = |at| self.recall.partner(at).is_some();
        match self.first_card {
            FirstCard::Shown => knew_partner(first),
            // The two are turned together, so their order says nothing.
            FirstCard::Hidden => knew_partner(first) || knew_partner(second),
        }
    }

    /// Turns a missed pair back down.
    pub fn turn_back(&mut self) {
        self.is_turn_showing = false;
    }

    /// The cards picked so far, two for each turn.
    pub fn picks(&self) -> &[Position] {
        &self.picks
    }

    /// Whether every pair is found.
    pub fn is_game_over(&self) -> bool {
        self.pairs_left() == 0
    }

    /// The card to pick next, from the cards seen so far; `None` once the game is over.
    /// Asking marks the game.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.recall.hint(self.first())?;
        self.used_hints = true;
        Some(self.on_other_side(hint))
    }

    /// Whether the player had a hint.
    pub fn used_hints(&self) -> bool {
        self.used_hints
    }

    /// Notes that the player had a hint.
    pub fn mark_hinted(&mut self) {
        self.used_hints = true;
    }

    /// The first card of a turn that awaits its second.
    pub(super) fn first(&self) -> Option<Position> {
        let is_between_turns = self.picks.len().is_multiple_of(2);
        if is_between_turns { None } else { self.picks.last().copied() }
    }

    pub(super) fn pairs_left(&self) -> usize {
        self.board.cards().iter().filter(|card| !card.is_up()).count() / 2
    }

    fn sighting(&self, at: Position) -> Option<Sighting> {
        let card = self.board.card(at)?;
        Some(Sighting { at, value: card.value() })
    }
}
