//! What a history remembers, and what it costs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use model::{
    FourPieceSameGame, History, Move, Outcome, Piece, Position, Preview, Refusal, SameGameModel,
    SameGameState, Size,
};

/// A game in which every move scores a point. Its copies share a count of the moves played.
#[derive(Clone)]
struct Counter {
    side: usize,
    score: i64,
    plays: Arc<AtomicUsize>,
}

impl SameGameState for Counter {
    fn name(&self) -> &str {
        "counter"
    }
    fn summary(&self) -> &str {
        "Every move scores."
    }
    fn size(&self) -> Size {
        Size::new(self.side, self.side).unwrap()
    }
    fn piece_at(&self, _: Position) -> Option<Piece> {
        None
    }
    fn score(&self) -> i64 {
        self.score
    }
    fn swaps_left(&self) -> Option<u32> {
        None
    }
    fn is_game_over(&self) -> bool {
        false
    }
    fn preview(&self, _: Move) -> Result<Preview, Refusal> {
        Ok(Preview::default())
    }
}

impl SameGameModel for Counter {
    fn play(&mut self, _: Move) -> Result<Outcome, Refusal> {
        self.score += 1;
        self.plays.fetch_add(1, Relaxed);
        Ok(Outcome::default())
    }

    fn copy(&self) -> Box<dyn SameGameModel> {
        Box::new(self.clone())
    }
}

#[test]
fn copies_stay_within_their_budget_and_undo_stays_short() {
    // After 2000 moves: the copies that are kept, and the most moves that an undo plays again.
    for (side, copies, longest) in [(300, 126, 15), (1000, 32, 63)] {
        let plays = Arc::new(AtomicUsize::new(0));
        let start = History::new(Box::new(Counter { side, score: 0, plays: plays.clone() }));
        let mut history = start.following(&[Move::Match(Position::default()); 2000]);
        assert_eq!(Arc::strong_count(&plays) - 2, copies);
        let undo = |score| {
            plays.store(0, Relaxed);
            history.undo().unwrap();
            assert_eq!(history.game().score(), score);
            plays.load(Relaxed)
        };
        assert_eq!((0..2000).rev().map(undo).max(), Some(longest));
    }
}

#[test]
fn undo_and_hints_leave_their_marks() {
    let moves = ["m 1 1", "m 1 1", "m 1 4"].map(|action| action.parse().unwrap());
    let mut history =
        History::new(Box::new(FourPieceSameGame::new("RRRGGG".parse().unwrap(), 0).unwrap()))
            .following(&moves);
    assert_eq!(history.moves(), &moves[..1]);
    history.rewind(1);
    assert_eq!(
        (history.redo().err(), history.used_undo(), history.used_hints()),
        (Some(Refusal::NothingToRedo), false, false)
    );
    history.undo().unwrap();
    history.mark_hinted();
    assert_eq!(
        (history.redo_line(), history.used_undo(), history.used_hints()),
        (&moves[..1], true, true)
    );
    history.redo().unwrap();
    let again = history.restarted();
    assert_eq!((again.game().score(), again.used_undo(), again.used_hints()), (0, false, true));
}
