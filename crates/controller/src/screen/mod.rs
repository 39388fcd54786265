//! The full screen: keys and clicks in, a [`Scene`] out. The terminal and the clock stay outside.

mod board;
mod cards;
mod cursor;
mod host;
mod input;
mod menu;
mod page;
mod pieces;
mod replay;
mod scores;
mod typing;

pub use host::{Choice, Host, Pending};

use std::time::Instant;

use crossterm::event::Event;
use model::record::AnyGame;
use view::screen::{Button, Layout, Scene, Status};

use cards::CardsPage;
use input::Input;
use menu::MenuPage;
use page::{Context, Next, Page};
use pieces::PiecesPage;
use replay::ReplayPage;

/// What the full screen opens on.
pub enum Opening {
    /// The menu.
    Menu,
    /// The high scores of one game, or of all.
    Scores(Option<String>),
    /// A game that the host has in hand.
    Game(AnyGame),
    /// A replay, and the seed of its deal.
    Replay(AnyGame, Option<u64>),
}

/// What the terminal must do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Draw the scene.
    Continue,
    /// Clear the terminal first (Ctrl-L).
    Repaint,
    /// Stop until the shell says `fg` (Ctrl-Z).
    Suspend,
    /// Leave.
    Quit,
}

/// The full screen's state.
pub struct App<H> {
    host: H,
    page: Box<dyn Page>,
    /// The pages to go back to.
    behind: Vec<Box<dyn Page>>,
    /// Whether the page has done its slow reading.
    loaded: bool,
    layout: Layout,
    message: Option<String>,
    /// While the help is open, how far it is scrolled.
    help: Option<usize>,
    animate: bool,
}

impl<H: Host> App<H> {
    /// Nothing is read from disk until the first frame has been [shown](App::shown).
    pub fn new(host: H, opening: Opening, animate: bool, now: Instant) -> Self {
        let page = open(opening, &host, now);
        Self {
            host,
            page,
            behind: Vec::new(),
            loaded: false,
            layout: Layout::default(),
            message: None,
            help: None,
            animate,
        }
    }

    /// The host.
    pub fn host(&self) -> &H {
        &self.host
    }

    /// What to draw at `now`.
    pub fn scene(&self, now: Instant) -> Scene<'_> {
        let typed = self.page.typed().map(Status::Typing);
        let status =
            typed.or(self.message.as_deref().map(Status::Message)).unwrap_or(Status::Automatic);
        Scene { body: self.page.body(now), status, buttons: self.page.buttons(), help: self.help }
    }

    /// Takes the layout of the frame that is now on the screen, and then does the slow work that
    /// could wait for it. Tells whether there was any, and so a new scene to draw.
    pub fn shown(&mut self, layout: Layout) -> bool {
        self.page.scrolled(&layout);
        self.layout = layout;
        let is_first = !std::mem::replace(&mut self.loaded, true);
        if is_first {
            self.page.load(&self.host);
        }
        is_first
    }

    /// Shows a message until the player's next action.
    pub fn notify(&mut self, message: String) {
        self.message = Some(message);
    }

    /// When [`App::tick`] is next due; `None` while nothing moves by itself.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        self.page.deadline(now)
    }

    /// Lets time pass, and takes the coach's answers.
    pub fn tick(&mut self, now: Instant) {
        self.page.tick(&mut Context {
            host: &mut self.host,
            message: &mut self.message,
            now,
            animate: self.animate,
            clicked: false,
        });
    }

    /// Takes a key or a mouse event.
    pub fn handle(&mut self, event: &Event, now: Instant) -> Flow {
        let buttons = if self.page.typed().is_some() { Vec::new() } else { self.page.buttons() };
        let input = match input::read(event, &self.layout, &buttons) {
            None => return Flow::Continue,
            Some(Input::Flow(flow)) => return flow,
            Some(Input::Button(Button::Quit)) => return Flow::Quit,
            Some(input) => input,
        };
        if let Some(scrolled) = self.help {
            self.help = match (input, self.layout.help_overflow()) {
                (Input::Move(rows, 0) | Input::Scroll(rows, 0), overflow @ 1..) => {
                    Some(cursor::step(scrolled, rows, overflow + 1))
                }
                _ => Some(scrolled).filter(|_| !input.is_deliberate()),
            };
            return Flow::Continue;
        }
        if input.is_deliberate() {
            self.message = None;
        }
        let context = &mut Context {
            host: &mut self.host,
            message: &mut self.message,
            now,
            animate: self.animate,
            clicked: matches!(event, Event::Mouse(_)),
        };
        let next = self.page.handle(input, context);
        self.follow(next, now)
    }

    fn follow(&mut self, next: Next, now: Instant) -> Flow {
        match next {
            Next::Stay => {}
            Next::Quit => return Flow::Quit,
            Next::Help => self.help = Some(0),
            Next::Back => match self.behind.pop() {
                Some(page) => self.page = page,
                None => self.replace(Opening::Menu, now),
            },
            Next::Menu(unfinished) => self.push(Box::new(MenuPage::new(unfinished))),
            Next::Open(opening) => self.push(open(opening, &self.host, now)),
            Next::Start(choice) => match self.host.start(choice) {
                Ok(game) => self.replace(Opening::Game(game), now),
                Err(error) => self.notify(error),
            },
            Next::Restart(game) => {
                self.host.restart();
                self.replace(Opening::Game(game), now);
            }
        }
        Flow::Continue
    }

    fn push(&mut self, page: Box<dyn Page>) {
        self.behind.push(std::mem::replace(&mut self.page, page));
        self.loaded = false;
    }

    fn replace(&mut self, opening: Opening, now: Instant) {
        self.push(open(opening, &self.host, now));
        self.behind.clear();
    }
}

fn open(opening: Opening, host: &dyn Host, now: Instant) -> Box<dyn Page> {
    let seed = host.origin().and_then(|origin| origin.deal.seed());
    match opening {
        Opening::Menu => Box::new(MenuPage::new(None)),
        Opening::Scores(game) => Box::new(scores::ScoresPage::new(host.scores(game.as_deref()))),
        Opening::Game(AnyGame::SameGame(history)) => Box::new(PiecesPage::new(history, seed)),
        Opening::Game(AnyGame::Memory(game)) => Box::new(CardsPage::new(game, seed)),
        Opening::Replay(game, seed) => Box::new(ReplayPage::new(game, seed, now)),
    }
}
