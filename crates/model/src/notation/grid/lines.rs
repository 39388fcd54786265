//! From text to lines: comments go, and each line gets its kind.

use super::brackets::Brackets;
use super::{Dialect, Line, LineKind};
use crate::notation::text::{is_fence, lines};
use crate::notation::{ParseError, ParseErrorKind as Kind, tatham};

/// Enough for 60,000 boards of the standard size.
const MAX_LINES: usize = 1_000_000;

/// What line mode prints above a board, and what a spreadsheet does.
const LEAD_IN: [&str; 4] = ["sep=", "game over.", "game quit!", "state of game when quit:"];
/// What line mode prints below a board.
const STATUS: [&str; 2] = ["remaining swaps:", "score:"];
/// What a spreadsheet puts in a cell that it cannot work out.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

pub(super) fn read<'a>(text: &'a str, dialect: &Dialect) -> Result<Vec<Line<'a>>, ParseError> {
    let (mut all, mut brackets) = (Vec::<Line>::new(), Brackets::default());
    for (number, text) in lines(text) {
        let text = without_comment(text, dialect);
        if let Some((kind, cause)) = foreign(text) {
            return Err(ParseError::new(kind, cause).on_line(number));
        }
        let kind = kind(text, dialect);
        if brackets.takes(text, dialect) {
            let room = MAX_LINES - all.len();
            all.extend(brackets.read(number, text, dialect, room)?);
        } else if kind != LineKind::Gap || all.last().is_some_and(|last| last.kind != kind) {
            all.push(Line { number, kind, text: text.into() });
        }
        if all.len() > MAX_LINES {
            let cause = format!("the file is past the limit of {MAX_LINES} lines");
            return Err(ParseError::new(Kind::TooLarge, cause).on_line(number));
        }
    }
    brackets.finish()?;
    mark_spacers(&mut all);
    end_at_status(all)
}

fn without_comment<'a>(line: &'a str, dialect: &Dialect) -> &'a str {
    let is_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        // Such as a title with "#3" in it, or a game ID with a seed.
        let is_number = rest[1..].starts_with(|next: char| next.is_ascii_digit());
        !(CELL_ERRORS.iter().any(|error| rest.starts_with(error))
            || is_number && (dialect.is_prose(before) || tatham::is_game_id(&line[..=at])))
    };
    let starts = [
        line.find('#').filter(is_comment),
        line.find("//").filter(|&at| !line[..at].ends_with(':')),
    ];
    let Some(before) = starts.into_iter().flatten().min().map(|at| &line[..at]) else {
        return line;
    };
    // In a spreadsheet, the comment has a field of its own.
    let before =
        before.strip_suffix('"').filter(|_| before.matches('"').count() % 2 == 1).unwrap_or(before);
    match before.trim_end_matches(' ').strip_suffix([',', ';', '\t']) {
        _ if before.trim().is_empty() => "",
        Some(fields) => fields,
        None => before,
    }
}

/// What is wrong with a line that shows the file to be of a kind that cannot be read.
fn foreign(line: &str) -> Option<(Kind, &'static str)> {
    // An escape code is quoted in the error for its cell, and DOS ended a file with Ctrl-Z.
    let is_binary = |byte: u8| byte < b' ' && !b"\t\x0b\x0c\x1a\x1b".contains(&byte);
    let is_table_rule = line.contains("|-")
        || line.contains("| --")
        || line.contains("|:-")
        || line.contains("| :-");
    if line.bytes().any(is_binary) {
        Some((Kind::NotText, "this is not a text file"))
    } else if line.starts_with("SAVEFILE:") {
        Some((
            Kind::GameId,
            "this is a save of Tatham's game; its game ID, under Game > Specific, would work",
        ))
    } else if is_table_rule
        && line.matches('|').count() > 2
        && line.chars().all(|c| "|-: ".contains(c))
    {
        Some((
            Kind::Shape,
            "this is a Markdown table; remove this line, and put commas between the cells",
        ))
    } else {
        None
    }
}

fn kind(line: &str, dialect: &Dialect) -> LineKind {
    let bare = line.trim();
    let starts_with =
        |start: &&str| bare.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start));
    let closes_code = bare.starts_with(['}', ')']) && bare.chars().all(|c| "});".contains(c));
    match bare {
        "" if line.contains('\t') => LineKind::Row,
        "" | ">" => LineKind::Gap,
        _ if closes_code => LineKind::Gap,
        _ if STATUS.iter().any(starts_with) => LineKind::Status,
        _ if LEAD_IN.iter().any(starts_with) || is_fence(bare) => LineKind::Ignored,
        _ if bare.starts_with("==") && bare.chars().all(|character| character == '=') => {
            LineKind::Rule
        }
        _ if dialect.packs && tatham::is_id_line(bare, |rest| dialect.is_prose(rest)) => {
            LineKind::Id
        }
        _ if dialect.is_prose(bare) => LineKind::Title,
        _ => LineKind::Row,
    }
}

/// A spreadsheet writes the empty line above or below a title as a row of separators.
fn mark_spacers(lines: &mut [Line]) {
    let is_spacer = |line: &Line| {
        line.kind == LineKind::Row
            && line.text.chars().all(|c| c.is_whitespace() || ",;\"".contains(c))
    };
    let is_blank = |line: &Line| is_spacer(line) || line.kind == LineKind::Gap;
    for run in lines.split_mut(|line| line.kind != LineKind::Title && !is_blank(line)) {
        if run.iter().any(|line| line.kind == LineKind::Title) {
            run.iter_mut()
                .filter(|line| is_spacer(line))
                .for_each(|line| line.kind = LineKind::Spacer);
        }
    }
}

/// A pasted game ends with its score.
fn end_at_status(mut lines: Vec<Line>) -> Result<Vec<Line>, ParseError> {
    let status = lines.iter().position(|line| line.kind == LineKind::Status).unwrap_or(lines.len());
    let mut places = 0..;
    lines.retain(|line| places.next() < Some(status) || !line.is_only_tabs());
    let is_content =
        |line: &&Line| matches!(line.kind, LineKind::Row | LineKind::Title | LineKind::Id);
    match lines[status..].iter().find(is_content) {
        Some(line) => Err(line
            .error(Kind::SeveralBoards, "a row after the score lines: paste one board at a time")),
        None => Ok(lines),
    }
}
