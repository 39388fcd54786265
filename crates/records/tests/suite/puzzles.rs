//! The ladder as a promise, the records of puzzles, and the progress that they show.

use model::{GameType, History};
use records::puzzles::{LadderProgress, Puzzle, PuzzleEnd, PuzzleState};
use records::record::{AnyRecord, Record, TimeZone, Timestamp};
use records::scores::{Entry, Streak, statistics, tables};
use records::spec::{GameSpec, Origin};

/// Puzzle 1 is `RGR/RGG/RRR`.
const SOLVES: &[&str] = &["m 1 2", "m 1 1"];
const FALLS_SHORT: &[&str] = &["m 1 1", "m 3 1"];

fn first() -> &'static Puzzle {
    &Puzzle::all()[0]
}

/// A try at puzzle 1 that starts at `second`.
fn try_at(second: i64, moves: &[&str]) -> Record<History> {
    let started = Timestamp::from_second(second).unwrap();
    let mut record: Record<History> =
        Record::start(GameSpec::of_puzzle(first()), None, started).unwrap();
    for action in moves {
        record.game.play(action.parse().unwrap()).unwrap();
    }
    record
}

fn entries(records: &[Record<History>]) -> Vec<Entry> {
    let entry = |record: &Record<History>| Entry {
        header: record.header(),
        path: record.started.to_string().into(),
        played: record.started,
    };
    records.iter().map(entry).collect()
}

fn state(records: &[Record<History>]) -> PuzzleState {
    LadderProgress::of(&entries(records), |_| true).state(first())
}

/// A number is a promise. Later puzzles may be added, but this digest of the first 212 never changes.
#[test]
fn the_ladder_is_pinned() {
    // FNV-1a, because the standard hasher may change between releases.
    let mut digest: u64 = 0xcbf2_9ce4_8422_2325;
    for Puzzle { number, setup, board, goal, .. } in &Puzzle::all()[..212] {
        let text = format!("{number} {} {:?} {goal}\n{board}", setup.game_type, setup.swaps);
        for byte in text.bytes() {
            digest = (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    assert_eq!(digest, 5_463_179_812_472_411_589);
}

#[test]
fn the_puzzles_are_numbered_in_order_and_each_chapter_has_one_variant() {
    for (index, puzzle) in Puzzle::all().iter().enumerate() {
        assert_eq!(Puzzle::numbered(index + 1), Ok(puzzle));
        assert_eq!(puzzle.number, index + 1);
        let place = puzzle.place();
        let chapter = Puzzle::by_chapter().nth(place.chapter).unwrap();
        assert_eq!(&chapter[place.within], puzzle);
        assert_eq!(chapter[0].setup.game_type, puzzle.setup.game_type);
        let spec = GameSpec::new(puzzle.setup, Origin::Puzzle(puzzle.number)).unwrap();
        assert_eq!(spec.start::<History>(None).unwrap().game().board(), puzzle.board);
    }
    for &game_type in GameType::ALL {
        let own = Puzzle::all().iter().filter(|puzzle| puzzle.setup.game_type == game_type);
        assert!(own.count() >= 50, "{game_type}");
    }
    for number in [0, 213, usize::MAX] {
        let error = Puzzle::numbered(number).unwrap_err();
        assert_eq!(error.to_string(), "the puzzles are numbered 1 to 212");
    }
}

#[test]
fn a_record_is_checked_against_the_ladder() {
    let text = try_at(0, SOLVES).to_string();
    assert!(text.starts_with("samegame record 3\n") && text.contains("\ndeal: puzzle 1\n"));
    assert_eq!(AnyRecord::parse(text.as_bytes()).unwrap().to_string(), text);

    for (from, to, cause) in [
        ("puzzle 1", "puzzle 2", "the board is not that of puzzle 2"),
        ("puzzle 1", "puzzle 100", "puzzle 100"),
        ("puzzle 1", "puzzle 0", "puzzle 0"),
        ("puzzle 1", "puzzle 213", "puzzle 213"),
        ("R G R\n", "R G G\n", "the board is not that of puzzle 1"),
    ] {
        let error = AnyRecord::parse(text.replace(from, to).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_game_ends_on_the_goal_or_short_of_it() {
    let end = |moves| PuzzleEnd::of(&try_at(0, moves).header());
    assert_eq!(end(SOLVES), Some(PuzzleEnd::FirstTry));
    assert_eq!(end(FALLS_SHORT), Some(PuzzleEnd::Short(1008)));
    assert_eq!(end(&SOLVES[..1]), None);
}

#[test]
fn only_a_first_try_without_hint_or_undo_is_marked_as_one() {
    let solved = try_at(10, SOLVES);
    let mut hint_only = try_at(5, &[]);
    hint_only.game.mark_hinted();
    let mut undone = try_at(5, &SOLVES[..1]);
    undone.game.undo().unwrap();

    assert_eq!(state(&[]), PuzzleState::Untried);
    assert_eq!(state(&[try_at(5, &[])]), PuzzleState::Untried);
    assert_eq!(state(&[solved.clone(), try_at(5, &[])]), PuzzleState::FirstTry);
    assert_eq!(state(&[try_at(20, FALLS_SHORT), solved.clone()]), PuzzleState::FirstTry);
    for earlier in [try_at(5, FALLS_SHORT), try_at(5, &SOLVES[..1]), hint_only, undone] {
        assert_eq!(state(std::slice::from_ref(&earlier)), PuzzleState::Tried);
        let [end, earlier] = &entries(&[solved.clone(), earlier])[..] else { panic!("two") };
        assert!(records::scores::is_repeat(&end.header, std::slice::from_ref(earlier)));
    }

    let mut hinted = solved.clone();
    hinted.game.mark_hinted();
    let mut redone = solved.clone();
    redone.game.undo().unwrap();
    redone.game.redo().unwrap();
    let mut seen = solved;
    seen.facts.repeat = Some(true);
    for helped in [hinted, redone, seen] {
        assert_eq!(state(&[helped]), PuzzleState::Solved);
    }
}

#[test]
fn a_damaged_record_solves_nothing() {
    let entries = entries(&[try_at(0, SOLVES)]);
    assert_eq!(LadderProgress::of(&entries, |_| false).first_unsolved(), Some(first()));
    assert_eq!(LadderProgress::of(&entries, |_| true).first_unsolved().unwrap().number, 2);
}

#[test]
fn puzzles_stay_out_of_the_scores_the_statistics_and_the_streak() {
    let entries = entries(&[try_at(0, SOLVES), try_at(5, FALLS_SHORT)]);
    assert!(tables(&entries, |_| true).is_empty());
    assert!(statistics(&entries, |_| true).is_empty());
    assert_eq!(Streak::of(&entries, Timestamp::UNIX_EPOCH, &TimeZone::UTC), Streak::default());
}
