//! The player's view: the full screen's pictures, and the reports. It serves the `samegame` binary,
//! and promises nothing.
//!
//! [`draw`] paints a [`Scene`] and returns the [`Layout`] that it used, so a click is always tested
//! against what the player saw. [`changes()`] turns two frames into escape codes.

mod actions;
mod animation;
mod changes;
mod graph;
mod layout;
mod menu;
pub mod messages;
mod pages;
pub mod reports;
mod scene;
mod status;
mod widgets;

pub use actions::{Action, Binding, Key};
pub use animation::{Animation, AnimationFrame};
pub use changes::changes;
pub use layout::{Layout, Target};
pub use menu::{Control, DailyRow, Field, Menu, MenuItem, TextField};
pub use pages::draw;
pub use scene::{
    ActionList, Aim, Analysed, Asking, Body, Cards, Comment, Ending, Facts, ListedMove, MoveList,
    Pieces, ReplayProgress, Scene, Sheet, SpokenOf, Status, Tab, Viewport,
};

pub use reports::deck_preview::DeckSetting;
