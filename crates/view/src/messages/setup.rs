//! The settings of a game, in words and as a command.

use model::memory::FirstCard;
use model::record::{SameGameSetup, Setup};

use super::words::count;

/// Such as `gravity 7x8, 5 swaps, 4 colors`.
pub(crate) fn describe(setup: Setup) -> String {
    let details = match setup {
        Setup::SameGame(SameGameSetup { swaps, colors, clearable, .. }) => {
            let swaps = swaps.map(|swaps| count(swaps, "swap") + ", ").unwrap_or_default();
            swaps + &count(colors.count(), "color") + if clearable { ", clearable" } else { "" }
        }
        Setup::Memory(setup) => format!("first card {}", setup.first_card),
    };
    format!("{} {}, {details}", setup.name(), setup.size())
}

/// The first sentence of a game's rules.
pub fn tagline(summary: &str) -> &str {
    summary.split(". ").next().unwrap_or(summary)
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
        Setup::Memory(setup) if setup.first_card == FirstCard::Hidden => {}
        Setup::Memory(setup) => words.push(format!("--first-card {}", setup.first_card)),
    }
    format!("{} --seed {seed}", words.join(" "))
}
