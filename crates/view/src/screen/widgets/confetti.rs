//! Pieces that fall over a board that has been cleared.

use std::time::Duration;

use model::Piece;
use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::tile::SHAPES;
use crate::palette::Paint;
use crate::screen::Ending;

const ASCII_SHAPES: [char; 6] = ['o', '^', '#', '*', 'x', '+'];
/// There is one flake for this many characters of the area.
const AREA_PER_FLAKE: u32 = 5;
/// In heights of the area per celebration. At this speed, the last flake to start is just out by the end.
const MIN_SPEED: f32 = 2.0;
/// How far a flake sways to each side, in columns.
const SWAY_WIDTH: f32 = 1.5;
/// How fast it sways, in radians per fall.
const SWAY_SPEED: f32 = 9.0;

/// One falling piece.
struct Flake {
    /// From 0 at the left of the area to 1 at its right.
    across: f32,
    /// How far above the area it starts, in heights of the area.
    start_height: f32,
    speed: f32,
    sway_phase: f32,
    /// An index into the pieces and their shapes.
    color: usize,
}

impl Flake {
    /// Its number alone decides what it is like, so that it is the same in every frame.
    fn new(number: u64) -> Self {
        let [across, start_height, speed, color, ..] = model::next_seed(number).to_le_bytes();
        let fraction = |byte: u8| f32::from(byte) / 256.0;
        Self {
            across: fraction(across),
            start_height: fraction(start_height),
            speed: MIN_SPEED + fraction(speed),
            sway_phase: f32::from(color),
            color: usize::from(color) % SHAPES.len(),
        }
    }

    /// `progress` is that of the celebration, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, area: Rect, progress: f32) {
        let fallen = progress * self.speed - self.start_height;
        if !(0.0..1.0).contains(&fallen) {
            return;
        }
        let width = f32::from(area.width);
        let sway = (fallen * SWAY_SPEED + self.sway_phase).sin() * SWAY_WIDTH;
        let x = f32::from(area.x) + (self.across * width + sway).clamp(0.0, width - 1.0);
        let y = f32::from(area.y) + fallen * f32::from(area.height);
        let shape = canvas.choose(SHAPES, ASCII_SHAPES)[self.color];
        let style = canvas.tinted(Paint::of_piece(Piece::ALL[self.color]));
        canvas.put(x as i32, y as i32, shape, style);
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, elapsed: Duration) {
    let progress = elapsed.div_duration_f32(Ending::CELEBRATION);
    for number in 0..area.area() / AREA_PER_FLAKE {
        Flake::new(number.into()).draw(canvas, area, progress);
    }
}
