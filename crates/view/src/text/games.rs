//! The list of saved games as text.

use model::record::date;
use model::scores::Entry;

use super::table::table;
use crate::messages::records::path_argument;
use crate::messages::setup::describe;
use crate::messages::statistics::NO_GAMES;

pub(crate) const HEADS: [&str; 4] = ["date", "state", "score", "game"];
pub(crate) const NUMBERS: [usize; 1] = [2];

pub(crate) fn cells(Entry { header, .. }: &Entry) -> [String; 4] {
    [
        date(header.started).to_string(),
        if header.progress.finished { "finished" } else { "unfinished" }.into(),
        if header.setup.is_contest() { "-".into() } else { header.progress.score.to_string() },
        describe(header.setup),
    ]
}

/// A line for each game, which ends in its record.
pub fn games(games: &[Entry]) -> String {
    if games.is_empty() {
        return format!("{NO_GAMES}\n");
    }
    let row = |game| cells(game).into_iter().chain([path_argument(&game.path)]).collect();
    let heads = HEADS.into_iter().chain(["record"]).map(String::from).collect();
    table(&[heads].into_iter().chain(games.iter().map(row)).collect::<Vec<_>>(), &NUMBERS)
}
