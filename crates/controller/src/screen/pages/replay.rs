//! Watching a game: step by step in either direction, or by itself.

use std::fmt::Debug;
use std::time::{Duration, Instant};

use model::History;
use model::memory::MemoryGame;
use model::record::Record;
use view::screen::{Action, Body, Cards, Facts, Layout, ReplayProgress};

use crate::screen::board::BoardState;
use crate::screen::cursor::Cursor;
use crate::screen::input::Input;
use crate::screen::page::{Context, Next, Page};

/// Time enough to see the move that is coming, after the one that has been.
const MOVE_TIME: Duration = Duration::from_millis(900);

/// A game that can be shown after any number of its moves.
pub(super) trait Replay: Debug {
    fn seek(&mut self, moves: usize);

    /// Plays the next move with its animation, if the game has animations.
    fn animate_next(&mut self, _context: &Context) {}

    fn body(&self, now: Instant, facts: Facts) -> Body<'_>;

    fn cursor(&mut self) -> &mut Cursor;

    fn next_frame(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn tick(&mut self, _now: Instant) {}
}

#[derive(Debug)]
pub(super) struct ReplayPage<R> {
    replay: R,
    shown: usize,
    moves: usize,
    seed: Option<u64>,
    /// When the next move is due; `None` while paused.
    due: Option<Instant>,
}

pub(super) fn of_samegame(record: Record<History>, now: Instant) -> impl Page {
    let (moves, board) = (record.game.moves().len(), BoardState::new(record.game.game()));
    ReplayPage::new(
        SameGameReplay { history: record.game, board },
        moves,
        record.spec.origin().seed(),
        now,
    )
}

pub(super) fn of_memory(Record { game, spec, .. }: Record<MemoryGame>, now: Instant) -> impl Page {
    let (moves, cursor) = (game.picks().len(), Cursor::new(spec.setup().size()));
    ReplayPage::new(
        MemoryReplay { shown: game.restarted(), played: game, cursor },
        moves,
        spec.origin().seed(),
        now,
    )
}

impl<R: Replay> ReplayPage<R> {
    fn new(mut replay: R, moves: usize, seed: Option<u64>, now: Instant) -> Self {
        replay.seek(0);
        Self { replay, shown: 0, moves, seed, due: Some(now + MOVE_TIME) }
    }

    fn seek(&mut self, shown: usize) {
        self.shown = shown.min(self.moves);
        self.replay.seek(self.shown);
    }

    fn advance(&mut self, context: &Context) {
        self.replay.animate_next(context);
        self.seek(self.shown + 1);
    }
}

impl<R: Replay> Page for ReplayPage<R> {
    fn body(&self, now: Instant) -> Body<'_> {
        let progress = Some(ReplayProgress { shown: self.shown, total: self.moves });
        self.replay.body(now, Facts { seed: self.seed, progress, ..Facts::default() })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let play = if self.due.is_some() { Pause } else { Play };
        vec![First, Previous, play, Next, Last, Up, Down, PageUp, PageDown, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Input::Scroll(rows, cols) | Input::Move(rows, cols) = input {
            self.replay.cursor().steer(Input::Scroll(rows, cols));
        }
        let Input::Action(action) = input else { return Next::Stay };
        self.due = (action == Action::Play).then_some(context.now + MOVE_TIME / 3);
        match action {
            Action::First => self.seek(0),
            Action::Play if self.shown == self.moves => self.seek(0),
            Action::Previous => self.seek(self.shown.saturating_sub(1)),
            Action::Next => self.advance(context),
            Action::Last => self.seek(self.moves),
            _ => {}
        }
        Next::Stay
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.replay.cursor().scrolled(layout);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.replay.next_frame(now).into_iter().chain(self.due).min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.replay.tick(context.now);
        if self.due.is_some_and(|due| due <= context.now) {
            self.advance(context);
            self.due = (self.shown < self.moves).then_some(context.now + MOVE_TIME);
        }
    }
}

#[derive(Debug)]
struct SameGameReplay {
    history: History,
    board: BoardState,
}

impl Replay for SameGameReplay {
    fn seek(&mut self, moves: usize) {
        if self.history.moves().len() != moves {
            self.board.reset();
        }
        self.history.rewind(moves);
        while self.history.moves().len() < moves && self.history.redo().is_ok() {}
        self.board.aim_at(self.history.game(), self.history.redo_line().first().copied());
    }

    fn animate_next(&mut self, context: &Context) {
        let before = self.history.game().board();
        if let Ok(outcome) = self.history.redo() {
            self.board.show_move(before, outcome, context);
        }
    }

    fn body(&self, now: Instant, facts: Facts) -> Body<'_> {
        Body::Pieces(self.board.scene(self.history.game(), now, facts))
    }

    fn cursor(&mut self) -> &mut Cursor {
        &mut self.board.cursor
    }

    fn next_frame(&self, now: Instant) -> Option<Instant> {
        self.board.next_frame(now)
    }

    fn tick(&mut self, now: Instant) {
        self.board.tick(now);
    }
}

#[derive(Debug)]
struct MemoryReplay {
    played: MemoryGame,
    shown: MemoryGame,
    cursor: Cursor,
}

impl Replay for MemoryReplay {
    fn seek(&mut self, moves: usize) {
        let (done, ahead) = self.played.picks().split_at(moves);
        self.shown = self.played.restarted();
        for &at in done {
            // It cannot be refused: it was legal the first time.
            let _ = self.shown.pick(at);
        }
        if let Some(&next) = ahead.first() {
            self.cursor.jump(next);
        }
    }

    fn body(&self, _: Instant, facts: Facts) -> Body<'_> {
        Body::Cards(Cards {
            table: Box::new(self.shown.table()),
            viewport: self.cursor.viewport,
            hint: None,
            facts,
        })
    }

    fn cursor(&mut self) -> &mut Cursor {
        &mut self.cursor
    }
}
