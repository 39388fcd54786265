//! The players, the faces, the layout and the picks of a memory record.

use std::fmt;

use super::reader::Reader;
use super::{Deal, Header, MemorySetup, Progress, Record, Recorded};
use crate::memory::{Deck, DeckKind, MemoryBoard, MemoryGame, Pair, Players};
use crate::notation::{MAX_FACE_CHARS, ParseError, card_value, excerpt, natural, one_line};
use crate::{Position, SetupError};

impl Recorded for MemoryGame {
    type Setup = MemorySetup;

    fn progress(&self) -> Progress {
        Progress {
            has_moves: !self.picks().is_empty(),
            used_undo: false,
            used_hints: self.used_hints(),
            score: (self.picks().len() / 2) as i64,
            finished: self.is_game_over(),
        }
    }

    fn mark_hinted(&mut self) {
        self.used_hints = true;
    }

    /// Cards that the player gave are shuffled, and still count as given.
    fn next_deal(record: &Record<Self>, seed: u64) -> Result<(Deal, Self), SetupError> {
        if record.deal == Deal::Given {
            return Ok((Deal::Given, record.game.reshuffled(seed)));
        }
        Ok((Deal::Seed(seed), record.game.next_game(MemoryBoard::new(record.setup.size)?, seed)))
    }

    fn write_body(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(players) = &self.players {
            write_players(players, f)?;
        }
        for [front, back] in &self.pairs {
            writeln!(f, "front: {front}\nback: {back}")?;
        }
        writeln!(f, "board:")?;
        for row in self.board.cards().chunks(self.board.size().cols()) {
            writeln!(f, "{}", spaced(row.iter().map(|card| card.value())))?;
        }
        writeln!(f, "moves:")?;
        let mut picks = self.picks().iter().map(|at| at.as_typed());
        picks.try_for_each(|(row, col)| writeln!(f, "{row} {col}"))
    }
}

fn spaced(numbers: impl IntoIterator<Item = impl ToString>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

fn write_players(players: &Players, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    players.people().iter().try_for_each(|name| writeln!(f, "name: {name}"))?;
    if let Some(computer) = players.computer {
        writeln!(f, "computer seed: {}", computer.seed)?;
    }
    writeln!(f, "starter: {}", players.starter + 1)?;
    writeln!(f, "earlier wins: {}", spaced(&players.earlier_wins))
}

pub(super) fn read(
    reader: &mut Reader,
    setup: MemorySetup,
    header: &Header,
) -> Result<MemoryGame, ParseError> {
    let players = setup.is_contest().then(|| read_players(reader, setup)).transpose()?;
    let pairs = read_pairs(reader, setup)?;
    let values = reader.board(setup.size, card_value)?;
    let board =
        MemoryBoard::with_values(setup.size, &values).map_err(|error| reader.error(error))?;
    reader.check_seed(header.deal.seed(), |seed| {
        let dealt = MemorySetup::solo(setup.size, setup.first_card).deal(seed);
        dealt.is_ok_and(|dealt| dealt.board == board)
    })?;
    let mut game = MemoryGame::new(board, setup.first_card);
    if let Some((players, seed)) = players {
        game = game.with_players(players, seed);
    }
    // The deck's file may be gone, so later games of the run are dealt from these pairs.
    game.deck = if setup.deck == DeckKind::Own {
        Deck::own(pairs.clone())
    } else {
        Deck::built_in(setup.deck)
    };
    game.pairs = pairs;
    reader.expect("moves:")?;
    while let Some(line) = reader.next_move()? {
        let not_a_card = || reader.error(format!("'{}' is not a card (ROW COL)", excerpt(line)));
        let at = parse_card(line).ok_or_else(not_a_card)?;
        game.pick(at).map_err(|refusal| reader.illegal_move(line, refusal))?;
    }
    Ok(game)
}

/// The players, and the computer's seed.
fn read_players(reader: &mut Reader, setup: MemorySetup) -> Result<(Players, u64), ParseError> {
    let names = (0..setup.people).map(|_| reader.field("name", |name| Some(name.to_string())));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    let mut players = Players::new(&names, setup.computer).map_err(|error| reader.error(error))?;
    let seed = setup.computer.map(|_| reader.field("computer seed", natural)).transpose()?;
    let count = players.names().len();
    players.starter = reader.field("starter", |starter| {
        natural::<usize>(starter)?.checked_sub(1).filter(|&index| index < count)
    })?;
    players.earlier_wins = reader.field("earlier wins", |wins| {
        let wins = wins.split_whitespace().take(count + 1).map(natural).collect::<Option<Vec<_>>>();
        wins.filter(|wins| wins.len() == count)
    })?;
    Ok((players, seed.unwrap_or(0)))
}

fn read_pairs(reader: &mut Reader, setup: MemorySetup) -> Result<Vec<Pair>, ParseError> {
    let face = |text: &str| {
        Some(one_line(text)).filter(|face| (1..=MAX_FACE_CHARS).contains(&face.chars().count()))
    };
    let count = if setup.deck == DeckKind::Numbers { 0 } else { setup.size.cells() / 2 };
    let mut pairs: Vec<Pair> = Vec::new();
    for _ in 0..count {
        let pair = [reader.field("front", face)?, reader.field("back", face)?];
        if let Some(face) = pair.iter().find(|face| pairs.as_flattened().contains(face)) {
            return Err(reader.error(format!("'{}' is in two pairs", excerpt(face))));
        }
        pairs.push(pair);
    }
    Ok(pairs)
}

fn parse_card(line: &str) -> Option<Position> {
    let (row, col) = line.split_once(char::is_whitespace)?;
    Some(Position::typed(natural(row)?, natural(col.trim())?))
}
