//! Gives the full screen its deals, its records and its coach.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::SystemTime;

use controller::screen::{Choice, Host, Pending};
use model::notation::escape;
use model::record::{AnyGame, Header, Origin, Record, Recorded, daily_seed};
use model::{History, Plan, Review};
use view::report::ScoreTable;
use view::screen::DealChoice;

use super::Wake;
use crate::files;
use crate::session::{Session, Start, random_seed};
use crate::store::DataFolder;

pub(super) struct RealHost {
    session: Option<Session>,
    wake: Sender<Wake>,
}

impl RealHost {
    pub(super) fn new(session: Option<Session>, wake: Sender<Wake>) -> Self {
        Self { session, wake }
    }

    pub(super) fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    fn take_in_hand(&mut self, choice: Choice) -> anyhow::Result<AnyGame> {
        let (session, game) = match (choice, &mut self.session) {
            (Choice::Next, Some(session)) => return Ok(session.next_game()?),
            (Choice::New(setup, deal), _) => {
                let seed = if deal == DealChoice::Daily {
                    daily_seed(SystemTime::now())
                } else {
                    random_seed()
                };
                Session::start(Start::seeded(setup, seed, None)?, None)?
            }
            _ => Session::resume(None)?,
        };
        self.session = Some(session);
        Ok(game)
    }

    /// Asks the coach on another thread, so that the screen stays alive.
    fn ask<T: Send + 'static>(
        &self,
        history: &History,
        question: fn(&solver::Coach, &History, &AtomicBool) -> T,
    ) -> Pending<T> {
        let ((sender, answer), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        if let Some(coach) = self.session().and_then(Session::coach) {
            let (history, stop, wake) = (history.clone(), stop.clone(), self.wake.clone());
            // A failed send means that the screen has moved on.
            let work = move || {
                sender
                    .send(question(&coach, &history, &stop))
                    .map(|()| wake.send(Wake::Tick))
                    .is_ok()
            };
            let _ = thread::Builder::new().spawn(work);
        }
        Pending::new(answer, stop)
    }
}

fn sentence(error: anyhow::Error) -> String {
    escape(&format!("{error:#}"))
}

impl Host for RealHost {
    fn start(&mut self, choice: Choice) -> Result<AnyGame, String> {
        self.take_in_hand(choice).map_err(sentence)
    }

    fn restart(&mut self) {
        self.session.iter_mut().for_each(Session::restart);
    }

    fn save(&mut self, game: &dyn Recorded) {
        self.session.iter_mut().for_each(|session| session.keep(game));
    }

    fn origin(&self) -> Option<Origin> {
        self.session().map(Session::origin)
    }

    fn best(&self) -> Option<i64> {
        self.session()?.best_score()
    }

    fn unfinished(&self) -> Option<Header> {
        Some(DataFolder::locate().ok()?.latest_unfinished()?.record.header())
    }

    fn scores(&self, game: Option<&str>) -> Vec<ScoreTable> {
        DataFolder::locate().map(|data| data.scores(game)).unwrap_or_default()
    }

    fn load(&self, path: &Path) -> Result<Record, String> {
        files::load(path).map(|loaded| loaded.record).map_err(sentence)
    }

    fn hint(&self, history: &History) -> Pending<Plan> {
        self.ask(history, solver::Coach::hint)
    }

    fn review(&self, history: &History) -> Pending<Review> {
        self.ask(history, solver::Coach::review)
    }
}
