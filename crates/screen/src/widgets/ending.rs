//! The end of a game: its card, its confetti, and the banner that shows from afar who has won.

use std::time::Duration;

use model::Piece;
use ratatui::buffer::Cell;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Style;
use records::puzzles::PuzzleEnd;
use records::scores::{MAX_STARS, NotCounted, Summary, Verdict};
use view::fitting::wrap;
use view::palette::Paint;
use view::shapes::Drawing;

use super::big_text::BigText;
use super::canvas::{BOLD, Border, Canvas, DIM, PLAIN, REVERSED};
use super::panel;
use super::tile::SHAPES;
use crate::messages::scores::score_unit;
use crate::messages::{puzzles, review, saved, scores};
use crate::{Body, Ending};

const WIDTH: u16 = 34;
/// The border takes this many columns, and this many rows.
const BORDERS: u16 = 2;
/// A space on each side of the sentence.
const PADDING: u16 = 2;

/// Those above and below the result of a puzzle.
const EMPTY_ROWS: u16 = 2;
const HEADLINE_ROWS: u16 = 1;
const STAR_ROWS: u16 = 1;
/// The score's unit, and an empty row, below its large digits.
const UNIT_ROWS: u16 = 2;
const LARGE_SCORE_ROWS: u16 = 3 + UNIT_ROWS;
/// A lower page has the score in one row.
const MIN_HEIGHT_FOR_LARGE_SCORE: u16 = 13;

/// The columns of a star on its tile, and of the gap after it.
const STAR_WIDTH: u16 = 5;
const STAR_GAP: u16 = 1;
/// The columns of the progress bar, which fits the narrowest page.
const PROGRESS_WIDTH: usize = 12;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, ending: &Ending, body: &Body) {
    canvas.clip = area;
    match body {
        // The panel names the winner, so that everyone's cards stay in view.
        Body::Cards(cards) if cards.table.players().is_some() => {
            if let Some(elapsed) = ending.celebration {
                draw_around(canvas, area, elapsed);
            }
        }
        Body::Cards(_) => draw_result(canvas, area, ending, "All pairs found!"),
        _ if let Some(puzzle) = ending.summary.header.spec.puzzle()
            && let Some(end) = PuzzleEnd::of(&ending.summary.header) =>
        {
            draw_puzzle_end(canvas, area, ending, puzzles::end_in_words(puzzle, end));
        }
        _ if ending.summary.beats_par() => draw_result(canvas, area, ending, review::BEAT_PAR),
        _ if ending.summary.is_won => draw_result(canvas, area, ending, "Board cleared!"),
        _ => draw_result(canvas, area, ending, "Game over"),
    }
}

/// A puzzle has no stars or rank, and its score stands beside its goal in the panel.
fn draw_puzzle_end(canvas: &mut Canvas, area: Rect, ending: &Ending, mut text: String) {
    if ending.verdict == Some(Verdict::NotCounted(NotCounted::NotKept)) {
        text = format!("{text} {}", saved::NOT_KEPT);
    }
    let lines = wrap(&text, usize::from(WIDTH.min(area.width) - BORDERS - PADDING));
    let mut row = draw_empty_card(canvas, area, ending, lines.len() as u16 + EMPTY_ROWS + BORDERS);
    for line in lines {
        row.y += 1;
        canvas.centered(row, &line, BOLD);
    }
}

/// The headline, the score, the stars and one sentence, below each other.
fn draw_result(canvas: &mut Canvas, area: Rect, ending: &Ending, headline: &str) {
    let sentence = match ending.summary.header.setup().samegame() {
        Some(_) => ending.lesson.clone(),
        None => ending.verdict.map(scores::verdict),
    };
    let text_width = usize::from(WIDTH.min(area.width) - BORDERS - PADDING);
    // A missing sentence takes one empty row.
    let lines = wrap(&sentence.unwrap_or_default(), text_width);
    let score_rows = if area.height >= MIN_HEIGHT_FOR_LARGE_SCORE { LARGE_SCORE_ROWS } else { 1 };
    let height = HEADLINE_ROWS + score_rows + STAR_ROWS + lines.len() as u16 + BORDERS;

    let mut row = draw_empty_card(canvas, area, ending, height);
    canvas.centered(row, headline, BOLD);
    row.y += HEADLINE_ROWS;
    draw_score(canvas, Rect { height: score_rows, ..row }, &ending.summary);
    row.y += score_rows;
    match ending.summary.stars {
        Some(stars) => draw_stars(canvas, row, stars),
        None if let Some(percent) = ending.reviewing => draw_progress(canvas, row, percent),
        None => {}
    }
    row.y += STAR_ROWS;
    for line in lines {
        canvas.centered(row, &line, PLAIN);
        row.y += 1;
    }
}

/// Draws the card's border, and any confetti behind it. Returns the first row inside it.
fn draw_empty_card(canvas: &mut Canvas, area: Rect, ending: &Ending, height: u16) -> Rect {
    let board = match canvas.layout.grid {
        Some(grid) => grid.area(),
        None => area,
    };
    let card = place_card(area, board, height);
    if let Some(elapsed) = ending.celebration {
        draw_confetti(canvas, board.union(card), elapsed);
    }
    canvas.clear(card);
    Border::Thin.draw(canvas, card, PLAIN);
    Rect::new(card.x + 1, card.y + 1, card.width - BORDERS, 1)
}

/// The card lies over the upper part of the board, which is where a finished one is emptiest.
fn place_card(area: Rect, board: Rect, height: u16) -> Rect {
    let mut x = (board.x + board.width / 2).saturating_sub(WIDTH / 2);
    // It must not cover the panel, which starts just right of a small board.
    if panel::is_beside(area) {
        x = x.min((board.right() + 1).saturating_sub(WIDTH));
    }
    let y = board.y + board.height.saturating_sub(height) / 3;
    Rect::new(x, y, WIDTH, height).clamp(area)
}

/// Large digits above their unit if they fit, and otherwise one row of text.
fn draw_score(canvas: &mut Canvas, area: Rect, summary: &Summary) {
    let header = &summary.header;
    let score = header.progress.score;
    let digits_area = Rect { height: area.height.saturating_sub(UNIT_ROWS), ..area };
    if let Some(digits) = BigText::new(&score.to_string())
        && digits.largest_scale(canvas, digits_area).is_some()
    {
        digits.draw(canvas, digits_area, 1, PLAIN);
        let unit_row = Rect { y: digits_area.bottom(), ..area };
        canvas.centered(unit_row, &score_unit(header.setup(), score), DIM);
    } else {
        let middle_row = area.centered_vertically(Constraint::Length(1));
        canvas.centered(middle_row, &scores::score(header.setup(), score), BOLD);
    }
}

/// How far the review has come, where its stars will be.
fn draw_progress(canvas: &mut Canvas, row: Rect, percent: u8) {
    let done = usize::from(percent) * PROGRESS_WIDTH / 100;
    let filled = canvas.choose("█", "#").repeat(done);
    let empty = canvas.choose("░", "-").repeat(PROGRESS_WIDTH - done);
    canvas.centered(row, &format!("Reviewing {filled}{empty}"), DIM);
}

fn draw_stars(canvas: &mut Canvas, row: Rect, earned: u8) {
    let width = (STAR_WIDTH + STAR_GAP) * u16::from(MAX_STARS) - STAR_GAP;
    let mut x = row.x + row.width.saturating_sub(width) / 2;
    for star in 0..MAX_STARS {
        if star < earned {
            let gold = canvas.painted(Paint::of_piece(Piece::Yellow));
            canvas.text(x, row.y, canvas.choose("  ★  ", "  *  "), gold);
        } else {
            canvas.text(x, row.y, canvas.choose("  ☆  ", "  -  "), DIM);
        }
        x += STAR_WIDTH + STAR_GAP;
    }
}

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

/// Falls over whatever is in `area`.
pub(crate) fn draw_confetti(canvas: &mut Canvas, area: Rect, elapsed: Duration) {
    for flake in flakes(area) {
        if let Some(place) = flake.place(area, elapsed) {
            flake.draw(canvas, place);
        }
    }
}

/// Falls in `area`, but keeps clear of the board and of every word.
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

pub(crate) struct Banner {
    pub(crate) text: String,
    pub(crate) drawing: Option<&'static Drawing>,
    /// `None` where it is about no one player.
    pub(crate) paint: Option<Paint>,
}

impl Banner {
    pub(crate) fn style(&self, canvas: &Canvas) -> Style {
        match self.paint {
            Some(paint) => canvas.painted_or(paint, REVERSED),
            None => REVERSED,
        }
    }

    /// Draws it from `row` down, on a page of this height. Returns how many rows it took.
    pub(crate) fn draw(&self, canvas: &mut Canvas, row: Rect, page_height: u16) -> u16 {
        let style = self.style(canvas);
        let picture = Rect { height: picture_rows(page_height), ..row };
        let mut y = row.y;
        if let Some(drawing) = self.drawing
            && canvas.picture(picture, drawing, style)
        {
            y = picture.bottom();
        }
        for line in wrap(&self.text, row.width.into()) {
            canvas.filled_row(Rect { y, ..row }, &line, style);
            y += 1;
        }
        y - row.y
    }
}

/// What is left for the picture once the players and their figures have their rows.
fn picture_rows(page_height: u16) -> u16 {
    match page_height {
        0..16 => 0,
        16..20 => 3,
        20..28 => 5,
        28..36 => 7,
        _ => 11,
    }
}
