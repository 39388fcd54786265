use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use model::{Board, GameType, History, Move, Plan, Review};

use crate::playout::Playout;
use crate::{Effort, Goal, Solver, review};

/// Leaves room to show a hint within 300 ms.
const HINT_TIME: Duration = Duration::from_millis(200);

/// Gives hints and reviews for one variant. Both return early, with a worse answer, once `stop` is set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use model::{ClassicSameGame, GameType, History};
///
/// let mut history = History::new(Box::new(ClassicSameGame::new("R G G R R".parse()?, 0)?));
/// let (coach, stop) = (solver::Coach::new(GameType::Classic), AtomicBool::new(false));
/// assert_eq!(coach.hint(&history, &stop).score(), 1001);
///
/// history.play("m 1 4".parse()?)?;
/// history.play("m 1 2".parse()?)?;
/// let mistake = coach.review(&history, &stop).costliest.unwrap();
/// assert_eq!((mistake.index, mistake.cost), (0, 1002));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coach {
    game_type: GameType,
    effort: Effort,
    /// The whole games that hints and reviews have named, each with whether it clears the board.
    known_games: PerDeal<Vec<(Plan, bool)>>,
    par: PerDeal<Option<Plan>>,
}

/// The board and the swaps at the start.
type Deal = (Board, Option<u32>);

/// What is known of one deal. It is forgotten when another is asked about.
#[derive(Debug, Default)]
struct PerDeal<T>(Mutex<(Option<Deal>, T)>);

impl<T: Default> PerDeal<T> {
    fn lock(&self, history: &History) -> MutexGuard<'_, (Option<Deal>, T)> {
        let start = history.game_after(0);
        let deal = Some((start.board(), start.swaps_left()));
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.0 != deal {
            *known = (deal, T::default());
        }
        known
    }
}

impl Coach {
    /// A coach that thinks for 200 ms about a hint.
    pub fn new(game_type: GameType) -> Self {
        Self {
            game_type,
            effort: Effort::Time(HINT_TIME),
            known_games: PerDeal::default(),
            par: PerDeal::default(),
        }
    }

    /// Sets how hard it searches for a hint.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The best way found to finish the game. While the player follows a hint or a review of this
    /// coach, no later hint promises less.
    pub fn hint(&self, history: &History, stop: &AtomicBool) -> Plan {
        self.hint_for(Goal::Score, history, stop)
    }

    /// Like [`Coach::hint`], but an empty board comes before points. `clearing` is a game that
    /// empties the board from the start, so hints that are followed from there always do.
    pub fn hint_to_clear(&self, history: &History, clearing: &[Move], stop: &AtomicBool) -> Plan {
        let game = Playout::new(history.game_after(0)).followed_by(clearing);
        self.remember(Goal::Clear, history, &[], &Plan::new(game.moves, game.game.score()));
        self.hint_for(Goal::Clear, history, stop)
    }

    fn hint_for(&self, goal: Goal, history: &History, stop: &AtomicBool) -> Plan {
        let found = Solver::new(self.effort).with_goal(goal).solve_until(
            self.game_type,
            history.game(),
            stop,
            |_, _| {},
        );
        self.remember(goal, history, history.moves(), found.plan())
    }

    /// Finds par for the deal on one thread, so that a later review is quicker.
    pub fn prepare_review(&self, history: &History, stop: &AtomicBool) {
        self.par(history, 1, stop);
    }

    fn par(&self, history: &History, threads: usize, stop: &AtomicBool) -> Plan {
        let known = &mut self.par.lock(history).1;
        let par =
            known.clone().unwrap_or_else(|| review::par(self.game_type, history, threads, stop));
        if !stop.load(Ordering::Relaxed) {
            *known = Some(par.clone());
        }
        par
    }

    /// Par for the deal, and the move that cost the most. A game always gets the same review.
    pub fn review(&self, history: &History, stop: &AtomicBool) -> Review {
        let (review, better) =
            review::review(self.game_type, history, self.par(history, usize::MAX, stop), stop);
        self.remember(Goal::Score, history, &[], &review.par);
        if let Some((mistake, plan)) = review.costliest.zip(better) {
            self.remember(Goal::Score, history, &history.moves()[..mistake.index], &plan);
        }
        review
    }

    /// Returns the best way known to go on after `played`, which may be `plan`, and remembers it.
    fn remember(&self, goal: Goal, history: &History, played: &[Move], plan: &Plan) -> Plan {
        let clears =
            Playout::new(history.game_after(played.len())).followed_by(plan.moves()).pieces_left()
                == 0;
        let games = &mut self.known_games.lock(history).1;
        let merit = |(game, clears): &(Plan, bool)| goal.merit(game.score(), *clears);
        let new = (Plan::new([played, plan.moves()].concat(), plan.score()), clears);
        let rivals = games.iter().filter(|known| {
            merit(known) >= merit(&new) && passes_through(history, &known.0, played)
        });
        if let Some((known, _)) = rivals.max_by_key(|known| merit(known)) {
            return Plan::new(known.moves()[played.len()..].into(), known.score());
        }
        games.push(new);
        plan.clone()
    }
}

/// Compares positions and not moves, because a player may name a block by any of its pieces.
fn passes_through(history: &History, game: &Plan, played: &[Move]) -> bool {
    let Some(moves) = game.moves().get(..played.len()) else { return false };
    moves == played
        || review::is_same_position(
            history.restarted().following(moves).game(),
            &*history.game_after(played.len()),
        )
}
