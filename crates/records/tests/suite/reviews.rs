//! The review that a record keeps.

use model::Review;
use records::PracticeQueue;
use records::record::AnyRecord;
use records::scores::Entry;

const RECORD: &str = "samegame record 3
game: classic
size: 1x5
colors: 2
clearable: no
deal: given
started: 2026-01-31T12:00:00.000Z
undo: no
hints: no
score: -1
finished: yes
review: mistakes
par line: m 1 2, m 1 1
in reach: 1001 -1 -1
mistake: 1 1002 2 proved proved
better line: m 1 2, m 1 1
played line: m 1 4, m 1 2
board:
R G G R R
moves:
m 1 4
m 1 2
end
";

fn review(text: &str) -> Option<Review> {
    let AnyRecord::SameGame(record) = AnyRecord::parse(text.as_bytes()).unwrap() else {
        panic!("a record of memory")
    };
    record.facts.review.unwrap().for_game(&record.game)
}

#[test]
fn a_review_that_contradicts_its_own_lines_is_not_believed() {
    assert_eq!(review(RECORD).unwrap().ledger.unwrap().difference(), 1002);
    assert!(review(&RECORD.replace("1002 2 proved", "1000 0 estimated")).is_some());
    for (old, new) in [
        ("1002 2", "1003 3"),
        ("1002 2 proved proved", "5 5 estimated proved"),
        ("1002 2 proved proved", "9000 9000 estimated -"),
        ("2 proved proved", "2 proved -"),
        ("better line: m 1 2, m 1 1", "better line: m 1 5, m 1 2"),
        ("review: mistakes", "review: perfect"),
        ("1001 -1 -1", "1001 -2 -1"),
    ] {
        assert_eq!(review(&RECORD.replace(old, new)), None, "{new}");
    }
}

/// A game that started at this second, with these lines of practice.
fn with_practice(second: usize, lines: &[&str]) -> Entry {
    let lines: String = lines.iter().map(|line| format!("practice: {line}\n")).collect();
    let text = RECORD.replace("review: ", &format!("{lines}review: "));
    let text = text.replace(":00.000Z", &format!(":{second:02}.000Z"));
    let record = AnyRecord::parse(text.as_bytes()).unwrap();
    assert!(record.to_string().contains(&lines));
    let header = record.header();
    Entry { played: header.started, header, path: Default::default() }
}

/// The numbers of the moves that are offered on 2026-02-01, and how many wait.
fn queue(games: &[Entry]) -> (Vec<usize>, usize) {
    let queue = PracticeQueue::of(games, "2026-02-01".parse().unwrap());
    (queue.today.iter().map(|(_, practice)| practice.index + 1).collect(), queue.later)
}

#[test]
fn a_position_is_offered_once_and_the_costliest_first() {
    let games = [
        with_practice(1, &["1 cost 5 position 0000000a", "2 cost 9 position 0000000b", "3"]),
        with_practice(2, &["4 cost 5 position 0000000a", "5 cost 7 position 0000000c"]),
        with_practice(3, &["6 cost 7 position 0000000c found 2026-01-20", "7 missed 2026-01-31"]),
    ];
    assert_eq!(queue(&games), (vec![2, 1, 3, 7], 0));
}

#[test]
fn a_day_has_at_most_five_with_those_that_were_tried() {
    let open = with_practice(1, &["1", "2", "3", "4", "5", "6"]);
    assert_eq!(queue(std::slice::from_ref(&open)), (vec![1, 2, 3, 4, 5], 1));
    let tried = with_practice(2, &["7 found 2026-02-01", "8 missed 2026-02-01"]);
    assert_eq!(queue(&[open, tried]), (vec![1, 2, 3], 4));
}
