//! What a session does for either game: deal, save and judge.

use std::path::{Path, PathBuf};
use std::time::Duration;

use model::next_seed;
use model::record::{Header, Record, Recorded, Timestamp};
use model::scores::{self, Entry, Standing};
use model::spec::GameSpec;

use super::saved::sound_entries;
use crate::ports::{Failure, Pending, Ports, RecordFile};

/// The game that is being played, its record, and the deals that follow it.
#[derive(Debug)]
pub struct Session<G: Recorded> {
    pub(super) ports: Ports,
    pub(super) record: Record<G>,
    file: Box<dyn RecordFile>,
    /// The game as it was last saved.
    saved: Header,
    /// The seed of the next deal, if one seed fixes the whole run.
    next_seed: Option<u64>,
    /// The games that this one is compared with. Reading them is slow, so it is put off.
    entries: Option<Vec<Entry>>,
    standing: Standing,
    /// The work on this deal's review, which goes on while the player thinks.
    pub(super) preparation: Option<Pending<()>>,
    /// The game in progress that this one replaced, until this one has a move.
    dropped: Option<Box<Dropped<G>>>,
}

#[derive(Debug)]
struct Dropped<G: Recorded> {
    record: Record<G>,
    file: Box<dyn RecordFile>,
    next_seed: Option<u64>,
}

impl<G: Recorded> Session<G> {
    /// Starts a new game. It is saved from its first move on.
    pub fn start(ports: &Ports, record: Record<G>) -> Self {
        let file = ports.store.create(&record.header());
        Self::with_file(ports, record, file)
    }

    pub(super) fn with_file(ports: &Ports, record: Record<G>, file: Box<dyn RecordFile>) -> Self {
        let (ports, saved, standing) = (ports.clone(), record.header(), Standing::default());
        Self {
            ports,
            record,
            file,
            saved,
            next_seed: None,
            entries: None,
            standing,
            preparation: None,
            dropped: None,
        }
    }

    /// Makes the later deals of the run follow from `seed`, if there is one.
    #[must_use]
    pub fn with_run_seed(self, seed: Option<u64>) -> Self {
        // If the first game was not dealt from the seed, the second is.
        let is_used = self.saved.seed().is_some();
        Self { next_seed: if is_used { seed.map(next_seed) } else { seed }, ..self }
    }

    /// Keeps this game in a new file at `path` too.
    ///
    /// # Errors
    ///
    /// The file exists, or cannot be written.
    pub fn save_as(&mut self, path: &Path) -> Result<(), Failure> {
        self.file.save_as(path, &self.record.to_string())
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.record.game
    }

    /// The settings, the deal and the progress of the game.
    pub fn header(&self) -> Header {
        self.saved.clone()
    }

    /// The file that holds the game, once one does.
    pub fn path(&self) -> Option<PathBuf> {
        self.file.path()
    }

    /// Whether games are saved by themselves, and so have a [standing](Session::standing).
    pub fn keeps_scores(&self) -> bool {
        self.ports.store.autosaves()
    }

    /// The best score and the verdict. It is empty until the scores have been read.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// Reads the scores if that has not been done. The end of a game does it too.
    pub fn read_scores(&mut self) {
        if self.entries.is_none() && self.keeps_scores() {
            self.entries = Some(sound_entries(&*self.ports.store, self.saved.setup()));
            self.judge();
        }
    }

    /// Starts another game with the same settings.
    ///
    /// # Errors
    ///
    /// Settings that no seed can deal.
    pub fn next_deal(&mut self) -> Result<(), Failure> {
        let seed = self.next_seed.unwrap_or_else(self.ports.random_seed);
        let spec = self.record.spec.next(seed)?;
        let game = spec.start(self.game().supplies_for(spec, seed))?;
        self.replace_game(spec, game);
        self.next_seed = self.next_seed.map(next_seed);
        Ok(())
    }

    /// Whether a game in progress was dropped for this one, which has no move yet.
    pub fn can_bring_back(&self) -> bool {
        self.dropped.is_some() && !self.saved.progress.has_moves && !self.saved.progress.used_undo
    }

    /// Goes back to the game that was dropped.
    pub fn bring_back(&mut self) {
        if let Some(dropped) = self.dropped.take() {
            let Dropped { record, file, next_seed } = *dropped;
            (self.saved, self.standing.verdict) = (record.header(), None);
            (self.record, self.file, self.next_seed) = (record, file, next_seed);
        }
    }

    /// Starts `game` in a new record.
    pub(super) fn replace_game(&mut self, spec: GameSpec, game: G) {
        let (progress, keeps_dropped) = (self.saved.progress, self.can_bring_back());
        self.preparation = None;
        let next = Record::new(spec, self.record.started, game);
        let (record, file) = (std::mem::replace(&mut self.record, next), self.start_new_record());
        if !keeps_dropped {
            let is_in_progress = progress.has_moves && !progress.finished;
            self.dropped = is_in_progress
                .then(|| Box::new(Dropped { record, file, next_seed: self.next_seed }));
        }
    }

    /// Leaves the present record as it is, and returns its file. Later saves go to a new one.
    pub(super) fn start_new_record(&mut self) -> Box<dyn RecordFile> {
        self.record.started = self.next_start();
        (self.saved, self.standing.verdict) = (self.record.header(), None);
        std::mem::replace(&mut self.file, self.ports.store.create(&self.saved))
    }

    /// Records are told apart by their start, so no two of a session may share a millisecond.
    pub(super) fn next_start(&self) -> Timestamp {
        let (now, last) = ((self.ports.now)(), self.record.started);
        let is_too_close = now.duration_since(last).unsigned_abs() < Duration::from_secs(1);
        if is_too_close { now.max(last + Duration::from_millis(1)) } else { now }
    }

    /// Saves the game after a change.
    pub(super) fn save(&mut self) {
        // A finished record never changes, so undoing its last move starts another.
        if self.saved.progress.finished {
            self.start_new_record();
        }
        let finished = self.record.game.progress().finished;
        if finished {
            self.read_scores();
        }
        if self.entries.as_ref().is_some_and(|entries| scores::had_hints(&self.saved, entries)) {
            self.record.game.mark_hinted();
        }
        self.saved = self.record.header();
        self.file.save(&self.record);
        self.remember(self.saved.clone());
        if finished {
            self.judge();
        }
    }

    /// Keeps the games that have been read up to date, so that they need not be read again.
    pub(super) fn remember(&mut self, header: Header) {
        let Some(entries) = &mut self.entries else { return };
        match entries.iter_mut().rfind(|entry| entry.header.is_same_game(&header)) {
            Some(entry) => entry.header = header,
            None => entries.push(Entry { played: header.started, header, path: PathBuf::new() }),
        }
    }

    fn judge(&mut self) {
        if self.saved.progress.has_moves {
            self.remember(self.saved.clone());
        }
        self.standing = Standing::of(&self.saved, self.entries.as_deref().unwrap_or_default());
    }
}
