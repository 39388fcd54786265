//! What stands above and below a page: a title, a caption, a status line and buttons.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use records::VariantArray;
use scene::messages::scores::clock;
use scene::{Body, Scene, Status, Tab, Target, Title};
use view::fitting::{fit, padded, tail, wrap};

use super::buttons::ButtonRow;
use super::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};

/// The smallest body that is worth drawing.
const MIN_BODY_WIDTH: u16 = 24;
const MIN_BODY_HEIGHT: u16 = 8;
/// Above the cards stand the numbers of the columns, and in a narrow window the panel.
const ROWS_ABOVE_CARDS: u16 = 5;
/// These rows hold the eight pairs of a usual game, with their heading and footing.
const ROWS_FOR_PAIRS: u16 = 14;
/// This holds the four tabs, and the longest name of a month with its year.
const MIN_WIDTH_FOR_TABS: u16 = 54;
const TITLE_ROWS: u16 = 1;
/// The space between the name in the title and its detail.
const TITLE_GAP: u16 = 2;
/// Under this width, the status gets two lines.
const NARROW: u16 = 78;
/// The width of the command line, if the window has room for it.
const COMMAND_LINE_WIDTH: u16 = 44;
const PROMPT: &str = "> ";
const CARET: &str = "_";

/// A wider caption would be hard to read.
const MAX_CAPTION_WIDTH: u16 = 76;
/// The caption is left out if the board and its panel would get less.
const MIN_ROWS_BELOW_CAPTION: u16 = 10;

/// Draws the title and the buttons. Returns the area that is left for the body; `None` if the
/// window is too small, which is then all that it says.
pub(crate) fn draw(canvas: &mut Canvas, scene: &Scene) -> Option<Rect> {
    let window = canvas.window();
    let button_rows = ButtonRow::wrap(&scene.bindings, window.width);
    let heights = [
        Length(TITLE_ROWS),
        Fill(1),
        Length(status_rows(window)),
        Length(button_rows.len() as u16),
    ];
    let [_, body, _, foot] = window.layout(&Layout::vertical(heights));
    if window.width < MIN_BODY_WIDTH || body.height < MIN_BODY_HEIGHT {
        draw_too_small(canvas);
        return None;
    }
    let tab = if let Body::Listing(listing) = &scene.body { listing.tab() } else { None };
    match tab {
        Some(tab) if window.width >= MIN_WIDTH_FOR_TABS => draw_tabs(canvas, tab, &scene.title()),
        _ => draw_title(canvas, &scene.title()),
    }
    if let Some(time) = scene.clock {
        draw_clock(canvas, time);
    }
    for (row, buttons) in foot.rows().zip(button_rows) {
        buttons.draw(canvas, row);
    }
    Some(body)
}

fn draw_too_small(canvas: &mut Canvas) {
    let window = canvas.window();
    let lines = wrap("Too small. Enlarge the window, or q to quit.", window.width.into());
    let top = window.height.saturating_sub(lines.len() as u16) / 2;
    canvas.centered_lines(Rect { y: top, ..window }, &lines, BOLD);
}

fn draw_title(canvas: &mut Canvas, title: &Title) {
    let title_width = width(&title.name) + TITLE_GAP + width(&title.detail);
    let x = canvas.window().width.saturating_sub(title_width) / 2;
    let after_name = canvas.text(x, 0, &title.name, BOLD);
    canvas.text(after_name + TITLE_GAP, 0, &title.detail, DIM);
}

/// The tabs stay in place, and the detail of the open one follows them.
fn draw_tabs(canvas: &mut Canvas, open: Tab, title: &Title) {
    let mut x = (canvas.window().width - MIN_WIDTH_FOR_TABS) / 2;
    for &tab in Tab::VARIANTS {
        let name: &str = tab.into();
        let (text, style) = if tab == open {
            (format!("[{name}]"), REVERSED)
        } else {
            (format!(" {name} "), PLAIN)
        };
        canvas.clickable(Rect::new(x, 0, width(&text), 1), Target::Tab(tab));
        x = canvas.text(x, 0, &text, style);
    }
    canvas.text(x + TITLE_GAP, 0, &title.detail, DIM);
}

/// In a narrow window, the clock covers the end of the title.
fn draw_clock(canvas: &mut Canvas, time: Duration) {
    canvas.right_aligned(canvas.window(), &format!(" {} ", clock(time)), PLAIN);
}

/// Cards and pairs move up for a long status. On any other page, it covers the foot of the body.
pub(crate) fn make_room_for_status(canvas: &Canvas, body: Rect, scene: &Scene) -> Rect {
    if rows_to_keep(&scene.body).is_none() {
        return body;
    }
    let window = canvas.window();
    let (lines, _) = status_lines(window, body, scene);
    Rect { height: body.height - (lines.len() as u16).saturating_sub(status_rows(window)), ..body }
}

pub(crate) fn draw_status(canvas: &mut Canvas, body: Rect, scene: &Scene) {
    let window = canvas.window();
    let (lines, style) = status_lines(window, body, scene);
    let own_rows = status_rows(window);
    let extra_rows = (lines.len() as u16).saturating_sub(own_rows);
    let area = Rect { y: body.bottom() - extra_rows, height: extra_rows + own_rows, ..window };
    canvas.clip = area;
    canvas.clear(area);
    canvas.centered_lines(area, &lines, style);
}

fn status_rows(window: Rect) -> u16 {
    if window.width < NARROW { 2 } else { 1 }
}

/// The lines of the status, cut to the rows that it may take, and their style.
fn status_lines(window: Rect, body: Rect, scene: &Scene) -> (Vec<String>, Style) {
    let (text, style) = match scene.status {
        Status::Automatic => (scene.automatic_status(), PLAIN),
        Status::Message(message) => (message.into(), BOLD),
        Status::Typing(command) => return (vec![command_line(command, window.width)], BOLD),
    };
    let extra_rows = match (rows_to_keep(&scene.body), scene.status) {
        (Some(kept), _) => body.height.saturating_sub(kept),
        (None, Status::Automatic) => body.height / 4,
        (None, _) => body.height,
    };
    (fit(&text, window.width.into(), (status_rows(window) + extra_rows).into()), style)
}

/// The rows that a body needs, if it is one of which no part may be covered.
fn rows_to_keep(body: &Body) -> Option<u16> {
    match body {
        Body::Cards(cards) => {
            Some(MIN_BODY_HEIGHT.max(cards.table.size().rows() as u16 + ROWS_ABOVE_CARDS))
        }
        Body::Pairs { .. } | Body::Question(_) | Body::DeckPreview(_) => Some(ROWS_FOR_PAIRS),
        _ => None,
    }
}

/// The end of the command, at a fixed width so that it does not slide while it is typed.
fn command_line(command: &str, window_width: u16) -> String {
    let room = usize::from(window_width.min(COMMAND_LINE_WIDTH)) - PROMPT.len() - CARET.len();
    let in_view = format!("{}{CARET}", tail(command, room));
    format!("{PROMPT}{}", padded(&in_view, room + CARET.len()))
}

/// Draws `sentence` at the top of `area`, and returns what is left of that.
pub(crate) fn draw_caption(canvas: &mut Canvas, area: Rect, sentence: &str) -> Rect {
    let lines = wrap(sentence, area.width.min(MAX_CAPTION_WIDTH).into());
    // An empty row follows it.
    let rows = lines.len() as u16 + 1;
    if area.height < rows + MIN_ROWS_BELOW_CAPTION {
        return area;
    }
    let [caption, below] = area.layout(&Layout::vertical([Length(rows), Fill(1)]));
    canvas.centered_lines(caption, &lines, PLAIN);
    below
}
