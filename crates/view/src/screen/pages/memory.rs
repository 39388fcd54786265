//! The page of a memory game: the cards and their panel.

use model::memory::{Players, Table, perfect_turns};
use ratatui::layout::Rect;

use crate::fitting::shorten;
use crate::messages::coach::slips;
use crate::messages::{contest, memory};
use crate::screen::Cards;
use crate::screen::widgets::canvas::Canvas;
use crate::screen::widgets::card::Card;
use crate::screen::widgets::card_size::LabelSize;
use crate::screen::widgets::grid::BoardToFit;
use crate::screen::widgets::panel::{self, Line, figure};
use crate::screen::widgets::rulers;

/// The columns of a player's name in the panel.
const NAME_WIDTH: usize = 16;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, scene: &Cards) {
    let table = &*scene.table;
    let label_size = LabelSize::of(table, canvas.look);
    let pitches = label_size.pitches();
    let board = BoardToFit { size: table.size(), pitches: &pitches, viewport: scene.viewport };
    let grid = panel::draw(canvas, area, &panel_lines(scene), board);
    let cursor = scene.cursor();
    rulers::draw(canvas, grid, cursor);

    let size = label_size.card_size(canvas, grid.pitch);
    for at in grid.cells() {
        let card = Card {
            table,
            at,
            has_cursor: cursor == Some(at),
            is_hinted: scene.hint == Some(at),
            scale: size.scale,
        };
        let corner = grid.corner(at);
        card.draw(
            canvas,
            Rect { x: corner.x as u16, y: corner.y as u16, width: size.width, height: size.height },
        );
    }
}

fn panel_lines(scene: &Cards) -> Vec<Line> {
    let mut lines = match scene.table.players() {
        Some(players) => contest_lines(scene, players),
        None => solo_lines(scene),
    };
    if let Some(list) = memory::most_missed(&scene.table, Some(panel::WIDTH.into())) {
        lines.push(Line::Blank);
        lines.push(Line::Text(list));
    }
    lines.extend(panel::seed(scene.facts));
    lines
}

fn solo_lines(scene: &Cards) -> Vec<Line> {
    let table = &*scene.table;
    let mut lines = vec![
        figure("Turns", table.turns()),
        figure("Pairs left", table.pairs_left()),
        panel::best_or_progress(scene.facts),
    ];
    if scene.is_over() {
        lines.extend(review_lines(table));
    }
    lines
}

/// How a finished solo game compares with perfect memory.
fn review_lines(table: &Table) -> Vec<Line> {
    let perfect = perfect_turns(table.deck().len(), table.first_card());
    let mut lines =
        vec![figure("Perfect memory", format!("{perfect:.2}")), figure("Slips", table.slips())];
    // A list of the pairs that were missed most takes the place of this sentence.
    if table.most_missed().is_empty() {
        lines.push(Line::Blank);
        lines.push(Line::Text(slips(table)));
    }
    lines
}

fn contest_lines(scene: &Cards, players: &Players) -> Vec<Line> {
    let is_over = scene.is_over();
    let banner =
        if is_over { contest::winner_heading(players) } else { contest::turn_heading(players) };
    let mut lines = vec![Line::Banner(banner), Line::Blank];
    let pairs = players.pairs();
    for (player, name) in players.names().iter().enumerate() {
        let mark = if !is_over && player == players.turn() { '>' } else { ' ' };
        lines.push(figure(format!("{mark} {}", shorten(name, NAME_WIDTH)), pairs[player]));
    }
    lines.push(Line::Blank);
    if is_over {
        lines.push(Line::Text(contest::wins(players)));
    } else {
        lines.push(figure("Pairs left", scene.table.pairs_left()));
    }
    // A contest has no best score.
    if scene.facts.is_replay() {
        lines.push(panel::best_or_progress(scene.facts));
    }
    lines
}
