//! The board and the moves of a SameGame record.

use std::fmt;

use super::reader::Reader;
use super::{Deal, Header, Progress, Record, Recorded, SameGameSetup};
use crate::notation::{ParseError, piece_letter};
use crate::{Board, History, SetupError};

impl Recorded for History {
    type Setup = SameGameSetup;

    fn progress(&self) -> Progress {
        Progress {
            has_moves: !self.moves().is_empty(),
            used_undo: self.used_undo(),
            used_hints: self.used_hints(),
            score: self.game().score(),
            finished: self.game().is_game_over(),
        }
    }

    fn mark_hinted(&mut self) {
        History::mark_hinted(self);
    }

    fn next_deal(record: &Record<Self>, seed: u64) -> Result<(Deal, Self), SetupError> {
        Ok((Deal::Seed(seed), record.setup.deal(seed)?))
    }

    fn write_body(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "board:\n{}moves:", self.game_after(0).board())?;
        self.moves().iter().try_for_each(|action| writeln!(f, "{action}"))
    }
}

pub(super) fn read(
    reader: &mut Reader,
    setup: SameGameSetup,
    header: &Header,
) -> Result<History, ParseError> {
    let cells = reader.board(setup.size, piece_letter)?;
    let board = Board::from_fn(setup.size, |at| cells[at.row * setup.size.cols() + at.col]);
    let mut history = setup.start(board).map_err(|error| reader.error(error))?;
    reader.check_seed(header.deal.seed(), |seed| {
        setup.deal(seed).is_ok_and(|dealt| dealt.game().board() == history.game().board())
    })?;
    reader.expect("moves:")?;
    while let Some(line) = reader.next_move()? {
        let action = line.parse().map_err(|error| reader.error(error))?;
        history.play(action).map_err(|refusal| reader.illegal_move(line, refusal))?;
    }
    history.used_undo = header.progress.used_undo;
    Ok(history)
}
