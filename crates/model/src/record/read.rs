//! Reads a record by playing it.

use super::header::yes_or_no;
use super::{AnyGame, Deal, Header, MAX_RECORD_BYTES, Record, Setup, Standing};
use crate::memory::{MemoryBoard, MemoryGame};
use crate::notation::text::{decode, lines};
use crate::notation::{ParseError, ParseErrorKind, card_value, excerpt, natural, piece_letter};
use crate::{Board, History, Position, SameGameCreator, Size};

impl Record {
    /// Reads a record and plays its moves.
    ///
    /// # Errors
    ///
    /// A damaged line, an illegal move, a score or a seed that does not fit the game, a newer
    /// format, or more than [`MAX_RECORD_BYTES`].
    pub fn parse(bytes: &[u8]) -> Result<Self, ParseError> {
        let text = decode(bytes, MAX_RECORD_BYTES)?;
        let reader = &mut Reader::new(&text);
        let Header { origin, standing } = Header::read(reader)?;
        let mut game = read_start(reader, origin.setup)?;
        if let Deal::Seed(seed) = origin.deal
            && !origin
                .setup
                .deal(seed)
                .is_ok_and(|dealt| dealt.recorded().start() == game.recorded().start())
        {
            return Err(reader
                .field_error("deal", format!("the board is not the one that seed {seed} deals")));
        }
        play_moves(reader, &mut game)?;
        check_standing(reader, standing, game.recorded().standing())?;
        match &mut game {
            AnyGame::SameGame(history) => {
                (history.used_undo, history.used_hints) = (standing.used_undo, standing.used_hints)
            }
            AnyGame::Memory(game) => game.used_hints = standing.used_hints,
        }
        Ok(Self { origin, game })
    }
}

fn read_start(reader: &mut Reader, setup: Setup) -> Result<AnyGame, ParseError> {
    reader.expect("board:")?;
    let game = match setup {
        Setup::SameGame { game_type, size, swaps, .. } => {
            let cells = reader.grid(size, piece_letter)?;
            let board = Board::from_fn(size, |at| cells[at.row * size.cols() + at.col]);
            SameGameCreator::create_game(game_type, board, swaps.unwrap_or(0))
                .map(History::new)
                .map(AnyGame::SameGame)
        }
        Setup::Memory { size, first_card } => {
            MemoryBoard::with_values(size, &reader.grid(size, card_value)?)
                .map(|board| AnyGame::Memory(MemoryGame::new(board, first_card)))
        }
    };
    game.map_err(|error| reader.error(error))
}

fn play_moves(reader: &mut Reader, game: &mut AnyGame) -> Result<(), ParseError> {
    reader.expect("moves:")?;
    loop {
        let line = reader.line("end")?;
        if line == "end" {
            return reader.next().map_or(Ok(()), |_| Err(reader.error("text after 'end'")));
        }
        let played = match game {
            AnyGame::SameGame(history) => {
                let action = line.parse().map_err(|error| reader.error(error))?;
                history.play(action).map(drop).map_err(|refusal| refusal.to_string())
            }
            AnyGame::Memory(game) => {
                let at = card(line).ok_or_else(|| {
                    reader.error(format!("'{}' is not a card (ROW COL)", excerpt(line)))
                })?;
                game.pick(at).map(drop).map_err(|refusal| refusal.to_string())
            }
        };
        played
            .map_err(|cause| reader.error(format!("illegal move '{}': {cause}", excerpt(line))))?;
    }
}

fn card(line: &str) -> Option<Position> {
    let (row, col) = line.split_once(char::is_whitespace)?;
    Some(Position::typed(natural(row)?, natural(col.trim())?))
}

fn check_standing(reader: &Reader, stated: Standing, played: Standing) -> Result<(), ParseError> {
    if stated.score != played.score {
        Err(reader.field_error(
            "score",
            format!("the score is given as {}, but the moves give {}", stated.score, played.score),
        ))
    } else if stated.finished != played.finished {
        Err(reader.field_error(
            "finished",
            format!("the moves give 'finished: {}'", yes_or_no(played.finished)),
        ))
    } else {
        Ok(())
    }
}

/// The lines of a record that are neither empty nor comments.
pub(super) struct Reader<'a> {
    lines: Box<dyn Iterator<Item = (usize, &'a str)> + 'a>,
    /// The number of the last line taken.
    number: usize,
    /// The line of each field read so far.
    fields: Vec<(&'static str, usize)>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let lines = lines(text).map(|(number, line)| (number, line.trim()));
        let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        Self { lines: Box::new(lines), number: 1, fields: Vec::new() }
    }

    pub(super) fn next(&mut self) -> Option<&'a str> {
        let (number, line) = self.lines.next()?;
        self.number = number;
        Some(line)
    }

    pub(super) fn error(&self, cause: impl ToString) -> ParseError {
        ParseError::new(ParseErrorKind::Record, cause).on_line(self.number)
    }

    /// Reads the line `name: value`.
    pub(super) fn field<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let line = self.line(name)?;
        self.fields.push((name, self.number));
        let value = line.strip_prefix(name).and_then(|rest| rest.strip_prefix(':')).map(str::trim);
        let value = value
            .ok_or_else(|| self.error(format!("expected '{name}:', found '{}'", excerpt(line))))?;
        parse(value).ok_or_else(|| {
            self.error(format!("'{}' is not a valid value for '{name}'", excerpt(value)))
        })
    }

    fn field_error(&self, name: &str, cause: String) -> ParseError {
        let line = self
            .fields
            .iter()
            .find(|&&(field, _)| field == name)
            .map_or(self.number, |&(_, line)| line);
        ParseError::new(ParseErrorKind::Record, cause).on_line(line)
    }

    fn line(&mut self, due: &str) -> Result<&'a str, ParseError> {
        self.next()
            .ok_or_else(|| self.error(format!("the record is cut short: '{due}' is missing")))
    }

    fn expect(&mut self, due: &str) -> Result<(), ParseError> {
        let line = self.line(due)?;
        if line == due {
            Ok(())
        } else {
            Err(self.error(format!("expected '{due}', found '{}'", excerpt(line))))
        }
    }

    fn grid<T>(
        &mut self,
        size: Size,
        cell: fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, ParseError> {
        let mut cells = Vec::with_capacity(size.cells());
        for row in 1..=size.rows() {
            let line = self.line("moves:")?;
            if line.split_whitespace().take(size.cols() + 1).count() != size.cols() {
                return Err(self.error(format!(
                    "expected row {row} of a {size} board, found '{}'",
                    excerpt(line)
                )));
            }
            for (index, field) in line.split_whitespace().enumerate() {
                cells.push(cell(field).map_err(|cause| self.error(cause).in_cell(index))?);
            }
        }
        Ok(cells)
    }
}
