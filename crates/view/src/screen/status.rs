//! What the full screen says in its title and its status line.

use crate::messages::setup::{rules, tagline};
use crate::messages::statistics::NO_GAMES;
use crate::messages::{contest, memory};
use model::memory::{DeckKind, Table, animal_name};
use model::{Position, Preview, Refusal};

use super::{Aim, Body, Cards, Field, Menu, MenuItem, Pieces};
use crate::messages::scores::NO_SCORES;
use crate::messages::words::{count, scoring};

pub(super) fn title(body: &Body) -> (String, String) {
    match body {
        Body::Menu(_) => Default::default(),
        Body::Scores { tables, table, .. } => ("Scores".into(), place(*table, tables.len())),
        Body::Statistics { setups, row, .. } => ("Statistics".into(), place(*row, setups.len())),
        Body::Games { games, row } => ("Games".into(), place(*row, games.len())),
        Body::Pieces(Pieces { game, .. }) => (game.name().into(), game.size().to_string()),
        Body::Cards(Cards { table, .. }) => (
            model::memory::NAME.into(),
            format!("{}, first card {}", table.size(), table.first_card()),
        ),
    }
}

fn place(index: usize, count: usize) -> String {
    if count > 1 { format!("{} of {count}", index + 1) } else { String::new() }
}

pub(super) fn status(body: &Body) -> String {
    match body {
        Body::Menu(menu) => menu_status(menu),
        Body::Scores { tables: [], .. } => NO_SCORES.into(),
        Body::Scores { .. } => "Enter or a click replays a game.".into(),
        Body::Statistics { setups: [], .. } | Body::Games { games: [], .. } => NO_GAMES.into(),
        Body::Statistics { .. } => {
            "Choose a row to see its recent games. Best leaves out games with hints.".into()
        }
        Body::Games { .. } => "Choose a game. Enter or a second click opens it.".into(),
        Body::Pieces(pieces) => pieces_status(pieces),
        Body::Cards(cards) => cards_status(cards),
    }
}

fn menu_status(menu: &Menu) -> String {
    match &menu.items[menu.selected] {
        MenuItem::Continue(_) => "Enter or a click goes on with it.".into(),
        MenuItem::Play => "Enter or a click plays. Left and Right choose another game.".into(),
        MenuItem::Daily(_) => {
            "The chosen game, dealt alike for everyone today. Any game keeps the streak.".into()
        }
        MenuItem::Field(Field::Game, _) => format!("{}.", tagline(rules(menu.setup))),
        MenuItem::Field(field, _) => field.help().into(),
    }
}

fn pieces_status(Pieces { game, aim, viewport, facts, is_untouched, .. }: &Pieces) -> String {
    let (row, col) = viewport.cursor.as_typed();
    let swap = |from: &Position| model::Move::Swap(*from, viewport.cursor);
    let can_swap = game.swaps_left().is_some_and(|swaps| swaps > 0);
    match aim {
        Aim::Nothing if game.is_game_over() => {
            format!("Game over, with {}.", count(game.score(), "point"))
        }
        Aim::Nothing => "The record ends here.".into(),
        _ if *is_untouched && can_swap => {
            "Click a block of one color, or use the arrows and Enter. Drag, or x, swaps.".into()
        }
        _ if *is_untouched => {
            "Click a block of one color to remove it, or use the arrows and Enter.".into()
        }
        Aim::Match(Ok(preview)) => {
            format!("m {row} {col}: {}", scoring(preview.outcome()).unwrap_or_default())
        }
        Aim::Match(Err(refusal)) if can_swap && facts.progress.is_none() => {
            format!("{refusal} To swap, press x or drag.")
        }
        Aim::Match(Err(refusal)) => refusal.to_string(),
        Aim::SwapFrom => "Swap: choose the first cell.".into(),
        Aim::SwapTo(_, Err(Refusal::SameCell)) => {
            "Swap: choose another cell in this row or column.".into()
        }
        Aim::SwapTo(from, Ok(preview)) => format!("{}: {}", swap(from), swap_result(preview)),
        Aim::SwapTo(_, Err(refusal)) => format!("Swap: {refusal}"),
    }
}

fn swap_result(preview: &Preview) -> String {
    match (scoring(preview.outcome()), preview.formed().len()) {
        (None, 0) => "makes no block".into(),
        (Some(scoring), 0) => scoring,
        (_, pieces) => {
            format!("{} in blocks, worth {}", count(pieces, "piece"), preview.formed_points())
        }
    }
}

fn cards_status(Cards { table, facts, .. }: &Cards) -> String {
    let players = table.players();
    if table.pairs_left() == 0 {
        return players.map_or("You found all the matching pairs.".into(), contest::winner);
    }
    let next = match (players, table.first(), table.turn_cards().len()) {
        _ if facts.progress.is_some() => "",
        (Some(players), ..) if players.is_computer(players.turn()) => "Any key hurries it.",
        (_, Some(_), _) => "Pick the second card.",
        (None, _, 2) if table.missed().is_some() => "Pick the next card when you are ready.",
        (.., 2) => "Pick a card.",
        _ => "Pick a card: Enter, a click, or type its row and column.",
    };
    let parts = [last_turn(table), players.map(contest::turn), Some(next.into())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The result of the cards that show, after their labels if those may be too long for a card.
fn last_turn(table: &Table) -> Option<String> {
    let cards = table.turn_cards();
    let labels = cards.iter().filter_map(|&at| table.label(at)).filter_map(|label| {
        match table.deck_kind() {
            DeckKind::Own => Some(label),
            DeckKind::Animals => animal_name(label),
            _ => None,
        }
    });
    let labels: Vec<_> = labels.map(|label| format!("\"{label}\"")).collect();
    let name = table.players().and_then(|players| players.names().get(players.last_turn()?));
    let result = (cards.len() == 2).then(|| match (table.missed(), name) {
        (Some(_), _) => "No match.".into(),
        (None, Some(name)) => format!("{name} found a match."),
        (None, None) => format!("{}.", memory::MATCH),
    });
    let parts = (!labels.is_empty()).then(|| labels.join(" and ") + ".").into_iter().chain(result);
    parts.reduce(|labels, result| format!("{labels} {result}"))
}
