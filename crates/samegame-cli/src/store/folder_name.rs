//! The name of a setup's folder, and what a name tells about the games in the folder.
//!
//! A folder with a name of any other form was made by the player, and may hold any game.

use std::path::Path;

use model::Size;
use model::memory::DeckKind;
use records::spec::{MemorySetup, SameGameSetup, Setup};

/// A name such as `gravity-7x8-s5-c4`.
pub(super) fn folder_name(setup: Setup) -> String {
    let mut parts = vec![setup.name().to_string(), setup.size().to_string()];
    match setup {
        Setup::SameGame(setup) => parts.extend(samegame_parts(setup)),
        Setup::Memory(setup) => parts.extend(memory_parts(setup)),
    }
    parts.join("-")
}

fn samegame_parts(setup: SameGameSetup) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(swaps) = setup.swaps {
        parts.push(format!("s{swaps}"));
    }
    parts.push(format!("c{}", setup.colors.count()));
    if setup.clearable {
        parts.push("clearable".into());
    }
    parts
}

fn memory_parts(setup: MemorySetup) -> Vec<String> {
    let mut parts = vec![setup.first_card.to_string()];
    if !setup.is_plain() {
        parts.push(setup.deck.to_string());
        parts.push(format!("p{}", setup.people));
        parts.extend(setup.computer.map(|level| level.to_string()));
    }
    parts
}

/// Whether `folder` may hold games of memory with the player's own decks.
pub(super) fn may_hold_own_decks(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<_> = name.split('-').collect();
    let is_for_one_setup = matches!(parts[..], [_, size, _, ..] if parse_size(size).is_some());
    !is_for_one_setup || parts.contains(&DeckKind::Own.name())
}

/// Whether `folder` may hold a game that shares its deal with one of `setup`.
pub(super) fn may_hold(folder: &Path, setup: Setup) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let parts: Vec<_> = name.split('-').collect();
    let [game, size, _, ..] = parts[..] else { return true };
    game == setup.name() && parse_size(size).is_some_and(|size| setup.shares_deals_with(size))
}

fn parse_size(text: &str) -> Option<Size> {
    let (rows, cols) = text.split_once('x')?;
    Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()
}
