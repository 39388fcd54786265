//! The schedule, the sittings, and the decks, all worked out from records.

use std::collections::HashSet;
use std::time::Duration;

use decks::{DeckOptions, read_deck};
use model::memory::{Deck, DeckKind, FirstCard, MemoryBoard, MemoryGame, Pair};
use model::{Position, Size};
use records::learning::{
    Counts, Course, DeckFault, DeckFile, Lesson, Mark, More, Question, Report, Today, decks,
};
use records::record::{Answer, AnswerLine, AnyRecord, Record, TimeZone, Timestamp};
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};

const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const WORDS: &str = "a,1\nb,2\nc,3\nd,4\ne,5\nf,6\ng,7\nh,8";

type Game = Record<MemoryGame>;

/// A player who keeps nothing but records. The board has two rows, and each column is a pair.
struct Learner {
    file: DeckFile,
    deck: Deck,
    /// How many pairs new ones fill a board up to.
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

    fn course(&self) -> Course {
        let usual = Size::new(2, self.pairs_in_game).unwrap();
        Course::new(self.file.clone(), Ok(self.deck.clone()), usual, self.lessons())
    }

    fn edit(&mut self, deck: &str) {
        self.deck = read_deck(deck.as_bytes(), &Default::default()).unwrap().deck;
    }

    /// A sitting without an answer, which has `pairs` on its cards.
    fn record(&self, pairs: &[Pair]) -> Game {
        let size = Size::new(2, pairs.len()).unwrap();
        let setup =
            MemorySetup { deck: DeckKind::Own, ..MemorySetup::solo(size, FirstCard::Shown) };
        let supplies = MemorySupplies {
            layout: Some(MemoryBoard::new(size).unwrap()),
            deck: Some(Deck::own(pairs.to_vec())),
            pairs: Some(pairs.to_vec()),
            ..MemorySupplies::default()
        };
        let spec = GameSpec::new(setup, Origin::Given).unwrap();
        let mut record: Game = Record::start(spec, supplies, self.now).unwrap();
        record.facts.learning = Some(Box::new(self.file.clone()));
        record.facts.answers = Some(Vec::new());
        record
    }

    fn questions(&self, seed: u64) -> Vec<Question> {
        self.course().questions(&self.today(), usize::MAX, seed)
    }

    fn line(&self, pair: &Pair, mark: Mark) -> AnswerLine {
        AnswerLine::Given(Answer { pair: pair.clone(), mark, time: self.now })
    }

    /// Saves a sitting that has these lines, and was left before its cards.
    fn leave(&mut self, lines: Vec<AnswerLine>) {
        let mut record = self.record(&[self.deck.pair(0)]);
        record.facts.answers = Some(lines);
        self.records.push(record.to_string());
    }

    /// The fronts of the board that would follow now, sorted; empty if there is none.
    fn board(&self, wants_more: bool) -> String {
        let selection = self.course().selection(&self.today(), wants_more);
        let mut pairs = selection.map(|selection| selection.on_cards).unwrap_or_default();
        pairs.sort();
        pairs.into_iter().map(|[front, _]| front).collect()
    }

    /// Answers all that is due, and knows every pair but those with these fronts.
    fn answer(&mut self, missed: &str) -> Vec<AnswerLine> {
        let mark = |pair: &Pair| if missed.contains(&pair[0]) { Mark::Wrong } else { Mark::Right };
        let questions = self.questions(1);
        let lines = Vec::from_iter(questions.iter().map(|it| self.line(&it.pair, mark(&it.pair))));
        self.leave(lines.clone());
        lines
    }

    /// A whole sitting.
    fn sit(&mut self, missed: &str) -> Report {
        let mut lines = self.answer(missed);
        if let Some(selection) = self.course().selection(&self.today(), false) {
            lines.extend(selection.new.iter().map(|pair| self.line(pair, Mark::New)));
            let mut record = self.record(&selection.on_cards);
            record.facts.answers = Some(lines);
            turn(&mut record, (0, 0), (1, 0));
            self.records.push(record.to_string());
        }
        self.now += Duration::from_secs(60);
        self.course().report(&parse(self.records.last().unwrap()).header(), &self.today())
    }

    /// Seen, learned and due.
    fn counts(&self) -> [usize; 3] {
        let decks = decks(self.lessons(), &self.today(), 1, |_| Ok(self.deck.clone()));
        let Counts { seen, learned, due } = decks[0].counts;
        [seen, learned, due]
    }
}

fn pair(front: &str, back: &str) -> Pair {
    [front.into(), back.into()]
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
    assert_eq!(learner.board(false), "abc");
    assert_eq!(days_to_wait(&learner.sit("")), [1; 3]);
    assert_eq!(learner.counts(), [3, 0, 0]);

    learner.now += DAY;
    assert_eq!(learner.counts(), [3, 0, 3]);
    let marks = Vec::from_iter(learner.sit("a").pairs.iter().map(|pair| pair.mark));
    assert_eq!(marks, [Mark::Wrong, Mark::New, Mark::New, Mark::Right, Mark::Right]);
    assert_eq!(learner.counts(), [5, 2, 0]);
}

#[test]
fn new_pairs_come_once_a_day_unless_the_player_wants_more() {
    let mut learner = Learner::new(WORDS, 3);
    assert_eq!(learner.sit("").more, Some(More::New));
    assert_eq!([learner.board(false), learner.board(true)], ["", "def"]);
}

#[test]
fn all_that_is_due_is_asked_and_the_missed_pairs_wait_for_the_cards() {
    let mut learner = Learner::new(WORDS, 2);
    for _ in 0..3 {
        learner.sit("");
        learner.now += DAY;
    }
    learner.now += 30 * DAY;
    let places = Vec::from_iter(learner.questions(1).iter().map(|it| (it.number, it.total)));
    assert_eq!(places, Vec::from_iter((1..=6).map(|number| (number, 6))));
    learner.answer("bde");
    assert_eq!(learner.board(false), "bde");
    learner.sit("");
    assert_eq!([learner.board(false), learner.board(true)], ["", "gh"]);
}

#[test]
fn a_missed_pair_for_which_the_board_has_no_room_is_offered_next() {
    let words = String::from_iter(('a'..='l').map(|front| format!("{front},{front}{front}\n")));
    let mut learner = Learner::new(&words, 10);
    learner.sit("");
    learner.leave(vec![learner.line(&pair("k", "kk"), Mark::New)]);
    learner.now += DAY;
    assert_eq!(learner.sit("abcdefghijk").more, Some(More::Missed));
    assert_eq!(learner.board(false), "k");
}

#[test]
fn with_nothing_missed_and_nothing_new_there_is_no_board() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    assert_eq!(learner.sit("").more, None);
    learner.now += DAY;
    learner.answer("");
    assert_eq!(learner.board(true), "");
}

#[test]
fn a_known_pair_waits_longer_each_time_and_a_miss_starts_it_over() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.sit("");
    learner.now += DAY;
    for days in [1, 3, 7, 14, 30, 60, 120, 120] {
        assert_eq!(days_to_wait(&learner.sit("")), [days as i32; 2]);
        learner.now += DAY * (days - 1);
        assert_eq!(learner.counts(), [2, 2, 0]);
        learner.now += DAY;
        assert_eq!(learner.counts(), [2, 2, 2]);
    }
    assert_eq!(days_to_wait(&learner.sit("a")), [1, 120]);
    assert_eq!(learner.counts(), [2, 1, 0]);
}

#[test]
fn a_pair_that_is_put_aside_waits_for_the_longest_step_unless_that_is_taken_back() {
    let mut learner = Learner::new("a,1", 1);
    learner.sit("");
    learner.now += DAY;
    let aside = learner.line(&pair("a", "1"), Mark::Aside);
    learner.leave(vec![aside.clone()]);
    learner.now += 119 * DAY;
    assert_eq!(learner.counts(), [1, 1, 0]);
    // The earlier copy of the record stays.
    learner.now -= 119 * DAY;
    learner.leave(vec![aside, AnswerLine::Undo]);
    assert_eq!(learner.counts(), [1, 0, 1]);
}

#[test]
fn copies_of_a_record_move_nothing_up() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    learner.sit("");
    learner.now += DAY;
    learner.sit("");
    learner.records.extend(learner.records.clone());
    learner.now += DAY;
    assert_eq!(days_to_wait(&learner.sit("")), [3; 2]);
}

#[test]
fn a_day_begins_at_four_in_the_player_s_morning() {
    let mut learner = Learner::new(WORDS, 2);
    learner.sit("");
    learner.now += 15 * HOUR;
    assert_eq!(learner.counts(), [2, 0, 0]);
    learner.now += HOUR;
    assert_eq!(learner.counts(), [2, 0, 2]);
}

#[test]
fn a_question_has_six_backs_of_which_one_is_right() {
    let mut learner = Learner::new(&format!("{WORDS}\na,9\ni,1\ni,10\nj,2"), 1);
    learner.sit("");
    learner.now += DAY;
    let mut places = [0; 6];
    for seed in 0..300 {
        let [question] = &learner.questions(seed)[..] else { panic!() };
        let choices: HashSet<_> = question.choices.iter().map(String::as_str).collect();
        assert!(choices.len() == 6 && !choices.contains("9"), "{choices:?}");
        places[question.choices.iter().position(|choice| choice == "1").unwrap()] += 1;
    }
    assert!(places.iter().all(|&times| times > 30), "{places:?}");
}

#[test]
fn the_wrong_choices_are_backs_that_the_player_has_met_as_far_as_there_are_any() {
    let words = String::from_iter((10..500).map(|number| format!("f{number},b{number}\n")));
    for met in [3, 8] {
        let mut learner = Learner::new(&words, met);
        learner.sit("");
        learner.now += DAY;
        let is_met = |back: &&String| back[1..].parse::<usize>().unwrap() < 10 + met;
        for question in learner.questions(7) {
            assert_eq!(question.choices.len(), 6);
            assert_eq!(question.choices.iter().filter(is_met).count(), met.min(6));
        }
    }
}

#[test]
fn pairs_that_share_a_face_all_come_up_and_never_together() {
    let mut learner = Learner::new("a,1\nb,1\nc,2\nd,2\ne,3", 2);
    for fronts in ["ac", "bd", "e"] {
        assert_eq!(learner.board(false), fronts);
        learner.sit("");
        learner.now += DAY;
    }
}

#[test]
fn a_numbered_answer_of_an_older_release_counts_at_its_own_time_and_the_cards_for_nothing() {
    let mut learner = Learner::new("a,1\nb,2", 2);
    let mut older = learner.record(&[pair("b", "2"), pair("a", "1")]);
    turn(&mut older, (0, 0), (0, 1));
    turn(&mut older, (1, 0), (0, 1));
    let answers = "answer: 1 new 2026-01-31T20:00:00.000Z\nanswer: 2 new 2026-01-31T20:00:00.000Z\n\
        answer: 2 right 2026-02-01T20:00:00.000Z\nfront:";
    learner.records.push(older.to_string().replacen("front:", answers, 1));
    learner.now += DAY;
    assert_eq!(learner.counts(), [2, 1, 1]);
    assert_eq!(learner.questions(1)[0].pair, pair("b", "2"));
    let written = parse(&learner.records[0]).to_string();
    assert!(written.contains("\npair: right\t2026-02-01T20:00:00.000Z\ta\t1\n"), "{written}");
}

#[test]
fn a_game_of_an_older_release_gives_what_it_gave_on_the_day_of_its_start() {
    let mut learner = Learner::new("a,1\nb,2\nc,3", 3);
    let mut older = learner.record(&Vec::from_iter(learner.deck.iter()));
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
    learner.sit("");
    learner.now -= 400 * DAY;
    assert_eq!(learner.counts(), [2, 0, 2]);
    learner.sit("a");
    assert_eq!(learner.counts(), [2, 1, 0]);
}

/// A player who has known each of `deck` once, and has them all due.
fn having_learned(deck: &str) -> Learner {
    let mut learner = Learner::new(deck, 3);
    for _ in 0..2 {
        learner.sit("");
        learner.now += DAY;
    }
    learner
}

#[test]
fn progress_follows_the_faces_when_the_deck_is_edited() {
    let mut learner = having_learned("\u{e9}t\u{e9},summer\nb,2\nc,3");
    learner.edit("z,9\nc,3\ne\u{301}te\u{301},summer");
    assert_eq!(learner.counts(), [2, 2, 2]);
}

#[test]
fn each_direction_has_its_own_progress() {
    let mut learner = having_learned("a,1\nb,2\nc,3");
    learner.edit("1,a\n2,b\n3,c");
    assert_eq!(learner.counts(), [0, 0, 0]);
    learner.sit("");
    learner.edit("a,1\nb,2\nc,3");
    assert_eq!(learner.counts(), [3, 3, 3]);
}

#[test]
fn each_direction_is_listed_once() {
    let mut learner = having_learned("a,1\nb,2\nc,3");
    let text = b"a,1\nb,2\nc,3";
    let read = |file: &DeckFile| Ok(read_deck(text, &file.options).unwrap().deck);
    for columns in ["1,2", "2,1"] {
        learner.file.options.columns = Some(columns.parse().unwrap());
        learner.deck = read(&learner.file).unwrap();
        learner.leave(vec![learner.line(&learner.deck.pair(0), Mark::New)]);
        learner.now += HOUR;
    }
    let listed = decks(learner.lessons(), &learner.today(), 3, read);
    assert_eq!(Vec::from_iter(listed.iter().map(|deck| deck.counts.due)), [0, 3]);
}

#[test]
fn mending_one_face_keeps_the_progress_again_and_again() {
    let mut learner = having_learned("dog,chein\nsnu,soleil\nsea,mer");
    learner.edit("dog,chian\nsun,soleil\nsea,mer");
    assert_eq!(days_to_wait(&learner.sit("")), [3; 3]);
    learner.now += 3 * DAY;
    learner.edit("dog,chien\nsun,soleil\nsea,mer");
    assert_eq!(days_to_wait(&learner.sit("")), [7; 3]);
}

#[test]
fn a_pair_takes_over_no_progress_that_may_be_another_s() {
    let mut learner = having_learned("dog,chein\nsun,soleil\nsea,mer");
    learner.edit("dog,chien\ndog,chienne\nsun,mer\nsea,soleil");
    assert_eq!(learner.counts(), [0, 0, 0]);

    learner.edit("dog,Hund\nsun,Sonne\nsea,Meer");
    learner.file.options.columns = Some("1,3".parse().unwrap());
    learner.leave(Vec::new());
    learner.now += HOUR;
    learner.leave(Vec::new());
    assert_eq!(learner.counts(), [0, 0, 0]);
}

#[test]
fn a_pair_that_is_deleted_gives_nothing_to_one_that_was_learned_beside_it() {
    let mut learner = Learner::new("bank,Ufer\nbank,Bank", 1);
    for missed in ["", "bank", "bank"] {
        learner.sit(missed);
        learner.now += DAY;
    }
    learner.leave(vec![learner.line(&pair("bank", "Bank"), Mark::Wrong)]);
    learner.now += DAY;
    learner.leave(vec![learner.line(&pair("bank", "Ufer"), Mark::Aside)]);
    learner.edit("bank,Bank");
    assert_eq!(learner.counts(), [1, 0, 1]);
}

#[test]
fn a_deck_that_is_gone_is_listed_until_its_pairs_turn_up_elsewhere() {
    let mut learner = Learner::new(WORDS, 3);
    learner.sit("");
    let list = |learner: &Learner| {
        let read = |file: &DeckFile| match file.name() {
            "moved.csv" => Ok(learner.deck.clone()),
            _ => Err(DeckFault::Gone),
        };
        let decks = decks(learner.lessons(), &learner.today(), usize::MAX, read);
        Vec::from_iter(decks.into_iter().map(|deck| (deck.pairs, deck.counts.seen)))
    };
    assert_eq!(list(&learner), [(Err(DeckFault::Gone), 3)]);
    learner.file.path = "/elsewhere/moved.csv".into();
    learner.now += DAY;
    learner.sit("");
    assert_eq!(list(&learner), [(Ok(8), 6)]);
}

#[test]
fn any_path_and_separator_survive_in_a_record() {
    let mut learner = Learner::new(WORDS, 2);
    learner.file.path = "/my decks/100%\nend\x1b \u{e9}\u{2028} ".into();
    for separator in [" - ", "tab", "%"] {
        learner.file.options.separator = Some(separator.parse().unwrap());
        learner.file.options.columns = Some("3,en".parse().unwrap());
        let text = learner.record(&[pair("a", "1")]).to_string();
        assert!(text.starts_with("samegame record 3\n"));
        assert!(text.contains("learning: /my%20decks/100%25%0Aend%1B%20%C3%A9%E2%80%A8%20\n"));
        // Format 3's first release left letters as they were.
        let older = text.replace("%C3%A9", "\u{e9}");
        assert_eq!(parse(&older).facts.learning.as_deref(), Some(&learner.file));
        assert_eq!(parse(&text).facts.learning.as_deref(), Some(&learner.file));
    }
    let damaged = learner.record(&[pair("a", "1")]).to_string().replace("%20", "%FF");
    assert!(AnyRecord::parse(damaged.as_bytes()).is_err());
}
