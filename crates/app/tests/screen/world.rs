//! Ports that keep everything in memory, and games to play on them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use app::ports::{Ports, SharedRecord, Store};
use app::session::AnySession;
use controller::Audience;
use model::memory::{Deck, DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use model::{Board, GameType, History, Size};
use records::PlayerName;
use records::record::{AnyRecord, Header, Record, TimeZone, Timestamp};
use records::settings::Flags;
use records::spec::{GameSpec, MemorySetup, Origin, SameGameSetup};

use crate::fake_coach::FakeCoach;
use crate::fake_store::FakeStore;

/// The seed of every random deal.
pub(crate) const RANDOM_SEED: u64 = 8;

/// All that is outside a session. Its clones share it, as the runs of one player do.
#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    pub(crate) store: FakeStore,
    pub(crate) coach: Rc<FakeCoach>,
    /// What `--name` says.
    pub(crate) name: Option<PlayerName>,
}

thread_local! {
    /// The time, from noon on 2026-01-31. Each test has a thread, and so a clock, of its own.
    static SECONDS: Cell<i64> = const { Cell::new(1_769_860_800) };
    /// It passes only while a player waits.
    pub(crate) static UPTIME: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// A second passes at each look.
pub(crate) fn now() -> Timestamp {
    let now = Timestamp::from_second(SECONDS.get()).unwrap();
    shift_clock(1);
    now
}

/// California in winter, where the clock starts at four in the morning.
fn zone() -> TimeZone {
    TimeZone::posix("PST8").unwrap()
}

pub(crate) fn shift_clock(seconds: i64) {
    SECONDS.set(SECONDS.get() + seconds);
}

impl World {
    pub(crate) fn ports(&self) -> Ports {
        let store = Rc::new(self.store.clone());
        Ports {
            audience: if self.store.is_piped.get() { Audience::Program } else { Audience::Person },
            store,
            coach: self.coach.clone(),
            random_seed: || RANDOM_SEED,
            now,
            zone,
            uptime: || UPTIME.get(),
            has_input: || false,
            flags: Flags { player: self.name.clone(), ..Flags::default() },
            settings: Rc::default(),
        }
    }

    /// The same computer, for someone who plays with `--name`.
    pub(crate) fn named(&self, name: &str) -> Self {
        Self { name: Some(name.parse().unwrap()), ..self.clone() }
    }

    pub(crate) fn start(&self, record: AnyRecord) -> AnySession {
        AnySession::start(&self.ports(), record)
    }

    pub(crate) fn add(&self, record: &AnyRecord) {
        let mut file = self.store.create(&record.header());
        file.note_change(&SharedRecord::new(record.transcript()));
        file.save();
    }

    pub(crate) fn headers(&self) -> Vec<Header> {
        self.store.list(None).into_iter().map(|entry| entry.header).collect()
    }

    /// The moves of the record that was saved last, separated by commas.
    pub(crate) fn last_moves(&self) -> String {
        let text = self.store.last_text();
        let lines = text.lines().skip_while(|&line| line != "moves:").skip(1);
        let moves: Vec<_> = lines.take_while(|&line| line != "end").collect();
        moves.join(", ")
    }
}

pub(crate) fn seeded(setup: SameGameSetup, seed: u64) -> Record<History> {
    let spec = GameSpec::new(setup, Origin::Seed(seed)).unwrap();
    Record::start(spec, None, now()).unwrap()
}

pub(crate) fn dealt(game_type: GameType) -> AnyRecord {
    AnyRecord::SameGame(seeded(SameGameSetup::standard(game_type), 7))
}

/// Rows are separated by `/`.
pub(crate) fn given(game_type: GameType, rows: &str, swaps: u32) -> AnyRecord {
    let board: Board = rows.replace('/', "\n").parse().unwrap();
    let standard = SameGameSetup::standard(game_type);
    let swaps = standard.swaps.map(|_| swaps);
    let setup = SameGameSetup { size: board.size(), swaps, ..standard };
    let spec = GameSpec::new(setup, Origin::Given).unwrap();
    AnyRecord::SameGame(Record::start(spec, Some(board), now()).unwrap())
}

/// A seeded deal, in which the second card is sure to match.
pub(crate) fn one_pair(first_card: FirstCard) -> AnyRecord {
    let setup = MemorySetup::solo(Size::new(1, 2).unwrap(), first_card);
    AnyRecord::start(GameSpec::new(setup, Origin::Seed(1)).unwrap(), now()).unwrap()
}

/// Each value in order, twice over.
pub(crate) fn ordered(rows: usize, cols: usize, first_card: FirstCard) -> AnyRecord {
    cards(MemoryGame::new(MemoryBoard::new(Size::new(rows, cols).unwrap()).unwrap(), first_card))
}

/// A 4x4 game with its values in order, twice over. The people are Ann, Ben and Cy.
pub(crate) fn contest(deck: DeckKind, people: usize, computer: Option<Level>) -> AnyRecord {
    let players = Players::new(&["Ann", "Ben", "Cy"][..people], computer).unwrap();
    let game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown).with_players(players, 1);
    cards(game.with_deck(Deck::built_in(deck), 1).unwrap())
}

pub(crate) fn cards(game: MemoryGame) -> AnyRecord {
    let spec = GameSpec::new(MemorySetup::of(&game), Origin::Given).unwrap();
    AnyRecord::Memory(Record::new(spec, now(), game))
}
