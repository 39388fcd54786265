//! Choosing a saved game to resume, review or replay.

use std::time::Instant;

use records::record::TimeZone;
use records::scores::Entry;
use screen::{Action, Body};

use crate::full_screen::cursor::Selection;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Opening, Page};
use crate::session::AnySession;

#[derive(Debug)]
pub(crate) struct GamesPage {
    games: Vec<Entry>,
    selection: Selection,
    zone: TimeZone,
}

impl GamesPage {
    pub(crate) fn new(games: Vec<Entry>, zone: TimeZone) -> Self {
        Self { games, selection: Selection::default(), zone }
    }

    /// Only for a list that is not empty. An empty one has no row to click and no action on a game.
    fn selected(&self) -> &Entry {
        &self.games[self.selection.row]
    }

    /// A finished game opens on its end screen, which reviews it.
    fn open(&self, context: &mut Context) -> Next {
        let session = AnySession::resume(&context.ports, &self.selected().path);
        context.open(session.map(Opening::game))
    }
}

impl Page for GamesPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Games { games: &self.games, row: self.selection.row, zone: &self.zone }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        let Some(game) = self.games.get(self.selection.row) else { return vec![Back, Quit] };
        let open = if game.header.progress.finished { Review } else { Resume };
        vec![Up, Down, PageUp, PageDown, open, ReplayGame, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if self.selection.steer(input, self.games.len()) {
            return self.open(context);
        }
        match input {
            Input::Action(Action::Resume | Action::Review) => return self.open(context),
            Input::Action(Action::ReplayGame) => return context.replay(self.selected()),
            _ => {}
        }
        Next::Stay
    }
}
