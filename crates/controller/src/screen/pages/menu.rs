//! Choosing a game.

use std::time::Instant;

use model::memory::FirstCard;
use model::record::{Header, MemorySetup, SameGameSetup};
use model::{GameType, Size};
use view::screen::{Action, Body, DealChoice, Menu, MenuItem, SizeChoice, Target};

use crate::ports::Ports;
use crate::screen::cursor::step;
use crate::screen::input::Input;
use crate::screen::page::{Context, Next, Opening, Page};
use crate::session::{AnySession, games, to_resume};

/// Each choice with the sides of a SameGame board in sixths of its default, and a memory board.
const SIZES: [(SizeChoice, usize, (usize, usize)); 4] = [
    (SizeChoice::Standard, 6, (4, 4)),
    (SizeChoice::Large, 9, (6, 6)),
    (SizeChoice::Huge, 12, (8, 8)),
    (SizeChoice::Small, 4, (3, 4)),
];

#[derive(Debug)]
pub(super) struct MenuPage {
    menu: Menu,
    /// The game that "Continue" goes on with.
    unfinished: Option<Header>,
    /// Whether that game is the page behind this one.
    is_behind: bool,
    /// An index into `SIZES`.
    size: usize,
    deal: DealChoice,
}

impl MenuPage {
    pub(super) fn new(behind: Option<Header>) -> Self {
        let behind = behind.filter(|game| !game.progress.finished);
        let mut page = Self {
            menu: Menu::default(),
            unfinished: behind,
            is_behind: behind.is_some(),
            size: 0,
            deal: DealChoice::Random,
        };
        page.list_items();
        page
    }

    fn list_items(&mut self) {
        let (size, sixths, (rows, cols)) = SIZES[self.size];
        let variants = GameType::ALL.iter().filter_map(|&game_type| {
            let default = game_type.default_size();
            let size = Size::new(
                (default.rows() * sixths).div_ceil(6),
                (default.cols() * sixths).div_ceil(6),
            );
            Some(SameGameSetup { size: size.ok()?, ..SameGameSetup::standard(game_type) }.into())
        });
        let memory =
            Size::new(rows, cols).map(|size| MemorySetup::solo(size, FirstCard::Shown).into());
        let games = variants.chain(memory).map(MenuItem::Game);
        let options = [MenuItem::Size(size), MenuItem::Deal(self.deal), MenuItem::Scores];
        self.menu.items = self
            .unfinished
            .map(MenuItem::Continue)
            .into_iter()
            .chain(games)
            .chain(options)
            .collect();
    }

    /// Turns the deal on its own row, and the size on any other.
    fn turn(&mut self, by: isize) {
        match (self.menu.items[self.menu.selected], self.deal) {
            (MenuItem::Deal(_), DealChoice::Random) => self.deal = DealChoice::Daily,
            (MenuItem::Deal(_), DealChoice::Daily) => self.deal = DealChoice::Random,
            _ => {
                self.size =
                    (self.size as isize + by.signum()).rem_euclid(SIZES.len() as isize) as usize
            }
        }
        self.list_items();
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let session = match self.menu.items[self.menu.selected] {
            MenuItem::Continue(_) if self.is_behind => return Next::Back,
            MenuItem::Continue(_) => AnySession::resume_latest(&context.ports),
            MenuItem::Game(setup) => {
                AnySession::deal(&context.ports, setup, self.deal == DealChoice::Daily)
            }
            MenuItem::Scores => return Next::Open(Opening::Scores(None)),
            MenuItem::Size(_) | MenuItem::Deal(_) => {
                self.turn(1);
                return Next::Stay;
            }
        };
        context.open(session.map(Opening::game))
    }
}

impl Page for MenuPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Menu(&self.menu)
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        [Left, Up, Right, Down, Choose]
            .into_iter()
            .chain([Statistics, Games])
            .chain(self.is_behind.then_some(Back))
            .chain([Quit])
            .collect()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if let Input::Point(target) | Input::Press(Some(target)) = input
            && let Target::Item(index) | Target::Earlier(index) = target
        {
            self.menu.selected = step(index, 0, self.menu.items.len());
        }
        match input {
            Input::Move(rows, 0) | Input::Scroll(rows, 0) => {
                self.menu.selected = step(self.menu.selected, rows.signum(), self.menu.items.len())
            }
            Input::Action(Action::Statistics) => return Next::Open(Opening::Statistics(None)),
            Input::Action(Action::Games) => return Next::Open(Opening::Games(None)),
            Input::Move(_, cols) => self.turn(cols),
            Input::Press(Some(Target::Earlier(_))) => self.turn(-1),
            Input::Press(Some(Target::Item(_))) | Input::Action(Action::Choose) => {
                return self.choose(context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn load(&mut self, ports: &Ports) {
        self.unfinished = self
            .unfinished
            .or_else(|| Some(to_resume(&*ports.store, &games(&*ports.store, None))?.header));
        self.list_items();
    }
}
