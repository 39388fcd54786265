//! The daily deal, for a player in California on 2026-01-31.

use app::full_screen::Opening;
use app::session::Seed;
use records::record::{Day, TimeZone, parse_date};
use scene::messages::scores::to_share;
use view::Look;

use crate::player::Player;
use crate::world::{RANDOM_SEED, World, now, shift_clock};

const HOUR: i64 = 60 * 60;

pub(crate) fn menu() -> Player {
    Player::open(&World::default(), Opening::Menu, false)
}

pub(crate) fn finish(player: &mut Player) -> &mut Player {
    while !player.game().progress.finished {
        player.keys("h⏎");
    }
    player
}

#[test]
fn in_the_evening_it_is_still_the_players_day() {
    shift_clock(19 * HOUR);
    let mut player = menu();
    player.click_text("Daily deal").sees("classic  9x12, daily deal of 2026-01-31 (normal)");
    assert_eq!(finish(&mut player).game().seed(), Some(20_260_131));
    assert!(player.world.store.last_text().contains("\nday: 2026-01-31\n"));
    let shared = to_share(player.app.last_result().unwrap(), Look::default());
    assert!(shared.contains("clearable, daily deal of 2026-01-31 (normal)\n"), "{shared}");
    player.keys("⎋⏎").sees("(normal): played. Streak: 1 day");
}

#[test]
fn a_restart_after_midnight_keeps_the_day_and_a_new_deal_has_none() {
    let mut player = menu();
    player.click_text("Daily deal").keys("h⏎");
    shift_clock(21 * HOUR);
    player.keys("a").sees("daily deal of 2026-01-31 (normal)");
    finish(&mut player).keys("⎋⏎").sees("not played yet. Streak: 1 day");

    player.click_text("Daily deal").sees("daily deal of 2026-02-01 (normal)").keys("n");
    assert_eq!(player.game().seed(), Some(RANDOM_SEED));
    assert_eq!(player.game().day(), None);
    assert!(!player.text().contains("daily"));
}

#[test]
fn the_menu_has_one_daily_deal_of_each_game_whatever_the_level() {
    let mut player = menu();
    finish(player.click_text("Daily deal")).keys("⎋⏎").sees("(normal): played.");
    player.click_text("hard").sees("(normal): played. Streak: 1 day");
    player.click_text("memory").sees("not played yet. Streak: 1 day");
}

#[test]
fn todays_date_and_todays_seed_are_the_daily_deal_and_tomorrows_are_not() {
    // It is already February in UTC.
    shift_clock(19 * HOUR);
    let ports = World::default().ports();
    let draw = |seed: Seed| seed.draw(now(), &ports);
    let today = parse_date("2026-01-31").unwrap();
    for seed in [Seed::Daily, Seed::Date(today), Seed::Given(20_260_131)] {
        assert_eq!(draw(seed).unwrap().day, Some(Day { date: today, is_late: false }));
    }
    assert_eq!(draw(Seed::Given(20_260_201)).unwrap().day, None);
    let refusal = draw(Seed::Date(today.tomorrow().unwrap())).unwrap_err();
    assert_eq!(refusal.to_string(), "2026-02-01 is still to come; today is 2026-01-31");
}

#[test]
fn in_the_east_the_seed_of_the_utc_date_can_be_late() {
    shift_clock(4 * HOUR);
    let mut ports = World::default().ports();
    ports.zone = || TimeZone::posix("JST-9").unwrap();
    let day = Seed::Given(20_260_131).draw(now(), &ports).unwrap().day.unwrap();
    assert!(day.is_late);
}

#[test]
fn a_menu_that_is_left_open_sees_midnight_pass() {
    let mut player = menu();
    finish(player.click_text("hard").click_text("Daily deal").sees("9x12"))
        .keys("⎋⏎")
        .sees("): played");
    let wait = player.next_wake().unwrap();
    shift_clock(wait.as_secs() as i64 + 1);
    player.wait(wait.as_millis() as u64).sees("not played yet. Streak: 1 day");
}
