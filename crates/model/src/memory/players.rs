//! Who plays, under which name and with what head start, whose turn it is, and who has what.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::Level;
use super::opponent::Opponent;
use crate::notation::{excerpt, natural, one_line};
use crate::{Position, SetupError};

/// The name under which the computer plays.
const COMPUTER_NAME: &str = "Computer";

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
    /// If it plays, it has the last of the names.
    pub(super) computer: Option<Opponent>,
    /// Who has the first turn of this game.
    starter: usize,
    /// The games that each has won before this one.
    earlier_wins: Vec<usize>,
    /// The pairs that each starts with.
    head_start: Vec<usize>,
    /// Who picks the next card.
    turn: usize,
    /// Who took each card.
    takers: BTreeMap<Position, usize>,
    /// Who played the last whole turn.
    last_turn: Option<usize>,
}

impl Players {
    /// The most players, the computer included.
    pub const MAX: usize = MAX_PLAYERS;
    /// The most characters in a name.
    pub const MAX_NAME: usize = MAX_NAME;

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
        let mut names: Vec<_> = people.iter().map(|name| one_line(name.as_ref())).collect();
        if computer.is_some() {
            names.push(COMPUTER_NAME.to_string());
        }
        check(&names)?;
        Ok(Self {
            names,
            // The game sets the seed when the players join it.
            computer: computer.map(|level| Opponent { level, seed: 0 }),
            starter: 0,
            earlier_wins: vec![0; count],
            head_start: vec![0; count],
            turn: 0,
            takers: BTreeMap::new(),
            last_turn: None,
        })
    }

    /// The same for people who are called `Player 1` and so on.
    ///
    /// # Errors
    ///
    /// [`SetupError::Players`].
    pub fn numbered(people: usize, computer: Option<Level>) -> Result<Self, SetupError> {
        // Checked first, so that no names are made for a huge number.
        if people > Self::MAX {
            return Err(SetupError::Players);
        }
        Self::new(&Names::default().for_people(people), computer)
    }

    /// Gives players pairs to start with, in this game and in those that follow it.
    ///
    /// # Errors
    ///
    /// [`SetupError::NotAPlayer`].
    pub fn with_head_start(self, head_start: &HeadStart) -> Result<Self, SetupError> {
        Ok(Self { head_start: head_start.pairs(&self.names)?, ..self })
    }

    /// The pairs that each started with.
    pub fn head_start(&self) -> &[usize] {
        &self.head_start
    }

    /// Whether anyone started with a pair.
    pub fn has_head_start(&self) -> bool {
        self.head_start.iter().any(|&pairs| pairs > 0)
    }

    /// The players as a saved run has them. `None` unless `starter` is one of them, and the lists
    /// have a number for each.
    pub fn in_run(
        self,
        starter: usize,
        earlier_wins: Vec<usize>,
        head_start: Vec<usize>,
    ) -> Option<Self> {
        let count = self.names.len();
        let fits = starter < count && earlier_wins.len() == count && head_start.len() == count;
        let is_fair = head_start.iter().all(|&pairs| pairs <= HeadStart::MAX);
        (fits && is_fair).then(|| Self { starter, earlier_wins, head_start, ..self }.restarted())
    }

    /// Who has the first turn of this game.
    pub fn starter(&self) -> usize {
        self.starter
    }

    /// The games that each has won before this one.
    pub fn earlier_wins(&self) -> &[usize] {
        &self.earlier_wins
    }

    /// What the computer's choices follow from, if it plays.
    pub fn computer_seed(&self) -> Option<u64> {
        Some(self.computer?.seed)
    }

    /// Everyone's name. Elsewhere, a player is an index into these.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The names without the computer's.
    pub fn people(&self) -> &[String] {
        match self.computer {
            Some(_) => &self.names[..self.names.len() - 1],
            None => &self.names,
        }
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
        self.last_turn
    }

    /// Who took the card at `at`.
    pub fn taker(&self, at: Position) -> Option<usize> {
        self.takers.get(&at).copied()
    }

    /// The pairs that each has: those taken, and those of a head start.
    pub fn pairs(&self) -> Vec<usize> {
        let cards = |player| self.takers.values().filter(|&&taker| taker == player).count();
        (0..self.names.len()).map(|player| self.head_start[player] + cards(player) / 2).collect()
    }

    /// Who has the most pairs; `None` if several have.
    pub fn leader(&self) -> Option<usize> {
        let pairs = self.pairs();
        let most = *pairs.iter().max()?;
        let leaders: Vec<_> = (0..pairs.len()).filter(|&player| pairs[player] == most).collect();
        match leaders[..] {
            [leader] => Some(leader),
            _ => None,
        }
    }

    /// The games that each has won, if this one ends as it stands.
    pub fn wins(&self) -> Vec<usize> {
        let mut wins = self.earlier_wins.clone();
        if let Some(leader) = self.leader() {
            // The earlier wins come from a record, which may hold any number.
            wins[leader] = wins[leader].saturating_add(1);
        }
        wins
    }

    /// Ends a turn with a match: the player takes `cards` and goes again.
    pub(super) fn take_pair(&mut self, cards: [Position; 2]) {
        self.last_turn = Some(self.turn);
        for at in cards {
            self.takers.insert(at, self.turn);
        }
    }

    /// Ends a turn with a miss.
    pub(super) fn pass_turn(&mut self) {
        self.last_turn = Some(self.turn);
        self.turn = self.player_after(self.turn);
    }

    /// The players before the first turn of this game.
    pub(super) fn restarted(&self) -> Self {
        Self { turn: self.starter, takers: BTreeMap::new(), last_turn: None, ..self.clone() }
    }

    /// The players of the game that follows this finished one.
    pub(super) fn rotated(&self) -> Self {
        let mut next = self.clone();
        next.starter = self.player_after(self.starter);
        next.earlier_wins = self.wins();
        next.restarted()
    }

    fn player_after(&self, player: usize) -> usize {
        (player + 1) % self.names.len()
    }
}

/// The most players, the computer included.
pub(super) const MAX_PLAYERS: usize = 6;
/// The most characters in a name.
pub(super) const MAX_NAME: usize = 30;
/// The comma as Latin, Chinese, Japanese and Arabic keyboards type it.
const COMMAS: [char; 4] = [',', '，', '、', '،'];

/// Up to six different names, in the order of their turns. It is written with commas.
///
/// ```
/// let names: model::memory::Names = "Ann, Ben".parse()?;
/// assert_eq!(names.for_people(3), ["Ann", "Ben", "Player 3"]);
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(Vec<String>);

impl Names {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The first of them, for this many people. Whoever has no name gets a number.
    pub fn for_people(&self, people: usize) -> Vec<String> {
        let mut names: Vec<_> = self.0.iter().take(people).cloned().collect();
        names.extend((names.len() + 1..=people).map(|number| format!("Player {number}")));
        names
    }
}

impl FromStr for Names {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let names: Vec<_> = list_items(text).take(MAX_PLAYERS + 1).collect();
        if names.len() > MAX_PLAYERS {
            return Err(SetupError::Players);
        }
        check(&names)?;
        Ok(Self(names))
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(", "))
    }
}

/// What stands between the commas of `text`, without the empty items.
pub(super) fn list_items(text: &str) -> impl Iterator<Item = String> {
    text.split(COMMAS).map(one_line).filter(|item| !item.is_empty())
}

/// Names that differ only in letter case count as the same.
pub(super) fn is_same(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// Each name must have a valid length, and differ from the others.
pub(super) fn check(names: &[String]) -> Result<(), SetupError> {
    for (index, name) in names.iter().enumerate() {
        let is_taken = names[..index].iter().any(|other| is_same(name, other));
        let has_valid_length = (1..=MAX_NAME).contains(&name.chars().count());
        if is_taken || !has_valid_length {
            return Err(SetupError::Name(excerpt(name)));
        }
    }
    Ok(())
}

/// Who starts with how many pairs. It is written as `Ann=2, Ben=1`.
///
/// ```
/// use model::memory::Players;
///
/// let players = Players::new(&["Ann", "Ben"], None)?.with_head_start(&"ben=2".parse()?)?;
/// assert_eq!(players.pairs(), [0, 2]);
/// # Ok::<(), model::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeadStart(Vec<Grant>);

/// One player's head start.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Grant {
    name: String,
    pairs: usize,
}

impl HeadStart {
    /// The most pairs for one player, which is as many as the largest board has.
    pub const MAX: usize = 50;

    /// What it gives to the players with these names, in their order and their spelling.
    #[must_use]
    pub fn among(&self, names: &[String]) -> Self {
        let grants = names.iter().map(|name| Grant { name: name.clone(), pairs: self.of(name) });
        Self(grants.filter(|grant| grant.pairs > 0).collect())
    }

    /// The same with `pairs` for the player `name`, or as many as can be given.
    #[must_use]
    pub fn with(mut self, name: &str, pairs: usize) -> Self {
        self.0.retain(|grant| !is_same(&grant.name, name));
        // It has room for no more than play at once, so the oldest makes way.
        self.0.drain(..(self.0.len() + 1).saturating_sub(MAX_PLAYERS));
        self.0
            .extend((pairs > 0).then(|| Grant { name: name.into(), pairs: pairs.min(Self::MAX) }));
        self
    }

    /// The pairs of each of `names`. It must name nobody else.
    pub(super) fn pairs(&self, names: &[String]) -> Result<Vec<usize>, SetupError> {
        for grant in &self.0 {
            if !names.iter().any(|name| is_same(name, &grant.name)) {
                let name = excerpt(&grant.name);
                return Err(SetupError::NotAPlayer { name, players: names.join(", ") });
            }
        }
        Ok(names.iter().map(|name| self.of(name)).collect())
    }

    fn of(&self, name: &str) -> usize {
        self.find(name).map_or(0, |grant| grant.pairs)
    }

    fn find(&self, name: &str) -> Option<&Grant> {
        self.0.iter().find(|grant| is_same(&grant.name, name))
    }
}

impl Grant {
    fn parse(text: &str) -> Option<Self> {
        // A name may have a `=` of its own. The game prints a head start with a space.
        let (name, pairs) = text.rsplit_once('=').or_else(|| text.trim().rsplit_once(' '))?;
        let name = name.trim().to_string();
        let pairs = natural(pairs.trim())?;
        (!name.is_empty() && pairs <= HeadStart::MAX).then_some(Self { name, pairs })
    }
}

impl FromStr for HeadStart {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let mut head_start = Self::default();
        for item in list_items(text) {
            let grant = Grant::parse(&item).ok_or_else(|| SetupError::HeadStart(excerpt(&item)))?;
            if head_start.find(&grant.name).is_some() {
                return Err(SetupError::TwoHeadStarts(excerpt(&grant.name)));
            }
            if head_start.0.len() == MAX_PLAYERS {
                return Err(SetupError::Players);
            }
            head_start.0.push(grant);
        }
        Ok(head_start)
    }
}

impl fmt::Display for HeadStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grants: Vec<_> =
            self.0.iter().map(|Grant { name, pairs }| format!("{name}={pairs}")).collect();
        f.write_str(&grants.join(", "))
    }
}
