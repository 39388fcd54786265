//! The solver as a coach. It works on another thread, so that the screen stays alive.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use app::ports::{Coach, HintGoal, Pending, ReviewDepth};
use model::{Clearing, GameType, Hint, History, Judgement, Mistake, Move, Review};
use solver::Goal;
use solver::proof::Proof;

use crate::terminal;
use crate::terminal::Wake;

/// The share of a review's time that has passed when it begins to look for puzzles.
const SHARE_BEFORE_PUZZLES: f64 = 0.8;

#[derive(Debug)]
pub(crate) struct SolverCoach {
    /// Each lasts for the whole run, because it remembers what its hints have promised.
    coaches: HashMap<GameType, Arc<solver::Coach>>,
    wake: Sender<Wake>,
}

/// The way back from a worker to whoever asked.
struct Reply<T> {
    answers: Sender<T>,
    /// It is dropped last, so that after a panic the screen wakes to a closed channel.
    waker: Waker,
}

impl<T> Reply<T> {
    fn send(&self, answer: T) {
        // It fails only if nobody waits for the answer any more.
        if self.answers.send(answer).is_ok() {
            self.waker.wake();
        }
    }
}

/// Wakes the screen, also when it is dropped.
struct Waker(Sender<Wake>);

impl Waker {
    fn wake(&self) {
        // It fails only if the screen has been left.
        let _ = self.0.send(Wake::Tick);
    }
}

impl Drop for Waker {
    fn drop(&mut self) {
        self.wake();
    }
}

impl SolverCoach {
    /// `wake` is told whenever the work on a question ends.
    pub(crate) fn new(wake: Sender<Wake>) -> Self {
        let coach = |&game_type| (game_type, Arc::new(solver::Coach::new(game_type)));
        Self { coaches: GameType::ALL.iter().map(coach).collect(), wake }
    }

    fn ask<T: Send + 'static>(
        &self,
        history: &History,
        question: impl FnOnce(&solver::Coach, &History, &AtomicBool) -> T + Send + 'static,
    ) -> Pending<T> {
        self.start(history, |coach, history, stop, reply| {
            reply.send(question(coach, history, stop))
        })
    }

    /// Runs `work` on a thread of its own. It may reply any number of times.
    fn start<T: Send + 'static>(
        &self,
        history: &History,
        work: impl FnOnce(&solver::Coach, &History, &AtomicBool, &Reply<T>) + Send + 'static,
    ) -> Pending<T> {
        let Some(game_type) = GameType::of(history.game()) else { return Pending::settled(None) };
        let coach = self.coaches[&game_type].clone();
        let history = history.clone();
        let stop = Arc::new(AtomicBool::new(false));
        let (answers, receiver) = mpsc::channel();
        let pending = Pending::new(receiver, stop.clone());
        let reply = Reply { answers, waker: Waker(self.wake.clone()) };

        // Without a thread the channel closes at once, and the caller reports that.
        let _ = thread::Builder::new().spawn(move || {
            terminal::survive_panics_of_this_thread();
            work(&coach, &history, &stop, &reply);
        });
        pending
    }
}

impl Coach for SolverCoach {
    fn hint(&self, history: &History, goal: HintGoal) -> Pending<Hint> {
        self.ask(history, move |coach, history, stop| {
            let plan = match goal {
                HintGoal::Score => coach.hint(history, stop),
                HintGoal::Clear(deal) => {
                    coach.hint_to_clear(history, &deal.clearing_moves().unwrap_or_default(), stop)
                }
                HintGoal::Proved => {
                    Proof::best_plan(history.game()).expect("a puzzle is small enough")
                }
            };
            Hint::new(history, plan)
        })
    }

    fn think(&self, history: &History, goal: HintGoal) -> Pending<Clearing> {
        self.start(history, move |coach, history, stop, reply| match goal {
            HintGoal::Score | HintGoal::Proved => {
                coach.think(history, Goal::Score, stop);
            }
            HintGoal::Clear(_) => {
                reply.send(coach.clearing(history, stop));
                reply.send(coach.think(history, Goal::Clear, stop));
            }
        })
    }

    fn par(&self, history: &History) -> Pending<i64> {
        self.start(history, |coach, history, stop, reply| {
            if let Some(par) = coach.par(history, stop) {
                reply.send(par);
            }
        })
    }

    fn review(&self, history: &History, depth: ReviewDepth) -> Pending<Review> {
        let percent = Arc::new(AtomicU8::new(0));
        let shared = percent.clone();
        let wake = self.wake.clone();
        let report = move |done: f64| {
            let now = (done * 100.0) as u8;
            if shared.swap(now, Ordering::Relaxed) != now {
                // It fails only if the screen has been left.
                let _ = wake.send(Wake::Tick);
            }
        };
        let pending = self.ask(history, move |coach, history, stop| {
            let share = if depth == ReviewDepth::Puzzles { SHARE_BEFORE_PUZZLES } else { 1.0 };
            let mut review = coach.review_with_progress(history, stop, |done| report(share * done));
            if depth == ReviewDepth::Puzzles {
                for mistake in &mut review.mistakes {
                    mistake.has_few_answers = coach.has_few_answers(history, mistake, stop);
                }
            }
            review.explained(history)
        });
        pending.with_progress(percent)
    }

    fn judge_retry(&self, history: &History, mistake: Mistake, action: Move) -> Pending<Judgement> {
        self.start(history, move |coach, history, stop, reply| {
            if let Some(judgement) = coach.judge(history, &mistake, action, stop) {
                reply.send(judgement);
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use app::ports::Answer;
    use records::spec::SameGameSetup;

    use super::*;

    #[test]
    fn work_that_panics_wakes_the_screen_and_has_failed() {
        let (wake, wakes) = mpsc::channel();
        let history = SameGameSetup::standard(GameType::Classic).deal(1).unwrap();
        let pending: Pending<()> =
            SolverCoach::new(wake).ask(&history, |_, _, _| panic!("on purpose"));
        assert!(matches!(wakes.recv(), Ok(Wake::Tick)));
        assert!(matches!(pending.check(), Answer::Failed));
    }
}
