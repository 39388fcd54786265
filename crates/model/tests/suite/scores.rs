//! What counts as a score, and how scores rank.

use model::memory::FirstCard;
use model::record::{Deal, Header, MemorySetup, Progress, SameGameSetup, Setup, Timestamp};
use model::scores::{Entry, NotCounted, Standing, Streak, Summary, Verdict, statistics, tables};
use model::{GameType, Size};

fn classic() -> Setup {
    SameGameSetup::standard(GameType::Classic).into()
}

fn memory(first_card: FirstCard) -> Setup {
    MemorySetup::solo(Size::new(2, 2).unwrap(), first_card).into()
}

/// Games in the order in which they started. A game is its setup, its seed, its score and its
/// marks: `h` for hints, `-` for unfinished, and `0` for no moves.
fn games(games: &[(Setup, u64, i64, &str)]) -> Vec<Entry> {
    let entry = |(index, &(setup, seed, score, marks)): (i64, &(Setup, u64, i64, &str))| {
        let progress = Progress {
            has_moves: !marks.contains('0'),
            used_undo: false,
            used_hints: marks.contains('h'),
            score,
            finished: !marks.contains('-'),
        };
        let started = Timestamp::from_second(index).unwrap();
        let header = Header { setup, deal: Deal::Seed(seed), started, progress };
        Entry { header, path: index.to_string().into(), played: started }
    };
    (0..).zip(games).map(entry).collect()
}

/// The rows of every table, each as its score and an `h` for hints.
fn rows(entries: &[Entry]) -> Vec<String> {
    let rows = tables(entries, |_| true).into_iter().flat_map(|table| table.rows);
    let text = |Progress { score, used_hints, .. }| {
        format!("{score}{}", if used_hints { "h" } else { "" })
    };
    rows.map(|row| text(row.header.progress)).collect()
}

fn last(entries: &[Entry]) -> (Option<i64>, Verdict) {
    let standing = Standing::of(&entries.last().unwrap().header, entries);
    (standing.best, standing.verdict.unwrap())
}

#[test]
fn a_deal_has_one_row_which_is_its_best_try() {
    let c = classic();
    let entries = games(&[(c, 1, 5, ""), (c, 2, 7, ""), (c, 1, 9, ""), (c, 1, 9, "")]);
    assert_eq!(rows(&entries), ["9", "7"]);
    assert_eq!(last(&entries[..3]), (Some(9), Verdict::NewBest));
    assert_eq!(last(&entries), (Some(9), Verdict::BetterTry(9)));
    let sound = &tables(&entries, |entry| entry.header.progress.score != 9)[0].rows;
    assert_eq!(sound, &[entries[1].clone(), entries[0].clone()]);
}

#[test]
fn a_game_with_hints_ranks_last_and_is_never_the_best() {
    let c = classic();
    let entries = games(&[(c, 1, 90, "h"), (c, 2, 7, ""), (c, 3, 99, "h")]);
    assert_eq!(rows(&entries), ["7", "99h", "90h"]);
    assert_eq!(last(&entries[..1]), (None, Verdict::Ranked { rank: 1, of: 1, hinted: true }));
    assert_eq!(last(&entries), (Some(7), Verdict::Ranked { rank: 2, of: 3, hinted: true }));
}

#[test]
fn a_hint_marks_the_later_tries_at_its_deal_alone() {
    let c = classic();
    let entries = games(&[
        (c, 1, 5, ""),
        (c, 1, 0, "h-0"),
        (c, 1, 50, ""),
        (c, 2, 0, "h-"),
        (c, 2, 60, ""),
        (c, 3, 4, ""),
    ]);
    assert_eq!(rows(&entries), ["5", "4", "60h"]);
    assert!(!entries[1].is_game() && entries[3].is_game());
}

#[test]
fn a_memory_deal_counts_only_the_first_time_in_either_mode() {
    let (hidden, shown) = (memory(FirstCard::Hidden), memory(FirstCard::Shown));
    let entries =
        games(&[(hidden, 2, 4, ""), (hidden, 3, 3, ""), (shown, 1, 0, "-"), (hidden, 1, 2, "")]);
    assert_eq!(rows(&entries), ["3", "4"]);
    assert_eq!(last(&entries), (Some(3), Verdict::NotCounted(NotCounted::SeenBefore)));
}

#[test]
fn a_given_board_does_not_count() {
    let mut entries = games(&[(classic(), 1, 5, ""), (classic(), 2, 9, "")]);
    entries[1].header.deal = Deal::Given;
    assert_eq!(last(&entries), (Some(5), Verdict::NotCounted(NotCounted::NoSeed)));
}

#[test]
fn statistics_count_games_and_take_the_best_from_the_table() {
    let entries = games(&[
        (classic(), 1, 10, ""),
        (classic(), 2, 90, "h"),
        (classic(), 3, 500, "-"),
        (classic(), 2, 0, "h0-"),
        (classic(), 4, -4, ""),
    ]);
    let [setup] = &statistics(&entries, |_| true)[..] else { panic!() };
    assert_eq!(
        (setup.played, setup.finished, setup.best, setup.mean),
        (4, 3, Some(10), Some(32.0))
    );
    assert_eq!(setup.recent, [10, 90, -4]);
}

#[test]
fn a_streak_is_alive_until_a_whole_day_is_missed() {
    let played = [
        ("2025-12-30T00:00Z", 20251230, ""),
        ("2025-12-31T23:59Z", 20251231, "h"),
        ("2026-01-01T09:00Z", 20260101, ""),
        ("2026-01-02T09:00Z", 20260102, "-"),
        ("2026-01-03T09:00Z", 20260102, ""),
        ("2026-01-04T09:00Z", 20260104, ""),
        ("2026-01-04T10:00Z", 20260104, ""),
        ("2026-01-05T09:00Z", 20260105, ""),
    ];
    let mut entries = games(&played.map(|(_, seed, marks)| (classic(), seed, 1, marks)));
    for (entry, (started, ..)) in entries.iter_mut().zip(played) {
        entry.header.started = started.parse().unwrap();
    }
    let streak = |now: &str| Streak::of(&entries, now.parse().unwrap());
    assert_eq!(streak("2026-01-05T12:00Z"), Streak { days: 2, longest: 3, has_today: true });
    assert_eq!(streak("2026-01-06T23:59Z"), Streak { days: 2, longest: 3, has_today: false });
    assert_eq!(streak("2026-01-07T00:00Z"), Streak { days: 0, longest: 3, has_today: false });
}

#[test]
fn stars_go_by_the_share_of_par() {
    let game = SameGameSetup::standard(GameType::Classic).deal(1).unwrap();
    let stars = |(score, par)| {
        let header = games(&[(classic(), 1, score, "")])[0].header;
        Summary::of_samegame(header, game.game(), Some(par)).stars.unwrap()
    };
    let cases = [(-5, 1000), (349, 1000), (350, 1000), (700, 1000), (-9, -4), (-4, -4), (0, 0)];
    assert_eq!(cases.map(stars), [1, 1, 2, 3, 1, 3, 3]);
}
