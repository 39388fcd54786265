//! The fields of the menu: which there are, what they show, and what changing one does.

use std::ops::RangeInclusive;

use model::memory::{DeckKind, FirstCard, Level, MemoryBoard, Players};
use model::presets::Preset;
use model::record::{MemorySetup, SameGameSetup, Setup};
use model::{Colors, MAX_SWAPS, Size};
use view::Theme;
use view::messages::setup::level as level_name;
use view::screen::{Field, Value};

use crate::screen::page::Context;
use crate::settings::Settings;

const FIRST_CARDS: [FirstCard; 2] = [FirstCard::Shown, FirstCard::Hidden];
const COLORS: RangeInclusive<usize> = 2..=6;

/// What the menu knows besides the settings.
#[derive(Debug)]
pub(super) struct Form {
    /// Whether every option is open, which they can be for a setup that equals a level too.
    is_custom: bool,
    /// The custom setup that a level replaced, to go back to.
    replaced: Option<Setup>,
    seed: Option<u64>,
}

fn choice(names: impl IntoIterator<Item = impl ToString>, chosen: impl ToString) -> Value {
    let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    let chosen = names.iter().position(|name| *name == chosen.to_string());
    Value::Choice(names, chosen.unwrap_or(0))
}

impl Form {
    pub(super) fn new(setup: Setup) -> Self {
        Self { is_custom: Preset::of(setup).is_none(), replaced: None, seed: None }
    }

    /// The seed to deal from, if the player has given one.
    pub(super) fn seed(&self) -> Option<u64> {
        self.seed.filter(|_| self.is_custom)
    }

    pub(super) fn fields(&self, settings: &Settings) -> Vec<(Field, Value)> {
        let setup = settings.setup();
        let level = Preset::of(setup).filter(|_| !self.is_custom).map_or(Value::CUSTOM, level_name);
        let mut fields = vec![
            (Field::Game, choice(settings.games().map(Setup::name), setup.name())),
            (
                Field::Level,
                choice(Preset::ALL.map(level_name).into_iter().chain([Value::CUSTOM]), level),
            ),
        ];
        if self.is_custom {
            fields.extend(options(setup));
            fields.push((Field::Seed, Value::Number(self.seed)));
        }
        if let Setup::Memory(setup) = setup {
            let levels =
                [Value::NONE].into_iter().chain(Level::ALL.iter().map(|level| level.name()));
            fields.extend([
                (Field::Players, choice(1..=Players::MAX, setup.people)),
                (Field::Computer, choice(levels, setup.computer.map_or(Value::NONE, Level::name))),
                (Field::Deck, choice(DeckKind::BUILT_IN, setup.deck)),
            ]);
        }
        fields.extend([
            (Field::Theme, choice(Theme::ALL.map(Theme::name), settings.theme.name())),
            (Field::Animation, Value::switch(settings.animation)),
            (Field::ViKeys, Value::switch(settings.vi_keys)),
        ]);
        fields
    }

    /// Takes the choice with this index.
    pub(super) fn choose(&mut self, field: Field, index: usize, context: &mut Context) {
        let setup = context.settings().setup();
        let setup = match (field, setup) {
            (Field::Theme, _) => {
                return context.change_settings(|all| all.theme = Theme::ALL[index]);
            }
            (Field::Animation, _) => {
                return context.change_settings(|all| all.animation = index > 0);
            }
            (Field::ViKeys, _) => return context.change_settings(|all| all.vi_keys = index > 0),
            (Field::Game, _) => {
                let setup = context.settings().games().nth(index).unwrap_or(setup);
                *self = Self::new(setup);
                setup
            }
            (Field::Level, _) => self.at_level(Preset::ALL.get(index).copied(), setup),
            (_, Setup::SameGame(setup)) => with_samegame_choice(setup, field, index).into(),
            (_, Setup::Memory(setup)) => with_memory_choice(setup, field, index).into(),
        };
        context.choose_setup(setup);
    }

    fn at_level(&mut self, preset: Option<Preset>, setup: Setup) -> Setup {
        if std::mem::replace(&mut self.is_custom, preset.is_none()) {
            self.replaced = Some(setup).filter(|&setup| Preset::of(setup).is_none());
        }
        preset.map_or(self.replaced.unwrap_or(setup), |preset| preset.apply(setup))
    }

    /// Sets a number that lies in its [`range`]. `None` is a random seed.
    pub(super) fn set(&mut self, field: Field, number: Option<u64>, context: &mut Context) {
        let mut setup = context.settings().setup();
        let size = match &mut setup {
            Setup::SameGame(setup) => &mut setup.size,
            Setup::Memory(setup) => &mut setup.size,
        };
        match (field, number) {
            (Field::Rows, Some(rows)) => {
                *size = Size::new(rows as usize, size.cols()).unwrap_or(*size)
            }
            (Field::Columns, Some(cols)) => {
                *size = Size::new(size.rows(), cols as usize).unwrap_or(*size)
            }
            (Field::Swaps, Some(swaps)) if let Setup::SameGame(setup) = &mut setup => {
                setup.swaps = Some(swaps as u32)
            }
            (Field::Seed, seed) => self.seed = seed,
            _ => {}
        }
        context.choose_setup(setup);
    }
}

/// The numbers that a field takes.
pub(super) fn range(field: Field, setup: Setup) -> RangeInclusive<u64> {
    match (field, setup) {
        (Field::Seed, _) => 0..=u64::MAX,
        (Field::Swaps, _) => 0..=MAX_SWAPS.into(),
        (_, Setup::SameGame(_)) => 1..=Size::MAX_SIDE as u64,
        (_, Setup::Memory(_)) => 1..=MemoryBoard::MAX_SIDE as u64,
    }
}

/// What a level sets.
fn options(setup: Setup) -> Vec<(Field, Value)> {
    let number = |number: usize| Value::Number(Some(number as u64));
    let mut fields = vec![
        (Field::Rows, number(setup.size().rows())),
        (Field::Columns, number(setup.size().cols())),
    ];
    match setup {
        Setup::SameGame(setup) => {
            fields.extend(setup.swaps.map(|swaps| (Field::Swaps, number(swaps as usize))));
            fields.push((Field::Colors, choice(COLORS, setup.colors.count())));
            if setup.game_type.can_deal_clearable() {
                fields.push((Field::Clearable, Value::switch(setup.clearable)));
            }
        }
        Setup::Memory(setup) => {
            fields.push((Field::FirstCard, choice(FIRST_CARDS, setup.first_card)))
        }
    }
    fields
}

fn with_samegame_choice(mut setup: SameGameSetup, field: Field, index: usize) -> SameGameSetup {
    match field {
        Field::Colors => setup.colors = Colors::new(COLORS.start() + index).unwrap_or(setup.colors),
        Field::Clearable => setup.clearable = index > 0,
        _ => {}
    }
    setup
}

/// If the table is full, the choice that was made last wins.
fn with_memory_choice(mut setup: MemorySetup, field: Field, index: usize) -> MemorySetup {
    match field {
        Field::FirstCard => setup.first_card = FIRST_CARDS[index],
        Field::Deck => setup.deck = DeckKind::BUILT_IN[index],
        Field::Players => {
            setup.people = index + 1;
            setup.computer = setup.computer.filter(|_| setup.people < Players::MAX);
        }
        Field::Computer => {
            setup.computer = index.checked_sub(1).map(|index| Level::ALL[index]);
            setup.people = setup.people.min(Players::MAX - usize::from(index > 0));
        }
        _ => {}
    }
    setup
}
