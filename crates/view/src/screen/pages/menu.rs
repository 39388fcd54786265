//! The menu.

use model::Piece;
use model::record::Header;
use model::scores::Streak;
use ratatui::layout::Rect;

use crate::fitting;
use crate::messages::scores::score;
use crate::messages::setup::describe;
use crate::messages::words::count;
use crate::palette::Paint;
use crate::screen::widgets::canvas::{BOLD, Canvas, DIM, PLAIN, REVERSED, width};
use crate::screen::widgets::tile;
use crate::screen::{Field, Menu, MenuItem, Target, Value};

const WIDTH: u16 = 68;
/// The column of each row at which its value starts.
const VALUE: u16 = 14;
/// The longest menu, with its gaps and the logo. Every menu starts where that one does, so that
/// no row moves away from the pointer when the rows below it change.
const TALLEST: u16 = 21;

impl MenuItem {
    fn label(&self) -> String {
        match self {
            Self::Continue(_) => "Continue".into(),
            Self::Play => "Play".into(),
            Self::Daily(_) => "Daily deal".into(),
            Self::Field(field, _) => field.label(),
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let is_roomy = area.height >= TALLEST;
    let (x, y) =
        (area.width.saturating_sub(WIDTH) / 2, area.y + area.height.saturating_sub(TALLEST) / 2);
    let mut row = Rect::new(x, y, WIDTH.min(area.width), 1);
    if is_roomy {
        draw_logo(canvas, Rect { y, ..area });
        row.y += 4 + u16::from(!matches!(menu.items[0], MenuItem::Continue(_)));
    }
    let room = usize::from(area.height);
    for (index, item) in menu.items.iter().enumerate().skip(menu.selected / room * room) {
        row.y +=
            u16::from(is_roomy && matches!(item, MenuItem::Field(Field::Game | Field::Theme, _)));
        let is_selected = index == menu.selected;
        let label = format!("{} {:10} ", if is_selected { '>' } else { ' ' }, item.label());
        let style = if matches!(item, MenuItem::Field(..)) { PLAIN } else { BOLD };
        canvas.text(row.x, row.y, &label, if is_selected { REVERSED } else { style });
        canvas.clickable(row, Target::Item(index));
        let area = Rect { x: row.x + VALUE, width: row.width - VALUE, ..row };
        match item {
            MenuItem::Continue(game) => draw_text(canvas, area, &unfinished(game)),
            MenuItem::Play => draw_text(canvas, area, &describe(menu.setup)),
            MenuItem::Daily(streak) => {
                draw_text(canvas, area, &streak.map(daily).unwrap_or_default())
            }
            MenuItem::Field(field, value) => draw_field(canvas, area, index, (*field, value)),
        }
        row.y += 1;
    }
}

fn unfinished(game: &Header) -> String {
    let setup = game.setup();
    format!("{} {}, at {}", setup.name(), setup.size(), score(setup, game.progress.score))
}

fn daily(streak: Streak) -> String {
    let today = if streak.has_today { "Played today." } else { "Not played yet today." };
    match streak.days {
        0 => format!("{today} Start a streak!"),
        days => format!("{today} Your streak: {}.", count(days, "day")),
    }
}

fn draw_text(canvas: &mut Canvas, area: Rect, text: &str) {
    let room = canvas.window().width.saturating_sub(area.x + 1);
    canvas.text(area.x + 1, area.y, &fitting::shorten(text, room.into()), PLAIN);
}

fn draw_field(canvas: &mut Canvas, area: Rect, row: usize, (field, value): (Field, &Value)) {
    let end = match value {
        Value::Choice(names, chosen)
            if names.iter().map(|name| width(name) + 2).sum::<u16>() <= area.width =>
        {
            draw_choices(canvas, area, row, (names, *chosen))
        }
        Value::Choice(names, chosen) => draw_stepper(canvas, area, row, &names[*chosen]),
        Value::Number(number) => draw_stepper(
            canvas,
            area,
            row,
            &number.map_or("random".into(), |number| number.to_string()),
        ),
    };
    if field == Field::Theme {
        Piece::ALL.iter().take(5).fold(end + 2, |x, &piece| tile::swatch(canvas, x, area.y, piece));
    }
}

/// Every choice, side by side. Returns the column after them.
fn draw_choices(
    canvas: &mut Canvas,
    area: Rect,
    row: usize,
    (names, chosen): (&[String], usize),
) -> u16 {
    let mut x = area.x;
    for (index, name) in names.iter().enumerate() {
        let (text, style) =
            if index == chosen { (format!("[{name}]"), BOLD) } else { (format!(" {name} "), DIM) };
        canvas.clickable(Rect { x, width: width(&text), ..area }, Target::Choice(row, index));
        x = canvas.text(x, area.y, &text, style);
    }
    x
}

/// The value between two arrows. Returns the column after them.
fn draw_stepper(canvas: &mut Canvas, area: Rect, row: usize, value: &str) -> u16 {
    let end = canvas.text(area.x, area.y, &format!("< {value:^6} >"), BOLD);
    canvas.clickable(Rect { x: area.x - 1, width: 3, ..area }, Target::Step(row, -1));
    canvas.clickable(Rect { x: end - 2, width: 3, ..area }, Target::Step(row, 1));
    end
}

fn draw_logo(canvas: &mut Canvas, area: Rect) {
    const NAME: &str = "SAMEGAME";
    let pitch = (area.width / width(NAME)).min(6);
    let left = (area.width - pitch * width(NAME)).div_ceil(2);
    // The same letter gets the same colour.
    for ((index, letter), color) in (0..).zip(NAME.chars()).zip([0, 1, 2, 3, 4, 1, 2, 3]) {
        let paint = Paint::of_piece(Piece::ALL[color]);
        let tile = Rect::new(left + index * pitch, area.y, pitch - 1, 3);
        if canvas.has_color() {
            canvas.fill(tile, ' ', canvas.painted(paint));
        } else {
            canvas.render(canvas.thin_border(), tile);
        }
        canvas.centered(Rect { y: tile.y + 1, ..tile }, &letter.to_string(), canvas.painted(paint));
    }
}
