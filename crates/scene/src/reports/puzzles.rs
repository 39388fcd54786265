//! The ladder of puzzles as text.

use records::puzzles::{LadderProgress, Puzzle, PuzzleState};

use crate::messages::puzzles::{idea, tally, title};
use crate::messages::setup::describe;

/// Each chapter with its idea and a line for each of its puzzles, and then how many are solved.
pub fn puzzles(progress: &LadderProgress) -> String {
    let mut text = String::new();
    for puzzles in Puzzle::by_chapter() {
        let chapter = puzzles[0].chapter;
        text += &format!("{}\n{}\n", title(chapter), idea(chapter));
        for puzzle in puzzles {
            text += line(puzzle, progress.state(puzzle)).trim_end();
            text.push('\n');
        }
        text.push('\n');
    }
    format!("{text}{}.\n", tally(progress))
}

fn line(puzzle: &Puzzle, state: PuzzleState) -> String {
    let game = describe(puzzle.setup.into());
    let state = match state {
        PuzzleState::Untried => "",
        PuzzleState::Tried => "tried",
        PuzzleState::Solved => "solved",
        PuzzleState::FirstTry => "solved at the first try",
    };
    format!("{:>5}  {game:<32}  goal {:>4}  {state}", puzzle.number, puzzle.goal)
}
