//! What a session does for a sitting: the questions, one board of the missed and the new pairs, and the report.

use model::memory::{self, Deck, FirstCard, MemoryBoard, MemoryGame, Pair};
use records::PlayerName;
use records::learning::{
    self, Course, DeckFile, DeckProgress, Lesson, Mark, More, Question, Reply, Report, Selection,
};
use records::record::{Answer, AnswerLine, Record};
use records::spec::{GameSpec, MemorySetup, MemorySupplies, Origin};
use scene::Failure;
use scene::messages::deck::skipped;

use super::Session;
use crate::ports::Ports;

/// The most answers and undos of one sitting, which keep its record within its limits.
const MAX_ANSWERS: usize = 1_800;

#[derive(Debug)]
pub struct Sitting {
    course: Course,
    questions: Vec<Question>,
    answered: usize,
    /// Whether the player has asked for new pairs, although they have had today's board.
    wants_more: bool,
}

impl Session<MemoryGame> {
    /// Starts a sitting in a new record, whose deck is what `file` holds, and whose board new pairs are to fill.
    ///
    /// # Errors
    ///
    /// The deck has nothing to ask.
    pub fn learn(
        ports: &Ports,
        mut record: Record<MemoryGame>,
        file: DeckFile,
    ) -> Result<Self, Failure> {
        let deck = record.game.deck().clone();
        if !has_something_to_ask(&deck) {
            return Err(Failure::NothingToAsk(file.name().into()));
        }
        record.facts.learning = Some(Box::new(file.without_folder()));
        record.facts.answers = Some(Vec::new());
        let lessons = lessons(ports, ports.settings().player());
        let course = Course::new(file, Ok(deck), record.spec.setup().size(), lessons);
        let mut session = Self::start(ports, record);
        session.begin_sitting(course, false);
        Ok(session)
    }

    /// Starts a sitting with a deck that has had one, and names the rows that give no pair, if that is news.
    ///
    /// # Errors
    ///
    /// The file is gone, or is no deck any more.
    pub fn learn_again(ports: &Ports, last: &DeckProgress) -> Result<(Self, Vec<String>), Failure> {
        let file = last.file.clone();
        let report = ports
            .read_deck(&file)
            .map_err(|fault| Failure::DeckIsLost(Box::new(file.clone()), fault))?;
        let is_known = ports.settings().has_accepted(&file, report.skipped.total());
        let skipped = if is_known { Vec::new() } else { skipped(&report).collect() };
        ports.remember_deck(&file, report.skipped.total());
        let setup = MemorySetup::solo(report.deck.default_board(), FirstCard::Shown);
        Ok((Self::with_own_deck(ports, setup, None, file, report.deck)?, skipped))
    }

    /// Goes on with the sitting that a saved game is, if it is one.
    pub(super) fn resume_sitting(&mut self) {
        if let Some(course) = self.read_course() {
            self.begin_sitting(course, false);
        }
    }

    /// Starts another sitting, for what the report has offered.
    pub fn learn_more(&mut self, more: More) {
        let Some(mut sitting) = self.guide.take() else { return };
        sitting.course.add(self.recorder.header(), &self.game);
        let learner = self.recorder.player();
        self.next_deal();
        // After another player's sitting, the run goes on with the present player's own progress.
        let own_course = if learner == self.recorder.player() { None } else { self.read_course() };
        self.begin_sitting(own_course.unwrap_or(sitting.course), more == More::New);
    }

    /// The deck that the record names, as it is now, and the lessons of the record's player.
    fn read_course(&self) -> Option<Course> {
        let ports = &self.recorder.ports;
        let file = ports.settings().locate(self.recorder.header().facts.learning.as_deref()?);
        let deck = ports.read_deck(&file).map(|report| report.deck);
        let usual = deck.as_ref().map_or(MemoryBoard::DEFAULT_SIZE, Deck::default_board);
        Some(Course::new(file, deck, usual, lessons(ports, self.recorder.player().as_ref())))
    }

    fn begin_sitting(&mut self, mut course: Course, wants_more: bool) {
        let header = self.recorder.header();
        // A pipe may never have saved it, so the course may not know it yet.
        course.add(header, &self.game);
        // After the first card, a question would be a free look.
        let most = if header.is_before_cards() { self.room_for_answers() } else { 0 };
        let questions = course.questions(&self.recorder.ports.today(), most, self.seed());
        self.guide = Some(Box::new(Sitting { course, questions, answered: 0, wants_more }));
    }

    fn room_for_answers(&self) -> usize {
        MAX_ANSWERS.saturating_sub(self.recorder.header().answers().len())
    }

    fn seed(&self) -> u64 {
        let header = self.recorder.header();
        header.seed().unwrap_or(header.started.as_millisecond().cast_unsigned())
    }

    pub fn is_learning(&self) -> bool {
        self.guide.is_some()
    }

    /// What is to be asked next.
    pub fn question(&self) -> Option<&Question> {
        let sitting = self.guide.as_ref().filter(|_| self.room_for_answers() > 0)?;
        sitting.questions.get(sitting.answered)
    }

    /// The answer is saved before the right one is seen.
    pub fn answer(&mut self, reply: Reply) {
        let Some(question) = self.question() else { return };
        let line = self.answer_line(question.pair.clone(), question.mark(reply));
        self.recorder.note_answers(&self.game, [line]);
        if let Some(sitting) = &mut self.guide {
            sitting.answered += 1;
        }
    }

    fn answer_line(&self, pair: Pair, mark: Mark) -> AnswerLine {
        AnswerLine::Given(Answer { pair, mark, time: (self.recorder.ports.now)() })
    }

    pub fn can_take_back(&self) -> bool {
        let has_answer = self.guide.as_ref().is_some_and(|sitting| sitting.answered > 0);
        // The undo takes one line, and the new answer another.
        has_answer && self.game.picks().is_empty() && self.room_for_answers() >= 2
    }

    /// Takes back the last answer, so that its question is the next again.
    pub fn take_back(&mut self) {
        let can_take_back = self.can_take_back();
        if let Some(sitting) = self.guide.as_mut().filter(|_| can_take_back) {
            sitting.answered -= 1;
            self.recorder.note_answers(&self.game, [AnswerLine::Undo]);
        }
    }

    /// Puts the missed and the new pairs on the cards, and gives them to study. The new ones then
    /// count as seen. Without any, there is no board.
    pub fn deal_board(&mut self) -> Vec<Pair> {
        let today = self.recorder.ports.today();
        let Some(sitting) = &mut self.guide else { return Vec::new() };
        sitting.course.add(self.recorder.header(), &self.game);
        let wants_more = std::mem::take(&mut sitting.wants_more);
        let Some(selection) = sitting.course.selection(&today, wants_more) else {
            return Vec::new();
        };
        self.lay_out(&selection);
        let new = selection.new.into_iter().map(|pair| self.answer_line(pair, Mark::New));
        let lines: Vec<_> = new.collect();
        if !lines.is_empty() {
            self.recorder.note_answers(&self.game, lines);
        }
        selection.to_study
    }

    /// The layout that the record began with stays, if the pairs fill it.
    fn lay_out(&mut self, selection: &Selection) {
        let mut spec = self.recorder.header().spec;
        let used_hints = self.game.used_hints();
        let deck = Deck::own(selection.on_cards.clone());
        if selection.on_cards.len() != self.game.pairs().len() {
            let solo = MemorySetup::solo(selection.size, self.game.first_card());
            let setup = MemorySetup { deck: deck.kind(), ..solo };
            spec = GameSpec::new(setup, Origin::Seed(self.seed())).expect("its size is even");
            let supplies = MemorySupplies { deck: Some(deck.clone()), ..Default::default() };
            self.game = spec.start(supplies).expect("the pairs fill it, and share no face");
        }
        self.game = self.game.clone().with_pairs(deck, &selection.on_cards);
        if used_hints {
            self.game.mark_hinted();
        }
        self.recorder.deal_anew(spec);
    }

    /// How the sitting has gone so far.
    pub fn report(&mut self) -> Option<Report> {
        let header = self.recorder.header();
        let course = &mut self.guide.as_mut()?.course;
        course.add(header, &self.game);
        let report = course.report(header, &self.recorder.ports.today());
        Some(Report { is_kept: !header.is_begun() || self.recorder.is_listed(), ..report })
    }
}

/// A line without a back pairs with itself, and its question would hold its own answer.
pub fn has_something_to_ask(deck: &Deck) -> bool {
    deck.iter().any(|[front, back]| front != back)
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
    learning::decks(lessons, &ports.today(), most, |file| Ok(ports.read_deck(file)?.deck))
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
