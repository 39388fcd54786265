//! Random weeks of two players at two computers, on real files and a clock of the test's own.
//! After each step, nobody's progress may have shrunk or changed hands.

use std::cell::Cell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc;
use std::time::Duration;

use app::ports::Ports;
use app::session::{self, AnySession, Seed, Session};
use controller::{Audience, Step};
use model::memory::{DeckKind, FirstCard, MemoryGame};
use model::{Colors, GameType, History, Size, next_seed};
use records::learning::{DeckFile, Reply};
use records::record::{GameId, Record, TimeZone, Timestamp};
use records::scores::Entry;
use records::settings::Flags;
use records::spec::{DealId, GameSpec, MemorySetup, MemorySupplies, Origin, SameGameSetup};
use tempfile::TempDir;

use super::DiskStore;
use crate::coach::SolverCoach;

const PLAYERS: [&str; 2] = ["Ann", "Ben"];
const WORDS: &str = "dog,chien\ncat,chat\nsun,soleil\nsea,mer\nsky,ciel\nbed,lit\n";
const STEPS_A_DAY: usize = 8;
const DAY: i64 = 24 * 60 * 60;

thread_local! {
    static SECONDS: Cell<i64> = const { Cell::new(0) };
    static SEED: Cell<u64> = const { Cell::new(0) };
}

/// A second passes at each look.
fn now() -> Timestamp {
    SECONDS.set(SECONDS.get() + 1);
    Timestamp::from_second(SECONDS.get()).unwrap()
}

fn random() -> u64 {
    SEED.set(next_seed(SEED.get()));
    SEED.get()
}

fn below(limit: usize) -> usize {
    (random() % limit as u64) as usize
}

fn pick<T: Clone>(things: &[T]) -> Option<T> {
    (!things.is_empty()).then(|| things[below(things.len())].clone())
}

/// What one player has at one computer.
#[derive(Debug, PartialEq)]
struct Progress {
    /// The scores of the ends that each game has come to.
    games: HashMap<GameId, BTreeSet<i64>>,
    /// The score of the first try at each deal that has one.
    first_tries: HashMap<DealId, i64>,
    longest_streak: usize,
    /// The pairs that have been seen, and those that have been learned.
    words: [usize; 2],
}

impl Progress {
    fn of(ports: &Ports) -> Self {
        let mut games: HashMap<_, BTreeSet<_>> = HashMap::new();
        let mut first_tries = HashMap::new();
        for Entry { header, .. } in session::games(ports, None) {
            let score = header.progress.score;
            games
                .entry(header.game_id())
                .or_default()
                .extend(header.progress.finished.then_some(score));
            if header.is_first_try() {
                let other = first_tries.insert(header.spec.identity().unwrap(), score);
                assert_eq!(other, None, "two first tries at one deal");
            }
        }
        let deck = session::deck_statistics(ports, None).pop();
        Self {
            games,
            first_tries,
            longest_streak: session::statistics(ports, None).0.longest,
            words: deck.map_or([0, 0], |deck| [deck.counts.seen, deck.counts.learned]),
        }
    }

    #[track_caller]
    fn assert_includes(&self, earlier: &Self) {
        for (game, ends) in &earlier.games {
            assert!(self.games.get(game).is_some_and(|now| now.is_superset(ends)), "lost {game:?}");
        }
        assert!(earlier.first_tries.keys().all(|deal| self.first_tries.contains_key(deal)));
        assert!(self.longest_streak >= earlier.longest_streak);
        assert!(self.words[0] >= earlier.words[0] && self.words[1] >= earlier.words[1]);
    }
}

struct Weeks {
    folder: TempDir,
    /// The files outside the data folders.
    named: Vec<PathBuf>,
    /// How many names of files have been made up.
    names: usize,
    owners: HashMap<GameId, &'static str>,
}

impl Weeks {
    fn new(seed: u64) -> Self {
        SEED.set(seed);
        // Noon on 2026-01-31.
        SECONDS.set(1_769_860_800);
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("words.csv"), WORDS).unwrap();
        let weeks = Self { folder, named: Vec::new(), names: 0, owners: HashMap::new() };
        for computer in 0..2 {
            weeks.ports(computer, PLAYERS[0], Audience::Person).remember_deck(&weeks.deck(), 0);
        }
        weeks
    }

    fn data(&self, computer: usize) -> PathBuf {
        self.folder.path().join(format!("computer{computer}"))
    }

    fn deck(&self) -> DeckFile {
        let path = self.folder.path().join("words.csv");
        DeckFile::new(path.to_str().unwrap().into(), Default::default())
    }

    fn ports(&self, computer: usize, player: &str, audience: Audience) -> Ports {
        Ports {
            audience,
            store: Rc::new(DiskStore::new(Some(self.data(computer)), audience)),
            coach: Rc::new(SolverCoach::new(mpsc::channel().0)),
            random_seed: random,
            now,
            zone: || TimeZone::UTC,
            uptime: || Duration::ZERO,
            has_input: || false,
            flags: Flags { player: player.parse().ok(), ..Flags::default() },
            settings: Rc::default(),
        }
    }

    fn progress(&self, computer: usize) -> [Progress; 2] {
        PLAYERS.map(|player| Progress::of(&self.ports(computer, player, Audience::Program)))
    }

    /// Every record at `computer`, with its copies.
    fn records(&self, computer: usize) -> Vec<PathBuf> {
        let entries = self.ports(computer, PLAYERS[0], Audience::Program).store.list(None);
        let mut paths: Vec<_> = entries.into_iter().map(|entry| entry.path).collect();
        paths.sort();
        paths
    }

    fn new_name(&mut self, folder: &Path) -> PathBuf {
        self.names += 1;
        folder.join(format!("copy {}.txt", self.names))
    }

    /// Takes one random step at `computer`, and checks it.
    fn step(&mut self, computer: usize) {
        let before = self.progress(computer);
        let player = PLAYERS[below(2)];
        let kind = below(10);
        match kind {
            0..3 => self.start(computer, player),
            3..7 => self.resume(computer, player),
            7 | 8 => self.copy_or_rename(computer),
            _ => self.merge_into(computer),
        }
        let after = self.progress(computer);
        for ((player, after), before) in PLAYERS.into_iter().zip(&after).zip(&before) {
            after.assert_includes(before);
            for &game in after.games.keys() {
                assert_eq!(*self.owners.entry(game).or_insert(player), player, "{game:?}");
            }
            if matches!(kind, 7 | 8) {
                assert_eq!(after, before, "a copy or a new name has changed something");
            }
        }
    }

    fn start(&mut self, computer: usize, player: &'static str) {
        let ports = self.ports(computer, player, Audience::Person);
        let (size, colors) = (Size::new(4, 4).unwrap(), Colors::new(3).unwrap());
        let setup = SameGameSetup { size, colors, ..SameGameSetup::standard(GameType::Classic) };
        let mut session = match below(3) {
            0 => AnySession::deal(&ports, setup.into(), Seed::Daily).unwrap(),
            1 => AnySession::deal(&ports, setup.into(), Seed::Random).unwrap(),
            _ => AnySession::Memory(self.learn(&ports)),
        };
        self.owners.insert(session.header().game_id(), player);
        let folder = [self.folder.path().into(), self.data(computer)];
        let file = folder.get(below(3)).map(|folder| self.new_name(folder));
        play(&mut session, file.as_deref());
        self.named.extend(file.filter(|file| file.parent() == Some(self.folder.path())));
    }

    fn learn(&self, ports: &Ports) -> Session<MemoryGame> {
        let solo = MemorySetup::solo(Size::new(2, 2).unwrap(), FirstCard::Shown);
        let setup = MemorySetup { deck: DeckKind::Own, ..solo };
        let deck = Some(decks::read_deck(WORDS, &Default::default()).unwrap().deck);
        let spec = GameSpec::new(setup, Origin::Seed(random())).unwrap();
        let record = Record::start(spec, MemorySupplies { deck, ..Default::default() }, now());
        Session::learn(ports, record.unwrap(), self.deck()).unwrap()
    }

    /// Anyone may go on with anyone's file, on a terminal or through a pipe.
    fn resume(&mut self, computer: usize, player: &str) {
        let audience = [Audience::Person, Audience::Program][below(2)];
        let ports = self.ports(computer, player, audience);
        let file = match below(3) {
            0 => pick(&self.named),
            1 => pick(&self.records(computer)),
            _ => None,
        };
        let session = match file {
            Some(file) => Some(AnySession::resume(&ports, &file).unwrap()),
            None => AnySession::resume_latest(&ports).ok(),
        };
        if let Some(mut session) = session {
            play(&mut session, None);
        }
    }

    fn copy_or_rename(&mut self, computer: usize) {
        let Some(record) = pick(&self.records(computer)) else { return };
        let beside = self.new_name(record.parent().unwrap());
        match below(3) {
            0 => fs::rename(record, beside).unwrap(),
            1 => drop(fs::copy(record, beside).unwrap()),
            _ => {
                let outside = self.folder.path().join(beside.file_name().unwrap());
                fs::copy(record, &outside).unwrap();
                self.named.push(outside);
            }
        }
    }

    /// Copies the other computer's records, as a sync tool does: one that differs gets another name.
    fn merge_into(&mut self, computer: usize) {
        let other = 1 - computer;
        let present: HashSet<_> = self.records(computer).iter().flat_map(fs::read).collect();
        for record in self.records(other) {
            if present.contains(&fs::read(&record).unwrap()) {
                continue;
            }
            let mut copy = self.data(computer).join(record.strip_prefix(self.data(other)).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            if copy.exists() {
                copy = self.new_name(copy.parent().unwrap());
            }
            fs::copy(record, copy).unwrap();
        }
        for (merged, part) in self.progress(computer).iter().zip(&self.progress(other)) {
            merged.assert_includes(part);
        }
    }
}

/// Plays on for a while, after saving the game in `file` too.
fn play(session: &mut AnySession, file: Option<&Path>) {
    match session {
        AnySession::SameGame(session) => {
            file.inspect(|file| session.recorder.save_as(file, &session.game).unwrap());
            play_samegame(session);
            session.recorder.idle(&session.game);
        }
        AnySession::Memory(session) => {
            file.inspect(|file| session.recorder.save_as(file, &session.game).unwrap());
            play_memory(session);
            session.recorder.idle(&session.game);
        }
    }
}

fn play_samegame(session: &mut Session<History>) {
    for _ in 0..=below(6) {
        let block = pick(&session.game.game().blocks());
        let step = match block {
            Some(block) if session.game.moves().is_empty() || below(5) > 0 => {
                Step::Play(block.to_move())
            }
            _ => Step::Undo,
        };
        if step.take(&mut session.game).is_ok() {
            session.recorder.save(&session.game);
        }
    }
}

/// Every answer is right, so that nothing is unlearned.
fn play_memory(session: &mut Session<MemoryGame>) {
    while let Some(question) = session.question() {
        let right = question.choices.iter().position(|choice| *choice == question.pair[1]);
        session.answer(Reply::Choice(right.unwrap()));
        if below(3) == 0 {
            return;
        }
    }
    if session.is_learning() && session.game.picks().is_empty() && session.deal_board().is_empty() {
        return;
    }
    let cards: Vec<_> = session.game.table().size().positions().collect();
    for _ in 0..below(20) {
        // A card that is face up is refused, which changes nothing.
        let _ = session.pick(pick(&cards).unwrap());
    }
}

#[test]
fn nobody_s_progress_shrinks_or_changes_hands() {
    for seed in 1..=3 {
        let mut weeks = Weeks::new(seed);
        for _ in 0..14 {
            for _ in 0..STEPS_A_DAY {
                weeks.step(below(2));
            }
            SECONDS.set(SECONDS.get() + DAY);
        }
        weeks.merge_into(0);
        weeks.merge_into(1);
        let progress = weeks.progress(0);
        assert_eq!(progress, weeks.progress(1), "the order of merging matters");
        assert!(
            progress.iter().all(|player| !player.first_tries.is_empty() && player.words[0] > 0)
        );
    }
}
