//! The player's view: the full screen's pictures, and the reports. It serves the `samegame` binary,
//! and promises nothing.
//!
//! [`draw`] paints a [`Scene`] and returns the [`Layout`] that it used, so a click is always tested
//! against what the player saw. [`changes()`] turns two frames into escape codes.

mod actions;
mod animation;
mod changes;
mod console;
mod graph;
mod key;
mod layout;
mod menu;
pub mod messages;
mod pages;
pub mod reports;
mod review;
mod scene;
mod sheet;
mod status;
mod title;
mod widgets;

pub use actions::{Action, Binding};
pub use animation::{Animation, AnimationFrame};
pub use changes::changes;
pub use key::Key;
pub use layout::{Layout, Target};
pub use menu::{Control, DailyRow, Field, Menu, MenuItem};
pub use pages::draw;
pub use review::{MoveOnBoard, RetryStage, Retrying, ReviewedMove};
pub use scene::{
    ActionList, Aim, Body, Cards, Ending, Facts, Pieces, ReplayProgress, ReviewedPosition, Scene,
    Status, Viewport,
};
pub use sheet::Sheet;
