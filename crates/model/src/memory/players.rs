//! Who plays, whose turn it is, and who has what.

use std::collections::BTreeMap;

use super::Level;
use super::opponent::Opponent;
use crate::notation::{excerpt, one_line};
use crate::{Position, SetupError};

/// Two to six players, of whom the last may be the computer.
///
/// ```
/// use model::memory::{Level, Players};
///
/// let players = Players::new(&["Ann"], Some(Level::Easy))?;
/// assert_eq!(players.names(), ["Ann", "Computer"]);
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    names: Vec<String>,
    pub(crate) computer: Option<Opponent>,
    /// Who has the first turn of this game.
    pub(crate) starter: usize,
    /// The games that each has won before this one.
    pub(crate) earlier_wins: Vec<usize>,
    turn: usize,
    /// Who took each card.
    takers: BTreeMap<Position, usize>,
    /// Who played the last whole turn.
    last: Option<usize>,
}

impl Players {
    /// The most players, the computer included.
    pub const MAX: usize = 6;
    /// The most characters in a name.
    pub const MAX_NAME: usize = 30;

    /// The people in order, and then the computer if it has a level.
    ///
    /// # Errors
    ///
    /// [`SetupError::Players`] or [`SetupError::Name`].
    pub fn new(people: &[impl AsRef<str>], computer: Option<Level>) -> Result<Self, SetupError> {
        let count = people.len() + usize::from(computer.is_some());
        if !(2..=Self::MAX).contains(&count) {
            return Err(SetupError::Players);
        }
        let names = people.iter().map(AsRef::as_ref).chain(computer.map(|_| "Computer"));
        let names: Vec<_> = names.map(one_line).collect();
        for (index, name) in names.iter().enumerate() {
            let is_taken =
                names[..index].iter().any(|other| other.to_lowercase() == name.to_lowercase());
            if is_taken || !(1..=Self::MAX_NAME).contains(&name.chars().count()) {
                return Err(SetupError::Name(excerpt(name)));
            }
        }
        let computer = computer.map(|level| Opponent { level, seed: 0 });
        let (earlier_wins, takers) = (vec![0; count], BTreeMap::new());
        Ok(Self { names, computer, starter: 0, earlier_wins, turn: 0, takers, last: None })
    }

    /// The same for people who are called `Player 1` and so on.
    ///
    /// # Errors
    ///
    /// [`SetupError::Players`].
    pub fn numbered(people: usize, computer: Option<Level>) -> Result<Self, SetupError> {
        let names = (1..=people.min(Self::MAX + 1)).map(|number| format!("Player {number}"));
        Self::new(&names.collect::<Vec<_>>(), computer)
    }

    /// Everyone's name. Elsewhere, a player is an index into these.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The names without the computer's.
    pub fn people(&self) -> &[String] {
        &self.names[..self.names.len() - usize::from(self.computer.is_some())]
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<Level> {
        self.computer.map(|computer| computer.level)
    }

    /// Whether `player` is the computer.
    pub fn is_computer(&self, player: usize) -> bool {
        player == self.people().len()
    }

    /// Who picks the next card.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Who played the last whole turn.
    pub fn last_turn(&self) -> Option<usize> {
        self.last
    }

    /// Who took the card at `at`.
    pub fn taker(&self, at: Position) -> Option<usize> {
        self.takers.get(&at).copied()
    }

    /// The pairs that each has taken.
    pub fn pairs(&self) -> Vec<usize> {
        let cards = |player| self.takers.values().filter(|&&taker| taker == player).count();
        (0..self.names.len()).map(|player| cards(player) / 2).collect()
    }

    /// Who has the most pairs; `None` if several have.
    pub fn leader(&self) -> Option<usize> {
        let pairs = self.pairs();
        let mut leaders =
            (0..pairs.len()).filter(|&player| Some(&pairs[player]) == pairs.iter().max());
        leaders.next().filter(|_| leaders.next().is_none())
    }

    /// The games that each has won, if this one ends as it stands.
    pub fn wins(&self) -> Vec<usize> {
        let wins = self.earlier_wins.iter().enumerate();
        wins.map(|(player, wins)| wins.saturating_add((self.leader() == Some(player)).into()))
            .collect()
    }

    /// A match scores and goes again, and a miss passes the turn.
    pub(super) fn end_turn(&mut self, cards: [Position; 2], is_match: bool) {
        self.last = Some(self.turn);
        if is_match {
            self.takers.extend(cards.map(|at| (at, self.turn)));
        } else {
            self.turn = (self.turn + 1) % self.names.len();
        }
    }

    /// The players before the first turn of this game.
    pub(super) fn restarted(&self) -> Self {
        Self { turn: self.starter, takers: BTreeMap::new(), last: None, ..self.clone() }
    }

    /// The players of the game that follows this finished one.
    pub(super) fn rotated(&self) -> Self {
        let starter = (self.starter + 1) % self.names.len();
        Self { starter, earlier_wins: self.wins(), ..self.clone() }.restarted()
    }
}
