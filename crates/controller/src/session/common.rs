//! What a session does for either game.

use std::path::{Path, PathBuf};
use std::time::Duration;

use records::PlayerName;
use records::record::{Header, Record, Recorded};
use records::scores::Standing;

use super::backend::Backend;
use super::recorder::Recorder;
use super::stopwatch::GameTime;
use crate::ports::{Failure, Ports, RecordFile};

/// The game that is being played, and the backend that keeps it.
#[derive(Debug)]
pub struct Session<G, B = Recorder<G>> {
    pub(super) game: G,
    pub(super) backend: B,
}

impl<G, B: Backend<G>> Session<G, B> {
    /// Goes on with `game`, new or not.
    pub fn new(game: G, backend: B) -> Self {
        Self { game, backend }
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What the game's record says; `None` for a game that a library user has started.
    pub fn saved_header(&self) -> Option<&Header> {
        self.backend.saved_header()
    }

    /// Tells whether the player has the board before them, which the clock follows.
    pub fn set_in_view(&mut self, is_in_view: bool) {
        self.backend.set_in_view(is_in_view, &self.game);
    }

    /// The time of a finished game, if it was timed and the player wants to see it.
    pub fn time_to_show(&self) -> Option<Duration> {
        self.backend.time_to_show()
    }

    pub(crate) fn idle(&mut self) {
        self.backend.idle(&self.game);
    }

    pub(crate) fn backend_mut(&mut self) -> &mut B {
        &mut self.backend
    }

    pub(crate) fn into_game(self) -> G {
        self.game
    }

    pub(super) fn save(&mut self) {
        self.backend.save(&self.game);
    }
}

impl<G: Recorded> Session<G> {
    /// Starts a new game. It is saved from its first move on.
    pub fn start(ports: &Ports, record: Record<G>) -> Self {
        let file = ports.store.create(&record.header());
        Self::with_file(ports, record, file)
    }

    /// Goes on with a game that the store has opened.
    pub(super) fn resume(
        ports: &Ports,
        record: Record<G>,
        file: Box<dyn RecordFile>,
        needs_saving: bool,
    ) -> Self {
        let mut session = Self::with_file(ports, record, file);
        if needs_saving {
            session.backend.write(&session.game);
            session.backend.flush(&session.game);
        }
        session
    }

    fn with_file(ports: &Ports, record: Record<G>, file: Box<dyn RecordFile>) -> Self {
        let recorder = Recorder::new(ports.clone(), record.header(), file);
        Self::new(record.game, recorder)
    }

    /// Makes the later deals of the run follow from `seed`.
    pub fn fix_deals(&mut self, seed: u64) {
        self.backend.fix_deals(seed);
    }

    /// Keeps this game in a new file at `path` too.
    ///
    /// # Errors
    ///
    /// The file exists, or cannot be written.
    pub fn save_as(&mut self, path: &Path) -> Result<(), Failure> {
        self.backend.save_as(path, &self.game)
    }

    /// What the record says of the game.
    pub fn header(&self) -> &Header {
        self.backend.header()
    }

    /// The file that holds the game, once one does.
    pub fn path(&self) -> Option<PathBuf> {
        self.backend.path()
    }

    /// Who was named on the command line.
    pub fn named_player(&self) -> Option<&PlayerName> {
        self.backend.named_player()
    }

    /// Whether `review` finds that file by itself.
    pub fn is_next_to_review(&self) -> bool {
        self.backend.is_next_to_review()
    }

    /// How long the game has taken; `None` if it is not timed, or not yet.
    pub fn time(&self) -> Option<GameTime> {
        self.backend.time()
    }

    /// The best score and the verdict. It is empty until the scores have been read.
    pub fn standing(&self) -> Standing {
        self.backend.standing()
    }

    /// Reads the scores as they are now, which can be slow. The end of a game does it too.
    pub fn read_scores(&mut self) {
        self.backend.read_scores();
    }

    /// Whether a game in progress was dropped for this one, which has no move yet.
    pub fn can_bring_back(&self) -> bool {
        self.backend.can_bring_back()
    }

    /// Goes back to the game that was dropped.
    pub fn bring_back(&mut self) {
        self.backend.bring_back(&mut self.game);
    }
}
