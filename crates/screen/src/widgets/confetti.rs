//! The confetti at the end of a game.

use std::time::Duration;

use model::Piece;
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect};
use scene::Ending;
use view::palette::Paint;

use super::canvas::Canvas;
use super::tile::SHAPES;

const ASCII_SHAPES: [char; 6] = ['o', '^', '#', '*', 'x', '+'];
/// There is one flake for this many characters of the area.
const AREA_PER_FLAKE: u32 = 5;
/// Speed is in heights of the area per celebration. At this one, the last flake is just out by the end.
const MIN_SPEED: f32 = 2.0;
/// How far a flake sways to each side, in columns.
const SWAY_WIDTH: f32 = 1.5;
/// How fast it sways, in radians per fall.
const SWAY_SPEED: f32 = 9.0;

/// The flakes fall over whatever is in `area`.
pub(crate) fn draw_over(canvas: &mut Canvas, area: Rect, elapsed: Duration) {
    for flake in flakes(area) {
        if let Some(place) = flake.place(area, elapsed) {
            flake.draw(canvas, place);
        }
    }
}

/// The flakes fall in `area`, but keep clear of the board and of every word.
pub(crate) fn draw_around(canvas: &mut Canvas, area: Rect, elapsed: Duration) {
    let board = canvas.layout.grid.map(|grid| grid.frame).unwrap_or_default();
    for flake in flakes(area) {
        if let Some(place) = flake.place(area, elapsed)
            && !board.contains(place)
            && is_in_the_open(canvas, place)
        {
            flake.draw(canvas, place);
        }
    }
}

/// Whether nothing is drawn at `place`, or right beside it.
fn is_in_the_open(canvas: &mut Canvas, place: Position) -> bool {
    let x = i32::from(place.x);
    (x - 1..=x + 1).all(|x| canvas.cell(x, place.y.into()).is_none_or(|cell| *cell == Cell::EMPTY))
}

/// One falling piece.
struct Flake {
    /// This runs from 0 at the left of the area to 1 at its right.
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

    /// Where it is at this point of the celebration; `None` while it is outside `area`.
    fn place(&self, area: Rect, elapsed: Duration) -> Option<Position> {
        let progress = elapsed.div_duration_f32(Ending::CELEBRATION);
        let fallen = progress * self.speed - self.start_height;
        if !(0.0..1.0).contains(&fallen) {
            return None;
        }
        let width = f32::from(area.width);
        let sway = (fallen * SWAY_SPEED + self.sway_phase).sin() * SWAY_WIDTH;
        let x = f32::from(area.x) + (self.across * width + sway).clamp(0.0, width - 1.0);
        let y = f32::from(area.y) + fallen * f32::from(area.height);
        Some(Position::new(x as u16, y as u16))
    }

    fn draw(&self, canvas: &mut Canvas, place: Position) {
        let shape = canvas.choose(SHAPES, ASCII_SHAPES)[self.color];
        let style = canvas.tinted(Paint::of_piece(Piece::ALL[self.color]));
        canvas.put(place.x, place.y, shape, style);
    }
}

fn flakes(area: Rect) -> impl Iterator<Item = Flake> {
    (0..area.area() / AREA_PER_FLAKE).map(|number| Flake::new(number.into()))
}
