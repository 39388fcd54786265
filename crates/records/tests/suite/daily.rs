//! The day of a daily game, in its record and in the streak.

use std::path::PathBuf;

use model::GameType;
use records::record::{
    AnyRecord, Date, Day, TimeZone, Timestamp, daily_seed, date, local_date, parse_date,
};
use records::scores::{Entry, Streak};
use records::spec::{GameSpec, Origin, SameGameSetup};

const CALIFORNIA: &str = "PST8";
const TOKYO: &str = "JST-9";

pub(crate) fn day(text: &str) -> Date {
    parse_date(text).unwrap()
}

pub(crate) fn time(text: &str) -> Timestamp {
    text.parse().unwrap()
}

fn zone(name: &str) -> TimeZone {
    TimeZone::posix(name).unwrap()
}

fn record(deal: Date, started: Timestamp) -> AnyRecord {
    let setup = SameGameSetup::standard(GameType::Classic);
    let spec = GameSpec::new(setup, Origin::Seed(daily_seed(deal))).unwrap();
    AnyRecord::start(spec, started).unwrap()
}

fn finished(record: AnyRecord) -> Entry {
    let mut header = record.header();
    header.progress.finished = true;
    header.facts.repeat = Some(false);
    Entry { played: header.started, header, path: PathBuf::new() }
}

/// The deal of `deal`, begun at `started`, which is the player's own time with its offset.
pub(crate) fn played(deal: &str, started: &str) -> Entry {
    let today = day(&started[..deal.len()]);
    finished(record(day(deal), time(started)).with_day(Day::begin(day(deal), today)))
}

/// The daily deal of a release that went by UTC.
fn under_utc(started: &str) -> Entry {
    finished(record(date(time(started)), time(started)))
}

fn days(entries: &[Entry], now: &str, zone_name: &str) -> usize {
    Streak::of(entries, time(now), &zone(zone_name)).days
}

#[test]
fn the_daily_seed_changes_at_the_players_midnight() {
    let seed = |now| daily_seed(local_date(time(now), &zone(CALIFORNIA)));
    assert_eq!(seed("2024-02-28T23:59:59.999-08:00"), 20_240_228);
    assert_eq!(seed("2024-02-29T00:00:00-08:00"), 20_240_229);
    assert_eq!(date(time("2024-03-01T00:30:00+01:00")), day("2024-02-29"));
}

#[test]
fn a_date_is_written_in_one_way_and_must_exist() {
    assert_eq!(daily_seed(day("0001-01-01")), 10_101);
    assert_eq!(daily_seed(day("9999-12-31")), 99_991_231);
    let unreal = ["2026-02-29", "2026-13-01", "0000-01-01", "-002026-03-01", "12026-03-01"];
    let misspelled = ["2026-3-1", "20260301", "26-03-01", "2026-03-01T10:00", "+002026-03-01", ""];
    for text in unreal.into_iter().chain(misspelled) {
        assert_eq!(parse_date(text), None, "{text}");
    }
}

#[test]
fn a_record_keeps_its_day_which_must_fit_its_seed() {
    let deal = day("2026-01-30");
    let plain = record(deal, time("2026-02-05T12:00Z"));

    assert_eq!(plain.header().day(), None);

    let late = Day::begin(deal, day("2026-02-05"));
    let text = plain.clone().with_day(late).to_string();
    assert!(text.starts_with("samegame record 3\n"));
    assert!(text.contains("day: 2026-01-30\nlate: yes\n"));
    let read = AnyRecord::parse(text.as_bytes()).unwrap().header();
    assert_eq!(read.day(), Some(Day { date: deal, is_late: true }));
    assert_eq!(read.spec.identity(), plain.header().spec.identity());

    let other_day = text.replace("day: 2026-01-30", "day: 2026-01-29");
    let error = AnyRecord::parse(other_day.as_bytes()).unwrap_err().to_string();
    assert!(error.contains("the deal of 2026-01-29 is seed 20260129"), "{error}");
}

#[test]
fn a_streak_goes_by_the_players_days_and_a_late_game_does_not_mend_it() {
    let entries = [
        played("2026-01-27", "2026-01-27T23:00-08:00"),
        played("2026-01-28", "2026-01-29T00:01-08:00"),
        played("2026-01-29", "2026-01-29T08:00-08:00"),
        played("2026-01-30", "2026-01-30T23:00-08:00"),
    ];
    let streak = |now| Streak::of(&entries, time(now), &zone(CALIFORNIA));
    assert_eq!(streak("2026-01-30T23:30-08:00"), Streak { days: 2, longest: 2, has_today: true });
    assert_eq!(streak("2026-01-31T23:59-08:00"), Streak { days: 2, longest: 2, has_today: false });
    assert_eq!(streak("2026-02-01T00:00-08:00"), Streak { days: 0, longest: 2, has_today: false });
    // A journey changes which day it is, and not which days were played.
    assert_eq!(days(&entries, "2026-01-31T20:00+09:00", TOKYO), 2);
}

#[test]
fn a_streak_made_under_utc_goes_on_in_the_west() {
    // These evenings had the deals of the 30th and the 31st.
    let mut entries =
        vec![under_utc("2026-01-29T18:00-08:00"), under_utc("2026-01-30T18:00-08:00")];
    assert_eq!(days(&entries, "2026-01-30T19:00-08:00", CALIFORNIA), 2);
    entries.push(played("2026-02-01", "2026-02-01T18:00-08:00"));
    assert_eq!(days(&entries, "2026-02-01T19:00-08:00", CALIFORNIA), 3);
}

#[test]
fn a_streak_made_under_utc_goes_on_in_the_east() {
    // These mornings had the deals of the 28th and the 29th, so the 30th is never played.
    let mut entries =
        vec![under_utc("2026-01-29T07:00+09:00"), under_utc("2026-01-30T07:00+09:00")];
    assert_eq!(days(&entries, "2026-01-31T07:00+09:00", TOKYO), 2);
    assert_eq!(days(&entries, "2026-01-31T09:00+09:00", TOKYO), 0);
    entries.push(played("2026-01-31", "2026-01-31T07:00+09:00"));
    assert_eq!(days(&entries, "2026-01-31T12:00+09:00", TOKYO), 3);
    // From then on, a day that is left out is missed.
    entries.push(played("2026-02-02", "2026-02-02T07:00+09:00"));
    assert_eq!(days(&entries, "2026-02-02T12:00+09:00", TOKYO), 1);
}
