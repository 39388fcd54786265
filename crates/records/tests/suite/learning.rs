//! The schedule, the pairs of the next game, and the decks, all worked out from records.

use std::collections::HashSet;
use std::time::Duration;

use decks::{DeckOptions, read_deck};
use model::memory::{Deck, DeckKind, FirstCard, MemoryBoard, MemoryGame};
use model::{Position, Size};
use records::learning::{
    Counts, Course, DeckFault, DeckFile, Lesson, Mark, Reply, Report, Today, decks,
};
use records::record::{Answer, AnyRecord, Record, TimeZone, Timestamp};
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WORDS: &str = "a,1\nb,2\nc,3\nd,4\ne,5\nf,6\ng,7\nh,8";

type Game = Record<MemoryGame>;

/// A player who keeps nothing but records. The board has two rows, and each column is a pair.
struct Learner {
    file: DeckFile,
    deck: Deck,
    pairs_in_game: usize,
    now: Timestamp,
    records: Vec<String>,
}

impl Learner {
    /// It is noon for the player, who is eight hours behind UTC.
    fn new(deck: &str, pairs_in_game: usize) -> Self {
        Self {
            file: DeckFile::new("/decks/words.csv".into(), DeckOptions::default()),
            deck: read_deck(deck.as_bytes(), &Default::default()).unwrap().deck,
            pairs_in_game,
            now: "2026-01-31T20:00:00Z".parse().unwrap(),
            records: Vec::new(),
        }
    }

    fn today(&self) -> Today {
        Today::new(self.now, TimeZone::fixed(jiff::tz::offset(-8)))
    }

    fn lessons(&self) -> Vec<Lesson> {
        let records = self.records.iter().map(|text| parse(text));
        records.filter_map(|record| Lesson::of(&record.header(), &record.game)).collect()
    }

    fn course(&self, game: &MemoryGame) -> Course {
        Course::resume(game, self.file.clone(), Ok(self.deck.clone()), self.lessons())
    }

    fn deal(&self) -> Game {
        let size = Size::new(2, self.pairs_in_game).unwrap();
        let setup =
            MemorySetup { deck: DeckKind::Own, ..MemorySetup::solo(size, FirstCard::Shown) };
        let supplies = MemorySupplies {
            layout: Some(MemoryBoard::new(size).unwrap()),
            deck: Some(self.deck.clone()),
            ..MemorySupplies::default()
        };
        let spec = GameSpec::new(setup, Origin::Given).unwrap();
        let mut record: Game = Record::start(spec, supplies, self.now).unwrap();
        self.course(&record.game).deal(&mut record.game, &self.today());
        record.facts.learning = Some(Box::new(self.file.clone()));
        record.facts.answers = Some(Vec::new());
        record
    }

    /// The fronts of the next game, sorted.
    fn next(&self) -> String {
        sorted_pairs(&self.deal().game).into_iter().map(|[front, _]| front).collect()
    }

    fn save(&mut self, record: &Game) {
        self.records.push(record.to_string());
        self.now += Duration::from_secs(60);
    }

    fn finish(&mut self, mut record: Game) -> Report {
        for col in 0..self.pairs_in_game {
            turn(&mut record, (0, col), (1, col));
        }
        self.save(&record);
        self.course(&record.game).report(&record.header(), &record.game, &self.today())
    }

    fn note(&self, record: &mut Game, pair: usize, mark: Mark) {
        record.facts.answers.as_mut().unwrap().push(Answer { pair, mark, time: self.now });
    }

    /// Plays a whole game, and knows every pair that it asks but those with these fronts.
    fn play(&mut self, missed: &str) -> Report {
        let mut record = self.deal();
        let course = self.course(&record.game);
        for question in course.questions(&record.game, &self.today(), 1) {
            let right = question.choices.iter().position(|choice| *choice == question.pair[1]);
            let reply = if missed.contains(&question.pair[0]) {
                Reply::DoNotKnow
            } else {
                Reply::Choice(right.unwrap())
            };
            self.note(&mut record, question.index, question.mark(reply));
        }
        for pair in course.new_pairs(&record.game, &self.today()) {
            self.note(&mut record, pair, Mark::New);
        }
        self.finish(record)
    }

    /// Seen, learned and due.
    fn counts(&self) -> [usize; 3] {
        let decks = decks(&self.lessons(), &self.today(), 1, |_| Ok(self.deck.clone()));
        let Counts { seen, learned, due } = decks[0].counts;
        [seen, learned, due]
    }
}

fn parse(text: &str) -> Game {
    match AnyRecord::parse(text.as_bytes()).unwrap() {
        AnyRecord::Memory(record) => record,
        AnyRecord::SameGame(_) => panic!("{text}"),
    }
}

fn turn(record: &mut Game, first: (usize, usize), second: (usize, usize)) {
    for (row, col) in [first, second] {
        record.game.pick(Position::new(row, col)).unwrap();
    }
}

fn days_to_wait(report: &Report) -> Vec<i32> {
    report.pairs.iter().map(|pair| pair.due_in).collect()
}

#[test]
fn a_pair_is_learned_only_by_a_right_answer_on_a_later_day() {
    let mut learner = Learner::new(WORDS, 3);
    assert_eq!(learner.next(), "abc");
    assert_eq!(days_to_wait(&learner.play("")), [1; 3]);
    assert_eq!(learner.counts(), [3, 0, 0]);
    assert_eq!(learner.next(), "def");

    learner.now += DAY;
    assert_eq!(learner.counts(), [3, 0, 3]);
    assert_eq!(learner.next(), "acd");
    let report = learner.play("a");
    let marks: Vec<_> = report.pairs.iter().map(|pair| pair.mark.unwrap()).collect();
    assert_eq!(marks, [Mark::Wrong, Mark::New, Mark::Right]);
    assert_eq!(learner.counts(), [4, 1, 1]);
}

#[test]
fn a_known_pair_waits_longer_each_time_and_a_miss_starts_it_over() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.play("");
    learner.now += DAY;
    for days in [1, 3, 7, 14, 30, 60, 120, 120] {
        assert_eq!(days_to_wait(&learner.play("")), [days as i32; 2]);
        learner.now += DAY * (days - 1);
        assert_eq!(learner.counts(), [2, 2, 0]);
        learner.now += DAY;
        assert_eq!(learner.counts(), [2, 2, 2]);
    }
    assert_eq!(days_to_wait(&learner.play("a")), [1, 120]);
    assert_eq!(learner.counts(), [2, 1, 0]);
}

#[test]
fn a_pair_that_is_put_aside_waits_for_the_longest_step() {
    let mut learner = Learner::new("a,1", 1);
    learner.play("");
    learner.now += DAY;
    let mut record = learner.deal();
    learner.note(&mut record, 0, Mark::Aside);
    assert_eq!(days_to_wait(&learner.finish(record)), [120]);
}

#[test]
fn more_games_on_one_day_and_copies_of_a_record_move_nothing_up() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.play("");
    learner.now += DAY;
    learner.play("");
    learner.records.push(learner.records[1].clone());
    assert_eq!(days_to_wait(&learner.play("")), [1; 2]);
}

#[test]
fn a_day_begins_at_four_in_the_player_s_morning() {
    let mut learner = Learner::new(WORDS, 2);
    learner.play("");
    learner.now += 15 * HOUR;
    assert_eq!(learner.counts(), [2, 0, 0]);
    learner.now += HOUR;
    assert_eq!(learner.counts(), [2, 0, 2]);
}

#[test]
fn a_question_has_six_backs_of_which_one_is_right() {
    let mut learner = Learner::new(&format!("{WORDS}\na,9\ni,1\ni,10\nj,2"), 1);
    learner.play("");
    learner.now += DAY;
    let mut game = learner.deal().game;
    game = game.clone().with_pairs(learner.deck.clone(), &[["a".into(), "1".into()]]);
    let mut places = [0; 6];
    for seed in 0..300 {
        let [question] = &learner.course(&game).questions(&game, &learner.today(), seed)[..] else {
            panic!()
        };
        let choices: HashSet<_> = question.choices.iter().map(String::as_str).collect();
        assert!(choices.len() == 6 && !choices.contains("9"), "{choices:?}");
        places[question.choices.iter().position(|choice| choice == "1").unwrap()] += 1;
    }
    assert!(places.iter().all(|&times| times > 30), "{places:?}");
}

#[test]
fn a_new_pair_has_room_however_many_are_due() {
    let mut learner = Learner::new(WORDS, 2);
    learner.play("");
    for new in ["c", "d", "e", "f", "g", "h"] {
        learner.now += DAY;
        assert!(learner.next().contains(new));
        learner.play("abcdefgh");
    }
    assert_eq!(learner.counts(), [8, 0, 6]);
}

#[test]
fn with_nothing_due_the_games_go_round_the_deck() {
    let mut learner = Learner::new("a,1\nb,2\nc,3\nd,4", 2);
    for fronts in ["ab", "cd", "ab", "cd"] {
        assert_eq!(learner.next(), fronts);
        learner.play("");
    }
}

#[test]
fn pairs_that_share_a_face_all_come_up_and_never_together() {
    let mut learner = Learner::new("a,1\nb,1\nc,2\nd,2\ne,3", 2);
    for fronts in ["ac", "bd"] {
        assert_eq!(learner.next(), fronts);
        learner.play("");
    }
    assert_eq!(learner.play("").deck.counts.seen, 5);
}

#[test]
fn an_answer_counts_at_its_own_time_and_the_cards_for_nothing() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.play("");
    learner.now += DAY;
    let mut left = learner.deal();
    learner.play("");
    learner.now += DAY;
    learner.note(&mut left, 0, Mark::Wrong);
    left.game.hint();
    turn(&mut left, (0, 0), (0, 1));
    turn(&mut left, (1, 0), (0, 1));
    learner.finish(left);
    assert_eq!(learner.counts(), [2, 1, 1]);
}

#[test]
fn a_game_of_an_older_release_gives_what_it_gave_on_the_day_of_its_start() {
    let mut learner = Learner::new("a,1\nb,2\nc,3", 3);
    let mut older = learner.deal();
    older.facts.answers = None;
    turn(&mut older, (0, 0), (0, 1));
    turn(&mut older, (1, 0), (0, 1));
    turn(&mut older, (0, 2), (1, 2));
    let resumed = "resumed: 2026-02-20T20:00:00.000Z\nfront:";
    learner.records.push(older.to_string().replacen("front:", resumed, 1));
    assert_eq!(learner.counts(), [2, 1, 1]);
    learner.now += 20 * DAY;
    assert_eq!(learner.counts(), [2, 1, 2]);
    assert!(parse(&learner.records[0]).to_string().contains("resumed: 2026-02-20"));
}

#[test]
fn an_answer_from_before_the_clock_was_set_back_holds_nothing_back() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.play("");
    learner.now -= 400 * DAY;
    assert_eq!(learner.counts(), [2, 0, 2]);
    learner.play("a");
    assert_eq!(learner.counts(), [2, 1, 0]);
}

#[test]
fn progress_follows_the_faces_when_the_deck_is_edited() {
    let mut learner = Learner::new("\u{e9}t\u{e9},summer\nb,2\nc,3", 3);
    learner.play("");
    learner.now += DAY;
    learner.play("b");
    learner.now += DAY;
    learner.deck =
        read_deck("z,9\n2,b\nc,three\ne\u{301}te\u{301},summer".as_bytes(), &Default::default())
            .unwrap()
            .deck;
    assert_eq!(learner.counts(), [2, 1, 2]);
    assert_eq!(learner.next(), "2e\u{301}te\u{301}z");
}

#[test]
fn a_deck_that_is_gone_is_listed_until_its_pairs_turn_up_elsewhere() {
    let mut learner = Learner::new(WORDS, 3);
    learner.play("a");
    let list = |learner: &Learner| {
        let read = |file: &DeckFile| match file.name() {
            "moved.csv" => Ok(learner.deck.clone()),
            _ => Err(DeckFault::Gone),
        };
        let decks = decks(&learner.lessons(), &learner.today(), usize::MAX, read);
        Vec::from_iter(decks.into_iter().map(|deck| (deck.pairs, deck.counts.seen)))
    };
    assert_eq!(list(&learner), [(Err(DeckFault::Gone), 3)]);
    learner.file.path = "/elsewhere/moved.csv".into();
    learner.play("");
    assert_eq!(list(&learner), [(Ok(8), 6)]);
}

#[test]
fn a_run_whose_deck_has_shrunk_keeps_its_pairs() {
    let mut learner = Learner::new(WORDS, 3);
    let record = learner.deal();
    learner.deck = read_deck(b"x,1", &Default::default()).unwrap().deck;
    let mut next = record.game.clone();
    learner.course(&next).deal(&mut next, &learner.today());
    assert_eq!(sorted_pairs(&next), sorted_pairs(&record.game));
    assert_eq!(learner.finish(record).deck.pairs, Err(DeckFault::TooSmall));
}

#[test]
fn any_path_and_separator_survive_in_a_record() {
    let mut learner = Learner::new(WORDS, 2);
    learner.file.path = "/my decks/100%\nend\x1b \u{e9}\u{2028} ".into();
    for separator in [" - ", "tab", "%"] {
        learner.file.options.separator = Some(separator.parse().unwrap());
        learner.file.options.columns = Some("3,en".parse().unwrap());
        let text = learner.deal().to_string();
        assert!(text.starts_with("samegame record 3\n"));
        assert!(text.contains("learning: /my%20decks/100%25%0Aend%1B%20%C3%A9%E2%80%A8%20\n"));
        // Format 3's first release left letters as they were.
        let older = text.replace("%C3%A9", "\u{e9}");
        assert_eq!(parse(&older).facts.learning.as_deref(), Some(&learner.file));
        assert_eq!(parse(&text).facts.learning.as_deref(), Some(&learner.file));
    }
    let damaged = learner.deal().to_string().replace("%20", "%FF");
    assert!(AnyRecord::parse(damaged.as_bytes()).is_err());
}

fn sorted_pairs(game: &MemoryGame) -> Vec<model::memory::Pair> {
    let mut pairs = game.pairs().to_vec();
    pairs.sort();
    pairs
}

#[test]
fn a_lucky_answer_is_asked_again_however_many_pairs_are_missed() {
    let mut learner = Learner::new(WORDS, 2);
    learner.play("");
    learner.now += DAY;
    learner.play("");
    assert_eq!(learner.counts()[1], 1);
    for _ in 0..5 {
        learner.now += DAY;
        learner.play("abcdefgh");
    }
    assert_eq!(learner.counts()[1], 0);
}
