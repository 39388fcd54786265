//! What the recorder adds for memory: the next deal, the rank, and the course of a learner.

use model::memory::MemoryGame;
use records::learning::{Course, Report};
use records::scores::Standing;

use super::Recorder;
use crate::ports::Failure;
use crate::session::backend::MemoryBackend;
use crate::session::learning::lessons;

impl Recorder<MemoryGame> {
    pub(in crate::session) fn set_course(&mut self, course: Course) {
        self.course = Some(Box::new(course));
    }

    /// The course of a learning game, with `game` in it, which a pipe may never have saved.
    fn updated_course(&mut self, game: &MemoryGame) -> Option<&Course> {
        let file = self.header.facts.learning.as_deref()?;
        let ports = &self.ports;
        let course = self.course.get_or_insert_with(|| {
            Box::new(Course::resume(game, file.clone(), ports.store.deck(file), lessons(ports)))
        });
        course.add(&self.header, game);
        Some(course)
    }
}

impl MemoryBackend for Recorder<MemoryGame> {
    fn next_deal(&mut self, game: &mut MemoryGame) -> Result<(), Failure> {
        self.updated_course(game);
        self.deal_next(game)?;
        if let Some(course) = &self.course {
            course.deal(game, &self.ports.today());
        }
        Ok(())
    }

    fn report(&mut self, game: &MemoryGame) -> Option<Report> {
        let today = self.ports.today();
        let report = self.updated_course(game)?.report(game, &today);
        Some(Report { is_kept: self.file.is_listed(), ..report })
    }

    fn rank(&mut self) -> Option<Standing> {
        // A game that was resumed at its end has not been judged yet.
        if self.standing.verdict.is_none() {
            self.read_scores();
        }
        self.keeps_scores().then_some(self.standing)
    }
}
