//! What the full screen remembers from one run to the next.

use model::GameType;
use model::presets::{Preset, first_setups};
use model::record::{SameGameSetup, Setup};
use view::Theme;

/// The player's choices in the menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// How the pieces are drawn.
    pub theme: Theme,
    /// Whether moves are animated.
    pub animation: bool,
    /// Whether h, j, k and l move.
    pub vi_keys: bool,
    /// The last setup of each game that has been chosen, from the latest.
    pub setups: Vec<Setup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::default(), animation: true, vi_keys: false, setups: Vec::new() }
    }
}

impl Settings {
    /// The setup that was chosen last. A newcomer gets the easiest `classic`.
    pub fn setup(&self) -> Setup {
        let first = || Preset::Easy.apply(SameGameSetup::standard(GameType::Classic).into());
        self.setups.first().copied().unwrap_or_else(first)
    }

    /// The last setup of every game, in the order of the menu.
    pub fn games(&self) -> impl Iterator<Item = Setup> {
        let last =
            |first: Setup| self.setups.iter().copied().find(|setup| setup.name() == first.name());
        first_setups().map(move |first| last(first).unwrap_or(first))
    }

    /// Makes `setup` the latest.
    pub fn choose(&mut self, setup: Setup) {
        self.setups.retain(|other| other.name() != setup.name());
        self.setups.insert(0, setup);
    }
}

/// The flags of one run. They win over the settings, and are never stored.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    /// `--theme`.
    pub theme: Option<Theme>,
    /// `--no-animation`.
    pub no_animation: bool,
}

impl Flags {
    /// The settings that are in force.
    pub fn over(self, stored: Settings) -> Settings {
        Settings {
            theme: self.theme.unwrap_or(stored.theme),
            animation: stored.animation && !self.no_animation,
            ..stored
        }
    }
}
