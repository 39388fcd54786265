//! A player at a terminal that exists only in memory.

use std::time::{Duration, Instant};

use app::full_screen::{App, Event, Flow, Input, Opening};
use app::ports::Ports;
use model::Position;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::Rect;
use records::record::{AnyRecord, Header};
use records::settings::Flags;
use scene::{Animation, Controls, Key, Target};
use screen::Layout;
use view::Look;

use crate::world::{UPTIME, World};

pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) world: World,
    pub(crate) look: Look,
    pub(crate) buffer: Buffer,
    pub(crate) flow: Flow,
    pub(crate) layout: Layout,
    now: Instant,
}

impl Player {
    pub(crate) fn new(game: AnyRecord) -> Self {
        let world = World::default();
        Self::open(&world, Opening::game(world.start(game)), false)
    }

    pub(crate) fn replay(game: AnyRecord) -> Self {
        Self::open(&World::default(), Opening::replay(game), true)
    }

    pub(crate) fn open(world: &World, opening: Opening, animate: bool) -> Self {
        Self::with_flags(world, opening, Flags { no_animation: !animate, ..world.ports().flags })
    }

    pub(crate) fn with_flags(world: &World, opening: Opening, flags: Flags) -> Self {
        let now = Instant::now();
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let app = App::new(Ports { flags, ..world.ports() }, Controls::KEYBOARD, opening, now);
        let mut player = Self {
            app,
            world: world.clone(),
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
        let time = Duration::from_millis(milliseconds);
        self.now += time;
        UPTIME.set(UPTIME.get() + time);
        loop {
            self.app.tick(self.now);
            self.buffer.reset();
            self.layout = screen::draw(&mut self.buffer, &self.app.scene(self.now), self.look);
            if !self.app.shown(self.layout.shown()) {
                return self;
            }
        }
    }

    pub(crate) fn game(&self) -> Header {
        self.app.game().unwrap()
    }

    /// The value beside `name` in the panel.
    pub(crate) fn figure(&self, name: &str) -> String {
        let text = self.text();
        let (_, after_name) = text.split_once(name).unwrap();
        after_name.split_whitespace().next().unwrap().into()
    }

    /// How long the screen would sleep; `None` for as long as there is no input.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        Some(self.app.deadline(self.now)? - self.now)
    }

    /// Whether nothing moves by itself but the clock, which is never due within a frame here.
    pub(crate) fn is_idle(&self) -> bool {
        self.next_wake().is_none_or(|sleep| sleep > 2 * Animation::FRAME)
    }

    pub(crate) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.wait(0)
    }

    pub(crate) fn event(&mut self, event: Event) -> &mut Self {
        self.flow = self.app.handle(&event, self.now);
        if self.flow == Flow::Quit {
            self.app.close();
            return self;
        }
        self.wait(0)
    }

    /// Presses a key for each character. [`key_of`] has the symbols of those that type nothing.
    pub(crate) fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.event(Event::Key(key_of(key)));
        }
        self
    }

    pub(crate) fn mouse(&mut self, mouse: Mouse, place: (u16, u16)) -> &mut Self {
        let input = match (mouse, self.target(place)) {
            (Mouse::Moved, None) => return self,
            (Mouse::Moved, Some(target)) => Input::Point(target),
            (Mouse::Down, target) => Input::click(target),
            (Mouse::RightDown, target) => Input::RightPress(target),
            (Mouse::Up, target) => Input::Release(target),
            (Mouse::Wheel(rows), _) => Input::Scroll(rows, 0),
        };
        self.event(Event::Input(input))
    }

    pub(crate) fn click(&mut self, place: (u16, u16)) -> &mut Self {
        self.mouse(Mouse::Down, place);
        if self.flow != Flow::Quit {
            self.mouse(Mouse::Up, place);
        }
        self
    }

    /// Clicks on `text` in the lowest line that has it.
    pub(crate) fn click_text(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let lines: Vec<_> = screen.lines().collect();
        for (y, line) in lines.iter().enumerate().rev() {
            if let Some((before, _)) = line.split_once(text) {
                let x = before.chars().count();
                return self.click((x as u16, y as u16));
            }
        }
        panic!("no '{text}' in\n{screen}")
    }

    /// Presses Down until the row of a menu or a list with this label is selected.
    #[track_caller]
    pub(crate) fn select(&mut self, label: &str) -> &mut Self {
        const MOST_ROWS: usize = 30;
        // Two spaces end a label, so that "Play" is not found in "Players".
        let selected = format!("> {label}  ");
        for _ in 0..MOST_ROWS {
            if self.text().replace('\n', "  ").contains(&selected) {
                return self;
            }
            self.keys("↓");
        }
        panic!("no row '{label}' in\n{}", self.text())
    }

    /// Opens a tab of the History page from the menu.
    pub(crate) fn history(&mut self, tab: &str) -> &mut Self {
        self.click_text("History").click_text(tab)
    }

    pub(crate) fn click_cell(&mut self, row: usize, col: usize) -> &mut Self {
        self.click(self.cell(row, col))
    }

    pub(crate) fn target(&self, (x, y): (u16, u16)) -> Option<Target> {
        self.layout.target(x, y)
    }

    /// A place on the screen that belongs to a cell, which is counted from 1.
    pub(crate) fn cell(&self, row: usize, col: usize) -> (u16, u16) {
        let cell = Target::Cell(Position::typed(row, col));
        let mut places = self.buffer.area.positions().map(|place| (place.x, place.y));
        places.find(|&place| self.target(place) == Some(cell)).unwrap()
    }

    pub(crate) fn text(&self) -> String {
        self.buffer.content.chunks(self.buffer.area.width.into()).map(line_text).collect()
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.text().contains(text), "no '{text}' in\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn has_saved(&mut self, moves: &str) -> &mut Self {
        assert_eq!(self.world.last_moves(), moves, "\n{}", self.text());
        self
    }
}

pub(crate) enum Mouse {
    Moved,
    Down,
    RightDown,
    Up,
    Wheel(isize),
}

fn key_of(symbol: char) -> Key {
    match symbol {
        '←' => Key::Left,
        '↑' => Key::Up,
        '→' => Key::Right,
        '↓' => Key::Down,
        '⇤' => Key::Home,
        '⇥' => Key::End,
        '⇟' => Key::PgDn,
        '↦' => Key::Tab,
        '↤' => Key::ShiftTab,
        '⏎' => Key::Enter,
        '⌫' => Key::Backspace,
        '⌧' => Key::DeleteWord,
        '∅' => Key::DeleteLine,
        '⎋' => Key::Esc,
        _ => Key::Char(symbol),
    }
}

fn line_text(cells: &[Cell]) -> String {
    let mut line = String::new();
    // The cell after a wide character is covered by it.
    let mut is_covered = false;
    for cell in cells {
        if !is_covered {
            line.push_str(cell.symbol());
        }
        is_covered = cell.cell_width() > 1;
    }
    format!("{}\n", line.trim_end())
}
