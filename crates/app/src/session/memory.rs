//! What a session does for memory, and for learning a deck.

use model::Position;
use model::memory::{
    self, Deck, DeckKind, MemoryGame, MemoryHint, Pair, Pick, PickRefusal, Players,
};
use records::PlayerName;
use records::learning::{
    self, Course, DeckFile, DeckProgress, Lesson, Mark, Question, Reply, Report,
};
use records::record::Record;
use records::scores::Summary;
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};
use screen::messages::deck::skipped;
use screen::messages::learning::cannot_start;

use super::{Guided, Session};
use crate::ports::{Failure, Ports};

impl Guided for MemoryGame {
    /// The deck and the lessons of a run of learning games. A resumed one reads them when it needs them.
    type Guide = Option<Box<Course>>;

    fn guide(_: &Ports, _: GameSpec) -> Self::Guide {
        None
    }
}

impl Session<MemoryGame> {
    /// The game is saved before the card is seen, so quitting gives no free look.
    pub fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        let pick = self.game.pick(at)?;
        self.recorder.save(&self.game);
        Ok(pick)
    }

    pub fn play_computer(&mut self) {
        if self.game.play_computer().is_some() {
            self.recorder.save(&self.game);
        }
    }

    /// The card to pick next. The game is marked as having had a hint.
    pub fn hint(&mut self) -> Option<MemoryHint> {
        let hint = self.game.hint()?;
        self.recorder.save_hint(&self.game);
        Some(hint)
    }

    /// Starts another game with the same settings.
    pub fn next_deal(&mut self) {
        self.update_course();
        let learner = self.guide.as_ref().map(|_| self.recorder.player());
        self.deal_next().expect("any seed can deal the cards of a game of memory again");
        // After another player's game, the run goes on with the present player's own progress.
        if learner.is_some_and(|learner| learner != self.recorder.player()) {
            self.guide = None;
            self.update_course();
        }
        if let Some(course) = &self.guide {
            course.deal(&mut self.game, &self.recorder.ports.today());
        }
    }

    /// How the game went, once it is over.
    pub fn summary(&self) -> Option<Summary> {
        self.game
            .is_game_over()
            .then(|| Summary::of_memory(self.recorder.header().clone(), &self.game))
    }

    pub fn is_learning(&self) -> bool {
        self.recorder.header().facts.learning.is_some()
    }

    /// Whether it is a learning game that is still to ask and to show its pairs. After its first card,
    /// they would be a free look.
    fn is_before_cards(&self) -> bool {
        self.recorder.header().facts.answers.is_some() && self.game.picks().is_empty()
    }

    /// What is still to be asked before the cards.
    pub fn questions(&mut self) -> Vec<Question> {
        if !self.is_before_cards() {
            return Vec::new();
        }
        self.update_course();
        let header = self.recorder.header();
        let seed = header.seed().unwrap_or(header.started.as_millisecond().cast_unsigned());
        let today = self.recorder.ports.today();
        self.guide.iter().flat_map(|course| course.questions(&self.game, &today, seed)).collect()
    }

    /// The answer is saved before the right one is seen.
    pub fn answer(&mut self, question: &Question, reply: Reply) -> Mark {
        let mark = question.mark(reply);
        self.recorder.note_answers(&self.game, &[question.index], mark);
        mark
    }

    /// The new and the missed pairs, to look at after the questions. The new ones then count as seen.
    pub fn pairs_to_study(&mut self) -> Option<Vec<Pair>> {
        if !self.is_before_cards() {
            return None;
        }
        self.update_course();
        let new = self.guide.as_ref()?.new_pairs(&self.game, &self.recorder.ports.today());
        if !new.is_empty() {
            self.recorder.note_answers(&self.game, &new, Mark::New);
        }
        let answers = self.recorder.header().facts.answers.iter().flatten();
        let to_study = answers.filter(|answer| matches!(answer.mark, Mark::New | Mark::Wrong));
        let mut pairs: Vec<_> =
            to_study.filter_map(|answer| self.game.pairs().get(answer.pair).cloned()).collect();
        // Sorted, their order tells nothing about the cards.
        pairs.sort_unstable();
        pairs.dedup();
        (!pairs.is_empty()).then_some(pairs)
    }

    /// What a learning game taught, once it is over.
    pub fn report(&mut self) -> Option<Report> {
        if !self.game.is_game_over() {
            return None;
        }
        self.update_course();
        let report = self.guide.as_ref()?.report(
            self.recorder.header(),
            &self.game,
            &self.recorder.ports.today(),
        );
        Some(Report { is_kept: self.recorder.is_listed(), ..report })
    }

    /// Adds a learning game to its course, since a pipe may never have saved it.
    fn update_course(&mut self) {
        let Some(file) = self.recorder.header().facts.learning.as_deref() else { return };
        let ports = &self.recorder.ports;
        let file = ports.settings().locate(file);
        let resume = || {
            let lessons = lessons(ports, self.recorder.player().as_ref());
            let deck = ports.read_deck(&file).map(|report| report.deck);
            Course::resume(&self.game, file.clone(), deck, lessons)
        };
        self.guide
            .get_or_insert_with(|| Box::new(resume()))
            .add(self.recorder.header(), &self.game);
    }

    /// Starts the game of a new record as a learning game, so the schedule chooses its pairs.
    /// The record's deck is what `file` holds.
    pub fn learn(ports: &Ports, mut record: Record<MemoryGame>, file: DeckFile) -> Self {
        let lessons = lessons(ports, ports.settings().player());
        let course = Course::start(&record.game, file.clone(), lessons);
        course.deal(&mut record.game, &ports.today());
        record.facts.learning = Some(Box::new(file.without_folder()));
        record.facts.answers = Some(Vec::new());
        let mut session = Self::start(ports, record);
        session.guide = Some(Box::new(course));
        session
    }

    /// Starts a learning game like the last one with this deck, and names the rows that give no pair.
    ///
    /// # Errors
    ///
    /// The file is gone, or is no deck any more.
    pub fn learn_again(ports: &Ports, last: &DeckProgress) -> Result<(Self, Vec<String>), Failure> {
        let file = last.file.clone();
        let report =
            ports.read_deck(&file).map_err(|fault| Failure(cannot_start(&file, &fault)))?;
        let skipped = skipped(&report).collect();
        Ok((Self::with_own_deck(ports, last.setup, None, file, report.deck)?, skipped))
    }

    /// Starts a game like `setup` with a deck from a file, on a smaller board if need be. One
    /// person alone learns it.
    pub(crate) fn with_own_deck(
        ports: &Ports,
        mut setup: MemorySetup,
        players: Option<Players>,
        file: DeckFile,
        deck: Deck,
    ) -> Result<Self, Failure> {
        setup.deck = DeckKind::Own;
        if !deck.fills(setup.size) {
            setup.size = deck.default_board();
        }
        let spec = GameSpec::new(setup, Origin::Seed((ports.random_seed)()))?;
        let supplies = MemorySupplies { deck: Some(deck), players, ..MemorySupplies::default() };
        let record = Record::start(spec, supplies, (ports.now)())?;
        Ok(if setup.is_contest() {
            Self::start(ports, record)
        } else {
            Self::learn(ports, record, file)
        })
    }
}

/// What the learning games of `player` show.
fn lessons(ports: &Ports, player: Option<&PlayerName>) -> Vec<Lesson> {
    let settings = ports.settings();
    let mut lessons = ports.store.lessons();
    lessons.retain(|lesson| settings.owner(lesson.player.as_ref()) == player);
    for lesson in &mut lessons {
        lesson.file = settings.locate(&lesson.file);
    }
    lessons
}

/// The last `most` decks that were learned from, from the latest.
pub fn decks(ports: &Ports, most: usize) -> Vec<DeckProgress> {
    let lessons = lessons(ports, ports.settings().player());
    // Most players have none, and need not wait for the time zone.
    if lessons.is_empty() {
        return Vec::new();
    }
    learning::decks(&lessons, &ports.today(), most, |file| Ok(ports.read_deck(file)?.deck))
}

/// The decks in the statistics of one game, or of all.
pub fn deck_statistics(ports: &Ports, game: Option<&str>) -> Vec<DeckProgress> {
    match game {
        None | Some(memory::NAME) => decks(ports, usize::MAX),
        Some(_) => Vec::new(),
    }
}

/// What a typed `word` says to `question`, if it says anything.
pub(crate) fn reply_to(question: &Question, word: &str) -> Option<Reply> {
    match model::notation::natural::<usize>(word) {
        Some(0) => Some(Reply::DoNotKnow),
        Some(number) if number <= question.choices.len() => Some(Reply::Choice(number - 1)),
        _ => word.eq_ignore_ascii_case("z").then_some(Reply::PutAside),
    }
}
