//! The menu.

use model::Piece;
use ratatui::layout::Rect;
use records::learning::DeckProgress;
use records::settings::Preference;
use scene::messages::learning;
use scene::{Control, Field, Menu, MenuItem, Target};
use view::fitting;
use view::frame::Stroke;
use view::palette::Paint;

use crate::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, selection, width};
use crate::widgets::tile;

const WIDTH: u16 = 68;
/// The column of each row at which its value starts.
const VALUE: u16 = 14;
/// A menu with its gaps and the logo has up to this many rows, but for the longest. Every menu starts
/// where one of this height does, so that no row moves away from the pointer when those below it change.
const USUAL_HEIGHT: u16 = 21;
const LOGO: &str = "SAMEGAME";
/// The colour of each letter, as an index into the pieces. The same letter has the same colour.
const LOGO_COLORS: [usize; LOGO.len()] = [0, 1, 2, 3, 4, 1, 2, 3];
const LOGO_HEIGHT: u16 = 3;
/// A gap follows the logo.
const LOGO_ROWS: u16 = LOGO_HEIGHT + 1;
/// The most columns that a letter takes, with the gap after it.
const LOGO_PITCH: u16 = 6;
/// How many pieces show what a theme looks like.
const SWATCHES: usize = 5;
const CARET: &str = "_";

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    // The rows of "Continue" and "Puzzles" are kept free, so that the others stay where they are.
    let comes_and_goes =
        |item: &&MenuItem| matches!(item, MenuItem::Continue(_) | MenuItem::Puzzles(_));
    let free_rows = 2 - menu.items.iter().filter(comes_and_goes).count() as u16;
    let gaps = menu.items.iter().filter(|item| starts_group(item)).count();
    let captions = menu.items.iter().filter(|item| has_caption(item)).count();
    let spaced_height = free_rows + (menu.items.len() + gaps + captions) as u16;
    let is_roomy = area.height >= spaced_height.max(USUAL_HEIGHT);
    // The logo is the first thing to make way for a long menu.
    let has_logo = is_roomy && area.height >= LOGO_ROWS + spaced_height;

    let left = area.width.saturating_sub(WIDTH) / 2;
    let spare_rows = area.height.saturating_sub(LOGO_ROWS + spaced_height);
    let top = area.y + spare_rows.min(area.height.saturating_sub(USUAL_HEIGHT) / 2);
    let mut row = Rect::new(left, top, WIDTH.min(area.width), 1);
    if has_logo {
        draw_logo(canvas, Rect { y: top, ..area });
        row.y += LOGO_ROWS;
    }
    if is_roomy {
        row.y += free_rows;
    }
    // A menu that is taller than the window is shown a windowful at a time.
    let rows_in_view = usize::from(area.height);
    let first_in_view = menu.selected - menu.selected % rows_in_view;
    for (index, item) in menu.items.iter().enumerate().skip(first_in_view) {
        if is_roomy && starts_group(item) {
            row.y += 1;
        }
        draw_item(canvas, row, menu, index);
        row.y += 1;
        if is_roomy && has_caption(item) {
            let text = menu.tagline();
            let room = area.width.saturating_sub(row.x + VALUE + 1);
            canvas.text(row.x + VALUE + 1, row.y, &fitting::shorten(&text, room.into()), DIM);
            row.y += 1;
        }
    }
}

fn draw_item(canvas: &mut Canvas, row: Rect, menu: &Menu, index: usize) {
    let item = &menu.items[index];
    let is_bold = !matches!(item, MenuItem::Field(..) | MenuItem::History | MenuItem::Settings);
    let label = Label { text: item.label(), index, is_selected: index == menu.selected, is_bold };
    let area = label.draw(canvas, row);
    match item {
        MenuItem::Learn { decks, chosen } => draw_decks(canvas, area, index, decks, *chosen),
        MenuItem::Field(Field::HeadStart(_), Control::Choice { names, chosen }) => {
            let name = fitting::shorten(&names[*chosen], area.width.saturating_sub(4).into());
            draw_stepper(canvas, area, index, &name);
        }
        MenuItem::Field(field, control) => {
            let end = draw_control(canvas, area, index, control);
            if *field == Field::Preference(Preference::Theme) {
                draw_swatches(canvas, end + 2, area.y);
            }
        }
        _ => draw_text(canvas, area, &item.summary(menu.setup)),
    }
}

/// The name at the start of a row.
pub(super) struct Label {
    pub(super) text: &'static str,
    /// The index of its row.
    pub(super) index: usize,
    pub(super) is_selected: bool,
    pub(super) is_bold: bool,
}

impl Label {
    /// Makes the whole row clickable. Returns the room for the row's value.
    pub(super) fn draw(&self, canvas: &mut Canvas, row: Rect) -> Rect {
        let (marker, style) = selection(self.is_selected);
        let style = if self.is_bold { style.bold() } else { style };
        canvas.text(row.x, row.y, &format!("{marker} {:10} ", self.text), style);
        canvas.focus_if(self.is_selected, row);
        canvas.clickable(row, Target::Item(self.index));
        Rect { x: row.x + VALUE, width: row.width - VALUE, ..row }
    }
}

fn draw_decks(canvas: &mut Canvas, area: Rect, row: usize, decks: &[DeckProgress], chosen: usize) {
    let names: Vec<_> = decks.iter().map(learning::in_menu).collect();
    if let [name] = &names[..] {
        draw_text(canvas, area, name);
    } else {
        draw_control(canvas, area, row, &Control::Choice { names, chosen });
    }
}

fn draw_text(canvas: &mut Canvas, area: Rect, text: &str) {
    let room = canvas.window().width.saturating_sub(area.x + 1);
    canvas.text(area.x + 1, area.y, &fitting::shorten(text, room.into()), PLAIN);
}

/// Returns the column after the control.
fn draw_control(canvas: &mut Canvas, area: Rect, row: usize, control: &Control) -> u16 {
    match control {
        Control::Choice { names, chosen } => {
            let side_by_side: u16 =
                names.iter().map(|name| width(name) + width("[]")).fold(0, u16::saturating_add);
            if side_by_side <= area.width {
                draw_choices(canvas, area, row, names, *chosen)
            } else {
                draw_stepper(canvas, area, row, &names[*chosen])
            }
        }
        Control::Number(Some(number)) => draw_stepper(canvas, area, row, &number.to_string()),
        Control::Number(None) => draw_stepper(canvas, area, row, Control::NO_NUMBER),
        Control::Text(text) if text.is_empty() => {
            canvas.text(area.x + 1, area.y, Control::NO_TEXT, DIM)
        }
        Control::Text(text) => {
            let text = fitting::shorten(text, usize::from(area.width - 1));
            canvas.text(area.x + 1, area.y, &text, BOLD)
        }
        Control::Typing { before, after } => draw_typing(canvas, area, before, after),
    }
}

/// Draws as much of the text around the caret as fits between brackets. Returns the column after them.
fn draw_typing(canvas: &mut Canvas, area: Rect, before: &str, after: &str) -> u16 {
    let room = area.width - width("[]") - width(CARET);
    let before = fitting::tail(before, room.into());
    let after = fitting::shorten(after, usize::from(room - width(before)));
    let caret = canvas.text(area.x, area.y, &format!("[{before}"), BOLD);
    let after_caret = canvas.text(caret, area.y, CARET, REVERSED);
    canvas.text(after_caret, area.y, &after, BOLD);
    canvas.text(area.right() - 1, area.y, "]", BOLD)
}

/// Draws every choice, side by side. Returns the column after them.
fn draw_choices(
    canvas: &mut Canvas,
    area: Rect,
    row: usize,
    names: &[String],
    chosen: usize,
) -> u16 {
    let mut x = area.x;
    for (index, name) in names.iter().enumerate() {
        let is_chosen = index == chosen;
        let text = if is_chosen { format!("[{name}]") } else { format!(" {name} ") };
        let style = if is_chosen { BOLD } else { DIM };
        canvas.clickable(Rect { x, width: width(&text), ..area }, Target::Choice(row, index));
        x = canvas.text(x, area.y, &text, style);
    }
    x
}

/// Draws the value between two arrows. Returns the column after them.
pub(super) fn draw_stepper(canvas: &mut Canvas, area: Rect, row: usize, value: &str) -> u16 {
    let end = canvas.text(area.x, area.y, &format!("< {value:^6} >"), BOLD);
    // A click that misses an arrow by one column still counts.
    let around = |arrow: u16| Rect { x: arrow - 1, width: 3, ..area };
    canvas.clickable(around(area.x), Target::Step(row, -1));
    canvas.clickable(around(end - 1), Target::Step(row, 1));
    end
}

fn draw_swatches(canvas: &mut Canvas, mut x: u16, y: u16) {
    for &piece in &Piece::ALL[..SWATCHES] {
        x = tile::swatch(canvas, x, y, piece);
    }
}

fn draw_logo(canvas: &mut Canvas, area: Rect) {
    let pitch = (area.width / width(LOGO)).min(LOGO_PITCH);
    let mut x = (area.width - pitch * width(LOGO)).div_ceil(2);
    for (letter, color) in LOGO.chars().zip(LOGO_COLORS) {
        let style = canvas.painted(Paint::of_piece(Piece::ALL[color]));
        let tile = Rect::new(x, area.y, pitch - 1, LOGO_HEIGHT);
        if canvas.has_color() {
            canvas.fill(tile, ' ', style);
        } else {
            canvas.border(tile, Stroke::Round, PLAIN);
        }
        canvas.centered(Rect { y: tile.y + 1, ..tile }, &letter.to_string(), style);
        x += pitch;
    }
}

/// Whether a line below the item says what the chosen game is, where there is room.
fn has_caption(item: &MenuItem) -> bool {
    matches!(item, MenuItem::Field(Field::Game, _))
}

/// Whether a gap goes above the item, where there is room.
fn starts_group(item: &MenuItem) -> bool {
    matches!(item, MenuItem::Field(Field::Game, _) | MenuItem::History)
}
