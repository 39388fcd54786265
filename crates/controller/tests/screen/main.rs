//! The full screen, driven by events and drawn into a buffer.

mod cards;
mod frames;
mod menu;
mod pieces;
mod player;
