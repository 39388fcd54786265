use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use model::{Board, GameType, History, Move, Plan, Review};

use crate::{Effort, Solver};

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
    known_games: Mutex<KnownGames>,
}

/// The whole games that hints and reviews have named on one deal.
#[derive(Debug, Default)]
struct KnownGames {
    deal: Option<(Board, Option<u32>)>,
    games: Vec<Plan>,
}

impl Coach {
    /// A coach that thinks for 200 ms about a hint.
    pub fn new(game_type: GameType) -> Self {
        Self { game_type, effort: Effort::Time(HINT_TIME), known_games: Mutex::default() }
    }

    /// Sets how hard it searches for a hint.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// The best way found to finish the game. While the player follows a hint or a review of this
    /// coach, no later hint promises less.
    pub fn hint(&self, history: &History, stop: &AtomicBool) -> Plan {
        let found =
            Solver::new(self.effort).solve_until(self.game_type, history.game(), stop, |_, _| {});
        self.remember(history, history.moves(), found.plan())
    }

    /// Par for the deal, and the move that cost the most. A game always gets the same review.
    pub fn review(&self, history: &History, stop: &AtomicBool) -> Review {
        let (review, better) = crate::review::review(self.game_type, history, stop);
        self.remember(history, &[], &review.par);
        if let Some((mistake, plan)) = review.costliest.zip(better) {
            self.remember(history, &history.moves()[..mistake.index], &plan);
        }
        review
    }

    /// Returns the best way known to go on after `played`, which may be `plan`, and remembers it.
    fn remember(&self, history: &History, played: &[Move], plan: &Plan) -> Plan {
        let start = history.game_after(0);
        let deal = Some((start.board(), start.swaps_left()));
        let mut known_games = self.known_games.lock().unwrap_or_else(PoisonError::into_inner);
        if known_games.deal != deal {
            *known_games = KnownGames { deal, games: Vec::new() };
        }
        let known = known_games
            .games
            .iter()
            .filter(|game| passes_through(history, game, played))
            .max_by_key(|game| game.score());
        if let Some(known) = known.filter(|known| known.score() >= plan.score()) {
            return Plan::new(known.moves()[played.len()..].into(), known.score());
        }
        known_games.games.push(Plan::new([played, plan.moves()].concat(), plan.score()));
        plan.clone()
    }
}

/// Compares positions and not moves, because a player may name a block by any of its pieces.
fn passes_through(history: &History, game: &Plan, played: &[Move]) -> bool {
    let Some(moves) = game.moves().get(..played.len()) else { return false };
    let state = |game: &dyn model::SameGameState| (game.board(), game.score(), game.swaps_left());
    moves == played
        || state(history.restarted().following(moves).game())
            == state(&*history.game_after(played.len()))
}
