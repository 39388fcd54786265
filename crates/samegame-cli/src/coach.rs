//! The solver as a coach. It works on another thread, so that the screen stays alive.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use app::answers::Answers;
use app::ports::{Coach, HintGoal, Pending, ReviewDepth};
use model::{Clearing, GameType, Hint, History, Judgement, Mistake, Move, Review};

use crate::terminal;
use crate::terminal::Wake;

#[derive(Debug)]
pub(crate) struct SolverCoach {
    coaches: HashMap<GameType, Arc<Answers>>,
    wake: Sender<Wake>,
}

impl SolverCoach {
    /// `wake` is told whenever the work on a question ends.
    pub(crate) fn new(wake: Sender<Wake>) -> Self {
        let coach = |&game_type| (game_type, Arc::new(Answers::new(game_type)));
        Self { coaches: GameType::ALL.iter().map(coach).collect(), wake }
    }

    fn ask<T: Send + 'static>(
        &self,
        history: &History,
        question: impl FnOnce(&Answers, &History, &AtomicBool) -> Option<T> + Send + 'static,
    ) -> Pending<T> {
        self.start(history, |answers, history, stop, reply| {
            if let Some(answer) = question(answers, history, stop) {
                reply.send(answer);
            }
        })
    }

    /// Runs `work` on a thread of its own. It may reply any number of times.
    fn start<T: Send + 'static>(
        &self,
        history: &History,
        work: impl FnOnce(&Answers, &History, &AtomicBool, &Reply<T>) + Send + 'static,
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
        self.ask(history, move |answers, history, stop| Some(answers.hint(history, goal, stop)))
    }

    fn think(&self, history: &History, goal: HintGoal) -> Pending<Clearing> {
        self.start(history, move |answers, history, stop, reply| {
            answers.think(history, goal, stop, |clearing| reply.send(clearing));
        })
    }

    fn par(&self, history: &History) -> Pending<i64> {
        self.ask(history, Answers::par)
    }

    fn review(&self, history: &History, depth: ReviewDepth) -> Pending<Review> {
        let percent = Arc::new(AtomicU8::new(0));
        let shared = percent.clone();
        let waker = Waker(self.wake.clone());
        let report = move |now: u8| {
            if shared.swap(now, Ordering::Relaxed) != now {
                waker.wake();
            }
        };
        let pending = self.ask(history, move |answers, history, stop| {
            Some(answers.review(history, depth, stop, report))
        });
        pending.with_progress(percent)
    }

    fn judge_retry(&self, history: &History, mistake: Mistake, action: Move) -> Pending<Judgement> {
        self.ask(history, move |answers, history, stop| {
            answers.judge_retry(history, &mistake, action, stop)
        })
    }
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
