//! The binary's backend: it keeps each game of a run in a record, and judges it on the others.

mod memory;
mod samegame;

use std::mem;
use std::path::{Path, PathBuf};
use std::time::Duration;

use model::next_seed;
use records::PlayerName;
use records::learning::Course;
use records::record::{Facts, Header, Recorded, Timestamp};
use records::scores::Standing;
use records::spec::GameSpec;

use super::backend::Backend;
use super::lookahead::Lookahead;
use super::saved::{Comparison, to_review};
use super::stopwatch::{GameTime, Stopwatch};
use crate::ports::{Failure, Ports, RecordFile};

/// The record of the game that is being played, and the deals that follow it.
#[derive(Debug)]
pub struct Recorder<G> {
    ports: Ports,
    /// The game as it was last saved.
    header: Header,
    file: Box<dyn RecordFile>,
    /// Whether this position has had its hint, so that asking again is no other.
    is_hint_counted: bool,
    /// Whether the game has changed since it was opened.
    has_changed: bool,
    /// Whether it has changed since it was last handed to `file`.
    is_unsaved: bool,
    /// Whether it is a retry from a review, which is never saved or counted.
    is_practice: bool,
    stopwatch: Stopwatch,
    standing: Standing,

    /// The seed of the next deal, if one seed fixes the whole run.
    next_seed: Option<u64>,
    lookahead: Lookahead,
    /// The deck and the lessons of a run of learning games. A resumed one reads them at its end.
    course: Option<Box<Course>>,
    /// The game in progress that this one replaced, until this one has a move.
    dropped: Option<Box<Dropped<G>>>,
}

#[derive(Debug)]
struct Dropped<G> {
    game: G,
    header: Header,
    file: Box<dyn RecordFile>,
    next_seed: Option<u64>,
}

impl<G: Recorded> Recorder<G> {
    pub(super) fn new(ports: Ports, header: Header, file: Box<dyn RecordFile>) -> Self {
        Self {
            is_hint_counted: false,
            has_changed: false,
            is_unsaved: false,
            is_practice: false,
            ports,
            header,
            file,
            standing: Standing::default(),
            stopwatch: Stopwatch::default(),

            next_seed: None,
            lookahead: Lookahead::default(),
            course: None,
            dropped: None,
        }
    }

    pub(super) fn header(&self) -> &Header {
        &self.header
    }

    pub(super) fn path(&self) -> Option<PathBuf> {
        self.file.path()
    }

    /// Whether `review` without a file takes the one at [`Recorder::path`].
    pub(super) fn is_next_to_review(&self) -> bool {
        // This waits for the last save, so it comes before the list is read.
        let path = self.path();
        to_review(&self.ports, |_| true).is_some_and(|game| Some(game.path) == path)
    }

    pub(super) fn named_player(&self) -> Option<&PlayerName> {
        self.ports.flags.player.as_ref()
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }

    pub(super) fn fix_deals(&mut self, seed: u64) {
        // If the first game was not dealt from the seed, the second is.
        let is_used = self.header.seed().is_some();
        self.next_seed = Some(if is_used { next_seed(seed) } else { seed });
    }

    pub(super) fn save_as(&mut self, path: &Path, game: &G) -> Result<(), Failure> {
        self.file.save_as(path, &self.header.above(game).to_string())
    }

    pub(super) fn read_scores(&mut self) {
        if self.keeps_scores() && !self.is_practice {
            self.standing = self.rank(self.compare());
        }
    }

    fn rank(&self, comparison: Comparison) -> Standing {
        let store = &*self.ports.store;
        let progress = self.header.progress;
        if progress.finished && progress.has_moves && !self.file.is_listed() {
            comparison.standing_without_it(store)
        } else if self.has_changed {
            comparison.standing(store).as_news()
        } else {
            comparison.standing(store)
        }
    }

    /// Puts another game with the same settings in place of `game`.
    pub(super) fn deal_next(&mut self, game: &mut G) -> Result<(), Failure> {
        let seed = self.next_seed.unwrap_or_else(self.ports.random_seed);
        let spec = self.header.spec.next(seed)?;
        let next = spec.start(game.supplies_for(spec, seed))?;
        self.replace_game(game, spec, next);
        self.next_seed = self.next_seed.map(next_seed);
        Ok(())
    }

    /// Puts `next` in place of `game`, with a new record.
    pub(super) fn replace_game(&mut self, game: &mut G, spec: GameSpec, next: G) {
        self.flush(game);
        // After several fresh starts in a row, the game to bring back is still the one before them.
        let keeps_dropped = self.can_bring_back();
        self.stopwatch.stop(&mut self.header, (self.ports.uptime)());
        let is_game = !self.is_practice;
        let header = self.header.clone();
        let file = self.start_new_record(spec, &next, header.facts.for_next_game());
        let game = mem::replace(game, next);
        self.lookahead = Lookahead::default();
        if keeps_dropped {
            return;
        }
        let is_in_progress = is_game && header.progress.has_moves && !header.progress.finished;
        let dropped = Dropped { game, header, file, next_seed: self.next_seed };
        self.dropped = is_in_progress.then(|| Box::new(dropped));
    }

    pub(super) fn can_bring_back(&self) -> bool {
        let progress = self.header.progress;
        self.dropped.is_some() && !progress.has_moves && !progress.used_undo
    }

    pub(super) fn bring_back(&mut self, game: &mut G) {
        let Some(dropped) = self.dropped.take() else { return };
        *game = dropped.game;
        self.is_hint_counted = false;
        self.header = dropped.header;
        self.file = dropped.file;
        self.update_time();
        self.lookahead = Lookahead::default();
        self.next_seed = dropped.next_seed;
        self.standing.verdict = None;
    }

    /// Leaves the present record as it is, and returns its file. Later saves go to a new one.
    fn start_new_record(&mut self, spec: GameSpec, game: &G, facts: Facts) -> Box<dyn RecordFile> {
        self.is_hint_counted = false;
        self.stopwatch.stop(&mut self.header, (self.ports.uptime)());
        self.header = self.new_header(spec, game, facts);
        self.standing.verdict = None;
        self.is_practice = false;
        mem::replace(&mut self.file, self.ports.store.create(&self.header))
    }

    /// Leaves the present record as it is, and keeps none of `game`.
    pub(super) fn start_practice(&mut self, game: &G) {
        self.start_new_record(self.header.spec, game, Facts::default());
        self.is_practice = true;
    }

    pub(super) fn is_practice(&self) -> bool {
        self.is_practice
    }

    fn new_header(&self, spec: GameSpec, game: &G, mut facts: Facts) -> Header {
        // Another try at a daily deal keeps its day, even after midnight.
        if spec == self.header.spec {
            facts.day = self.header.day();
        }
        Header {
            spec,
            started: self.next_start(),
            progress: game.progress(),
            facts,
            people: game.people(),
        }
    }

    /// Records are told apart by their start, so no two of a session may share a millisecond.
    fn next_start(&self) -> Timestamp {
        let now = (self.ports.now)();
        let last = self.header.started;
        let is_close = now.duration_since(last).unsigned_abs() < Duration::from_secs(1);
        if is_close { now.max(last + Duration::from_millis(1)) } else { now }
    }

    /// Saves the game in the present record.
    pub(super) fn write(&mut self, game: &G) {
        if self.is_practice || !self.file.has_place() {
            self.header.progress = game.progress();
            return;
        }
        let before = mem::replace(&mut self.header.progress, game.progress());
        if !before.is_begun() {
            self.header.facts.player = self.ports.settings().player().cloned();
        }
        if !before.has_moves && !before.used_undo && self.header.progress.has_moves {
            self.header.facts.time = Some(Duration::ZERO);
        }
        self.note_time(game);
        self.has_changed = true;
        self.is_unsaved = true;
        if self.header.progress.finished && !before.finished {
            self.finish(game);
        } else if self.keeps_scores() {
            // A program's burst of moves is one write, once there is no more input.
            self.flush(game);
        }
    }

    /// Judges the end of the game on the records as they are now, and saves the answer with it.
    fn finish(&mut self, game: &G) {
        let mut comparison = self.compare();
        self.header.facts.repeat = Some(comparison.judge(&self.header));
        self.flush(game);
        if self.keeps_scores() {
            self.standing = self.rank(comparison);
        }
    }

    pub(super) fn flush(&mut self, game: &G) {
        if mem::take(&mut self.is_unsaved) {
            self.file.save(&self.header.above(game));
        }
    }

    fn note_time(&mut self, game: &G) {
        self.update_time();
        self.header.facts.cleared = game.is_cleared();
    }

    fn update_time(&mut self) {
        self.stopwatch.update(&mut self.header, (self.ports.uptime)());
    }

    pub(super) fn time(&self) -> Option<GameTime> {
        self.stopwatch.read(&self.header, (self.ports.uptime)())
    }

    /// Whether games are saved by themselves, and so have a standing.
    pub(super) fn keeps_scores(&self) -> bool {
        self.ports.store.autosaves()
    }

    fn compare(&self) -> Comparison {
        Comparison::read(&self.ports, &self.header, self.file.listed_path().as_deref())
    }
}

impl<G: Recorded> Backend<G> for Recorder<G> {
    fn save(&mut self, game: &G) {
        // A finished record never changes, so undoing its last move starts another.
        if self.header.progress.finished && !self.is_practice {
            let mut facts = self.header.facts.clone();
            facts.continues = Some(self.header.first_started());
            // Par is never below the player's score, which may now change.
            facts.par = None;
            // The game has ended once, so its review may have been read.
            facts.repeat = Some(true);
            self.start_new_record(self.header.spec, game, facts);
        }
        self.is_hint_counted = false;
        self.write(game);
    }

    fn save_hint(&mut self, game: &G) {
        let hints_taken = &mut self.header.facts.hints_taken;
        // An older release did not count its hints, and a count that started now would be too low.
        let is_counted = *hints_taken > 0 || !self.header.progress.used_hints;
        if is_counted && !self.is_hint_counted {
            *hints_taken = hints_taken.saturating_add(1);
        }
        self.is_hint_counted = true;
        self.write(game);
    }

    /// The clock runs only while the board is in view. When it stops, its time is saved,
    /// unless the game has only been opened.
    fn set_in_view(&mut self, is_in_view: bool, game: &G) {
        if self.stopwatch.is_in_view == is_in_view {
            return;
        }
        let was_running = self.stopwatch.is_running();
        self.stopwatch.is_in_view = is_in_view;
        self.update_time();
        // If another copy of the game has written on in the record, a time is not worth a second one.
        if was_running && self.has_changed && self.file.listed_path().is_some() {
            self.is_unsaved = true;
        }
        self.flush(game);
    }

    fn idle(&mut self, game: &G) {
        if self.is_unsaved && !(self.ports.has_input)() {
            self.flush(game);
        }
    }

    fn saved_header(&self) -> Option<&Header> {
        Some(&self.header)
    }

    fn time_to_show(&self) -> Option<Duration> {
        self.header.facts.time.filter(|_| self.ports.settings().clock)
    }
}
