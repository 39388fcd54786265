//! The page of a memory game: the cards and their panel.

use model::memory::{Players, Table, perfect_turns};
use ratatui::layout::Rect;
use scene::Cards;
use scene::messages::coach::slips;
use view::Look;
use view::card::{Card, Player};
use view::fitting::NO_BREAK;
use view::messages::{contest, memory};
use view::shapes::{Shape, TROPHY};

use crate::widgets::banner::Banner;
use crate::widgets::canvas::Canvas;
use crate::widgets::card::CardPicture;
use crate::widgets::card_size::LabelSize;
use crate::widgets::grid::{BoardToFit, Grid};
use crate::widgets::panel::{Line, Seat, figure};
use crate::widgets::{grid, panel};

/// The columns of a player's mark and name in the panel.
const BADGE_WIDTH: usize = 15;

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scene: &Cards) {
    let table = &*scene.table;
    let label_size = LabelSize::of(table, canvas.look);
    let pitches = label_size.pitches();
    let board = BoardToFit { size: table.size(), pitches: &pitches, viewport: scene.viewport };
    let lines = panel_lines(scene, canvas.look);
    let grid = if needs_whole_width(area, board, &label_size) {
        panel::draw_on_top(canvas, area, &lines, board)
    } else {
        panel::draw(canvas, area, &lines, board)
    };
    let cursor = scene.cursor();
    grid::draw(canvas, grid, cursor);

    let size = label_size.card_size(canvas, grid.pitch);
    for at in grid.cells() {
        let card = CardPicture {
            card: Card { table, at, look: canvas.look },
            has_cursor: cursor == Some(at),
            is_hinted: scene.hint == Some(at),
            scale: size.scale,
        };
        let corner = grid.corner(at);
        let area = Rect::new(corner.x as u16, corner.y as u16, size.width, size.height);
        card.draw(canvas, area);
        // In the middle, the terminal's cursor would punch a hole in a picture.
        canvas.focus_if(card.has_cursor, area);
    }
}

/// Whether a word that is too long for its card gets more room if the panel moves above the board.
fn needs_whole_width(area: Rect, board: BoardToFit, label_size: &LabelSize) -> bool {
    let usual = Grid::fit(panel::usual_room(area), board);
    let wide = Grid::fit(panel::room_below(area), board);
    !wide.scrolls() && label_size.shortfall(wide.pitch) < label_size.shortfall(usual.pitch)
}

fn panel_lines(scene: &Cards, look: Look) -> Vec<Line> {
    let mut lines = match scene.table.players() {
        Some(players) => contest_lines(scene, players, look),
        None => solo_lines(scene),
    };
    if !scene.facts.is_learning
        && let Some(list) = memory::most_missed(&scene.table, Some(panel::WIDTH.into()))
    {
        lines.push(Line::Blank);
        lines.push(Line::List(list));
    }
    lines.extend(panel::seed(scene.facts));
    lines
}

fn solo_lines(scene: &Cards) -> Vec<Line> {
    let table = &*scene.table;
    let mut lines = vec![figure("Turns", table.turns()), figure("Pairs left", table.pairs_left())];
    if scene.facts.is_learning {
        return lines;
    }
    lines.push(panel::best_or_progress(scene.facts));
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

/// Whose turn it is, or who has won.
fn banner(scene: &Cards, players: &Players) -> Banner {
    if !scene.is_over() {
        let player = Player::new(players, players.turn());
        let text = contest::turn_heading(players);
        return Banner { text, drawing: player.drawing(), paint: Some(player.paint()) };
    }
    let text = contest::cheer(players);
    match players.leader() {
        Some(winner) => Banner {
            text,
            drawing: Some(&TROPHY),
            paint: Some(Player::new(players, winner).paint()),
        },
        None => {
            Banner { text, drawing: Shape::named("smile").map(|shape| &shape.drawing), paint: None }
        }
    }
}

fn contest_lines(scene: &Cards, players: &Players, look: Look) -> Vec<Line> {
    let is_over = scene.is_over();
    let mut seats = Vec::new();
    for (index, pairs) in players.pairs().into_iter().enumerate() {
        let player = Player::new(players, index);
        seats.push(Seat {
            badge: player.badge(BADGE_WIDTH, look),
            paint: player.paint(),
            has_turn: !is_over && index == players.turn(),
            pairs,
        });
    }
    let mut lines = vec![Line::Banner(banner(scene, players)), Line::Blank, Line::Seats(seats)];
    lines.extend(contest::head_start(players, NO_BREAK).map(Line::Text));
    if is_over {
        lines.extend(contest::wins_to_wrap(players).map(Line::Text));
    } else {
        lines.push(figure("Pairs left", scene.table.pairs_left()));
    }
    // A contest has no best score.
    if scene.facts.is_replay() {
        lines.push(panel::best_or_progress(scene.facts));
    }
    lines
}
