//! The buttons. Each is also a key, so the mouse and the keyboard can do the same things.

/// Something that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the labels below say what each one does")]
pub enum Button {
    Swap,
    Cancel,
    Undo,
    Redo,
    Hint,
    Restart,
    SameDeal,
    NewDeal,
    PlayAgain,
    Watch,
    Retry,
    First,
    Previous,
    Play,
    Pause,
    Next,
    Last,
    Open,
    Help,
    Menu,
    Back,
    Quit,
}

impl Button {
    /// The name of its key.
    pub fn key(self) -> &'static str {
        self.text().0
    }

    pub(super) fn label(self) -> &'static str {
        self.text().1
    }

    fn text(self) -> (&'static str, &'static str) {
        match self {
            Self::Swap => ("x", "Swap"),
            Self::Cancel => ("Esc", "Cancel"),
            Self::Undo => ("u", "Undo"),
            Self::Redo => ("r", "Redo"),
            Self::Hint => ("h", "Hint"),
            Self::Restart => ("a", "Restart"),
            Self::SameDeal => ("a", "Same deal"),
            Self::NewDeal => ("n", "New"),
            Self::PlayAgain => ("n", "Play again"),
            Self::Watch => ("w", "Watch par"),
            Self::Retry => ("t", "Retry"),
            Self::First => ("Home", "Start"),
            Self::Previous => ("Left", "Previous"),
            Self::Play => ("Space", "Play "),
            Self::Pause => ("Space", "Pause"),
            Self::Next => ("Right", "Next"),
            Self::Last => ("End", "End"),
            Self::Open => ("Enter", "Replay"),
            Self::Help => ("?", "Help"),
            Self::Menu => ("Esc", "Menu"),
            Self::Back => ("Esc", "Back"),
            Self::Quit => ("q", "Quit"),
        }
    }
}
