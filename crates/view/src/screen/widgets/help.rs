//! The rules and the keys, in a box over the board. The keys come from the scene's keymap.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Padding, Paragraph};

use super::canvas::{BOLD, Canvas};
use crate::fitting::wrap;
use crate::messages::samegame::BLOCK;
use crate::screen::{Binding, Body, Scene};

const WIDTH: u16 = 76;
/// The column at which the meaning of a key starts, if there is room.
const KEYS_WIDTH: usize = 23;

fn lines(scene: &Scene, width: usize) -> Vec<Line<'static>> {
    let rules = match &scene.body {
        Body::Pieces(pieces) => format!("{BLOCK} {}", pieces.game.summary()),
        Body::Cards(cards) if cards.table.players().is_some() => {
            model::memory::CONTEST_SUMMARY.into()
        }
        _ => model::memory::SUMMARY.into(),
    };
    let mut lines: Vec<_> = wrap(&rules, width).into_iter().map(Line::raw).collect();
    lines.push(Line::default());
    let keys_width = KEYS_WIDTH.min(width / 2);
    let mut bindings = scene.bindings.clone();
    bindings.retain(|binding| binding.action.help().is_some());
    for group in bindings.chunk_by(|a, b| a.action.help() == b.action.help()) {
        let keys = wrap(&key_names(group), keys_width - 1);
        let meaning = wrap(group[0].action.help().unwrap_or_default(), width - keys_width);
        for index in 0..keys.len().max(meaning.len()) {
            let [keys, meaning] =
                [&keys, &meaning].map(|lines| lines.get(index).cloned().unwrap_or_default());
            lines.push(Span::styled(format!("{keys:keys_width$}"), BOLD) + Span::raw(meaning));
        }
    }
    lines
}

fn key_names(bindings: &[Binding]) -> String {
    let keys = bindings.iter().flat_map(|binding| binding.keys);
    keys.map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, scrolled: usize) {
    let lines = lines(scene, usize::from(WIDTH.min(area.width) - 4));
    let height = lines.len() as u16 + 2;
    let frame = area.centered(Constraint::Length(WIDTH), Constraint::Length(height));
    let overflow = usize::from(height - frame.height);
    canvas.layout.help_overflow = overflow;
    let footer = if scrolled < overflow { " Down for more " } else { " Any key closes this " };
    let border = canvas.thin_border().padding(Padding::horizontal(1));
    let help = Paragraph::new(lines).block(border.title_bottom(Line::raw(footer).centered()));
    canvas.clip = area;
    canvas.render(Clear, frame);
    canvas.render(help.scroll((scrolled.min(overflow) as u16, 0)), frame);
}
