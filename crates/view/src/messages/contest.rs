//! What memory says when several play.

use model::Position;
use model::memory::{Pick, Players, Table};

use crate::fitting::NO_BREAK;

/// The goal, in place of that of the solo game.
pub(super) fn goal(players: &Players) -> String {
    match head_start(players, " ") {
        Some(line) => format!("The goal is to end with more pairs than anyone else.\n{line}"),
        None => "The goal is to find more matching pairs than anyone else.".into(),
    }
}

/// Such as `Head start: Ann 2`, with `space` before each count; `None` if nobody has one.
pub fn head_start(players: &Players, space: &str) -> Option<String> {
    Some(format!("Head start: {}", tally_above_zero(players, players.head_start(), space)?))
}

/// Such as `Ben's turn.`
pub fn turn(players: &Players) -> String {
    format!("{}.", turn_heading(players))
}

/// The same without its full stop.
pub fn turn_heading(players: &Players) -> String {
    format!("{}'s turn", players.names()[players.turn()])
}

/// Such as `Pairs: Ann 0, Ben 8`.
pub fn pairs(players: &Players) -> String {
    format!("Pairs: {}", tally(players.names().iter().zip(&players.pairs()), " "))
}

/// The games of this run that each has won.
pub fn wins(players: &Players) -> String {
    format!("Games won: {}", tally(players.names().iter().zip(&players.wins()), " "))
}

/// The same for a narrow place, of the winners alone; `None` if every game was a draw.
pub fn wins_to_wrap(players: &Players) -> Option<String> {
    Some(format!("Games won: {}", tally_above_zero(players, &players.wins(), NO_BREAK)?))
}

/// Each name and its count, with `space` for every space within the two.
fn tally<'a>(counted: impl Iterator<Item = (&'a String, &'a usize)>, space: &str) -> String {
    let parts: Vec<_> =
        counted.map(|(name, count)| format!("{name} {count}").replace(' ', space)).collect();
    parts.join(", ")
}

/// The tally of the players whose count is not 0, if there are any.
fn tally_above_zero(players: &Players, counts: &[usize], space: &str) -> Option<String> {
    let counted = players.names().iter().zip(counts).filter(|&(_, &count)| count > 0);
    Some(tally(counted, space)).filter(|text| !text.is_empty())
}

/// The result of a finished game.
pub fn winner(players: &Players) -> String {
    format!("{}.", winner_heading(players))
}

/// The winner, and below that the games that each player has won in this run.
pub fn result(players: &Players) -> String {
    [winner(players), wins(players)].join("\n")
}

fn winner_heading(players: &Players) -> String {
    match players.leader() {
        Some(player) => format!("{} wins", players.names()[player]),
        None => "It is a draw".into(),
    }
}

/// The winner, as a cheer.
pub fn cheer(players: &Players) -> String {
    format!("{}!", winner_heading(players))
}

/// Any head start, the pairs of each player, and below them who has won or whose turn it is.
pub fn standing(players: &Players, table: &Table) -> String {
    let state = if table.pairs_left() == 0 { winner(players) } else { turn(players) };
    let mut lines = Vec::from_iter(head_start(players, " "));
    lines.extend([pairs(players), state]);
    lines.join("\n")
}

/// What the computer did in its turn.
pub fn computers_turn(cards: &[Position], pick: Pick) -> String {
    let cards: Vec<_> = cards.iter().map(ToString::to_string).collect();
    let result = if pick == Pick::Match { "found a match" } else { "found no match" };
    format!("Computer picks {}.\nComputer {result}.", cards.join(" and "))
}
