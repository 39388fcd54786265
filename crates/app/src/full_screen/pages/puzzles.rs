//! Choosing a puzzle.

use std::time::Instant;

use records::puzzles::{LadderProgress, Puzzle};
use screen::{Action, Body, Target};

use crate::full_screen::cursor::step;
use crate::full_screen::input::Input;
use crate::full_screen::page::{Context, Next, Opening, Page};
use crate::ports::Ports;
use crate::session::ladder_progress;

#[derive(Debug)]
pub(crate) struct PuzzlesPage {
    progress: LadderProgress,
    selected: &'static Puzzle,
}

impl PuzzlesPage {
    /// It opens on the puzzle that is being played if that is unsolved, and else on the first that is.
    pub(crate) fn new(playing: Option<&'static Puzzle>, ports: &Ports) -> Self {
        let progress = ladder_progress(ports);
        let playing = playing.filter(|puzzle| !progress.state(puzzle).is_solved());
        let selected = playing.or(progress.first_unsolved()).unwrap_or(&Puzzle::all()[0]);
        Self { progress, selected }
    }

    /// Goes to another chapter, and keeps the place in it as far as that chapter is long.
    fn step_chapters(&mut self, by: isize) {
        let chapters: Vec<_> = Puzzle::by_chapter().collect();
        let place = self.selected.place();
        let puzzles = chapters[step(place.chapter, by, chapters.len())];
        self.selected = &puzzles[place.within.min(puzzles.len() - 1)];
    }

    /// Past the end of a chapter lies the start of the next.
    fn step_puzzles(&mut self, by: isize) {
        let all = Puzzle::all();
        self.selected = &all[step(self.selected.index(), by, all.len())];
    }

    fn play(&self, context: &Context) -> Next {
        Next::Open(Opening::puzzle(self.selected, &context.ports))
    }
}

impl Page for PuzzlesPage {
    fn body(&self, _: Instant) -> Body<'_> {
        Body::Puzzles { progress: &self.progress, selected: self.selected }
    }

    fn actions(&self) -> Vec<Action> {
        use Action::*;
        vec![Left, Up, Right, Down, RowStart, RowEnd, PageUp, PageDown, PlayPuzzle, Back, Quit]
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match input {
            Input::Move(0, by) => self.step_puzzles(by),
            Input::Move(by, _) | Input::Scroll(by, _) => self.step_chapters(by),
            // One click selects a puzzle, so that it can be looked at, and a second plays it.
            Input::Press(Some(Target::Item(number))) if number == self.selected.number => {
                return self.play(context);
            }
            Input::Press(Some(Target::Item(number))) => {
                self.selected = Puzzle::numbered(number).unwrap_or(self.selected);
            }
            Input::Action(Action::PlayPuzzle) => return self.play(context),
            _ => {}
        }
        Next::Stay
    }
}
