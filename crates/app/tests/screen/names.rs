//! Typing the players' names and their head start into the menu.

use app::full_screen::{Event, Opening};

use crate::player::Player;
use crate::world::World;

/// The menu of memory for two.
fn for_two(world: &World) -> Player {
    let mut player = Player::open(world, Opening::Menu, false);
    player.click_text("memory").click_text(" 2  3");
    player
}

fn head_start(player: &Player) -> String {
    player.world.ports().settings().head_start.to_string()
}

#[test]
fn names_and_a_head_start_are_typed_played_with_and_remembered() {
    let world = World::default();
    let mut player = for_two(&world);
    player.sees("Player 1, Player 2").click_text("Names").keys("Quinn,さくら、 Zoë");
    insta::assert_snapshot!(player.text());
    player
        .keys("⏎")
        .sees("Quinn, さくら, Zoë")
        .sees("[3]")
        .select("Head start")
        .keys("↓↓→→")
        .sees("Zoë: 2 pairs");

    let mut player = Player::open(&world, Opening::Menu, false);
    player.sees("Quinn, さくら, Zoë").keys("⏎").sees("Quinn's turn");
    assert_eq!(head_start(&player), "Zoë=2");
}

#[test]
fn a_capital_starts_a_name_though_its_letter_is_a_key() {
    let mut player = for_two(&World::default());
    player.select("Names").keys("Qq").sees("[Qq_");
    player.keys("⎋").sees("Player 1, Player 2");
}

#[test]
fn the_caret_moves_and_leaving_the_row_takes_the_text() {
    let mut player = for_two(&World::default());
    player
        .select("Names")
        .keys("Ann⏎")
        .sees("Ann, Player 2")
        .keys("⏎⇤Jo→⌫a⇥, Bn←e")
        .sees("[Joann, Be_n");
    player.keys("↓").sees("Joann, Ben").sees("> Head start");
    player.keys("↓→").click_text("Play ").sees("Joann's turn");
    assert_eq!(head_start(player.sees("Head start: Ben")), "Ben=1");
}

#[test]
fn a_refused_text_names_its_cause_and_stays_open() {
    let world = World::default();
    let mut player = for_two(&world);
    player
        .select("Names")
        .keys("Ann,ann⏎")
        .sees("a different name of 1 to 30 characters, not 'ann'");
    player.keys("a,c,d,e,f,g⏎").sees("2 to 6 players").keys("⎋Ann,Ben↓");
    player.sees("Ann, Ben");
}

#[test]
fn whoever_sits_a_game_out_is_not_forgotten() {
    let mut player = for_two(&World::default());
    player.select("Names").keys("Ann,Ben,Cy").select("Head start").keys("↓↓→→→").click_text(" 2 [");
    assert!(!player.text().contains("Cy"));
    player.click_text("Names").keys("⏎").click_text("Play ").sees("Ann's turn");
    player.keys("⎋⏎").click_text(" 3  4").sees("Ann, Ben, Cy").sees("Cy: 3 pairs");
}

#[test]
fn a_paste_is_one_line_that_fits_any_window() {
    let mut player = for_two(&World::default());
    player.select("Names").event(Event::Text("Ann\r\nB\u{1b}en\n".into())).sees("[Ann, B en_");
    player.event(Event::Text("犬".repeat(100_000))).sees("犬_").keys("←←←");
    for width in 20..50 {
        player.resize(width, 14);
    }
    player.resize(80, 24).keys("⏎").sees("1 to 30 characters");
}

#[test]
fn the_longest_menu_fits_80x24() {
    let mut player = for_two(&World::default());
    player.click_text("custom").sees("Daily deal").sees("Head start").sees("Settings");
}
