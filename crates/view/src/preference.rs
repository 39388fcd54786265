//! The settings that are about the screen and the keys, and not about a game.

use records::spec::{Allowed, Value};

use crate::theme::Theme;

/// One of them. Each has a row on the page of settings and a key in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// How the pieces are drawn.
    Theme,
    /// Whether moves are animated.
    Animation,
    /// Whether h, j, k and l move.
    ViKeys,
    /// Whether the coach says when a clearable deal can no longer be cleared.
    ClearingAlert,
    /// Whether the time of a game is shown while it is played.
    Clock,
}

/// What there is to say about a preference.
#[derive(Clone, Debug)]
pub struct Description {
    /// Its key in the settings file.
    pub key: &'static str,
    /// Its name in the menu.
    pub label: &'static str,
    /// The status line while its row is selected.
    pub help: &'static str,
    /// The values that it takes.
    pub allowed: Allowed,
}

impl Preference {
    /// In the order of their rows.
    pub const ALL: &[Self] =
        &[Self::Theme, Self::Animation, Self::Clock, Self::ClearingAlert, Self::ViKeys];

    /// Its names, its help and its values.
    pub fn describe(self) -> Description {
        match self {
            Self::Theme => Description {
                key: "theme",
                label: "Theme",
                help: "Shapes is the clearest for color-blind players. v changes it in a game.",
                allowed: Allowed::Choices(Theme::ALL.map(|theme| Value::Name(theme.name())).into()),
            },
            Self::Animation => Description {
                key: "animation",
                label: "Animation",
                help: "With it off, each move shows at once.",
                allowed: Allowed::flags(),
            },
            Self::Clock => Description {
                key: "clock",
                label: "Clock",
                help: "With it off, games are still timed, and only the scores show it.",
                allowed: Allowed::flags(),
            },
            Self::ClearingAlert => Description {
                key: "clearing_alert",
                label: "Alert",
                help: "On a clearable deal, it says when the board can no longer be cleared.",
                allowed: Allowed::flags(),
            },
            Self::ViKeys => Description {
                key: "vi_keys",
                label: "Vi keys",
                help: "With them on, h, j, k and l move, and the hint is on i.",
                allowed: Allowed::flags(),
            },
        }
    }
}
