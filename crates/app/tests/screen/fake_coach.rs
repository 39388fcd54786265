//! A coach that removes the first block in reach until there is none. It can be slow, or fail.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::sync::{Arc, mpsc};

use app::ports::{Coach, HintGoal, Pending, ReviewDepth};
use model::{
    Attempt, Certainty, Clearing, Conclusion, Hint, History, Judgement, Lines, Mistake, Move, Plan,
    Review,
};

use crate::fake_store::Health;

const MISTAKE_COST: i64 = 2;

#[derive(Default)]
pub(crate) struct FakeCoach {
    pub(crate) health: Cell<Health>,
    /// What it finds out about every position after the start, if anything.
    pub(crate) clearing: Cell<Option<Clearing>>,
    /// What it finds for every deal before the review, if anything.
    pub(crate) par: Cell<Option<i64>>,
    /// The review of every game, if a test needs one that agrees with its lines.
    pub(crate) review: RefCell<Option<Review>>,
    /// For each position that it has thought about, the number of moves that led there.
    pub(crate) thought_about: RefCell<Vec<usize>>,
    /// Each sends an answer that a slow coach has held back.
    held: RefCell<Vec<Box<dyn FnOnce()>>>,
}

pub(crate) fn first_blocks(history: &History) -> Plan {
    let mut game = history.game_after(usize::MAX);
    let mut moves = Vec::new();
    while let Some(block) = game.blocks().first() {
        game.play(block.to_move()).unwrap();
        moves.push(block.to_move());
    }
    Plan::new(moves, game.score())
}

impl FakeCoach {
    /// Gives the answers that were held back.
    pub(crate) fn finish(&self) {
        for send in self.held.take() {
            send();
        }
    }

    /// Ends the work on them without an answer.
    pub(crate) fn give_up(&self) {
        self.held.take();
    }

    fn answer<T: 'static>(&self, answer: T) -> Pending<T> {
        match self.health.get() {
            Health::Good => Pending::settled(Some(answer)),
            Health::Failing => Pending::settled(None),
            Health::Slow => {
                let (sender, receiver) = mpsc::channel();
                self.held.borrow_mut().push(Box::new(move || {
                    // The question may have been dropped.
                    let _ = sender.send(answer);
                }));
                Pending::new(receiver, Arc::default())
            }
        }
    }
}

impl Coach for FakeCoach {
    fn hint(&self, history: &History, _: HintGoal) -> Pending<Hint> {
        self.answer(Hint::new(history, first_blocks(history)))
    }

    fn think(&self, history: &History, _: HintGoal) -> Pending<Clearing> {
        self.thought_about.borrow_mut().push(history.moves().len());
        match self.clearing.get() {
            Some(clearing) if !history.moves().is_empty() => self.answer(clearing),
            _ => self.answer(Clearing::Unknown),
        }
    }

    fn par(&self, _: &History) -> Pending<i64> {
        Pending::settled(self.par.get())
    }

    /// It blames the first move and the third, whatever they were, for 2 points each.
    fn review(&self, history: &History, _: ReviewDepth) -> Pending<Review> {
        if let Some(review) = self.review.borrow().clone() {
            return self.answer(review.explained(history));
        }
        let par = first_blocks(&history.restarted());
        let mistakes: Vec<_> = [0, 2].into_iter().filter_map(|at| blame(history, at)).collect();
        let lost_before = |moves| mistakes.iter().filter(|mistake| mistake.index < moves).count();
        let score = history.game().score();
        let last = history.moves().len();
        let in_reach = (0..=last)
            .map(|moves| {
                if moves == last {
                    score
                } else {
                    (par.score() - MISTAKE_COST * lost_before(moves) as i64).max(score)
                }
            })
            .collect();
        let lines = mistakes.iter().map(|mistake| lines(history, mistake)).collect();
        let conclusion =
            if mistakes.is_empty() { Conclusion::NothingFound } else { Conclusion::Mistakes };
        self.answer(Review::of_game(par, in_reach, mistakes, conclusion).with_lines(lines))
    }

    /// Any third move is about as good, except one that takes three pieces.
    fn judge_retry(&self, history: &History, mistake: Mistake, action: Move) -> Pending<Judgement> {
        let before = history.game_after(mistake.index);
        let attempt = if action == mistake.better {
            Attempt::CoachsMove
        } else if action == mistake.played {
            Attempt::Repeated
        } else if before.preview(action).unwrap().outcome().points() == 1 {
            Attempt::NoBetter
        } else {
            Attempt::AsGood
        };
        let tried = Mistake::new(mistake.index, action, mistake.better, MISTAKE_COST);
        let loss = (!attempt.is_good()).then_some(tried);
        self.answer(Judgement { attempt, loss, lines: Some(lines(history, &tried)) })
    }
}

fn blame(history: &History, index: usize) -> Option<Mistake> {
    let &played = history.moves().get(index)?;
    let better = history.game_after(index).blocks().first()?.to_move();
    let mut mistake = Mistake::new(index, played, better, MISTAKE_COST);
    mistake.certainty = Certainty::Proved;
    Some(mistake)
}

fn lines(history: &History, mistake: &Mistake) -> Lines {
    let line = |first| {
        let rest =
            first_blocks(&History::new(history.game_after(mistake.index)).following(&[first]));
        Plan::new([&[first], rest.moves()].concat(), rest.score())
    };
    Lines { better: line(mistake.better), played: line(mistake.played) }
}

impl fmt::Debug for FakeCoach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FakeCoach").field("health", &self.health).finish_non_exhaustive()
    }
}
