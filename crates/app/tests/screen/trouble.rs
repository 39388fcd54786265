//! Playing on while the coach or the store is slow, or has failed.

use std::io::{self, Read};

use app::full_screen::Opening;
use app::line;
use controller::Console;
use model::GameType;
use model::memory::FirstCard;

use crate::fake_store::Health;
use crate::player::Player;
use crate::scores::MODES;
use crate::world::{World, dealt, given, one_pair};

/// Two blocks, of which `m 1 1` twice removes both.
fn two_blocks(coach: Health) -> Player {
    let player = Player::new(given(GameType::Classic, "RRGG", 0));
    player.world.coach.health.set(coach);
    player
}

#[test]
fn a_slow_hint_comes_when_it_is_ready_and_marks_nothing_before() {
    let mut player = two_blocks(Health::Slow);
    player.keys("h").wait(5000).sees("Thinking...");
    assert!(!player.game().progress.used_hints);
    player.world.coach.finish();
    player.wait(0).sees("Hint: m 1 1");
    assert!(player.game().progress.used_hints);
}

#[test]
fn a_move_drops_a_hint_that_is_still_to_come() {
    let mut player = two_blocks(Health::Slow);
    player.keys("h⏎").has_saved("m 1 1");
    player.world.coach.finish();
    assert!(!player.wait(0).text().contains("Hint: "));
    assert!(!player.game().progress.used_hints);
}

#[test]
fn thinking_ends_with_a_message_if_the_coach_fails_and_can_be_asked_again() {
    let mut player = two_blocks(Health::Slow);
    player.keys("h").sees("Thinking...");
    player.world.coach.give_up();
    player.wait(0).sees("The coach failed, so there is no hint.");
    assert!(!player.game().progress.used_hints);
    player.world.coach.health.set(Health::Good);
    player.keys("h").sees("Hint: m 1 1");
}

#[test]
fn the_end_stops_looking_for_par_if_the_coach_fails() {
    let mut player = two_blocks(Health::Slow);
    player.keys("⏎⏎").sees("Reviewing");
    player.world.coach.give_up();
    player.wait(0).sees("Board cleared!").sees("The coach failed, so there is no review.");
    assert!(!player.text().contains("Reviewing"));
}

#[test]
fn no_move_but_the_last_waits_for_a_slow_store() {
    let mut player = two_blocks(Health::Good);
    let store = player.world.store.clone();
    store.health.set(Health::Slow);
    let waits = store.waits.get();
    player.keys("⏎ur→←").has_saved("");
    assert_eq!(store.waits.get(), waits);
    player.keys("⏎").sees("Board cleared!");
    assert!(player.world.headers()[0].progress.finished);
}

#[test]
fn only_a_game_that_was_kept_is_a_new_best() {
    for (health, verdict) in
        [(Health::Slow, "A new best score!"), (Health::Failing, "Not ranked: this game was not")]
    {
        let mut player = Player::new(one_pair(FirstCard::Shown));
        player.keys("1 1⏎");
        player.world.store.health.set(health);
        player.keys("1 2⏎").sees(verdict);
    }
}

#[test]
fn the_memory_dialogue_keeps_the_best_of_its_run_and_says_what_was_not_kept() {
    let world = World::default();
    world.store.health.set(Health::Failing);
    let dialogue = MODES[0](&world, one_pair(FirstCard::Shown), "1 1\n1 2\n");
    assert!(dialogue.contains("your best score so far!\nBest score: 1 turn."), "{dialogue}");
    assert!(dialogue.contains("This game was not kept.\nGame over."), "{dialogue}");
}

#[test]
fn a_best_score_is_new_only_once() {
    let mut player = Player::new(one_pair(FirstCard::Shown));
    player.keys("1 1 1 2⏎").sees("A new best score!");
    Player::open(&player.world, Opening::Games(None), false).keys("⏎").sees("Rank 1 of 1.");
}

#[test]
fn a_record_that_cannot_be_opened_is_named_and_the_list_stays() {
    let world = World::default();
    world.add(&dealt(GameType::Classic));
    let mut player = Player::open(&world, Opening::Games(None), false);
    world.store.health.set(Health::Failing);
    player.keys("⏎").sees("the disk has failed").sees("unfinished");
}

#[test]
fn a_burst_of_piped_moves_is_one_write() {
    let world = World::default();
    world.store.is_piped.set(true);
    let burst = "m 1 1 u ".repeat(100) + "m 1 1\n";
    let input = burst.as_bytes().chain(&b"m 1 1 q"[..]);
    let session = world.start(given(GameType::Classic, "RRGGBB", 0));
    line::play(session, &mut Console::new(input, io::sink())).unwrap();
    assert_eq!(world.last_moves(), "m 1 1, m 1 1");
    assert_eq!(world.store.saves.get(), 2);
}
