//! The solver as a coach. It works on another thread, so that the screen stays alive.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{self, Sender};
use std::thread;

use controller::ports::{Coach, HintGoal, Pending};
use model::{GameType, History, Plan, Review};

use crate::terminal::Wake;

#[derive(Debug)]
pub(crate) struct SolverCoach {
    /// Each lasts for the whole run, because it remembers what its hints have promised.
    coaches: Vec<(GameType, Arc<solver::Coach>)>,
    wake: Sender<Wake>,
}

impl SolverCoach {
    /// `wake` is told whenever an answer is ready.
    pub(crate) fn new(wake: Sender<Wake>) -> Self {
        let coach = |&game_type| (game_type, Arc::new(solver::Coach::new(game_type)));
        Self { coaches: GameType::ALL.iter().map(coach).collect(), wake }
    }

    fn ask<T: Send + 'static>(
        &self,
        history: &History,
        question: impl FnOnce(&solver::Coach, &History, &AtomicBool) -> T + Send + 'static,
    ) -> Pending<T> {
        let ((sender, answer), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let rules = GameType::of(history.game());
        if let Some((_, coach)) =
            self.coaches.iter().find(|&&(game_type, _)| Some(game_type) == rules)
        {
            let (coach, history, stop, wake) =
                (coach.clone(), history.clone(), stop.clone(), self.wake.clone());
            // A send fails only if nobody waits for the answer any more.
            let work = move || {
                sender.send(question(&coach, &history, &stop)).is_ok()
                    && wake.send(Wake::Tick).is_ok()
            };
            // Without a thread there is no answer, which the caller reports.
            let _ = thread::Builder::new().spawn(work);
        }
        Pending::new(answer, stop)
    }
}

impl Coach for SolverCoach {
    fn hint(&self, history: &History, goal: HintGoal) -> Pending<Plan> {
        self.ask(history, move |coach, history, stop| match goal {
            HintGoal::Score => coach.hint(history, stop),
            HintGoal::Clear(deal) => coach.hint_to_clear(history, &deal.clearing_moves(), stop),
        })
    }

    fn prepare_review(&self, history: &History) -> Pending<()> {
        self.ask(history, solver::Coach::prepare_review)
    }

    fn review(&self, history: &History) -> Pending<Review> {
        self.ask(history, solver::Coach::review)
    }
}
