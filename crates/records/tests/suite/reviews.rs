//! The review that a record keeps.

use model::Review;
use records::record::AnyRecord;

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
