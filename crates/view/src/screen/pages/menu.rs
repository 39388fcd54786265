//! The menu.

use model::Piece;
use model::record::Header;
use ratatui::layout::Rect;

use crate::messages::scores::score;
use crate::messages::setup::{describe, tagline};
use crate::palette::Paint;
use crate::screen::widgets::canvas::{BOLD, Canvas, PLAIN, REVERSED, width};
use crate::screen::{DealChoice, Menu, MenuItem, Target};

const WIDTH: u16 = 78;
/// The column of each row at which its description starts.
const DETAIL: u16 = 13;

impl MenuItem {
    fn text(self) -> (&'static str, String) {
        match self {
            Self::Continue(Header { setup, progress, .. }) => {
                ("Continue", format!("{}, at {}", describe(setup), score(setup, progress.score)))
            }
            Self::Game(setup) => (
                setup.name(),
                format!("{:7}{}", setup.size().to_string(), tagline(setup.summary())),
            ),
            Self::Size(size) => ("Size", format!("< {:^8} >", format!("{size:?}"))),
            Self::Deal(DealChoice::Random) => ("Deal", "<  Random  >  or the daily deal".into()),
            Self::Deal(DealChoice::Daily) => {
                ("Deal", "<  Daily   >  the same for everyone today".into())
            }
            Self::Scores => ("Scores", "The best ten of each game, with replays".into()),
        }
    }

    fn starts_group(self, before: Self) -> bool {
        std::mem::discriminant(&self) != std::mem::discriminant(&before)
            && !matches!(self, Self::Deal(_))
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, menu: &Menu) {
    let is_roomy = area.height >= menu.items.len() as u16 + 8;
    let height = menu.items.len() as u16 + if is_roomy { 8 } else { 0 };
    let (x, y) =
        (area.width.saturating_sub(WIDTH) / 2, area.y + area.height.saturating_sub(height) / 2);
    let mut row = Rect::new(x, y, WIDTH.min(area.width), 1);
    if is_roomy {
        draw_logo(canvas, Rect { y, ..area });
        row.y += 4;
    }
    let hidden = (menu.selected + 1).saturating_sub(area.height.into());
    for (index, &item) in menu.items.iter().enumerate().skip(hidden) {
        row.y += u16::from(is_roomy && index > 0 && item.starts_group(menu.items[index - 1]));
        let (name, detail) = item.text();
        let selected = index == menu.selected;
        let name = format!("{} {name:9} ", if selected { '>' } else { ' ' });
        canvas.text(row.x, row.y, &name, if selected { REVERSED } else { BOLD });
        canvas.text(row.x + DETAIL, row.y, &detail, PLAIN);
        canvas.clickable(row, Target::Item(index));
        if matches!(item, MenuItem::Size(_) | MenuItem::Deal(_)) {
            canvas
                .clickable(Rect { x: row.x + DETAIL - 1, width: 3, ..row }, Target::Earlier(index));
        }
        row.y += 1;
    }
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
