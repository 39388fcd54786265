//! A memory board.

use model::memory::{Players, Table, perfect_turns};
use ratatui::layout::{Margin, Rect};

use crate::messages::coach::slips;
use crate::messages::{contest, memory};
use crate::screen::Cards;
use crate::screen::widgets::big_text::BigText;
use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::card::Card;
use crate::screen::widgets::grid::Pitch;
use crate::screen::widgets::panel::{self, Line, figure};
use crate::screen::widgets::rulers;
use crate::{Look, fitting, labels};

const TALLEST: u16 = 14;
/// How much wider than usual a card may grow for a long label.
const WIDEST: u16 = 30;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Cards) {
    let table = &*scene.table;
    let big: Option<Vec<_>> = labels::all(table, canvas.look).map(BigText::new).collect();
    let big = big.and_then(|labels| labels.into_iter().max_by_key(BigText::width));
    let pitches = pitches(table, canvas.look, big.as_ref().map_or(0, BigText::width));
    let grid =
        panel::draw(canvas, area, &panel_lines(scene), (table.size(), &pitches, scene.viewport));
    let is_persons_turn =
        table.players().is_none_or(|players| !players.is_computer(players.turn()));
    let cursor = Some(scene.viewport.cursor).filter(|_| table.pairs_left() > 0 && is_persons_turn);
    rulers::draw(canvas, grid, cursor);
    let scale =
        |card: Rect| big.as_ref().map_or(0, |big| big.scale(canvas, card.inner(Margin::new(1, 1))));
    // The gap between cards goes if only that lets the labels be large.
    let cards = [grid.pitch.0 - 1, grid.pitch.0].map(|width| Rect::new(0, 0, width, grid.pitch.1));
    let card = cards.into_iter().find(|&card| scale(card) > 0).unwrap_or(cards[0]);
    let scale = scale(card);
    for at in grid.cells() {
        let (x, y) = grid.place(at);
        let (has_cursor, is_hinted) = (cursor == Some(at), scene.hint == Some(at));
        Card { table, at, has_cursor, is_hinted, scale }
            .draw(canvas, Rect { x: x as u16, y: y as u16, ..card });
    }
}

/// The sizes of a card, from the largest. Long labels get wide cards.
fn pitches(table: &Table, look: Look, big_width: u16) -> Vec<Pitch> {
    let label = labels::widest(table, look).min(WIDEST.into()) as u16;
    let wanted = (label + 5).max(if big_width < WIDEST { big_width + 3 } else { 0 });
    let widths = |height: u16| match height {
        ..3 => 5..=(label + 2).max(5),
        _ => (2 * height).max(label.min(4) + 4).max(8)..=wanted.max(height * 5 / 2).max(10),
    };
    (1..=TALLEST)
        .rev()
        .flat_map(|height| widths(height).rev().map(move |width| (width, height)))
        .collect()
}

fn panel_lines(Cards { table, facts, .. }: &Cards) -> Vec<Line> {
    let mut lines = match table.players() {
        Some(players) => contest_lines(table, players),
        None => vec![figure("Turns", table.turns()), figure("Pairs left", table.pairs_left())],
    };
    if table.players().is_none() || facts.progress.is_some() {
        lines.push(panel::best(*facts));
    }
    if table.pairs_left() == 0 && table.players().is_none() {
        let perfect = perfect_turns(table.deck().len(), table.first_card());
        lines.extend([
            figure("Perfect memory", format!("{perfect:.2}")),
            figure("Slips", table.slips()),
        ]);
        if table.most_missed().is_empty() {
            lines.extend([Line::Blank, Line::Text(slips(table))]);
        }
    }
    if let Some(list) = memory::most_missed(table, Some(panel::WIDTH.into())) {
        lines.extend([Line::Blank, Line::Text(list)]);
    }
    lines.extend(panel::seed(*facts));
    lines
}

fn contest_lines(table: &Table, players: &Players) -> Vec<Line> {
    let is_over = table.pairs_left() == 0;
    let banner =
        if is_over { contest::winner_heading(players) } else { contest::turn_heading(players) };
    let mut lines = vec![Line::Banner(banner), Line::Blank];
    for (player, (name, pairs)) in players.names().iter().zip(players.pairs()).enumerate() {
        let mark = if !is_over && player == players.turn() { '>' } else { ' ' };
        lines.push(figure(format!("{mark} {}", fitting::shorten(name, 16)), pairs));
    }
    lines.push(Line::Blank);
    lines.push(if is_over {
        Line::Text(contest::wins(players))
    } else {
        figure("Pairs left", table.pairs_left())
    });
    lines
}
