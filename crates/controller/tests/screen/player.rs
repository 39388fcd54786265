//! A player at a make-believe terminal, with a host that keeps everything in memory.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, UNIX_EPOCH};

use controller::screen::{App, Choice, Flow, Host, Opening, Pending};
use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use model::record::{AnyGame, Deal, Header, Origin, Record, Recorded, Setup, Standing};
use model::{GameType, History, Mistake, Move, Plan, Position, Review, SameGameCreator};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use view::Look;
use view::report::{ScoreRow, ScoreTable};
use view::screen::{Layout, Target};

#[derive(Default)]
pub(crate) struct Notebook {
    pub(crate) started: Vec<Choice>,
    pub(crate) restarts: usize,
    /// The moves at the last save, separated by commas.
    pub(crate) moves: String,
    pub(crate) standing: Standing,
    pub(crate) has_records: bool,
}

fn origin(game_type: GameType) -> Origin {
    Origin {
        setup: Setup::standard(game_type, game_type.default_size()),
        deal: Deal::Seed(7),
        started: UNIX_EPOCH,
    }
}

/// Removes the first block in reach until there is none.
fn first_blocks(history: &History) -> Plan {
    let (mut game, mut moves) = (history.game_after(usize::MAX), Vec::new());
    while let Some(action) =
        game.size().positions().map(Move::Match).find(|&action| game.play(action).is_ok())
    {
        moves.push(action);
    }
    Plan::new(moves, game.score())
}

fn answer<T>(answer: T) -> Pending<T> {
    let (sender, receiver) = mpsc::channel();
    sender.send(answer).unwrap();
    Pending::new(receiver, Arc::default())
}

impl Host for Notebook {
    fn start(&mut self, choice: Choice) -> Result<AnyGame, String> {
        self.started.push(choice);
        match choice {
            Choice::New(setup, _) => Ok(setup.deal(7).unwrap()),
            Choice::Next => Ok(dealt(GameType::Gravity)),
            Choice::Resume => Err("It is gone.".into()),
        }
    }

    fn restart(&mut self) {
        self.restarts += 1;
    }

    fn save(&mut self, game: &dyn Recorded) {
        (self.moves, self.standing) =
            (game.typed_moves().trim().replace('\n', ", "), game.standing());
    }

    fn origin(&self) -> Option<Origin> {
        Some(origin(GameType::Gravity))
    }

    fn best(&self) -> Option<i64> {
        Some(4)
    }

    fn unfinished(&self) -> Option<Header> {
        self.has_records
            .then(|| Header { origin: origin(GameType::Classic), standing: Standing::default() })
    }

    fn scores(&self, _: Option<&str>) -> Vec<ScoreTable> {
        let table = |game_type| {
            let standing =
                |score| Standing { score, used_undo: score % 2 == 0, ..Standing::default() };
            let row = |score| ScoreRow {
                header: Header { origin: origin(game_type), standing: standing(score) },
                path: "record".into(),
            };
            ScoreTable { setup: origin(game_type).setup, rows: (60..70).rev().map(row).collect() }
        };
        GameType::ALL.iter().copied().filter(|_| self.has_records).map(table).collect()
    }

    fn load(&self, _: &Path) -> Result<Record, String> {
        Ok(Record { origin: origin(GameType::Gravity), game: dealt(GameType::Gravity) })
    }

    fn hint(&self, history: &History) -> Pending<Plan> {
        answer(first_blocks(history))
    }

    fn review(&self, history: &History) -> Pending<Review> {
        let par = first_blocks(&history.restarted());
        let mistake = history
            .moves()
            .first()
            .zip(par.moves().first())
            .map(|(&played, &better)| Mistake::new(0, played, better, 2));
        answer(Review::new(par, mistake))
    }
}

pub(crate) fn dealt(game_type: GameType) -> AnyGame {
    origin(game_type).setup.deal(7).unwrap()
}

/// Rows are separated by `/`.
pub(crate) fn given(game_type: GameType, rows: &str, swaps: u32) -> AnyGame {
    AnyGame::SameGame(History::new(
        SameGameCreator::create_game(game_type, rows.replace('/', "\n").parse().unwrap(), swaps)
            .unwrap(),
    ))
}

pub(crate) struct Player {
    pub(crate) app: App<Notebook>,
    pub(crate) look: Look,
    pub(crate) buffer: Buffer,
    pub(crate) flow: Flow,
    layout: Layout,
    now: Instant,
}

impl Player {
    pub(crate) fn new(game: AnyGame) -> Self {
        Self::open(Opening::Game(game), Notebook::default(), false)
    }

    pub(crate) fn open(opening: Opening, host: Notebook, animate: bool) -> Self {
        let (now, buffer) = (Instant::now(), Buffer::empty(Rect::new(0, 0, 80, 24)));
        let app = App::new(host, opening, animate, now);
        let mut player = Self {
            app,
            look: Look::default(),
            buffer,
            flow: Flow::Continue,
            layout: Layout::default(),
            now,
        };
        player.wait(0);
        player
    }

    /// Lets time pass, and draws.
    pub(crate) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        loop {
            self.app.tick(self.now);
            self.buffer.reset();
            self.layout =
                view::screen::draw(&mut self.buffer, &self.app.scene(self.now), self.look);
            if !self.app.shown(self.layout.clone()) {
                return self;
            }
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.app.deadline(self.now).is_none()
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.wait(0)
    }

    pub(crate) fn event(&mut self, event: Event) -> &mut Self {
        self.flow = self.app.handle(&event, self.now);
        self.wait(0)
    }

    /// `←↑→↓` are the arrows, `⇤⇥⇟` Home, End and Page Down, `⏎` Enter, `⌫` Backspace and `⎋` Escape.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        use KeyCode::*;
        let named = "←↑→↓⇤⇥⇟⏎⌫⎋"
            .chars()
            .zip([Left, Up, Right, Down, Home, End, PageDown, Enter, Backspace, Esc]);
        for key in keys.chars() {
            self.event(Event::Key(
                named
                    .clone()
                    .find(|&(name, _)| name == key)
                    .map_or(Char(key), |(_, code)| code)
                    .into(),
            ));
        }
        self
    }

    pub(crate) fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub(crate) fn click(&mut self, place: (u16, u16)) -> &mut Self {
        if self.mouse(MouseEventKind::Down(MouseButton::Left), place).flow == Flow::Quit {
            self
        } else {
            self.mouse(MouseEventKind::Up(MouseButton::Left), place)
        }
    }

    pub(crate) fn click_text(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let found = (0..)
            .zip(screen.lines())
            .filter_map(|(y, line)| Some((line[..line.find(text)?].chars().count() as u16, y)));
        self.click(found.last().unwrap_or_else(|| panic!("no '{text}' in\n{screen}")))
    }

    pub(crate) fn click_cell(&mut self, row: usize, col: usize) -> &mut Self {
        self.click(self.cell(row, col))
    }

    pub(crate) fn target(&self, (x, y): (u16, u16)) -> Option<Target> {
        self.layout.target(x, y)
    }

    /// A place on the screen that belongs to a cell, which is counted from 1.
    pub(crate) fn cell(&self, row: usize, col: usize) -> (u16, u16) {
        let mut places = self.buffer.area.positions().map(|place| (place.x, place.y));
        places
            .find(|&place| self.target(place) == Some(Target::Cell(Position::typed(row, col))))
            .unwrap()
    }

    pub(crate) fn text(&self) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_string() + "\n"
        };
        self.buffer.content.chunks(self.buffer.area.width.into()).map(line).collect()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no '{text}' in\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn has_saved(&mut self, moves: &str) -> &mut Self {
        assert_eq!(self.app.host().moves, moves, "\n{}", self.text());
        self
    }
}
