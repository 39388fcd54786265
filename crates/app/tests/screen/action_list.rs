//! Playing with the arrows, Enter and Esc alone.

use std::time::Instant;

use app::full_screen::Flow;
use insta::assert_snapshot;
use model::GameType;
use scene::{Action, Binding, Key};

use crate::frames::every_page;
use crate::menu::menu;
use crate::player::{Mouse, Player};
use crate::review::review_page;
use crate::world::{dealt, given};

fn stripes() -> Player {
    Player::new(given(GameType::FourPiece, "RRR/GGG/BBB", 2))
}

/// Goes down the open list to the row `name`, and chooses it.
#[track_caller]
fn choose<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    player.select(name).keys("⏎")
}

#[test]
fn esc_lists_the_actions_of_a_game() {
    assert_snapshot!(Player::new(dealt(GameType::Gravity)).keys("⎋↓").text());
}

#[test]
fn a_game_is_played_without_a_letter() {
    let mut player = stripes();
    choose(player.keys("⏎⎋"), "Undo").has_saved("");
    choose(player.keys("⎋"), "Redo").has_saved("m 1 1");
    choose(player.keys("↓⎋"), "Swap").keys("↓⏎").has_saved("m 1 1, s 2 1 3 1");
    choose(player.keys("⎋"), "Help").sees("choose with arrows and Enter").keys("⏎");
    player.keys("⎋⏎").sees("Continue");
    assert_eq!(choose(player.keys("г"), "Quit").flow, Flow::Quit);
}

#[test]
fn the_menu_and_the_review_have_a_list_too() {
    assert_eq!(choose(menu().keys("г"), "Quit").flow, Flow::Quit);
    choose(review_page().keys("г"), "Watch").sees("w Pause");
}

#[test]
fn a_letter_of_another_alphabet_opens_the_list() {
    stripes().keys("г").sees("> Main menu");
}

#[test]
fn the_list_takes_keys_and_clicks_and_nothing_is_played_beneath_it() {
    let mut player = stripes();
    let before = player.text();
    assert_eq!(player.keys("⎋↓→⎋").text(), before);
    player.keys("⎋").click_cell(1, 1).has_saved("");
    player.keys("⏎⎋u").has_saved("").keys("⎋");
    // The list is in the middle of the window, and its fourth row is Redo.
    let redo = (40, 10);
    player.mouse(Mouse::Moved, redo).sees("> Redo").click(redo).has_saved("m 1 1");
}

#[test]
fn the_list_scrolls_in_a_low_window() {
    stripes().resize(80, 11).keys("⎋↑").sees("> Quit");
}

/// Whether it only does sooner what the arrows and Enter do.
fn is_shortcut(binding: &Binding) -> bool {
    use Key::*;
    let jumps = matches!(binding.keys, [Home | End | PgUp | PgDn | Tab | ShiftTab]);
    jumps || binding.action.is_typing()
}

#[test]
fn every_action_of_every_page_is_reached_with_the_arrows_enter_and_esc() {
    use Key::*;
    let is_basic = |key: &Key| matches!(key, Left | Up | Right | Down | Enter | Esc);
    let mut pages = every_page();
    pages.push(Player::replay(dealt(GameType::Classic)));
    for player in pages {
        let bindings = player.app.scene(Instant::now()).bindings;
        let actions: Vec<_> = bindings.iter().map(|binding| binding.action).collect();
        // Esc ends a swap, and then opens the list.
        if actions.iter().any(|&action| action.opens_list() || action == Action::Cancel) {
            continue;
        }
        for binding in bindings {
            // Going back leads to a page with a list.
            let is_behind = binding.action == Action::Quit && actions.contains(&Action::Back);
            let has_basic_key = binding.keys.iter().any(is_basic);
            assert!(has_basic_key || is_shortcut(&binding) || is_behind, "{binding:?}");
        }
    }
}
