//! Trying the mistakes of a game again, one after the other.

use model::{History, Mistake, Move, Review};
use records::Exercise;

/// The mistakes of a reviewed game, and which of them is being tried.
#[derive(Debug)]
pub(crate) struct Retry {
    /// The game as it was played.
    game: History,
    /// In the order in which they are tried.
    mistakes: Vec<Mistake>,
    current: Exercise,
}

/// Where a game stands in relation to the mistake that is being tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Just before it.
    Before,
    /// Just after this move, which was played in its place.
    After(Move),
    /// The player has played on, or gone further back.
    Elsewhere,
}

impl Retry {
    /// Goes from the gravest mistake to the least, except that the one after `first` moves comes
    /// first. `None` if the review names no mistake.
    pub(crate) fn new(game: &History, review: &Review, first: Option<usize>) -> Option<Self> {
        let mut mistakes = review.mistakes.clone();
        mistakes.sort_by_key(|mistake| Some(mistake.index) != first);
        let current = Exercise { mistake: *mistakes.first()?, number: 1, total: mistakes.len() };
        Some(Self { game: game.clone(), mistakes, current })
    }

    /// The mistake that is being tried.
    pub(crate) fn exercise(&self) -> &Exercise {
        &self.current
    }

    fn mistake(&self) -> Mistake {
        self.current.mistake
    }

    /// Turns to the next mistake, and tells whether there was one.
    pub(crate) fn advance(&mut self) -> bool {
        // Numbers count from 1, so this is the one after it.
        let Some(&mistake) = self.mistakes.get(self.current.number) else { return false };
        self.current.mistake = mistake;
        self.current.number += 1;
        true
    }

    /// The game just before the mistake. Redo plays it as it was played.
    pub(crate) fn start(&self) -> History {
        let mut game = self.game.clone();
        game.rewind(self.mistake().index);

        game
    }

    pub(crate) fn place(&self, game: &History) -> Place {
        let before = &self.game.moves()[..self.mistake().index];
        match game.moves().strip_prefix(before) {
            Some([]) => Place::Before,
            Some(&[action]) => Place::After(action),
            _ => Place::Elsewhere,
        }
    }

    /// The mistake, if `game` stands just before it.
    pub(crate) fn asked_in(&self, game: &History) -> Option<Mistake> {
        (self.place(game) == Place::Before).then(|| self.mistake())
    }
}
