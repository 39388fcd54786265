//! CodinGame's protocol for SameGame, with swaps added.
//!
//! A bot counts from 0 at the bottom left, and names the column first:
//!
//! ```text
//! y 1   -1  1      `1 0` is the 2,
//! y 0    0  2      which a player calls row 2, column 2
//! ```

use std::time::Duration;

use model::{GameType, Move, Position, SameGameState, Size};

/// An answer that is longer than this has no end.
pub const MAX_LINE_BYTES: usize = 1 << 16;

const EMPTY_CELL: &str = "-1";
/// Some languages write it before their first line.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The names and values of the environment variables that tell a bot of its game.
pub fn variables(game: &dyn SameGameState, time: Duration) -> Vec<(&'static str, String)> {
    vec![
        ("SAMEGAME_VARIANT", game.name().into()),
        ("SAMEGAME_ROWS", game.size().rows().to_string()),
        ("SAMEGAME_COLS", game.size().cols().to_string()),
        ("SAMEGAME_SWAPS", game.swaps_left().unwrap_or(0).to_string()),
        ("SAMEGAME_SECONDS", time.as_secs_f64().to_string()),
    ]
}

/// What a bot reads in each turn: a line for each row from the top, with a number for each cell.
pub fn board_text(game: &dyn SameGameState) -> String {
    let size = game.size();
    let mut text = String::new();
    for at in size.positions() {
        match game.piece_at(at) {
            Some(piece) => text += &piece.index().to_string(),
            None => text += EMPTY_CELL,
        }
        let ends_row = at.col + 1 == size.cols();
        text.push(if ends_row { '\n' } else { ' ' });
    }
    text
}

/// Reads `x y` or `s x y x y`, and ignores the words after it. The move may be off the board.
pub fn parse_move(line: &str, size: Size) -> Option<Move> {
    let mut words = line.trim_start_matches(BYTE_ORDER_MARK).split_whitespace().peekable();
    if words.next_if(|word| word.eq_ignore_ascii_case("s")).is_some() {
        let from = parse_cell(&mut words, size)?;
        let to = parse_cell(&mut words, size)?;
        Some(Move::Swap(from, to))
    } else {
        Some(Move::Match(parse_cell(&mut words, size)?))
    }
}

fn parse_cell<'a>(words: &mut impl Iterator<Item = &'a str>, size: Size) -> Option<Position> {
    let x: isize = words.next()?.parse().ok()?;
    let y: isize = words.next()?.parse().ok()?;
    let bottom_row = size.rows() - 1;
    // A cell left of the board or above it wraps around to a huge number, which is off it too.
    Some(Position::new(bottom_row.wrapping_sub_signed(y), x.cast_unsigned()))
}

pub fn is_on_codingame(game_type: GameType) -> bool {
    game_type == GameType::Classic
}

#[cfg(test)]
mod tests {
    use super::*;
    use model::FourPieceSameGame;

    fn parse(line: &str) -> Option<Move> {
        parse_move(line, Size::new(3, 5).unwrap())
    }

    #[test]
    fn the_board_is_written_from_the_top() {
        let game = FourPieceSameGame::new("X G C\nR B X".parse().unwrap(), 0).unwrap();
        assert_eq!(board_text(&game), "-1 1 5\n0 2 -1\n");
    }

    #[test]
    fn a_move_counts_from_the_bottom_left() {
        for (line, typed) in [
            ("0 0", "m 3 1"),
            ("4 2", "m 1 5"),
            ("\u{feff} 1\t0\r", "m 3 2"),
            ("1 0 3 4 is a message", "m 3 2"),
            ("s 0 0 0 2", "s 3 1 1 1"),
            ("S 4 1 0 1 why not", "s 2 5 2 1"),
        ] {
            assert_eq!(parse(line), Some(typed.parse().unwrap()), "{line}");
        }
    }

    #[test]
    fn a_cell_off_the_board_stays_off_it() {
        let lowest = format!("0 {}", isize::MIN);
        for line in ["-1 0", "0 -1", "5 0", "0 3", &lowest] {
            let Some(Move::Match(at)) = parse(line) else { panic!("{line}") };
            assert!(!Size::new(3, 5).unwrap().contains(at), "{line}");
        }
    }

    #[test]
    fn anything_else_is_no_move() {
        for line in ["", "1", "1,2", "1 2x", "1.0 2.0", "m 1 1", "s 0 0 1", "best 1 2"] {
            assert_eq!(parse(line), None, "{line}");
        }
    }
}
