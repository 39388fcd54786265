//! The months of the calendar, and the game that stands for each day.

use records::record::{FIRST_DATE, TimeZone};
use records::scores::{Calendar, Entry, Month};

use crate::daily::{day, played, time};

fn calendar(entries: &[Entry]) -> Calendar {
    Calendar::of(entries, time("2026-03-31T12:00Z"), &TimeZone::UTC)
}

/// Par is 1000.
fn scored(mut game: Entry, score: i64) -> Entry {
    game.header.progress.score = score;
    game.header.facts.par = Some(1000);
    game
}

#[test]
fn a_month_is_laid_out_in_weeks_from_monday() {
    let weeks = |text| Month::parse(text).unwrap().weeks();
    let march = weeks("2026-03");
    assert_eq!(march.len(), 6);
    assert_eq!(march[0], [None, None, None, None, None, None, Some(day("2026-03-01"))]);
    assert_eq!(march[5][..3], [Some(day("2026-03-30")), Some(day("2026-03-31")), None]);
    assert_eq!(weeks("2021-02").len(), 4);
    assert_eq!(weeks("9999-12").as_flattened().iter().flatten().count(), 31);
    assert_eq!(["2026-13", "2026-3", "2026-03-01"].map(Month::parse), [None; 3]);
}

#[test]
fn a_day_shows_its_best_game_on_time_or_else_its_best_late_one() {
    let mut unfinished = played("2026-03-04", "2026-03-04T12:00Z");
    unfinished.header.progress.finished = false;
    let calendar = calendar(&[
        scored(played("2026-03-01", "2026-03-01T12:00Z"), 400),
        scored(played("2026-03-01", "2026-03-01T13:00Z"), 100),
        scored(played("2026-03-01", "2026-03-09T12:00Z"), 900),
        scored(played("2026-03-02", "2026-03-09T13:00Z"), 900),
        played("2026-03-03", "2026-03-03T12:00Z"),
        unfinished,
    ]);
    let shown = |text| calendar.result(day(text)).map(|game| (game.stars, game.day.is_late));
    assert_eq!(shown("2026-03-01"), Some((Some(2), false)));
    assert_eq!(shown("2026-03-02"), Some((Some(3), true)));
    assert_eq!(shown("2026-03-03"), Some((None, false)));
    assert_eq!(shown("2026-03-04"), None);
}

#[test]
fn a_repeat_earns_its_day_no_stars_and_keeps_the_streak() {
    let repeat = |deal, started| {
        let mut game = scored(played(deal, started), 1000);
        game.header.facts.repeat = Some(true);
        game
    };
    let calendar = calendar(&[
        scored(played("2026-03-30", "2026-03-30T12:00Z"), 100),
        repeat("2026-03-30", "2026-03-30T13:00Z"),
        repeat("2026-03-31", "2026-03-31T11:00Z"),
    ]);
    let stars = |text| calendar.result(day(text)).unwrap().stars;
    assert_eq!([stars("2026-03-30"), stars("2026-03-31")], [Some(1), None]);
    assert_eq!(calendar.streak.days, 2);
}

#[test]
fn steps_stop_at_the_dates_that_can_be_played() {
    let calendar = calendar(&[]);
    assert_eq!(calendar.add_months(calendar.today, -1), day("2026-02-28"));
    assert_eq!(calendar.add_days(day("2026-03-28"), 7), calendar.today);
    assert_eq!(calendar.add_months(day("0001-01-20"), -1), FIRST_DATE);
}
