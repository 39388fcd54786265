//! What kind of line a line is, judged by itself.

use super::{Dialect, LineKind};
use crate::notation::tatham::GameId;
use crate::notation::text::is_fence;
use crate::notation::{ParseError, ParseErrorKind as Kind};

/// What line mode prints above a board, and what a spreadsheet does.
const LEAD_IN: [&str; 4] = ["sep=", "game over.", "game quit!", "state of game when quit:"];
/// What line mode prints below a board.
const STATUS: [&str; 2] = ["remaining swaps:", "score:"];
/// What line mode prints when it waits for a move.
const PROMPT: &str = ">";

/// The control codes that a text file may hold: tab, vertical tab, form feed, the Ctrl-Z with which
/// DOS ended a file, and escape, which is better quoted in the error for its cell.
const TEXT_CONTROL_CODES: &[u8] = b"\t\x0b\x0c\x1a\x1b";

/// The kind of a line that has no comment, and is not in brackets.
pub(super) fn kind(line: &str, dialect: &Dialect) -> LineKind {
    let text = line.trim();
    if text.is_empty() && line.contains('\t') {
        // It is a row of empty cells if tabs turn out to be the separators.
        LineKind::Row
    } else if text.is_empty() || text == PROMPT || is_end_of_code(text) {
        LineKind::Gap
    } else if starts_with_any(text, &STATUS) {
        LineKind::Status
    } else if starts_with_any(text, &LEAD_IN) || is_fence(text) {
        LineKind::Ignored
    } else if is_rule(text) {
        LineKind::Rule
    } else if dialect.allows_game_ids && is_game_id_line(text, dialect) {
        LineKind::GameId
    } else if dialect.is_prose(text) {
        LineKind::Title
    } else {
        LineKind::Row
    }
}

/// Fails on a line which shows the file to be of a kind that cannot be read.
pub(super) fn check_format(line: &str) -> Result<(), ParseError> {
    let is_binary = |byte: u8| byte < b' ' && !TEXT_CONTROL_CODES.contains(&byte);
    if line.bytes().any(is_binary) {
        return Err(ParseError::new(Kind::NotText, "this is not a text file"));
    }
    if line.starts_with("SAVEFILE:") {
        let cause =
            "this is a save of Tatham's game; its game ID, under Game > Specific, would work";
        return Err(ParseError::new(Kind::GameId, cause));
    }
    if is_markdown_rule(line) {
        let cause = "this is a Markdown table; remove this line, and put commas between the cells";
        return Err(ParseError::new(Kind::Shape, cause));
    }
    Ok(())
}

/// Letter case does not matter.
fn starts_with_any(text: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| {
        let head = text.get(..prefix.len());
        head.is_some_and(|head| head.eq_ignore_ascii_case(prefix))
    })
}

/// Such as `});`, which closes the code around a board.
fn is_end_of_code(text: &str) -> bool {
    text.starts_with(['}', ')']) && text.chars().all(|c| "});".contains(c))
}

fn is_rule(text: &str) -> bool {
    text.starts_with("==") && text.chars().all(|c| c == '=')
}

/// A title such as `2x4: small one` starts like a game ID too, but words follow its colon.
fn is_game_id_line(text: &str, dialect: &Dialect) -> bool {
    GameId::split(text).is_some_and(|id| id.has_seed() || !dialect.is_prose(id.contents()))
}

/// Such as `|---|:-:|`, below the heading of a table with two columns or more.
fn is_markdown_rule(line: &str) -> bool {
    let has_dashed_cell = ["|-", "| --", "|:-", "| :-"].iter().any(|start| line.contains(start));
    has_dashed_cell && line.matches('|').count() > 2 && line.chars().all(|c| "|-: ".contains(c))
}
