//! The list of saved games as text.

use records::record::{TimeZone, local_date};
use records::scores::Entry;

use super::table::{Column, TableRow, table};
use crate::messages::calendar::PLAYED_LATE;
use crate::messages::saved::path_argument;
use crate::messages::scores::NO_GAMES;
use crate::messages::setup::describe_game;

pub const COLUMNS: [Column; 4] =
    [Column::left("date"), Column::left("state"), Column::right("score"), Column::left("game")];

/// What a game has in each of the [`COLUMNS`].
pub fn cells(game: &Entry, zone: &TimeZone, shows_player: bool) -> [String; 4] {
    let header = &game.header;
    let state = if header.progress.finished { "finished" } else { "unfinished" };
    let score =
        if header.setup().is_contest() { "-".into() } else { header.progress.score.to_string() };
    let mut description = describe_game(header.spec);
    if header.day().is_some_and(|day| day.is_late) {
        description += &format!(", {PLAYED_LATE}");
    }
    if let Some(player) = &header.facts.player
        && shows_player
    {
        description += &format!(", {player}");
    }
    [local_date(header.started, zone).to_string(), state.into(), score, description]
}

/// A line for each game, which ends in its record. If they are those of several players, it says whose.
pub fn games(games: &[Entry], zone: &TimeZone) -> String {
    if games.is_empty() {
        return format!("{NO_GAMES}\n");
    }
    let has_several_players =
        games.iter().any(|game| game.header.facts.player != games[0].header.facts.player);
    let rows = games.iter().map(|game| TableRow {
        cells: cells(game, zone, has_several_players),
        last: path_argument(&game.path),
    });
    table(COLUMNS, "record", rows)
}
