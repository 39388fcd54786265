//! Starts learning games, and lists their decks.

use model::memory::{self, MemoryGame};
use records::learning::{self, Course, DeckFile, DeckProgress, Lesson};
use records::record::Record;
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};
use screen::messages::learning::cannot_start;

use super::common::Session;
use crate::ports::{Failure, Ports};

impl Session<MemoryGame> {
    /// Starts the game of a new record as a learning game, so the schedule chooses its pairs.
    /// The record's deck is what `file` holds.
    pub fn learn(ports: &Ports, mut record: Record<MemoryGame>, file: DeckFile) -> Self {
        let course = Course::start(&record.game, file.clone(), lessons(ports));
        course.deal(&mut record.game, &ports.today());
        record.facts.learning = Some(Box::new(file));
        let mut session = Self::start(ports, record);
        session.backend.set_course(course);
        session
    }

    /// Starts a learning game like the last one with this deck.
    ///
    /// # Errors
    ///
    /// The file is gone, or is no deck any more.
    pub fn learn_again(ports: &Ports, last: &DeckProgress) -> Result<Self, Failure> {
        let file = last.file.clone();
        let deck = ports.store.deck(&file).map_err(|fault| Failure(cannot_start(&file, &fault)))?;
        let size = if deck.fills(last.setup.size) { last.setup.size } else { deck.default_board() };
        let setup = MemorySetup { size, ..last.setup };
        let spec = GameSpec::new(setup, Origin::Seed((ports.random_seed)()))?;
        let supplies = MemorySupplies { deck: Some(deck), ..MemorySupplies::default() };
        let record = Record::start(spec, supplies, (ports.now)())?;
        Ok(Self::learn(ports, record, file))
    }
}

/// What the player's own learning games show.
pub(super) fn lessons(ports: &Ports) -> Vec<Lesson> {
    let settings = ports.settings();
    let mut lessons = ports.store.lessons();
    lessons.retain(|lesson| lesson.player.as_ref().or(settings.name.as_ref()) == settings.player());
    lessons
}

/// The last `most` decks that were learned from, from the latest.
pub fn decks(ports: &Ports, most: usize) -> Vec<DeckProgress> {
    let store = &ports.store;
    let lessons = lessons(ports);
    // Most players have none, and need not wait for the time zone.
    if lessons.is_empty() {
        return Vec::new();
    }
    learning::decks(&lessons, &ports.today(), most, |file| store.deck(file))
}

/// The decks in the statistics of one game, or of all.
pub fn deck_statistics(ports: &Ports, game: Option<&str>) -> Vec<DeckProgress> {
    match game {
        None | Some(memory::NAME) => decks(ports, usize::MAX),
        Some(_) => Vec::new(),
    }
}
