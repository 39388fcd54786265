//! A run of learning games with one deck.

use model::memory::{Deck, MemoryGame, Pair};

use super::decks::{DeckFault, DeckProgress};
use super::lesson::Lesson;
use super::next_game::next_pairs;
use super::report::{Report, pair_reports};
use super::schedule::Schedule;
use super::today::Today;
use crate::record::{DeckFile, Header};
use crate::spec::MemorySetup;

/// A deck, and every lesson so far, from this deck or from any other.
#[derive(Debug)]
pub struct Course {
    file: DeckFile,
    deck: Deck,
    /// Why `deck` has only the pairs of one game, and not those of the file.
    fault: Option<DeckFault>,
    lessons: Vec<Lesson>,
}

impl Course {
    /// The course of a new game, whose deck has just been read from `file`.
    pub fn start(game: &MemoryGame, file: DeckFile, lessons: Vec<Lesson>) -> Self {
        Self { file, deck: game.deck().clone(), fault: None, lessons }
    }

    /// The course of a saved game, whose `file` now reads as `deck`. If that cannot fill the board,
    /// the run goes on with the game's own pairs.
    pub fn resume(
        game: &MemoryGame,
        file: DeckFile,
        deck: Result<Deck, DeckFault>,
        lessons: Vec<Lesson>,
    ) -> Self {
        let fault = match deck {
            Ok(deck) if deck.fills(game.layout().size()) => {
                return Self { file, deck, fault: None, lessons };
            }
            Ok(_) => DeckFault::TooSmall,
            Err(fault) => fault,
        };
        Self { file, deck: Deck::own(game.pairs().to_vec()), fault: Some(fault), lessons }
    }

    /// Takes in `game` as it stands, in place of any earlier state of it.
    pub fn add(&mut self, header: &Header, game: &MemoryGame) {
        self.lessons.retain(|lesson| lesson.id != header.game_id());
        self.lessons.extend(Lesson::of(header, game));
    }

    /// Puts the pairs that are to be learned now on the cards of a game that has not begun.
    pub fn deal(&self, game: &mut MemoryGame, today: &Today) {
        let pairs = self.next_pairs(game, &Schedule::new(&self.lessons, today));
        *game = game.clone().with_pairs(game.deck().clone(), &pairs);
    }

    /// What the end of `game` tells, once it has been [added](Course::add).
    pub fn report(&self, game: &MemoryGame, today: &Today) -> Report {
        let schedule = Schedule::new(&self.lessons, today);
        let deck = DeckProgress {
            file: self.file.clone(),
            setup: MemorySetup::of(game),
            pairs: match &self.fault {
                Some(fault) => Err(fault.clone()),
                None => Ok(self.deck.pairs()),
            },
            counts: schedule.count(schedule.places_in(&self.deck).flatten()),
        };
        Report {
            pairs: pair_reports(game, &schedule, &self.next_pairs(game, &schedule)),
            deck,
            is_kept: true,
        }
    }

    fn next_pairs(&self, game: &MemoryGame, schedule: &Schedule) -> Vec<Pair> {
        let pairs = next_pairs(schedule, &self.deck, game.pairs().len());
        // The pairs of a record that was edited may share a face, and so not fill their own board.
        if pairs.len() == game.pairs().len() { pairs } else { game.pairs().to_vec() }
    }
}
