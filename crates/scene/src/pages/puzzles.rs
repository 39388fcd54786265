//! The page of the puzzles.

use records::PracticeCount;
use records::puzzles::{LadderProgress, Puzzle};

use crate::messages::analysis::waiting;
use crate::messages::puzzles::tally;
use crate::{Controls, Title};

#[derive(Clone, Copy, Debug)]
pub struct Ladder<'a> {
    pub progress: &'a LadderProgress,
    /// `None` for the row of the player's mistakes.
    pub selected: Option<&'a Puzzle>,
    pub mistakes: PracticeCount,
}

impl Ladder<'_> {
    pub(crate) fn title(&self) -> Title {
        Title::new("Puzzles", tally(self.progress))
    }

    pub(crate) fn status(&self, controls: &Controls) -> String {
        let Some(puzzle) = self.selected else { return waiting(self.mistakes) };
        let (chapters, choose) = (Puzzle::by_chapter().count(), controls.choose_selected);
        format!("Choose among {chapters} chapters. {choose} plays puzzle {}.", puzzle.number)
    }
}
