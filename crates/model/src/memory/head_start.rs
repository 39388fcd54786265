//! The pairs that players are given before a game starts.

use std::fmt;
use std::str::FromStr;

use super::names::{MAX_PLAYERS, is_same, list_items};
use crate::SetupError;
use crate::notation::{excerpt, natural};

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
        // A name may have a `=` of its own.
        let (name, pairs) = text.rsplit_once('=')?;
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
