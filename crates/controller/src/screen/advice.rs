//! What the coach has said about the position on a game's page, or is working on.

use std::time::Duration;

use model::{Attempt, Hint, History, Move, Nudge, Review};
use screen::messages::{coach, retry, review};
use screen::{RetryStage, Retrying};

use super::context::Context;
use crate::ports::{Answer, Pending};
use crate::session::{Clue, Clues, HintStyle, Place, Retry, Session};

/// A question that is put to the coach at most once.
#[derive(Debug, Default)]
enum Question<T> {
    #[default]
    NotAsked,
    Asked(Pending<T>),
    Answered(Box<T>),
    Failed,
}

impl<T> Question<T> {
    /// Takes the answer if it has come, and tells whether the waiting has just ended.
    fn poll(&mut self) -> bool {
        let Self::Asked(pending) = self else { return false };
        *self = match pending.check() {
            Answer::Waiting => return false,
            Answer::Ready(answer) => Self::Answered(Box::new(answer)),
            Answer::Failed => Self::Failed,
        };
        true
    }

    fn answer(&self) -> Option<&T> {
        match self {
            Self::Answered(answer) => Some(answer),
            _ => None,
        }
    }
}

/// A page makes a new one whenever the position changes.
#[derive(Debug, Default)]
pub(super) struct Advice {
    clues: Clues,
    /// The last one that was given.
    clue: Option<Clue>,
    pending_hint: Option<Pending<Hint>>,
    review: Question<Review>,
    /// How the last move compares, if it was a new try at a mistake.
    attempt: Question<Attempt>,
    /// Whether it has just said that the board can no longer be cleared.
    has_alerted: bool,
}

impl Advice {
    /// It starts on the verdict, if the last move was a new try at the mistake of `retry`.
    pub(super) fn new(session: &Session<History>, retry: Option<&Retry>) -> Self {
        let puzzle = session.puzzle();
        let nudges = retry.is_some() || puzzle.is_some();
        let style = if nudges { HintStyle::NudgeFirst } else { HintStyle::Direct };
        let attempt = match retry.and_then(|retry| session.judge_retry(retry)) {
            Some(pending) => Question::Asked(pending),
            None => Question::NotAsked,
        };
        Self { clues: Clues::new(style, puzzle), attempt, ..Self::default() }
    }

    /// For a finished game that has been reviewed already.
    pub(super) fn with_review(review: Review) -> Self {
        Self { review: Question::Answered(Box::new(review)), ..Self::default() }
    }

    /// The move that the player has been told.
    pub(super) fn hint(&self) -> Option<Move> {
        self.clue.as_ref()?.action()
    }

    pub(super) fn nudge(&self) -> Option<Nudge> {
        match self.clue {
            Some(Clue::Nudge(nudge)) => Some(nudge),
            _ => None,
        }
    }

    pub(super) fn will_nudge(&self) -> bool {
        self.clues.will_nudge()
    }

    /// Whether the coach has said something that the player may still be reading.
    pub(super) fn has_spoken(&self) -> bool {
        self.clue.is_some() || self.attempt.answer().is_some() || self.has_alerted
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.review.answer()
    }

    /// The percentage of the review that is done; `None` once the work has ended.
    pub(super) fn reviewing(&self) -> Option<u8> {
        match &self.review {
            Question::NotAsked => Some(0),
            Question::Asked(pending) => Some(pending.percent()),
            Question::Answered(_) | Question::Failed => None,
        }
    }

    pub(super) fn is_judging(&self) -> bool {
        matches!(self.attempt, Question::Asked(_))
    }

    pub(super) fn retrying<'a>(&self, retry: &'a Retry, game: &History) -> Retrying<'a> {
        let stage = match self.attempt.answer() {
            Some(&attempt) => RetryStage::Judged(attempt),
            None if retry.place(game) == Place::Before => RetryStage::Asking,
            None => RetryStage::Playing,
        };
        Retrying { exercise: retry.exercise(), stage }
    }

    /// It does so once, and only if the game is over.
    pub(super) fn ask_for_review(&mut self, session: &Session<History>) {
        let is_over = session.position().is_game_over() && !session.is_practice();
        if is_over && matches!(self.review, Question::NotAsked) {
            self.review = Question::Asked(session.ask_for_review());
        }
    }

    /// Gives the next clue, or sets the coach to work on it. Returns the move that it names.
    pub(super) fn ask_for_clue(
        &mut self,
        session: &mut Session<History>,
        retry: Option<&Retry>,
        context: &mut Context,
    ) -> Option<Move> {
        if let Some(clue) = self.clues.at_once(session, retry) {
            return self.give(clue, context);
        }
        self.pending_hint.get_or_insert_with(|| session.ask_for_hint());
        context.say(coach::THINKING);
        None
    }

    /// Gives the clue that the coach was working on, if it has come. Returns the move that it names.
    pub(super) fn check_hint(
        &mut self,
        session: &mut Session<History>,
        context: &mut Context,
    ) -> Option<Move> {
        let hint = match self.pending_hint.as_ref()?.check() {
            Answer::Waiting => return None,
            Answer::Ready(hint) => Some(hint),
            Answer::Failed => None,
        };
        self.pending_hint = None;
        if let Some(hint) = hint
            && let Some(clue) = self.clues.for_hint(session, hint)
        {
            self.give(clue, context)
        } else {
            context.say(coach::HINT_FAILED);
            None
        }
    }

    fn give(&mut self, clue: Clue, context: &mut Context) -> Option<Move> {
        context.say(clue.words());
        self.clue = Some(clue);
        self.hint()
    }

    /// Says so if the board has turned out to be past clearing. After a new try at a mistake, the
    /// status is for the verdict, so the news waits for the next move.
    pub(super) fn check_clearing(&mut self, session: &mut Session<History>, context: &mut Context) {
        let is_new_try = !matches!(self.attempt, Question::NotAsked);
        if !is_new_try && session.take_clearing_alert(Duration::ZERO) {
            self.has_alerted = true;
            context.say(coach::CLEARING_LOST);
        }
    }

    /// Takes the review if it has come, and tells whether the coach was still at it.
    pub(super) fn check_review(&mut self, context: &mut Context) -> bool {
        let was_asked = matches!(self.review, Question::Asked(_));
        if self.review.poll() && self.review().is_none() {
            context.say(review::REVIEW_FAILED);
        }
        was_asked
    }

    /// Gives the verdict on a new try at the mistake of `retry`, if it has come.
    pub(super) fn check_attempt(&mut self, retry: &Retry, context: &mut Context) {
        if !self.attempt.poll() {
            return;
        }
        match self.attempt.answer() {
            Some(&attempt) => context.say(retry::verdict_and_keys(retry.exercise(), attempt)),
            None => context.say(retry::JUDGING_FAILED),
        }
    }
}
