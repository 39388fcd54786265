//! `settings.toml` in the data folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use controller::settings::Settings;
use model::memory::{self, DeckKind, FirstCard, Level, MemoryBoard, Players};
use model::notation::{self, excerpt};
use model::record::{MemorySetup, SameGameSetup, Setup};
use model::{Colors, GameType, MAX_SWAPS, Size};
use serde::{Deserialize, Serialize};
use view::Theme;

use super::atomic_file;
use crate::{background, files, warnings};

const MAX_BYTES: usize = 1 << 20;

/// Every key may be missing. An unknown one is a fault, because it is most likely a typing error.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct File {
    theme: Option<String>,
    animation: Option<bool>,
    vi_keys: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    setups: Vec<SetupKeys>,
}

/// The keys are those of the JSON.
#[derive(Default, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct SetupKeys {
    game: String,
    rows: usize,
    cols: usize,
    swaps: Option<u32>,
    colors: Option<usize>,
    clearable: Option<bool>,
    first_card: Option<String>,
    deck: Option<String>,
    people: Option<usize>,
    computer: Option<String>,
}

/// A damaged file gives a warning and the defaults.
pub(super) fn load(path: &Path) -> Settings {
    if !path.is_file() {
        return Settings::default();
    }
    read(path).unwrap_or_else(|error| {
        warnings::warn_once(&format!("{}: {error:#}; using the default settings", path.display()));
        Settings::default()
    })
}

fn read(path: &Path) -> Result<Settings> {
    let bytes = files::read(path, MAX_BYTES)?;
    let text = notation::decode(&bytes, MAX_BYTES)?;
    let file: File = toml::from_str(&text).map_err(|error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        anyhow!("line {}: {}", before.split(|&byte| byte == b'\n').count(), error.message())
    })?;
    let default = Settings::default();
    Ok(Settings {
        theme: named("theme", &file.theme, Theme::from_name)?.unwrap_or(default.theme),
        animation: file.animation.unwrap_or(default.animation),
        vi_keys: file.vi_keys.unwrap_or(default.vi_keys),
        setups: file.setups.iter().map(SetupKeys::setup).collect::<Result<_>>()?,
    })
}

fn named<T>(key: &str, name: &Option<String>, find: fn(&str) -> Option<T>) -> Result<Option<T>> {
    let find = |name: &str| {
        find(&name.to_lowercase()).with_context(|| format!("unknown {key} '{}'", excerpt(name)))
    };
    name.as_deref().map(find).transpose()
}

pub(super) fn save(path: PathBuf, settings: &Settings) {
    let file = File {
        theme: Some(settings.theme.name().into()),
        animation: Some(settings.animation),
        vi_keys: Some(settings.vi_keys),
        setups: settings.setups.iter().copied().map(SetupKeys::of).collect(),
    };
    background::run(move || {
        let write = || -> Result<()> {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(atomic_file::replace(&path, &toml::to_string(&file)?, false)?)
        };
        if let Err(error) = write() {
            warnings::warn_once(&format!("cannot save {}: {error}", path.display()));
        }
    });
}

impl SetupKeys {
    fn of(setup: Setup) -> Self {
        let (game, rows, cols) = (setup.name().into(), setup.size().rows(), setup.size().cols());
        let keys = Self { game, rows, cols, ..Self::default() };
        match setup {
            Setup::SameGame(setup) => Self {
                swaps: setup.swaps,
                colors: Some(setup.colors.count()),
                clearable: setup.clearable.then_some(true),
                ..keys
            },
            Setup::Memory(setup) => Self {
                first_card: Some(setup.first_card.to_string()),
                deck: Some(setup.deck.to_string()),
                people: Some(setup.people),
                computer: setup.computer.map(|level| level.to_string()),
                ..keys
            },
        }
    }

    fn setup(&self) -> Result<Setup> {
        let (game, size) = (self.game.to_lowercase(), Size::new(self.rows, self.cols)?);
        if game == memory::NAME {
            return Ok(self.memory(size)?.into());
        }
        let game_type = GameType::from_name(&game)
            .with_context(|| format!("unknown game '{}'", excerpt(&game)))?;
        ensure!(self.swaps <= Some(MAX_SWAPS), "swaps must be 0 to {MAX_SWAPS}");
        Ok(Setup::SameGame(SameGameSetup {
            game_type,
            size,
            swaps: game_type.default_swaps().map(|default| self.swaps.unwrap_or(default)),
            colors: self.colors.map_or(Ok(game_type.default_colors()), Colors::new)?,
            clearable: game_type.can_deal_clearable() && self.clearable == Some(true),
        }))
    }

    /// An odd number of cards is let through, because the menu passes it on the way to an even one.
    fn memory(&self, size: Size) -> Result<MemorySetup> {
        let (people, side) = (self.people.unwrap_or(1), MemoryBoard::MAX_SIDE);
        ensure!(size.rows().max(size.cols()) <= side, "memory has at most {side} rows and columns");
        ensure!((1..=Players::MAX).contains(&people), "people must be 1 to {}", Players::MAX);
        Ok(MemorySetup {
            size,
            first_card: named("first_card", &self.first_card, FirstCard::from_name)?
                .unwrap_or(FirstCard::Shown),
            deck: named("deck", &self.deck, DeckKind::from_name)?.unwrap_or_default(),
            people,
            computer: named("computer", &self.computer, Level::from_name)?,
        })
    }
}
