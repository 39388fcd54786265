//! The settings that are typed as text. The menu and the settings file spell them alike.

/// A setting that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSetting {
    /// The first name that was given, which the games without one belong to.
    Name,
    /// Who plays now, if that is someone else.
    Player,
    /// The names of memory's players.
    Names,
    /// The pairs that they start with.
    HeadStart,
}

/// The words for a text setting.
#[derive(Clone, Copy, Debug)]
pub struct Description {
    /// Its key in the settings file.
    pub key: &'static str,
    /// Its label in the menu.
    pub label: &'static str,
    /// What the menu says of it, before the example.
    pub help: &'static str,
    /// A value that it takes.
    pub example: &'static str,
}

impl TextSetting {
    /// Every one.
    pub const ALL: &'static [Self] = &[Self::Name, Self::Player, Self::Names, Self::HeadStart];

    /// Its words.
    pub fn describe(self) -> Description {
        match self {
            Self::Name => Description {
                key: "name",
                label: "Your name",
                help: "Each name has its own progress. Type yours",
                example: "Ann",
            },
            Self::Player => Description { key: "player", ..Self::Name.describe() },
            Self::Names => Description {
                key: "names",
                label: "Names",
                help: "Type who plays",
                example: "Ann, Ben",
            },
            Self::HeadStart => Description {
                key: "head_start",
                label: "Head start",
                help: "Type who starts with how many pairs",
                example: "Ann=2",
            },
        }
    }
}
