//! What the full screen says in its top line.

use records::scores::Month;

use crate::messages::calendar::month_name;
use crate::messages::daily::daily_deal;
use crate::messages::puzzles;
use crate::{Body, Cards, Pieces, ReviewedPosition, Scene};

#[derive(Default)]
pub(crate) struct Title {
    pub(crate) name: String,
    /// What follows the name, less brightly.
    pub(crate) detail: String,
}

impl Title {
    pub(crate) fn of(scene: &Scene) -> Self {
        let mut title = Self::of_body(&scene.body);
        if let Some(game) = scene.game
            && let Some(day) = game.day()
        {
            // The other details make way, so that the day ends before the clock.
            let setup = game.setup();
            title.detail = format!("{}, {}", setup.size(), daily_deal(setup, day));
        }
        title
    }

    fn of_body(body: &Body) -> Self {
        match body {
            // It has its logo.
            Body::Menu(_) => Self::default(),
            Body::Calendar { date, .. } => {
                Self { name: "Calendar".into(), detail: month_name(Month::of(*date)) }
            }
            Body::Scores { tables, table, .. } => Self::of_list("Scores", *table, tables.len()),
            Body::Statistics { setups, row, .. } => Self::of_list("Statistics", *row, setups.len()),
            Body::Decks { decks, row } => Self::of_list("Decks", *row, decks.len()),
            Body::Pairs { .. } => {
                Self { name: model::memory::NAME.into(), detail: "learning".into() }
            }
            Body::Games { games, row, .. } => Self::of_list("Games", *row, games.len()),
            Body::Puzzles { progress, .. } => {
                Self { name: "Puzzles".into(), detail: puzzles::tally(progress) }
            }
            Body::Pieces(pieces) if let Some(puzzle) = pieces.facts.puzzle => {
                Self { name: puzzles::heading(puzzle), detail: pieces.game.name().into() }
            }
            Body::Pieces(Pieces { game, .. }) => {
                Self { name: game.name().into(), detail: game.size().to_string() }
            }
            Body::Review(ReviewedPosition { game, .. }) => {
                Self { name: "Review".into(), detail: format!("{} {}", game.name(), game.size()) }
            }
            Body::Cards(Cards { table, .. }) => Self {
                name: model::memory::NAME.into(),
                detail: format!("{}, first card {}", table.size(), table.first_card()),
            },
        }
    }

    /// A list of several things tells which of them is selected.
    fn of_list(name: &str, selected: usize, length: usize) -> Self {
        let detail =
            if length > 1 { format!("{} of {length}", selected + 1) } else { String::new() };
        Self { name: name.into(), detail }
    }
}
