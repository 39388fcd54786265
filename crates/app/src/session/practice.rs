//! Mistakes as exercises: those of one game, or those of all the player's games that are due.

use std::collections::VecDeque;
use std::path::PathBuf;

use model::{History, Review};
use records::{Exercise, PracticeCount, PracticeQueue};

use super::{Analysis, AnySession, Session, games};
use crate::ports::Ports;

/// A run of mistakes that the player is to put right.
#[derive(Debug)]
pub(super) struct Exercises {
    pub(super) current: Exercise,
    /// For each of the rest, the moves before it and its game.
    rest: VecDeque<(usize, Source)>,
    is_practice: bool,
    /// The game whose record is to note how the current one went, until it has.
    ungraded: Option<Box<Session<History>>>,
}

#[derive(Debug)]
enum Source {
    Reviewed(Box<History>, Box<Review>),
    Saved(PathBuf),
}

impl Exercises {
    /// `None` if none of them can be opened.
    fn start(
        ports: &Ports,
        mut rest: VecDeque<(usize, Source)>,
        is_practice: bool,
    ) -> Option<Analysis> {
        let Opened { game, review, exercise, session } = open_next(ports, &mut rest, 1)?;
        let exercises = Self { current: exercise, rest, is_practice, ungraded: session };
        Some(Analysis::new(ports, game, review).with_exercises(exercises))
    }

    pub(super) fn is_practice(&self) -> bool {
        self.is_practice
    }

    /// Turns to the next one, and gives its game and the review of that.
    pub(super) fn advance(&mut self, ports: &Ports) -> Option<(History, Review)> {
        let opened = open_next(ports, &mut self.rest, self.current.number + 1)?;
        self.current = opened.exercise;
        self.ungraded = opened.session;
        Some((opened.game, opened.review))
    }

    /// Only the first try counts, and any help before it is a miss.
    pub(super) fn grade(&mut self, is_found: bool) {
        if let Some(mut session) = self.ungraded.take() {
            session.recorder.note_practice(&session.game, self.current.mistake.index, is_found);
        }
    }
}

struct Opened {
    game: History,
    review: Review,
    exercise: Exercise,
    session: Option<Box<Session<History>>>,
}

/// A record may have gone or changed since it was listed, and is then passed over.
fn open_next(ports: &Ports, rest: &mut VecDeque<(usize, Source)>, number: usize) -> Option<Opened> {
    while let Some((index, source)) = rest.pop_front() {
        let (game, review, session) = match source {
            Source::Reviewed(game, review) => (*game, *review, None),
            Source::Saved(path) => {
                let Ok(AnySession::SameGame(session)) = AnySession::resume(ports, &path) else {
                    continue;
                };
                let Some(review) = session.kept_review() else { continue };
                (session.game.clone(), review, Some(Box::new(session)))
            }
        };
        if let Some(&mistake) = review.mistakes.iter().find(|mistake| mistake.index == index) {
            let exercise = Exercise { mistake, number, total: number + rest.len() };
            return Some(Opened { game, review, exercise, session });
        }
    }
    None
}

/// The mistakes of one game, from the gravest; `None` if its review names none.
pub fn retry(ports: &Ports, game: &History, review: &Review) -> Option<Analysis> {
    let source = || Source::Reviewed(Box::new(game.clone()), Box::new(review.clone()));
    let mistakes = review.mistakes.iter().map(|mistake| (mistake.index, source()));
    Exercises::start(ports, mistakes.collect(), false)
}

/// The player's mistakes that are for today; `None` if there is none.
pub fn practise(ports: &Ports) -> Option<Analysis> {
    let games = games(ports, None);
    let today = PracticeQueue::of(&games, ports.today().date()).today.into_iter();
    let sources = today.map(|(game, practice)| (practice.index, Source::Saved(game.path.clone())));
    Exercises::start(ports, sources.collect(), true)
}

pub fn practice_count(ports: &Ports) -> PracticeCount {
    PracticeQueue::of(&games(ports, None), ports.today().date()).count()
}
