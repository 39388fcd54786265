//! Whether "learned" means known. Three players learn one deck, with a sitting a day for 14 days. One knows
//! every word, one reads nothing and always takes the first choice, and one takes the first choice that it
//! has seen before. The cards grade nothing, so it does not matter how well any of them remembers places.

use std::collections::HashSet;

use model::memory::{Deck, DeckKind, MemoryBoard, MemoryGame};
use records::learning::{Course, DeckFile, Mark, Question, Reply, Today};
use records::record::{Answer, AnswerLine, Record, TimeZone, Timestamp};
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};

const RUNS: u64 = 100;
const DAYS: u64 = 14;
const PAIRS: usize = 200;

/// It gets the backs that have been shown to study.
type Choose = fn(&Question, &HashSet<String>) -> Option<usize>;

#[derive(Default)]
struct Tally {
    answers: usize,
    right: usize,
    /// The pairs that were asked at least once, and those of them that are learned at the end.
    asked: usize,
    learned: usize,
}

fn main() {
    let players: [(&str, Choose); 3] = [
        ("knows every word", |it, _| it.choices.iter().position(|back| *back == it.pair[1])),
        ("reads nothing", |_, _| Some(0)),
        ("takes what it has seen", |it, seen| it.choices.iter().position(|it| seen.contains(it))),
    ];
    println!(
        "{:22} {:>8} {:>8} {:>12} {:>8}",
        "player", "answers", "right", "pairs asked", "learned"
    );
    for (name, choose) in players {
        let mut tally = Tally::default();
        for run in 0..RUNS {
            learn(run, choose, &mut tally);
        }
        let right = 100.0 * tally.right as f64 / tally.answers as f64;
        let learned = 100.0 * tally.learned as f64 / tally.asked as f64;
        println!(
            "{name:22} {:>8} {right:>7.1}% {:>12} {learned:>7.1}%",
            tally.answers, tally.asked
        );
    }
}

fn learn(run: u64, choose: Choose, tally: &mut Tally) {
    let deck = Deck::own(
        (0..PAIRS).map(|number| [format!("front {number}"), format!("back {number}")]).collect(),
    );
    let file = DeckFile::new("words".into(), Default::default());
    let mut course =
        Course::new(file.clone(), Ok(deck.clone()), MemoryBoard::DEFAULT_SIZE, Vec::new());
    let (mut asked, mut seen) = (HashSet::new(), HashSet::new());
    let mut learned = 0;
    for day in 0..DAYS {
        let time = Timestamp::from_second(3600 * (24 * day as i64 + 12)).unwrap();
        let today = Today::new(time, TimeZone::UTC);
        let seed = 1000 * run + day;
        let mut record = start(&deck, &file, seed, time);
        let note = |record: &mut Record<MemoryGame>, pair, mark| {
            let line = AnswerLine::Given(Answer { pair, mark, time });
            record.facts.answers.get_or_insert_default().push(line);
        };
        for question in course.questions(&today, usize::MAX, seed) {
            let reply = choose(&question, &seen).map_or(Reply::DoNotKnow, Reply::Choice);
            let mark = question.mark(reply);
            note(&mut record, question.pair.clone(), mark);
            tally.answers += 1;
            tally.right += usize::from(mark == Mark::Right);
            asked.insert(question.pair);
        }
        course.add(&record.header(), &record.game);
        for pair in course.selection(&today, false).into_iter().flat_map(|it| it.new) {
            seen.insert(pair[1].clone());
            note(&mut record, pair, Mark::New);
        }
        course.add(&record.header(), &record.game);
        learned = course.report(&record.header(), &today).deck.counts.learned;
    }
    tally.asked += asked.len();
    tally.learned += learned;
}

fn start(deck: &Deck, file: &DeckFile, seed: u64, time: Timestamp) -> Record<MemoryGame> {
    let setup = MemorySetup { deck: DeckKind::Own, ..MemorySetup::standard() };
    let supplies = MemorySupplies { deck: Some(deck.clone()), ..MemorySupplies::default() };
    let spec = GameSpec::new(setup, Origin::Seed(seed)).unwrap();
    let mut record = Record::start(spec, supplies, time).unwrap();
    record.facts.learning = Some(Box::new(file.clone()));
    record
}
