//! Whether "learned" means known. Two players learn one deck, two games a day for 14 days. One knows
//! every word, and the other reads nothing and always takes the first choice. The cards grade
//! nothing, so it does not matter how well either remembers places.

use model::memory::{Deck, DeckKind, MemoryGame};
use records::learning::{Course, DeckFile, Mark, Question, Reply, Today};
use records::record::{Answer, Record, TimeZone, Timestamp};
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};

const RUNS: u64 = 40;
const DAYS: u64 = 14;
const GAMES_A_DAY: u64 = 2;
const PAIRS: usize = 200;

type Choose = fn(&Question) -> usize;

#[derive(Default)]
struct Tally {
    answers: usize,
    right: usize,
    /// The pairs that were asked at least once, and those of them that are learned at the end.
    asked: usize,
    learned: usize,
}

fn main() {
    let knows = |question: &Question| {
        question.choices.iter().position(|choice| *choice == question.pair[1]).unwrap()
    };
    let players: [(&str, Choose); 2] = [("knows every word", knows), ("reads nothing", |_| 0)];
    println!(
        "{:18} {:>8} {:>8} {:>12} {:>8}",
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
            "{name:18} {:>8} {right:>7.1}% {:>12} {learned:>7.1}%",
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
        Course::start(&deal(&deck, 0, Timestamp::UNIX_EPOCH).game, file.clone(), Vec::new());
    let mut asked = std::collections::HashSet::new();
    let mut learned = 0;
    for game in 0..DAYS * GAMES_A_DAY {
        let hour = 24 * (game / GAMES_A_DAY) + 12 + game % GAMES_A_DAY;
        let time = Timestamp::from_second(3600 * hour as i64).unwrap();
        let today = Today::new(time, TimeZone::UTC);
        let seed = 1000 * run + game;
        let mut record = deal(&deck, seed, time);
        course.deal(&mut record.game, &today);
        let new = course.new_pairs(&record.game, &today);
        let mut answers =
            Vec::from_iter(new.into_iter().map(|pair| Answer { pair, mark: Mark::New, time }));
        for question in course.questions(&record.game, &today, seed) {
            let mark = question.mark(Reply::Choice(choose(&question)));
            answers.push(Answer { pair: question.index, mark, time });
            tally.answers += 1;
            tally.right += usize::from(mark == Mark::Right);
            asked.insert(question.pair);
        }
        record.facts.learning = Some(Box::new(file.clone()));
        record.facts.answers = Some(answers);
        course.add(&record.header(), &record.game);
        learned = course.report(&record.header(), &record.game, &today).deck.counts.learned;
    }
    tally.asked += asked.len();
    tally.learned += learned;
}

fn deal(deck: &Deck, seed: u64, time: Timestamp) -> Record<MemoryGame> {
    let setup = MemorySetup { deck: DeckKind::Own, ..MemorySetup::standard() };
    let supplies = MemorySupplies { deck: Some(deck.clone()), ..MemorySupplies::default() };
    Record::start(GameSpec::new(setup, Origin::Seed(seed)).unwrap(), supplies, time).unwrap()
}
