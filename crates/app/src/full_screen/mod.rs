//! The full screen: keys and clicks in, a scene out. The terminal and the clock stay outside.

mod action_list;
mod app;
mod board;
mod command_line;
mod context;
mod cursor;
mod double_click;
mod ending;
mod input;
mod keymap;
mod page;
mod pages;
mod text_input;

pub use app::App;
pub use input::Flow;
pub use page::Opening;
