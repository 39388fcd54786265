//! What the menu offers.

use model::record::{Header, Setup};

/// The rows of the menu, and which one is selected.
#[derive(Clone, Debug, Default)]
pub struct Menu {
    /// From the top.
    pub items: Vec<MenuItem>,
    /// An index into `items`.
    pub selected: usize,
}

/// One row of the menu.
#[derive(Clone, Copy, Debug)]
pub enum MenuItem {
    /// Goes on with this unfinished game.
    Continue(Header),
    /// Starts a game.
    Game(Setup),
    /// Chooses the size of the games.
    Size(SizeChoice),
    /// Chooses how they are dealt.
    Deal(DealChoice),
    /// Opens the high scores.
    Scores,
}

/// The size of a game, relative to its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum SizeChoice {
    Small,
    Standard,
    Large,
    Huge,
}

/// Where a deal comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealChoice {
    /// A fresh seed.
    Random,
    /// The seed of the date.
    Daily,
}
