//! The calendar, for a player in California on 2026-01-31.

use insta::assert_snapshot;
use view::Look;

use crate::daily::{finish, menu};
use crate::player::Mouse;
use crate::world::shift_clock;

#[test]
fn a_past_day_is_played_late_at_the_normal_level() {
    let mut player = menu();
    player
        .click_text("hard")
        .history("Calendar")
        .sees("[31 today]")
        .keys("←")
        .sees("It mends no streak.");
    player.keys("⏎").sees("9x12, daily deal of 2026-01-30 (normal, played late)");
    assert_eq!(player.game().seed(), Some(20_260_130));
    finish(&mut player).keys("⎋⏎").sees("not played yet\n");
    player.history("Games").sees("played late").keys("↦").sees("30 late");
}

#[test]
fn the_days_show_their_stars() {
    let mut player = menu();
    finish(player.history("Calendar").keys("↑⏎")).keys("⎋⏎");
    finish(player.history("Calendar").keys("⏎")).keys("⎋⏎").history("Calendar").keys("↑");
    assert_snapshot!("month", player.text());
    player.look = Look::default().with_charset(view::Charset::Ascii);
    assert!(player.wait(0).text().is_ascii());
    assert_snapshot!("narrow_month", player.resize(30, 16).text());
}

#[test]
fn keys_and_the_mouse_stop_at_today() {
    shift_clock(10 * 24 * 60 * 60);
    let mut player = menu();
    player.history("Calendar").sees("February 2026").keys("→↓⇟").sees("[10 today]");
    player.click_text("11").sees("[10 today]");
    player.click_text("Earlier").sees("2026-01-10: no finished game");
    player.mouse(Mouse::Wheel(-3), (40, 10)).sees("December 2025");
    player.click_text("24").sees("daily deal of 2025-12-24 (normal, played late)");
}
