//! Choosing a puzzle.

use records::PracticeCount;
use records::puzzles::{LadderProgress, Puzzle};
use scene::{Action, Body, Failure, Ladder, Target};
use web_time::Instant;

use crate::full_screen::context::Context;
use crate::full_screen::cursor::step;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Next, Opening, Page};
use crate::ports::Ports;
use crate::session::{ladder_progress, practice_count, practise};

#[derive(Debug)]
pub(crate) struct PuzzlesPage {
    progress: LadderProgress,
    selected: &'static Puzzle,
    mistakes: PracticeCount,
    /// Whether the row above the chapters is selected, in place of a puzzle.
    is_on_mistakes: bool,
}

impl PuzzlesPage {
    /// It opens on the puzzle that is being played if that is unsolved, and else on the first that is.
    pub(crate) fn new(playing: Option<&'static Puzzle>, ports: &Ports) -> Self {
        let progress = ladder_progress(ports);
        let playing = playing.filter(|puzzle| !progress.state(puzzle).is_solved());
        let selected = playing.or(progress.first_unsolved()).unwrap_or(&Puzzle::all()[0]);
        Self { progress, selected, mistakes: PracticeCount::default(), is_on_mistakes: false }
    }

    /// Goes to another chapter, and keeps the place in it as far as that chapter is long.
    fn step_chapters(&mut self, by: isize) {
        let chapters: Vec<_> = Puzzle::by_chapter().collect();
        let place = self.selected.place();
        let now = if self.is_on_mistakes { 0 } else { place.chapter + 1 };
        let row = step(now, by, chapters.len() + 1);
        self.is_on_mistakes = row == 0;
        let puzzles = chapters[row.saturating_sub(1)];
        self.selected = &puzzles[place.within.min(puzzles.len() - 1)];
    }

    /// Past the end of a chapter lies the start of the next.
    fn step_puzzles(&mut self, by: isize) {
        self.is_on_mistakes = false;
        let all = Puzzle::all();
        self.selected = &all[step(self.selected.index(), by, all.len())];
    }

    fn play(&self, context: &mut Context) -> Next {
        if self.is_on_mistakes {
            return context.open(
                practise(&context.ports)
                    .map(Opening::analysis)
                    .ok_or(Failure::NoMistakeIsDue(self.mistakes)),
            );
        }
        Next::Open(Opening::puzzle(self.selected, &context.ports))
    }
}

impl Page for PuzzlesPage {
    fn body(&self, _: Instant) -> Body<'_> {
        let selected = (!self.is_on_mistakes).then_some(self.selected);
        Body::Puzzles(Ladder { progress: &self.progress, selected, mistakes: self.mistakes })
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        vec![Left, Up, Right, Down, RowStart, RowEnd, PageUp, PageDown, PlayPuzzle, Back, Quit]
    }

    fn load(&mut self, context: &Context) {
        self.mistakes = practice_count(&context.ports);
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Move(0, by) => self.step_puzzles(by),
            Input::Move(by, _) | Input::Scroll(by, _) => self.step_chapters(by),
            Input::Press(Some(Target::Mistakes)) => {
                self.is_on_mistakes = true;
                return self.play(context);
            }
            // One click selects a puzzle, so that it can be looked at, and a second plays it.
            Input::Press(Some(Target::Item(number)))
                if number == self.selected.number && !self.is_on_mistakes =>
            {
                return self.play(context);
            }
            Input::Press(Some(Target::Item(number))) => {
                self.is_on_mistakes = false;
                self.selected = Puzzle::numbered(number).unwrap_or(self.selected);
            }
            Input::Action(Action::PlayPuzzle) => return self.play(context),
            _ => {}
        }
        Next::Stay
    }
}
