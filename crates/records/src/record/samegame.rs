//! The board and the moves of a SameGame record.

use model::notation::{ParseError, piece_letter};
use model::{Board, History, Move};

use super::header::{Header, Progress};
use super::reader::Reader;
use super::recorded::Recorded;

impl Recorded for History {
    fn progress(&self) -> Progress {
        Progress {
            has_moves: !self.moves().is_empty(),
            used_undo: self.used_undo(),
            used_hints: self.used_hints(),
            score: self.game().score(),
            finished: self.game().is_game_over(),
        }
    }

    fn is_cleared(&self) -> bool {
        let game = self.game();
        game.is_game_over() && game.size().positions().all(|at| game.piece_at(at).is_none())
    }

    fn mark_hinted(&mut self) {
        History::mark_hinted(self);
    }

    fn start_lines(&self) -> String {
        format!("board:\n{}", self.game_after(0).board())
    }

    fn move_line(action: Move) -> String {
        action.to_string()
    }
}

/// Reads the lines below `header`, and plays the moves.
pub(super) fn read_game(reader: &mut Reader, header: &Header) -> Result<History, ParseError> {
    let size = header.setup().size();
    let cells = reader.board(size, piece_letter)?;
    let board = Board::from_fn(size, |at| cells[at.row * size.cols() + at.col]);
    let mut history: History =
        header.spec.start(Some(board)).map_err(|error| reader.error(error))?;
    if let Some(seed) = header.seed() {
        let dealt: History = header.spec.start(None).map_err(|error| reader.error(error))?;
        if dealt.game().board() != history.game().board() {
            return Err(reader.wrong_seed(seed));
        }
    }
    if let Some(puzzle) = header.spec.puzzle()
        && puzzle.board != history.game().board()
    {
        let cause = format!("the board is not that of puzzle {}", puzzle.number);
        return Err(reader.field_error("deal", cause));
    }

    reader.expect("moves:")?;
    while let Some(line) = reader.next_move()? {
        let action = line.parse().map_err(|error| reader.error(error))?;
        history.play(action).map_err(|refusal| reader.illegal_move(line, refusal))?;
    }
    if header.progress.used_undo {
        history.mark_undone();
    }
    Ok(history)
}
