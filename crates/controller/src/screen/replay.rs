//! Watching a game: step by step in either direction, or by itself.

use std::time::{Duration, Instant};

use model::Position;
use model::memory::MemoryGame;
use model::record::AnyGame;
use view::screen::{Body, Button, Cards, Facts, Layout};

use super::board::Board;
use super::cursor::Cursor;
use super::input::Input;
use super::page::{Context, Next, Page};
use crate::command::Command;

/// Time enough to see the move that is coming, after the one that has been.
const PACE: Duration = Duration::from_millis(900);

enum Film {
    Pieces(Box<Board>),
    Cards { start: MemoryGame, picks: Vec<Position>, cursor: Cursor },
}

pub(super) struct ReplayPage {
    film: Film,
    shown: usize,
    moves: usize,
    seed: Option<u64>,
    /// When the next move is due; `None` while paused.
    due: Option<Instant>,
}

impl ReplayPage {
    pub(super) fn new(game: AnyGame, seed: Option<u64>, now: Instant) -> Self {
        let moves = game.recorded().move_count();
        let film = match game {
            AnyGame::SameGame(history) => Film::Pieces(Box::new(Board::new(history))),
            AnyGame::Memory(game) => Film::Cards {
                start: game.restarted(),
                picks: game.picks().into(),
                cursor: Cursor::new(game.table().size()),
            },
        };
        let mut page = Self { film, shown: 0, moves, seed, due: Some(now + PACE) };
        page.seek(0);
        page
    }

    fn seek(&mut self, shown: usize) {
        self.shown = shown.min(self.moves);
        match &mut self.film {
            Film::Pieces(board) => {
                if board.history.moves().len() != self.shown {
                    board.settle();
                }
                board.history.rewind(self.shown);
                while board.history.moves().len() < self.shown && board.history.redo().is_ok() {}
                board.aim_at(board.history.redo_line().first().copied());
            }
            Film::Cards { picks, cursor, .. } => {
                picks.get(self.shown).into_iter().for_each(|&next| cursor.jump(next))
            }
        }
    }

    fn advance(&mut self, context: &Context) {
        if let Film::Pieces(board) = &mut self.film {
            // At the end there is nothing to redo, and nothing to say about it.
            let _ = board.obey(Command::Redo, context);
        }
        self.seek(self.shown + 1);
    }

    fn cursor(&mut self) -> &mut Cursor {
        match &mut self.film {
            Film::Pieces(board) => &mut board.cursor,
            Film::Cards { cursor, .. } => cursor,
        }
    }
}

impl Page for ReplayPage {
    fn body(&self, now: Instant) -> Body<'_> {
        let facts = Facts { best: None, seed: self.seed, progress: Some((self.shown, self.moves)) };
        match &self.film {
            Film::Pieces(board) => Body::Pieces(board.scene(now, facts)),
            Film::Cards { start, picks, cursor } => {
                let mut game = start.clone();
                picks[..self.shown].iter().for_each(|&at| _ = game.pick(at));
                Body::Cards(Cards {
                    table: game.table(),
                    viewport: cursor.viewport,
                    hint: None,
                    facts,
                })
            }
        }
    }

    fn buttons(&self) -> Vec<Button> {
        use Button::*;
        vec![First, Previous, if self.due.is_some() { Pause } else { Play }, Next, Last, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Button(button) => {
                self.due = (button == Button::Play).then_some(context.now + PACE / 3);
                match button {
                    Button::First => self.seek(0),
                    Button::Play if self.shown == self.moves => self.seek(0),
                    Button::Previous => self.seek(self.shown.saturating_sub(1)),
                    Button::Next => self.advance(context),
                    Button::Last => self.seek(self.moves),
                    Button::Back => return Next::Back,
                    _ => {}
                }
            }
            Input::Scroll(rows, cols) | Input::Move(rows, cols) => {
                _ = self.cursor().steer(Input::Scroll(rows, cols))
            }
            _ => {}
        }
        Next::Stay
    }

    fn scrolled(&mut self, layout: &Layout) {
        self.cursor().scrolled(layout);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let frame = if let Film::Pieces(board) = &self.film { board.next_frame(now) } else { None };
        frame.into_iter().chain(self.due).min()
    }

    fn tick(&mut self, context: &mut Context) {
        if let Film::Pieces(board) = &mut self.film {
            board.tick(context.now);
        }
        if self.due.is_some_and(|due| due <= context.now) {
            self.advance(context);
            self.due = (self.shown < self.moves).then_some(context.now + PACE);
        }
    }
}
