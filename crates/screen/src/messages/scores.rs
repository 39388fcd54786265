//! Scores, and what became of a finished game.

use std::time::Duration;

use records::record::Header;
use records::scores::{Aid, NotCounted, Verdict};
use records::spec::Setup;
use view::messages::words::{count, noun_for};

pub(crate) const NO_SCORES: &str = "No scores yet. Finish a game on a terminal, and it shows here.";

/// Such as `12 points` or `9 turns`.
pub(crate) fn score(setup: Setup, score: i64) -> String {
    format!("{score} {}", score_unit(setup, score))
}

/// Those of `undo`, `hints` and `repeat` that the game has.
pub(crate) fn marks(game: &Header) -> Vec<&'static str> {
    let marks = [
        (game.progress.used_undo, "undo"),
        (game.progress.used_hints, "hints"),
        (game.is_repeat(), "repeat"),
    ];
    marks.into_iter().filter_map(|(is_marked, mark)| is_marked.then_some(mark)).collect()
}

/// The time of a finished game.
pub fn time(time: Duration) -> String {
    format!("Time: {}", clock(time))
}

/// How many hints a finished game took, if it took any and they were counted.
pub fn what_it_took(game: &Header) -> Option<String> {
    let hints = game.facts.hints_taken;
    (hints > 0).then(|| format!("It took {}.", count(hints, "hint")))
}

/// The game's place in the scores, or why it has none.
pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::NewBest => "A new best score!".into(),
        Verdict::Ranked { rank, of, aid: None } => format!("Rank {rank} of {of}."),
        Verdict::Ranked { rank, of, aid: Some(Aid::Hints) } => {
            format!("Rank {rank} of {of}. Games with hints rank last.")
        }
        Verdict::Ranked { rank, of, aid: Some(Aid::Repeat) } => {
            format!("Rank {rank} of {of}. Repeats of a deal rank last.")
        }
        Verdict::BetterTry(score) => format!("Your best try at this deal stands: {score}."),

        Verdict::NotCounted(reason) => format!("Not ranked: {}.", not_counted(reason)),
    }
}

fn not_counted(reason: NotCounted) -> &'static str {
    match reason {
        NotCounted::NoSeed => "the board was not dealt from a seed",
        NotCounted::SeenBefore => "you have seen this deal before",
        NotCounted::NotKept => "this game was not kept in the data folder",
        NotCounted::Contest => "there were several players",
        NotCounted::OwnDeck => "the deck is your own",
        NotCounted::Puzzle => "it is a puzzle",
    }
}

/// The word after a score, such as `points` or `turn`.
pub(crate) fn score_unit(setup: Setup, score: i64) -> String {
    noun_for(score, if setup.counts_turns() { "turn" } else { "point" })
}

/// Such as `0:07`, `12:34` or `1:02:03`.
pub(crate) fn clock(time: Duration) -> String {
    let seconds = time.as_secs() % 60;
    let minutes = time.as_secs() / 60 % 60;
    match time.as_secs() / 3600 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
