//! A store that keeps everything in memory. It can be slow, or fail.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use app::ports::{Opened, RecordFile, SharedRecord, Store};
use records::learning::{DeckFault, Lesson};
use records::record::{AnyRecord, Header, Timestamp, Transcript};
use records::scores::Entry;
use records::settings::{Change, Settings};
use records::spec::Setup;
use scene::Failure;

/// How a fake behaves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Health {
    #[default]
    Good,
    /// Its work is done only once something waits for it.
    Slow,
    Failing,
}

#[derive(Clone, Debug)]
struct SavedText {
    path: PathBuf,
    text: String,
}

impl SavedText {
    fn record(&self) -> AnyRecord {
        AnyRecord::parse(self.text.as_bytes()).unwrap()
    }
}

/// Its clones share their records and settings, as the runs of one player do.
#[derive(Clone, Debug, Default)]
pub(crate) struct FakeStore {
    pub(crate) health: Rc<Cell<Health>>,
    /// Whether it serves a program, for which no game is saved by itself.
    pub(crate) is_piped: Rc<Cell<bool>>,
    /// How often something has waited for the store.
    pub(crate) waits: Rc<Cell<usize>>,
    /// How often a record has been saved.
    pub(crate) saves: Rc<Cell<usize>>,
    /// `None` until they are changed.
    pub(crate) settings: Rc<RefCell<Option<Settings>>>,
    /// The texts of the decks, by the paths of their files.
    pub(crate) decks: Rc<RefCell<HashMap<String, String>>>,
    /// The one that was saved last is last.
    records: Rc<RefCell<Vec<SavedText>>>,
    /// The saves that a slow store has not got round to.
    queue: Rc<RefCell<Vec<SavedText>>>,
    /// How many files have been named.
    files: Rc<Cell<usize>>,
}

impl FakeStore {
    /// The text of the record that was saved last.
    pub(crate) fn last_text(&self) -> String {
        self.records.borrow().last().map(|saved| saved.text.clone()).unwrap_or_default()
    }

    fn write(&self, saved: SavedText) {
        let mut records = self.records.borrow_mut();
        records.retain(|other| other.path != saved.path);
        records.push(saved);
    }

    fn wait(&self) {
        self.waits.set(self.waits.get() + 1);
        for saved in self.queue.take() {
            self.write(saved);
        }
    }

    fn file(&self, path: PathBuf) -> Box<dyn RecordFile> {
        Box::new(FakeFile { store: self.clone(), path, unsaved: None, is_behind: false })
    }
}

impl Store for FakeStore {
    fn list(&self, _: Option<Setup>) -> Vec<Entry> {
        self.wait();
        let entry = |(second, saved): (i64, &SavedText)| Entry {
            header: saved.record().header(),
            path: saved.path.clone(),
            played: Timestamp::from_second(second).unwrap(),
        };
        (0..).zip(self.records.borrow().iter()).map(entry).collect()
    }

    fn read(&self, entry: &Entry) -> Option<AnyRecord> {
        self.records.borrow().iter().find(|saved| saved.path == entry.path).map(SavedText::record)
    }

    fn lessons(&self) -> Vec<Lesson> {
        self.wait();
        let lesson = |saved: &SavedText| match saved.record() {
            AnyRecord::Memory(record) => Lesson::of(&record.header(), &record.game),
            AnyRecord::SameGame(_) => None,
        };
        self.records.borrow().iter().filter_map(lesson).collect()
    }

    fn deck(&self, path: &Path) -> Result<(String, Vec<u8>), DeckFault> {
        let path = path.display().to_string();
        let text = self.decks.borrow().get(&path).cloned().ok_or(DeckFault::Gone)?;
        Ok((path, text.into()))
    }

    fn open(&self, path: &Path) -> Result<Opened, Failure> {
        self.wait();
        if self.health.get() == Health::Failing {
            return Err(Failure::of_front_end("the disk has failed"));
        }
        let records = self.records.borrow();
        let saved = records.iter().find(|saved| saved.path == path).unwrap();
        Ok(Opened { record: saved.record(), file: self.file(path.into()) })
    }

    fn create(&self, _: &Header) -> Box<dyn RecordFile> {
        let number = self.files.get();
        self.files.set(number + 1);
        self.file(format!("{number:04}").into())
    }

    fn settings(&self) -> Settings {
        self.settings.borrow().clone().unwrap_or_default()
    }

    fn change_settings(&self, change: Change) {
        self.settings.borrow_mut().get_or_insert_default().apply(change);
    }
}

#[derive(Debug)]
struct FakeFile {
    store: FakeStore,
    path: PathBuf,
    unsaved: Option<SharedRecord>,
    is_behind: bool,
}

impl RecordFile for FakeFile {
    fn has_place(&self) -> bool {
        true
    }

    fn note_change(&mut self, record: &SharedRecord) {
        self.unsaved = Some(record.clone());
    }

    fn save(&mut self) {
        let Some(record) = self.unsaved.take() else { return };
        self.store.saves.update(|saves| saves + 1);
        let saved = SavedText { path: self.path.clone(), text: record.lock().to_string() };
        self.is_behind = self.store.health.get() == Health::Failing;
        match self.store.health.get() {
            Health::Good => self.store.write(saved),
            Health::Slow => self.store.queue.borrow_mut().push(saved),
            Health::Failing => {}
        }
    }

    fn amend(&mut self, record: &Transcript) {
        let mut records = self.store.records.borrow_mut();
        let mut queue = self.store.queue.borrow_mut();
        let latest = records.iter_mut().chain(&mut *queue).rfind(|saved| saved.path == self.path);
        if let Some(saved) = latest.filter(|_| !self.is_behind) {
            saved.text = record.to_string();
        }
    }

    fn save_as(&mut self, _: &Path, _: &Transcript) -> Result<(), Failure> {
        Err(Failure::of_front_end("there is no disk"))
    }

    fn path(&self) -> Option<PathBuf> {
        self.store.wait();
        let exists = self.store.records.borrow().iter().any(|saved| saved.path == self.path);
        (exists && !self.is_behind).then(|| self.path.clone())
    }

    fn is_listed(&self) -> bool {
        self.path().is_some()
    }
}
