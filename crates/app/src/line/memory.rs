//! Memory in line mode: the session as the dealer of a `MemoryController`.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use controller::{Audience, Dealer, MemoryController, Rank};
use model::memory::MemoryGame;
use records::learning::Question;
use records::scores::{Verdict, stars_of};
use screen::messages::{calendar, coach, learning, saved, scores};
use screen::reports::PairList;
use view::Look;
use view::messages::memory as words;

use super::{Console, announce_deal, say_how_to_resume, tries_of_others, what_it_took};
use crate::session::{Session, reply_to};

pub(super) fn play(
    mut session: Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    announce_deal(&session.recorder, console.look, console.note);
    session.recorder.set_in_view(true, &session.game);
    let first_game = session.game.clone();
    let mut run = Run { session, look: console.look, note: console.note, questions: None };
    let mut controller =
        MemoryController::new(first_game, &mut run, &mut console.input, &mut console.output)
            .with_look(console.look)
            .with_window(console.window);
    if let Some(keyboard) = &mut console.keyboard {
        controller = controller.with_keyboard(*keyboard);
    }
    controller.run()?;
    say_how_to_resume(&run.session.recorder, console)
}

/// The controller plays a copy of the session's game, and the session gets it back at its end.
struct Run {
    session: Session<MemoryGame>,
    look: Look,
    note: fn(&str),
    /// Those that are left in this game, once it has been asked for them.
    questions: Option<VecDeque<Question>>,
}

impl Run {
    /// What the full screen tells too: par, the slips, the stars, the time and the hints.
    fn for_person(&self) -> Vec<String> {
        let recorder = &self.session.recorder;
        let mut lines = Vec::new();
        if let Some(stars) = stars_of(recorder.header()) {
            lines.push(coach::par_and_slips(&self.session.game.table()));
            lines.push(scores::earned(stars, self.look));
        }
        lines.extend(what_it_took(recorder));
        lines
    }
}

impl Dealer for Run {
    fn deal(&mut self) -> MemoryGame {
        self.session.next_deal();
        self.questions = None;
        announce_deal(&self.session.recorder, self.look, self.note);
        self.session.game.clone()
    }

    fn save(&mut self, game: &MemoryGame) {
        self.session.recorder.save(game);
    }

    fn save_hint(&mut self, game: &MemoryGame) {
        self.session.recorder.save_hint(game);
    }

    fn idle(&mut self, game: &MemoryGame) {
        self.session.recorder.idle(game);
    }

    fn stop(&mut self, game: &MemoryGame) {
        self.session.recorder.set_in_view(false, game);
    }

    fn question(&mut self, look: Look) -> Option<controller::Question> {
        let is_first = self.questions.is_none();
        let question =
            self.questions.get_or_insert_with(|| self.session.questions().into()).front()?;
        let mut lines = Vec::from_iter(is_first.then(|| learning::TO_PUT_ASIDE.to_string()));
        lines.push(learning::question(question));
        lines.extend(learning::choices(question).iter().map(|choice| format!("  {choice}")));
        // The choices are not wrapped, which would take their indent.
        let text = lines
            .iter()
            .map(|line| if line.starts_with(' ') { format!("{line}\n") } else { look.lines(line) })
            .collect();
        Some(controller::Question { text, prompt: learning::ANSWER_PROMPT })
    }

    fn answer(&mut self, word: &str) -> Result<String, String> {
        let questions = self.questions.get_or_insert_default();
        let Some(question) = questions.front().cloned() else { return Ok(String::new()) };
        let reply = reply_to(&question, word).ok_or_else(|| learning::no_answer(&question))?;
        questions.pop_front();
        Ok(learning::feedback(&question, self.session.answer(&question, reply)))
    }

    fn introduce(&mut self, _: &MemoryGame, look: Look) -> String {
        let Some(pairs) = self.session.pairs_to_study() else { return look.lines(words::START) };
        let list = PairList::to_study(&pairs).text(look.window());
        [look.lines(learning::STUDY), list, look.lines(learning::START)].concat()
    }

    /// Each board wipes a terminal, so the day of a daily game is repeated.
    fn heading(&self) -> Option<String> {
        let game = self.session.recorder.header();
        let day = game.day().filter(|_| self.look.is_terminal())?;
        Some(calendar::heading(game.setup(), day))
    }

    fn best(&mut self) -> Option<usize> {
        self.session.recorder.standing.best?.try_into().ok()
    }

    fn rank(&mut self, game: &MemoryGame) -> Option<Rank> {
        if self.session.is_learning() {
            return Some(Rank { verdict: None, best: None });
        }
        let standing = self.session.recorder.final_standing(game);
        let verdict = match standing.verdict.filter(|_| !standing.is_not_kept())? {
            Verdict::NewBest => words::NEW_BEST.into(),
            verdict => scores::verdict(verdict),
        };
        Some(Rank { verdict: Some(verdict), best: self.best() })
    }

    fn conclude(&mut self, game: &MemoryGame, look: Look) -> String {
        self.session.game = game.clone();
        let mut lines = match self.session.recorder.ports.audience {
            Audience::Person => self.for_person(),
            Audience::Program => Vec::new(),
        };
        let list = if let Some(report) = self.session.report() {
            lines.push(learning::outcome(&report));
            PairList::of_report(&report).text(look.window())
                + &look.lines(&learning::deck_after_game(&report))
        } else {
            lines.extend(words::most_missed(&game.table(), None));
            if self.session.recorder.final_standing(game).is_not_kept() {
                lines.push(saved::NOT_KEPT.into());
            }
            tries_of_others(&self.session.recorder, look)
        };
        lines.iter().map(|line| look.lines(line)).chain([list]).collect()
    }
}
