//! The full screen. [`draw`] paints a [`Scene`] and returns the [`Layout`] that it used, so a click
//! is always tested against what the player saw.

mod animation;
mod buttons;
mod canvas;
mod cards;
mod chrome;
mod grid;
mod help;
mod layout;
mod marks;
mod menu;
mod panel;
mod pieces;
mod scene;
mod scores;
mod tile;
pub mod words;

pub use animation::Animation;
pub use buttons::Button;
pub use layout::{Layout, Target};
pub use menu::{DealChoice, Menu, MenuItem, SizeChoice};
pub use scene::{Aim, Body, Cards, Facts, Pieces, Scene, Status, Viewport};

use ratatui::buffer::Buffer;

use crate::Look;
use canvas::Canvas;

/// Draws `scene` on the whole of `buffer`, whatever its size.
pub fn draw(buffer: &mut Buffer, scene: &Scene, look: Look) -> Layout {
    let mut canvas = Canvas::new(buffer, look);
    let Some(area) = chrome::draw(&mut canvas, scene) else { return canvas.layout };
    match &scene.body {
        Body::Menu(menu) => menu::draw(&mut canvas, area, menu),
        Body::Scores { tables, table, row } => {
            scores::draw(&mut canvas, area, tables.get(*table), *row)
        }
        Body::Pieces(pieces) => pieces::draw(&mut canvas, area, pieces),
        Body::Cards(cards) => cards::draw(&mut canvas, area, cards),
    }
    if let Some(scrolled) = scene.help {
        help::draw(&mut canvas, area, &scene.body, scrolled);
    }
    canvas.layout
}
