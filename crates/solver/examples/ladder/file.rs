//! Writes the ladder's file.

use model::Board;

use crate::generate::Generator;
use crate::plan::Lesson;

const HEADING: &str = "\
# The ladder of puzzles, as `cargo run --example ladder` writes it. A line never changes.
# number, game, swaps, goal, and the rows of the board from the top
";

/// The text of the ladder that `seed` gives for `lessons`.
pub(crate) fn ladder_text(seed: u64, lessons: &[Lesson]) -> String {
    let mut generator = Generator::new(seed);
    let mut text = HEADING.to_string();
    let mut number = 0;
    for lesson in lessons {
        text += &format!("\n[{}]\n", lesson.chapter.name());
        let game = lesson.game_type;
        for puzzle in generator.chapter(lesson) {
            number += 1;
            let swaps = match game.default_swaps() {
                Some(_) => puzzle.swaps.to_string(),
                None => "-".to_string(),
            };
            let goal = puzzle.best.points;
            let rows = on_one_line(&puzzle.board);
            text += &format!("{number:>3}  {game:<9}  {swaps}  {goal:>4}  {rows}\n");
        }
    }
    text
}

fn on_one_line(board: &Board) -> String {
    board.to_string().trim_end().replace(' ', "").replace('\n', "/")
}
