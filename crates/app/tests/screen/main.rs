//! The full screen, driven by events and drawn into a buffer, and the session behind both modes.

mod action_list;
mod calendar;
mod clock;
mod daily;
mod ending;
mod fake_coach;
mod fake_store;
mod family;
mod frames;
mod learning;
mod memory;
mod menu;
mod names;
mod player;
mod players;
mod puzzles;
mod review;
mod samegame;
mod scores;
mod thinking;
mod trouble;
mod world;
