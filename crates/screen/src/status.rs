//! What the top line says, and what the status line says while there is no message.

use model::memory::{DeckKind, Table, animal_name};
use model::notation::escape;
use model::{Move, Position, Preview, Refusal};
use records::VariantArray;
use records::puzzles::Puzzle;
use records::scores::Month;
use view::messages::words::{count, scoring};
use view::messages::{contest, memory};

use crate::messages::calendar::{daily_deal, invitation, month_name};
use crate::messages::{analysis, deck, learning, puzzles, scores};
use crate::{
    Aim, Analysed, Asking, Body, Cards, Control, DeckSetting, Field, Menu, MenuItem, Pieces, Scene,
    Sheet, TextField,
};

/// A longer status would not fit one line of 80 columns.
const MAX_SHARED_STATUS: usize = 79;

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
            Body::DeckPreview { name, .. } => Self { name: "Deck".into(), detail: escape(name) },
            Body::Question(asking) => {
                Self { name: "Question".into(), detail: learning::position(asking.question) }
            }
            Body::Pairs { .. } => {
                Self { name: model::memory::NAME.into(), detail: "learning".into() }
            }
            Body::Games { games, row, .. } => Self::of_list("Games", *row, games.len()),
            Body::Others { games, row } => Self::of_list("First tries", *row, games.len()),
            Body::Puzzles { progress, .. } => {
                Self { name: "Puzzles".into(), detail: puzzles::tally(progress) }
            }
            Body::Pieces(pieces) if let Some(puzzle) = pieces.facts.puzzle => {
                Self { name: puzzles::heading(puzzle), detail: pieces.game.name().into() }
            }
            Body::Pieces(Pieces { game, .. }) => {
                Self { name: game.name().into(), detail: game.size().to_string() }
            }
            Body::Analysis(analysed) => {
                let game = analysed.pieces.game;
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

pub(crate) fn status(scene: &Scene) -> String {
    let Some(ending) = &scene.ending else { return body_status(&scene.body) };
    let game = &ending.summary.header;
    // The card of a ranked game of SameGame has its lesson, and so no room for its rank.
    let verdict = ending
        .verdict
        .filter(|_| game.setup().samegame().is_some() && game.spec.puzzle().is_none());
    let status = verdict.map_or_else(|| body_status(&scene.body), scores::verdict);
    match scores::what_it_took(game).filter(|_| game.spec.puzzle().is_none()) {
        Some(hints) => format!("{status} {hints}"),
        None => status,
    }
}

fn body_status(body: &Body) -> String {
    match body {
        Body::Menu(menu) => menu_status(menu),
        Body::Calendar { calendar, date, setup } => invitation(calendar, *date, *setup),
        Body::Scores { tables: [], .. } => {
            "No scores yet. Finish a game, and it shows here.".into()
        }
        Body::Statistics { setups: [], .. } | Body::Games { games: [], .. } => {
            "No games yet. Play one, and it shows here.".into()
        }
        Body::Statistics { .. } => {
            "Choose a row to see its chart. Best leaves out hints and repeats.".into()
        }
        Body::Scores { .. } | Body::Games { .. } => {
            "Enter or a second click opens a game, and w watches it.".into()
        }
        Body::Others { .. } => "Enter or a second click watches a game.".into(),
        Body::Puzzles { selected: None, mistakes, .. } => analysis::waiting(*mistakes),
        Body::Puzzles { selected: Some(selected), .. } => {
            let chapters = Puzzle::by_chapter().count();
            format!(
                "Choose among {chapters} chapters. Enter or a second click plays puzzle {}.",
                selected.number
            )
        }
        Body::Decks { decks, row } => decks.get(*row).map(learning::offer).unwrap_or_default(),
        Body::DeckPreview { preview, selected, .. } => {
            deck::how_to_choose(DeckSetting::VARIANTS[*selected], &preview.table)
        }
        Body::Question(Asking { reply: None, .. }) => learning::TO_ANSWER.into(),
        Body::Question(_) => learning::TO_GO_ON.into(),
        Body::Pairs { sheet: Sheet::Study(_), .. } => learning::START.into(),
        Body::Pairs { sheet: Sheet::Report(report), .. } => learning::after_sitting(report).into(),
        Body::Pieces(pieces) => pieces_status(pieces),
        Body::Analysis(analysed) => analysis_status(analysed),
        Body::Cards(cards) => cards_status(cards),
    }
}

fn menu_status(menu: &Menu) -> String {
    match &menu.items[menu.selected] {
        MenuItem::Continue(_) => "Enter or a click goes on with it.".into(),
        MenuItem::Play => "Enter or a click plays. Left and Right choose another game.".into(),
        MenuItem::Puzzles(_) => {
            "Small boards with a proved best score. The first 20 teach the rules.".into()
        }
        MenuItem::Daily(_) => {
            "Today everyone gets the same deal of each game. Any of them keeps the streak.".into()
        }
        MenuItem::History => "Enter or a click opens it, and Tab turns its pages.".into(),
        MenuItem::Settings => "Enter or a click opens them.".into(),
        MenuItem::Learn { decks, chosen } => learning::offer(&decks[*chosen]),
        MenuItem::Field(field @ Field::Text(TextField::Names), Control::Text(_)) => {
            format!("Enter or a click changes it. {}", field.help(menu.setup))
        }
        MenuItem::Field(field, _) => field.help(menu.setup),
    }
}

/// The preview of a move, or else what can be done.
fn analysis_status(scene: &Analysed) -> String {
    let keys = scene.comment.keys;
    match scene.pieces.aim {
        Aim::Match(Ok(preview)) => match scoring(preview.outcome()) {
            Some(result) if result.len() + keys.len() < MAX_SHARED_STATUS => {
                format!("{result}. {keys}")
            }
            result => result.unwrap_or_default(),
        },
        Aim::SwapTo(_, Ok(preview)) => format!("Swap: {}", swap_result(preview)),
        Aim::SwapFrom | Aim::SwapTo(..) => pieces_status(&scene.pieces),
        Aim::Nothing | Aim::Match(Err(_)) => keys.into(),
    }
}

fn pieces_status(scene: &Pieces) -> String {
    let game = scene.game;
    let cursor = scene.viewport.cursor;
    let can_swap = game.swaps_left().is_some_and(|swaps| swaps > 0);
    match scene.aim {
        Aim::Nothing
            if game.is_game_over()
                && !scene.facts.is_replay()
                && let Some(puzzle) = scene.facts.puzzle =>
        {
            puzzles::what_next(puzzle, game.score()).into()
        }
        Aim::Nothing if game.is_game_over() => {
            format!("Game over, with {}.", count(game.score(), "point"))
        }
        Aim::Nothing => "The record ends here.".into(),
        _ if scene.is_untouched && scene.facts.puzzle.is_some() && game.blocks().is_empty() => {
            "No block is ready. To swap, drag a piece; or press x, move, and press Enter.".into()
        }
        _ if scene.is_untouched && can_swap => {
            "Click a block of one color, or use the arrows and Enter. Drag, or x, swaps.".into()
        }
        _ if scene.is_untouched => {
            "Click a block of one color to remove it, or use the arrows and Enter.".into()
        }
        Aim::Match(Ok(preview)) => {
            let result = scoring(preview.outcome()).unwrap_or_default();
            format!("{}: {result}", Move::Match(cursor))
        }
        // A refusal is told when a move meets it, and not while the cursor merely rests there.
        Aim::Match(Err(_)) if can_swap => {
            "Choose a block to remove. To swap, press x or drag.".into()
        }
        Aim::Match(Err(_)) => "Choose a block to remove.".into(),
        Aim::SwapFrom => "Swap: choose the first cell.".into(),
        Aim::SwapTo(_, Err(Refusal::BothEmpty)) => {
            "Swap: choose a piece in that row or column.".into()
        }
        Aim::SwapTo(_, Err(_)) => "Swap: choose another cell in that row or column.".into(),
        Aim::SwapTo(from, Ok(preview)) => {
            format!("{}: {}", Move::Swap(*from, cursor), swap_result(preview))
        }
    }
}

/// The blocks that a swap would form, or else what it would score at once.
fn swap_result(preview: &Preview) -> String {
    if preview.formed().is_empty() {
        return scoring(preview.outcome()).unwrap_or_else(|| "makes no block".into());
    }
    let pieces = count(preview.formed().len(), "piece");
    format!("{pieces} in blocks, worth {}", preview.formed_points())
}

fn cards_status(scene: &Cards) -> String {
    let table = &scene.table;
    if scene.is_over() {
        return match table.players() {
            Some(players) => contest::winner(players),
            None => "You found all the matching pairs.".into(),
        };
    }
    let mut sentences = Vec::new();
    sentences.extend(labels_in_turn(table));
    sentences.extend(found_label(scene));
    sentences.extend(turn_result(table));
    if !scene.facts.is_replay() {
        sentences.push(what_to_do(scene).into());
    }
    sentences.join(" ")
}

fn what_to_do(scene: &Cards) -> &'static str {
    let table = &scene.table;
    if scene.shows_miss_before_computer() {
        "Press any key for the computer's turn."
    } else if scene.is_computers_turn() {
        "Any key hurries the computer."
    } else if table.first().is_some() {
        "Pick the second card."
    } else if !shows_whole_turn(table) {
        "Pick a card: Enter, a click, or type its row and column."
    } else if table.players().is_none() && table.missed().is_some() {
        "Pick the next card when you are ready."
    } else {
        "Pick a card."
    }
}

/// Whether both cards of the last turn are still in view.
fn shows_whole_turn(table: &Table) -> bool {
    table.turn_cards().len() == 2
}

/// Such as `"sun" and "soleil".`; `None` if the cards themselves say it all.
fn labels_in_turn(table: &Table) -> Option<String> {
    let quoted: Vec<_> = table
        .turn_cards()
        .into_iter()
        .filter_map(|at| label_in_words(table, at))
        .map(|label| format!("\"{label}\""))
        .collect();
    if quoted.is_empty() { None } else { Some(quoted.join(" and ") + ".") }
}

/// The label of a found card under the cursor, between two turns.
fn found_label(scene: &Cards) -> Option<String> {
    if !scene.table.turn_cards().is_empty() {
        return None;
    }
    let label = label_in_words(&scene.table, scene.cursor()?)?;
    Some(format!("\"{label}\"."))
}

/// A player's own label may be too long for its card, and an animal's picture is small.
fn label_in_words(table: &Table, at: Position) -> Option<&str> {
    let label = table.label(at)?;
    match table.deck_kind() {
        DeckKind::Own => Some(label),
        DeckKind::Animals => animal_name(label),
        _ => None,
    }
}

/// Whether the two cards in view are a pair.
fn turn_result(table: &Table) -> Option<String> {
    if !shows_whole_turn(table) {
        return None;
    }
    if table.missed().is_some() {
        return Some("No match.".into());
    }
    let finder = table.players().and_then(|players| players.names().get(players.last_turn()?));
    Some(match finder {
        Some(name) => format!("{name} found a match."),
        None => format!("{}.", memory::MATCH),
    })
}
