//! The settings of a game, in words and as a command.

use model::notation::excerpt;
use std::ops::RangeInclusive;

use model::memory::{DeckKind, FirstCard};
use model::record::{MemorySetup, SameGameSetup, Setup};

use super::words::count;

/// Such as `gravity 7x8, 5 swaps, 4 colors`.
pub(crate) fn describe(setup: Setup) -> String {
    let details = match setup {
        Setup::SameGame(SameGameSetup { swaps, colors, clearable, .. }) => {
            let swaps = swaps.map(|swaps| count(swaps, "swap") + ", ").unwrap_or_default();
            swaps + &count(colors.count(), "color") + if clearable { ", clearable" } else { "" }
        }
        Setup::Memory(setup) => describe_memory(setup),
    };
    format!("{} {}, {details}", setup.name(), setup.size())
}

fn describe_memory(setup: MemorySetup) -> String {
    let details = [
        (setup.deck != DeckKind::Numbers).then(|| format!("{} deck", setup.deck)),
        (setup.people > 1).then(|| count(setup.people, "player")),
        setup.computer.map(|level| format!("{level} computer")),
        Some(format!("first card {}", setup.first_card)),
    ];
    details.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The first sentence of a game's rules.
pub fn tagline(summary: &str) -> &str {
    summary.split(". ").next().unwrap_or(summary)
}

/// What was typed in the menu is not a number that the field takes.
pub fn number_expected(typed: &str, range: RangeInclusive<u64>) -> String {
    format!(
        "'{}' is not a number from {} to {}.",
        excerpt(typed.trim()),
        range.start(),
        range.end()
    )
}

/// The theme has been changed by its key.
pub fn theme(theme: crate::Theme) -> String {
    format!("Theme: {}.", theme.name())
}

/// Names a deal by the command that repeats it.
pub fn this_deal(setup: Setup, seed: u64) -> String {
    format!("This deal: {}", deal_command(setup, seed))
}

/// The command that deals this game again.
pub(crate) fn deal_command(setup: Setup, seed: u64) -> String {
    let size = setup.size();
    let mut words = vec![format!("samegame {} {} {}", setup.name(), size.rows(), size.cols())];
    match setup {
        Setup::SameGame(SameGameSetup { game_type, swaps, colors, clearable, .. }) => {
            words.extend(swaps.map(|swaps| swaps.to_string()));
            if colors != game_type.default_colors() {
                words.push(format!("--colors {}", colors.count()));
            }
            words.extend(clearable.then(|| "--clearable".into()));
        }
        Setup::Memory(setup) => words.extend(memory_options(setup)),
    }
    format!("{} --seed {seed}", words.join(" "))
}

fn memory_options(setup: MemorySetup) -> impl Iterator<Item = String> {
    let usual = if setup.is_contest() { FirstCard::Shown } else { FirstCard::Hidden };
    let deck = if setup.deck == DeckKind::Own { "FILE" } else { setup.deck.name() };
    let options = [
        (setup.people > 1).then(|| format!("--players {}", setup.people)),
        setup.computer.map(|level| format!("--computer {level}")),
        (setup.deck != DeckKind::Numbers).then(|| format!("--deck {deck}")),
        (setup.first_card != usual).then(|| format!("--first-card {}", setup.first_card)),
    ];
    options.into_iter().flatten()
}
