//! Ports that keep everything in memory, and games to play on them.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, mpsc};

use controller::ports::{Coach, Failure, HintGoal, Pending, Ports, RecordFile, Store};
use controller::session::AnySession;
use controller::settings::{Change, Settings};
use model::memory::{DeckKind, FirstCard, Level, MemoryBoard, MemoryGame, Players};
use model::record::{AnyRecord, Header, Record, Timestamp};
use model::scores::Entry;
use model::spec::{GameSpec, MemorySetup, Origin, SameGameSetup, Setup};
use model::{Board, GameType, History, Mistake, Plan, Review, Size};

/// The seed of every random deal.
pub(crate) const RANDOM_SEED: u64 = 8;

/// The saved games. Its clones share them, as the runs of one player do.
#[derive(Clone, Debug, Default)]
pub(crate) struct World {
    /// Each record's path and text. The one that was saved last is last.
    records: Rc<RefCell<Vec<(PathBuf, String)>>>,
    /// `None` until they are saved.
    pub(crate) settings: Rc<RefCell<Option<Settings>>>,
}

/// A second passes at each look, from noon on 2026-01-31.
pub(crate) fn now() -> Timestamp {
    thread_local!(static SECONDS: Cell<i64> = const { Cell::new(1_769_860_800) });
    Timestamp::from_second(SECONDS.replace(SECONDS.get() + 1)).unwrap()
}

impl World {
    pub(crate) fn ports(&self) -> Ports {
        let (store, coach) = (Rc::new(self.clone()), Rc::new(FirstBlocks));
        Ports { store, coach, random_seed: || RANDOM_SEED, now }
    }

    pub(crate) fn start(&self, record: AnyRecord) -> AnySession {
        AnySession::start(&self.ports(), record)
    }

    pub(crate) fn add(&self, record: &AnyRecord) {
        self.create(&record.header()).save(record);
    }

    pub(crate) fn headers(&self) -> Vec<Header> {
        self.list(None).into_iter().map(|entry| entry.header).collect()
    }

    /// The moves of the record that was saved last, separated by commas.
    pub(crate) fn last_moves(&self) -> String {
        let records = self.records.borrow();
        let lines = records.last().map_or("", |(_, text)| text).lines();
        let moves = lines.skip_while(|&line| line != "moves:").skip(1);
        moves.take_while(|&line| line != "end").collect::<Vec<_>>().join(", ")
    }
}

impl Store for World {
    fn autosaves(&self) -> bool {
        true
    }

    fn list(&self, _: Option<Setup>) -> Vec<Entry> {
        let entry = |(second, (path, text)): (i64, &(PathBuf, String))| Entry {
            header: AnyRecord::parse(text.as_bytes()).unwrap().header(),
            path: path.clone(),
            played: Timestamp::from_second(second).unwrap(),
        };
        (0..).zip(self.records.borrow().iter()).map(entry).collect()
    }

    fn is_sound(&self, _: &Entry) -> bool {
        true
    }

    fn open(&self, path: &Path) -> Result<(AnyRecord, Box<dyn RecordFile>), Failure> {
        let records = self.records.borrow();
        let (_, text) = records.iter().find(|(name, _)| name == path).unwrap();
        let file = Box::new(File(self.clone(), path.into()));
        Ok((AnyRecord::parse(text.as_bytes()).unwrap(), file))
    }

    fn create(&self, header: &Header) -> Box<dyn RecordFile> {
        Box::new(File(self.clone(), header.started.to_string().into()))
    }

    fn settings(&self) -> Settings {
        self.settings.borrow().clone().unwrap_or_default()
    }

    fn change_settings(&self, change: Change) {
        self.settings.borrow_mut().get_or_insert_default().apply(change);
    }
}

#[derive(Debug)]
struct File(World, PathBuf);

impl RecordFile for File {
    fn save(&mut self, record: &dyn Display) {
        let mut records = self.0.records.borrow_mut();
        records.retain(|(path, _)| *path != self.1);
        records.push((self.1.clone(), record.to_string()));
    }

    fn save_as(&mut self, _: &Path, _: &str) -> Result<(), Failure> {
        Err(Failure("there is no disk".into()))
    }

    fn path(&self) -> Option<PathBuf> {
        Some(self.1.clone())
    }

    fn listed_path(&self) -> Option<PathBuf> {
        self.path()
    }
}

/// A coach that removes the first block in reach until there is none.
#[derive(Debug)]
struct FirstBlocks;

pub(crate) fn first_blocks(history: &History) -> Plan {
    let (mut game, mut moves) = (history.game_after(usize::MAX), Vec::new());
    while let Some(block) = game.blocks().first() {
        game.play(block.to_move()).unwrap();
        moves.push(block.to_move());
    }
    Plan::new(moves, game.score())
}

fn answer<T>(answer: T) -> Pending<T> {
    let (sender, receiver) = mpsc::channel();
    sender.send(answer).unwrap();
    Pending::new(receiver, Arc::default())
}

impl Coach for FirstBlocks {
    fn hint(&self, history: &History, _: HintGoal) -> Pending<Plan> {
        answer(first_blocks(history))
    }

    fn prepare_review(&self, _: &History) -> Pending<()> {
        answer(())
    }

    fn review(&self, history: &History) -> Pending<Review> {
        let par = first_blocks(&history.restarted());
        let first_moves = history.moves().first().zip(par.moves().first());
        let mistake = first_moves.map(|(&played, &better)| Mistake::new(0, played, better, 2));
        answer(Review::new(par, mistake))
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

/// Each value in order, twice over.
pub(crate) fn ordered(rows: usize, cols: usize, first_card: FirstCard) -> AnyRecord {
    cards(MemoryGame::new(MemoryBoard::new(Size::new(rows, cols).unwrap()).unwrap(), first_card))
}

/// A 4x4 game with its values in order, twice over. The people are Ann, Ben and Cy.
pub(crate) fn contest(deck: DeckKind, people: usize, computer: Option<Level>) -> AnyRecord {
    let players = Players::new(&["Ann", "Ben", "Cy"][..people], computer).unwrap();
    let game = MemoryGame::new(MemoryBoard::default(), FirstCard::Shown).with_players(players, 1);
    cards(game.with_deck(model::memory::Deck::built_in(deck), 1).unwrap())
}

pub(crate) fn cards(game: MemoryGame) -> AnyRecord {
    let spec = GameSpec::new(MemorySetup::of(&game), Origin::Given).unwrap();
    AnyRecord::Memory(Record::new(spec, now(), game))
}
