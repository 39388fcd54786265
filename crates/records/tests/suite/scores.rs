//! What counts as a score, and how scores rank.

use std::time::Duration;

use model::memory::FirstCard;
use model::{GameType, Size};
use records::record::{Facts, Header, Progress, TimeZone, Timestamp};
use records::scores::{
    Aid, Entry, NotCounted, Standing, Streak, Stretch, Summary, Trend, Verdict, is_repeat,
    judge_together, statistics, tables,
};
use records::spec::{GameSpec, MemorySetup, Origin, SameGameSetup, Setup};

/// A saved game. It is finished, and has no marks, until it is told otherwise.
#[derive(Clone)]
struct Game(Header);

fn game(setup: impl Into<Setup>, origin: Origin, score: i64) -> Game {
    let spec = GameSpec::new(setup, origin).unwrap();
    let progress = Progress { has_moves: true, score, finished: true, ..Progress::default() };
    Game(Header {
        spec,
        started: Timestamp::UNIX_EPOCH,
        progress,
        facts: Facts::default(),
        people: Vec::new(),
    })
}

fn classic(seed: u64, score: i64) -> Game {
    game(SameGameSetup::standard(GameType::Classic), Origin::Seed(seed), score)
}

fn memory(first_card: FirstCard, seed: u64, turns: i64) -> Game {
    let setup = MemorySetup::solo(Size::new(4, 4).unwrap(), first_card);
    game(setup, Origin::Seed(seed), turns)
}

impl Game {
    fn hinted(mut self) -> Self {
        self.0.progress.used_hints = true;
        self
    }

    fn by(mut self, name: &str) -> Self {
        self.0.facts.player = Some(name.parse().unwrap());
        self
    }

    fn undone(mut self) -> Self {
        self.0.progress.used_undo = true;
        self
    }

    fn with_par(mut self, par: i64) -> Self {
        self.0.facts.par = Some(par);
        self
    }

    fn unfinished(mut self) -> Self {
        self.0.progress.finished = false;
        self
    }

    fn without_moves(mut self) -> Self {
        self.0.progress.has_moves = false;
        self.unfinished()
    }
}

/// The games, each judged at its end on those before it.
fn in_order(games: impl IntoIterator<Item = Game>) -> Vec<Entry> {
    let mut entries = unjudged(games);
    for index in 0..entries.len() {
        let (earlier, later) = entries.split_at_mut(index);
        let game = &mut later[0].header;
        game.facts.repeat = game.progress.finished.then(|| is_repeat(game, earlier));
    }
    entries
}

/// The games as an older release saved them.
fn older(games: impl IntoIterator<Item = Game>) -> Vec<Entry> {
    let mut entries = unjudged(games);
    judge_together(&mut entries);
    entries
}

/// The games, which start a second apart in this order.
fn unjudged(games: impl IntoIterator<Item = Game>) -> Vec<Entry> {
    let entry = |(second, Game(header))| {
        let started = Timestamp::from_second(second).unwrap();
        let header = Header { started, ..header };
        Entry { header, path: second.to_string().into(), played: started }
    };
    (0..).zip(games).map(entry).collect()
}

/// The rows of every table, each as its score and an `h` for hints or an `r` for a repeat.
fn rows(entries: &[Entry]) -> Vec<String> {
    let rows = tables(entries, |_| true).into_iter().flat_map(|table| table.rows);
    let text = |game: Header| match Aid::of(&game) {
        Some(Aid::Hints) => format!("{}h", game.progress.score),
        Some(Aid::Repeat) => format!("{}r", game.progress.score),
        None => game.progress.score.to_string(),
    };
    rows.map(|row| text(row.header)).collect()
}

/// The best score, and the verdict on the last game.
fn last(entries: &[Entry]) -> (Option<i64>, Verdict) {
    let (game, others) = entries.split_last().unwrap();
    let standing = Standing::of(game, others, |_| true).as_news();
    (standing.best, standing.verdict.unwrap())
}

#[test]
fn an_older_deal_keeps_its_one_row_which_is_its_best_try() {
    let entries = older([classic(1, 5), classic(2, 7), classic(1, 9), classic(1, 9)]);
    assert_eq!(rows(&entries), ["9", "7"]);
    assert_eq!(last(&entries[..3]), (Some(9), Verdict::NewBest));
    assert_eq!(last(&entries), (Some(9), Verdict::BetterTry(9)));
    let sound = &tables(&entries, |entry| entry.header.progress.score != 9)[0].rows;
    assert_eq!(sound, &[entries[1].clone(), entries[0].clone()]);
}

#[test]
fn a_game_with_hints_ranks_last_and_is_never_the_best() {
    let entries = in_order([classic(1, 90).hinted(), classic(2, 7), classic(3, 99).hinted()]);
    assert_eq!(rows(&entries), ["7", "99h", "90h"]);
    assert_eq!(
        last(&entries[..1]),
        (None, Verdict::Ranked { rank: 1, of: 1, aid: Some(Aid::Hints) })
    );
    assert_eq!(
        last(&entries),
        (Some(7), Verdict::Ranked { rank: 2, of: 3, aid: Some(Aid::Hints) })
    );
}

#[test]
fn the_best_repeat_has_a_row_among_the_hinted_games_if_it_beats_the_first_try() {
    let entries = in_order([
        classic(1, 5),
        classic(2, 8).hinted(),
        classic(1, 5),
        classic(1, 7),
        classic(1, 9),
        classic(2, 8),
    ]);
    assert_eq!(last(&entries[..3]), (Some(5), Verdict::BetterTry(5)));
    let repeat = Verdict::Ranked { rank: 2, of: 3, aid: Some(Aid::Repeat) };
    assert_eq!(last(&entries[..5]), (Some(5), repeat));
    assert_eq!(rows(&entries), ["5", "9r", "8h"]);
}

#[test]
fn each_player_has_a_first_try_and_a_row_whatever_the_letter_case() {
    let entries = in_order([
        classic(1, 3).hinted().by("Ann"),
        classic(1, 5).by("Ben"),
        classic(1, 5).by("Cy"),
        classic(1, 9).by("BEN"),
    ]);
    assert_eq!(rows(&entries), ["5", "5", "9r", "3h"]);
}

#[test]
fn everyone_at_the_table_has_seen_its_cards() {
    let mut contest = memory(FirstCard::Shown, 1, 9).by("Ann");
    contest.0.people = vec!["Ann".into(), "ben".into()];
    let alone = |name| memory(FirstCard::Hidden, 1, 8).by(name);
    let entries = in_order([contest, alone("Ben"), alone("Cy")]);
    assert_eq!(
        entries.iter().map(|game| game.header.is_repeat()).collect::<Vec<_>>(),
        [false, true, false]
    );
}

#[test]
fn older_records_keep_the_marks_that_spread_to_their_later_tries() {
    let entries = older([
        classic(1, 5),
        classic(1, 0).hinted().without_moves(),
        classic(1, 50),
        classic(2, 0).hinted().unfinished(),
        classic(2, 60),
        classic(3, 4),
    ]);
    assert_eq!(rows(&entries), ["5", "4", "60h"]);
    assert!(!entries[1].is_a_game());
    assert!(entries[3].is_a_game());
}

#[test]
fn a_memory_deal_counts_only_the_first_time_in_either_mode() {
    let entries = in_order([
        memory(FirstCard::Hidden, 2, 14),
        memory(FirstCard::Hidden, 3, 13),
        memory(FirstCard::Shown, 1, 0).unfinished(),
        memory(FirstCard::Hidden, 1, 8),
    ]);
    assert_eq!(rows(&entries), ["13", "14"]);
    assert_eq!(last(&entries), (Some(13), Verdict::NotCounted(NotCounted::SeenBefore)));
}

#[test]
fn another_shape_of_the_same_cards_is_the_same_deal() {
    let wide = MemorySetup::solo(Size::new(2, 8).unwrap(), FirstCard::Hidden);
    let look = game(wide, Origin::Seed(1), 3).unfinished();
    let entries = in_order([look, memory(FirstCard::Hidden, 1, 8)]);
    assert_eq!(last(&entries), (None, Verdict::NotCounted(NotCounted::SeenBefore)));
}

#[test]
fn of_two_copies_of_a_record_the_one_that_was_left_first_counts() {
    let mut entries = unjudged([memory(FirstCard::Hidden, 1, 20), memory(FirstCard::Hidden, 1, 8)]);
    entries[1].header.started = entries[0].header.started;
    entries[0].path = "game.txt".into();
    entries[1].path = "game-2.txt".into();
    judge_together(&mut entries);
    assert_eq!(rows(&entries), ["20"]);
}

#[test]
fn a_given_board_does_not_count() {
    let given = game(SameGameSetup::standard(GameType::Classic), Origin::Given, 9);
    let entries = in_order([classic(1, 5), given]);
    assert_eq!(last(&entries), (Some(5), Verdict::NotCounted(NotCounted::NoSeed)));
}

#[test]
fn statistics_count_every_game_and_take_their_scores_from_first_tries() {
    let entries = in_order([
        classic(1, 10),
        classic(2, 90).hinted(),
        classic(3, 500).unfinished(),
        classic(2, 0).hinted().without_moves(),
        classic(4, -4),
        classic(4, 900),
    ]);
    let [setup] = &statistics(&entries, |_| true)[..] else { panic!("one setup") };
    assert_eq!(setup.played, 5);
    assert_eq!(setup.finished, 4);
    assert_eq!(setup.best, Some(10));
    assert_eq!(setup.mean, Some(32.0));
}

#[test]
fn the_best_time_in_samegame_is_of_a_cleared_board_without_hints() {
    let timed = |mut game: Game, seconds, cleared| {
        game.0.facts.time = Some(Duration::from_secs(seconds));
        game.0.facts.cleared = cleared;
        game
    };
    let entries = in_order([
        timed(classic(1, 5), 10, false),
        timed(classic(2, 1005).hinted(), 20, true),
        timed(classic(3, 1005), 40, true),
        timed(classic(4, 1001), 30, true),
    ]);
    assert_eq!(statistics(&entries, |_| true)[0].best_time, Some(Duration::from_secs(30)));
}

fn trend(games: impl IntoIterator<Item = Game>) -> Trend {
    statistics(&in_order(games), |_| true).remove(0).trend
}

#[test]
fn the_trend_takes_first_tries_without_hints_whose_par_is_known() {
    let games = [
        classic(1, 50).with_par(100),
        classic(1, 100).with_par(100),
        classic(2, 90).with_par(100).hinted(),
        classic(3, 90).with_par(100).undone(),
        classic(4, 10).unfinished(),
        classic(4, 90).with_par(100),
        classic(5, 0).hinted().without_moves(),
        classic(5, 90).with_par(100),
        classic(6, 90),
        classic(7, -9).with_par(-4),
        classic(8, -9).with_par(100),
        classic(9, 150).with_par(200),
    ];
    assert_eq!(statistics(&older(games.clone()), |_| true)[0].trend.shares, [0.5, 0.9, 0.0, 0.75]);
    assert_eq!(trend(games).shares, [0.5, 0.9, 0.0, 0.75]);
    let turns = trend([memory(FirstCard::Hidden, 1, 30)]).shares;
    assert_eq!(format!("{turns:.2?}"), "[0.50]");
}

#[test]
fn the_last_ten_games_are_compared_with_the_ten_before() {
    let game = |seed| classic(seed, if seed > 15 { 75 } else { 25 }).with_par(100);
    let long = trend((1..=25).map(game));
    assert_eq!(long.latest(), Some(Stretch { games: 10, share: 0.75 }));
    assert_eq!(long.before(), Some(Stretch { games: 10, share: 0.25 }));
    let short = trend((1..=3).map(game));
    assert_eq!(short.latest(), Some(Stretch { games: 3, share: 0.25 }));
    assert_eq!(short.before(), None);
}

#[test]
fn a_streak_is_alive_until_a_whole_day_is_missed() {
    let played = [
        ("2025-12-30T00:00Z", classic(20251230, 1)),
        ("2025-12-31T23:59Z", classic(20251231, 1).hinted()),
        ("2026-01-01T09:00Z", classic(20260101, 1)),
        ("2026-01-02T09:00Z", classic(20260102, 1).unfinished()),
        ("2026-01-03T09:00Z", classic(20260102, 1)),
        ("2026-01-04T09:00Z", classic(20260104, 1)),
        ("2026-01-04T10:00Z", classic(20260104, 1)),
        ("2026-01-05T09:00Z", classic(20260105, 1)),
    ];
    let mut entries = in_order(played.clone().map(|(_, game)| game));
    for (entry, (started, _)) in entries.iter_mut().zip(played) {
        entry.header.started = started.parse().unwrap();
    }
    let streak = |now: &str| Streak::of(&entries, now.parse().unwrap(), &TimeZone::UTC);
    assert_eq!(streak("2026-01-05T12:00Z"), Streak { days: 2, longest: 3, has_today: true });
    assert_eq!(streak("2026-01-06T23:59Z"), Streak { days: 2, longest: 3, has_today: false });
    assert_eq!(streak("2026-01-07T00:00Z"), Streak { days: 0, longest: 3, has_today: false });
}

#[test]
fn stars_go_by_the_share_of_par() {
    let board = SameGameSetup::standard(GameType::Classic).deal(1).unwrap();
    let stars = |(score, par)| {
        let Game(header) = classic(1, score);
        Summary::of_samegame(header, board.game(), Some(par)).stars.unwrap()
    };
    let cases = [(-5, 1000), (349, 1000), (350, 1000), (700, 1000), (-9, -4), (-4, -4), (0, 0)];
    assert_eq!(cases.map(stars), [1, 1, 2, 3, 1, 3, 3]);
}
