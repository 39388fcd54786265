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

/// What a history of 2000 moves costs.
struct Cost {
    copies: usize,
    /// The most moves that one undo plays again.
    longest_replay: usize,
}

/// Plays 2000 moves on a square board, and takes them all back.
fn cost(side: usize) -> Cost {
    const MOVES: usize = 2000;
    let plays = Arc::new(AtomicUsize::new(0));
    let game = Counter { side, score: 0, plays: Arc::clone(&plays) };
    let moves = [Move::Match(Position::default()); MOVES];
    let mut history = History::new(Box::new(game)).following(&moves);
    // Each copy holds the count, and so do this function and the game itself.
    let copies = Arc::strong_count(&plays) - 2;

    let mut longest_replay = 0;
    for moves_left in (0..MOVES).rev() {
        plays.store(0, Relaxed);
        history.undo().unwrap();
        assert_eq!(history.game().score(), moves_left as i64);
        longest_replay = longest_replay.max(plays.load(Relaxed));
    }
    Cost { copies, longest_replay }
}

#[test]
fn within_the_budget_there_is_a_copy_every_16_moves() {
    let cost = cost(300);
    assert_eq!(cost.copies, 126);
    assert_eq!(cost.longest_replay, 15);
}

#[test]
fn past_the_budget_the_copies_thin_out_and_undo_stays_short() {
    let cost = cost(1000);
    assert_eq!(cost.copies, 32);
    assert_eq!(cost.longest_replay, 63);
}

#[test]
fn undo_and_hints_leave_their_marks() {
    let game = FourPieceSameGame::new("RRRGGG".parse().unwrap(), 0).unwrap();
    // The second is refused, so the third is not tried.
    let moves = ["m 1 1", "m 1 1", "m 1 4"].map(|action| action.parse().unwrap());
    let mut history = History::new(Box::new(game)).following(&moves);
    assert_eq!(history.moves(), &moves[..1]);

    // Going back to where the game already is takes nothing back.
    history.rewind(1);
    assert_eq!(history.redo(), Err(Refusal::NothingToRedo));
    assert!(!history.used_undo());
    assert!(!history.used_hints());

    history.undo().unwrap();
    history.mark_hinted();
    assert_eq!(history.redo_line(), &moves[..1]);
    assert!(history.used_undo());
    assert!(history.used_hints());

    history.redo().unwrap();
    let restarted = history.restarted();
    assert_eq!(restarted.game().score(), 0);
    assert!(!restarted.used_undo());
    assert!(restarted.used_hints());
}
