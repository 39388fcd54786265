//! What a learning game says, and how far a deck has come.

use model::notation::escape;
use records::learning::{Comeback, DeckFault, DeckFile, DeckProgress, Mark, PairReport, Report};
use view::fitting::shorten;
use view::messages::words::count;

/// Above the pairs, before a game.
pub const STUDY: &str = "Learn these pairs:";
/// Below them.
pub const START: &str = "Press any key to hide them and play.";

const NOT_KEPT: &str = "This game was not kept in the data folder, so only this run remembers it.";

/// The most columns of a deck's name in the menu.
const NAME_WIDTH: usize = 36;

/// Such as `french.csv`, or `words.csv (en,fi)` where the player chose the columns.
pub fn deck_name(file: &DeckFile) -> String {
    match &file.options.columns {
        Some(columns) => format!("{} ({columns})", file.name()),
        None => file.name().into(),
    }
}

/// The same, safe to show on a terminal.
pub(crate) fn shown_name(file: &DeckFile) -> String {
    escape(&deck_name(file))
}

/// Such as `You learned 6 of 8 pairs. 2 come back in the next game.`
pub fn outcome(report: &Report) -> String {
    let pairs = &report.pairs;
    let known = pairs.iter().filter(|pair| pair.mark == Mark::Known).count();
    let mut sentences = vec![if pairs.iter().any(|pair| pair.mark == Mark::Helped) {
        "A game with hints counts no pair as learned.".into()
    } else {
        format!("You learned {known} of {}.", count(pairs.len(), "pair"))
    }];
    match pairs.iter().filter(|pair| pair.comeback == Comeback::NextGame).count() {
        0 => {}
        1 => sentences.push("1 comes back in the next game.".into()),
        back => sentences.push(format!("{back} come back in the next game.")),
    }
    sentences.join(" ")
}

/// Such as `missed, back next game` or `learned, due in 3 days`.
pub(crate) fn pair_note(pair: &PairReport, report: &Report) -> String {
    let mark = match pair.mark {
        Mark::Missed => "missed",
        Mark::Helped => "found",
        Mark::Known => "learned",
    };
    match pair.comeback {
        Comeback::NextGame => format!("{mark}, back next game"),
        _ if !report.is_kept => mark.into(),
        Comeback::Waiting => format!("{mark}, back soon"),
        Comeback::InDays(1) => format!("{mark}, due tomorrow"),
        Comeback::InDays(days) => format!("{mark}, due in {days} days"),
    }
}

/// The last line of a game's report.
pub fn deck_after_game(report: &Report) -> String {
    let deck = &report.deck;
    match &deck.pairs {
        Ok(_) if report.is_kept => progress(deck),
        Ok(_) => NOT_KEPT.into(),
        Err(fault) => {
            let name = shown_name(&deck.file);
            let fault =
                format!("{name} {}, so the next game has the same pairs.", predicate(fault));
            if report.is_kept { fault } else { format!("{fault} {NOT_KEPT}") }
        }
    }
}

/// Such as `french.csv: 16 of 200 pairs seen, 14 learned, 2 due.`
pub(crate) fn progress(deck: &DeckProgress) -> String {
    let counts = deck.counts;
    match &deck.pairs {
        Ok(pairs) => format!(
            "{}: {} of {} seen, {} learned, {} due.",
            shown_name(&deck.file),
            counts.seen,
            count(pairs, "pair"),
            counts.learned,
            counts.due
        ),
        Err(fault) => format!("{} {}.", shown_name(&deck.file), predicate(fault)),
    }
}

/// Such as `french.csv: 12 due`.
pub(crate) fn in_menu(deck: &DeckProgress) -> String {
    let name = shorten(&shown_name(&deck.file), NAME_WIDTH);
    match &deck.pairs {
        Ok(_) => format!("{name}: {} due", deck.counts.due),
        Err(fault) => format!("{name}: {}", fault_label(fault)),
    }
}

/// The status line while a deck is selected.
pub(crate) fn offer(deck: &DeckProgress) -> String {
    match &deck.pairs {
        Ok(_) => format!("{} Enter plays.", progress(deck)),
        Err(fault) => escape(&cannot_start(&deck.file, fault)),
    }
}

/// Why there is no game with this deck, and what to do.
pub fn cannot_start(file: &DeckFile, fault: &DeckFault) -> String {
    let path = &file.path;
    match fault {
        DeckFault::Gone => {
            format!("{path} is gone. If you moved it: samegame memory --learn --deck FILE")
        }
        DeckFault::Unreadable(cause) => format!("{path} cannot be read: {cause}"),
        DeckFault::TooSmall => format!("{path} {}.", predicate(fault)),
    }
}

/// What follows the name of a deck in a sentence.
fn predicate(fault: &DeckFault) -> &'static str {
    match fault {
        DeckFault::Gone => "is gone",
        DeckFault::Unreadable(_) => "cannot be read",
        DeckFault::TooSmall => "no longer fills this board",
    }
}

/// The same in a list.
pub(crate) fn fault_label(fault: &DeckFault) -> &'static str {
    match fault {
        DeckFault::Gone => "gone",
        DeckFault::Unreadable(_) => "unreadable",
        DeckFault::TooSmall => "too small",
    }
}
