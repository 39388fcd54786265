//! The layout and the picks of a memory record.

use std::fmt;

use super::reader::Reader;
use super::{Deal, Header, MemorySetup, Progress, Record, Recorded};
use crate::memory::{MemoryBoard, MemoryGame};
use crate::notation::{ParseError, card_value, excerpt, natural};
use crate::{Position, SetupError};

impl Recorded for MemoryGame {
    type Setup = MemorySetup;

    fn progress(&self) -> Progress {
        Progress {
            has_moves: !self.picks().is_empty(),
            used_undo: false,
            used_hints: self.used_hints(),
            score: self.table().turns() as i64,
            finished: self.is_game_over(),
        }
    }

    fn mark_hinted(&mut self) {
        self.used_hints = true;
    }

    /// Cards that the player gave are shuffled, and still count as given.
    fn next_deal(record: &Record<Self>, seed: u64) -> Result<(Deal, Self), SetupError> {
        Ok(match record.deal {
            Deal::Given => (Deal::Given, record.game.reshuffled(seed)),
            _ => (Deal::Seed(seed), record.setup.deal(seed)?),
        })
    }

    fn write_body(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "board:")?;
        for row in self.board.cards().chunks(self.board.size().cols()) {
            let values: Vec<_> = row.iter().map(|card| card.value().to_string()).collect();
            writeln!(f, "{}", values.join(" "))?;
        }
        writeln!(f, "moves:")?;
        let mut picks = self.picks().iter().map(|at| at.as_typed());
        picks.try_for_each(|(row, col)| writeln!(f, "{row} {col}"))
    }
}

pub(super) fn read(
    reader: &mut Reader,
    setup: MemorySetup,
    header: &Header,
) -> Result<MemoryGame, ParseError> {
    let values = reader.board(setup.size, card_value)?;
    let board =
        MemoryBoard::with_values(setup.size, &values).map_err(|error| reader.error(error))?;
    reader.check_seed(header.deal.seed(), |seed| {
        setup.deal(seed).is_ok_and(|dealt| dealt.board == board)
    })?;
    let mut game = MemoryGame::new(board, setup.first_card);
    reader.expect("moves:")?;
    while let Some(line) = reader.next_move()? {
        let not_a_card = || reader.error(format!("'{}' is not a card (ROW COL)", excerpt(line)));
        let at = parse_card(line).ok_or_else(not_a_card)?;
        game.pick(at).map_err(|refusal| reader.illegal_move(line, refusal))?;
    }
    Ok(game)
}

fn parse_card(line: &str) -> Option<Position> {
    let (row, col) = line.split_once(char::is_whitespace)?;
    Some(Position::typed(natural(row)?, natural(col.trim())?))
}
