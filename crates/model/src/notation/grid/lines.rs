//! From text to lines: comments go, and each line gets its kind.

use std::borrow::Cow;

use super::Dialect;
use super::brackets::Brackets;
use super::rows::unquote;
use crate::notation::tatham::GameId;
use crate::notation::text::is_fence;
use crate::notation::{ParseError, ParseErrorKind as Kind, is_game_id, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    /// Empty, or only a comment.
    Gap,
    /// A line of `=`.
    Rule,
    /// The bracket that closes a list of rows.
    ListEnd,
    /// The code or the fence around a board, or the line in which a spreadsheet names its separator.
    Ignored,
    /// A row of empty fields beside a title.
    Spacer,
    /// A line with a word in it. It may turn out to be a row with a typo.
    Title,
    /// One of Tatham's game IDs.
    GameId,
    /// Anything else, which should be cells.
    Row,
}

pub(crate) struct Line<'a> {
    /// Its place in the file, from 1.
    pub(crate) number: usize,
    pub(crate) kind: LineKind,
    /// Without its comment.
    pub(crate) text: Cow<'a, str>,
}

impl Line<'_> {
    /// A line with a copy of `text`, for what does not stand in the file as a line of its own.
    pub(super) fn owned(number: usize, kind: LineKind, text: &str) -> Line<'static> {
        Line { number, kind, text: Cow::Owned(text.to_string()) }
    }

    pub(super) fn has_cells(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::GameId)
    }

    pub(crate) fn error(&self, kind: Kind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.number)
    }
}

/// Enough for 60,000 boards of the standard size.
const MAX_LINES: usize = 1_000_000;

pub(super) fn read<'a>(file: &'a str, dialect: &Dialect) -> Result<Vec<Line<'a>>, ParseError> {
    let mut lines = Vec::new();
    let mut brackets = Brackets::new(dialect);
    for (number, text) in text::lines(file) {
        let text = strip(text, dialect);
        check_format(text).map_err(|error| error.on_line(number))?;
        if brackets.cover(text) {
            let room = MAX_LINES - lines.len();
            lines.extend(brackets.read(number, text, room)?);
        } else {
            let kind = kind(text, dialect);
            if !is_needless_gap(kind, &lines) {
                lines.push(Line { number, kind, text: text.into() });
            }
        }
        if lines.len() > MAX_LINES {
            let cause = format!("the file is past the limit of {MAX_LINES} lines");
            return Err(ParseError::new(Kind::TooLarge, cause).on_line(number));
        }
    }
    brackets.finish()?;
    mark_spacers(&mut lines);
    if !tabs_are_separators(&lines, dialect) {
        turn_tabs_into_spaces(&mut lines);
    }
    Ok(lines)
}

/// A gap at the start of the file, or below another gap, separates nothing. It is left out, so that
/// empty lines do not count towards the limit.
fn is_needless_gap(kind: LineKind, lines_above: &[Line]) -> bool {
    kind == LineKind::Gap && lines_above.last().is_none_or(|above| above.kind == LineKind::Gap)
}

/// A spreadsheet writes the empty line above or below a title as a row of separators.
///
/// ```text
/// My board,,
/// ,,            <- a spacer, and not a row of empty cells
/// R,G,B
/// ```
fn mark_spacers(lines: &mut [Line]) {
    let ends_heading = |line: &Line| {
        !matches!(line.kind, LineKind::Title | LineKind::Gap) && !is_only_separators(line)
    };
    // Below the last row, words are a caption and head no board.
    let has_pieces = |line: &Line| line.has_cells() && !is_only_separators(line);
    let end = lines.iter().rposition(has_pieces).unwrap_or(lines.len());
    for heading in lines[..end].split_mut(ends_heading) {
        let has_title = heading.iter().any(|line| line.kind == LineKind::Title);
        for line in heading {
            if has_title && is_only_separators(line) {
                line.kind = LineKind::Spacer;
            }
        }
    }
}

fn is_only_separators(line: &Line) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;\"".contains(c);
    line.kind == LineKind::Row && line.text.chars().all(is_separator)
}

/// Whether a tab ends a field as a comma does, so that two in a row have an empty cell between them.
/// That is so only in a file whose rows have no other separator.
fn tabs_are_separators(lines: &[Line], dialect: &Dialect) -> bool {
    let rows = || lines.iter().filter(|line| line.kind == LineKind::Row).map(|line| &*line.text);
    let fields = || rows().flat_map(|row| row.split('\t')).map(unquote);

    let has_tab_beside_text = rows().any(|row| row.contains('\t') && !row.trim().is_empty());
    let is_other_separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
    if !has_tab_beside_text || fields().any(|field| field.contains(is_other_separator)) {
        return false;
    }
    let has_tab_between_cells = rows().any(|row| row.trim().contains('\t'));
    // A tab at an end of a packed row such as `RGB` is indentation. Beside a single cell, it marks
    // an empty one.
    let is_packed = |field: &str| field.chars().nth(1).is_some() && field != "-1";
    has_tab_between_cells || !(dialect.allows_packed_rows && fields().any(is_packed))
}

fn turn_tabs_into_spaces(lines: &mut [Line]) {
    for line in lines.iter_mut().filter(|line| line.text.contains('\t')) {
        line.text = line.text.replace('\t', " ").into();
        if line.kind == LineKind::Row && line.text.trim().is_empty() {
            line.kind = LineKind::Gap;
        }
    }
}

/// What a spreadsheet puts in a cell that it cannot work out. As a comment, it would hide the rest
/// of its row.
const CELL_ERRORS: [&str; 7] = ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// `line` without its comment.
fn strip<'a>(line: &'a str, dialect: &Dialect) -> &'a str {
    let starts = [hash_comment(line, dialect), slash_comment(line)];
    let Some(start) = starts.into_iter().flatten().min() else { return line };
    let before = without_open_quote(&line[..start]);
    if before.trim().is_empty() {
        return "";
    }
    // A spreadsheet gives the comment a field of its own, as in `R,G,# top`. The separator before
    // that field goes with it, or it would add an empty cell.
    match before.trim_end_matches(' ').strip_suffix([',', ';', '\t']) {
        Some(fields) => fields,
        None => before,
    }
}

/// The index of the first `#`, if that starts a comment.
fn hash_comment(line: &str, dialect: &Dialect) -> Option<usize> {
    let hash = line.find('#')?;
    if CELL_ERRORS.iter().any(|error| line[hash..].starts_with(error)) {
        return None;
    }
    // A number sign belongs to a title such as `Puzzle #3`, and to a game ID such as `5x5#123`.
    let is_number_sign = line[hash + 1..].starts_with(|next: char| next.is_ascii_digit());
    if is_number_sign && (dialect.is_prose(&line[..hash]) || is_game_id(&line[..=hash])) {
        return None;
    }
    Some(hash)
}

/// The index of the first `//`, if that starts a comment.
fn slash_comment(line: &str) -> Option<usize> {
    let slashes = line.find("//")?;
    let is_in_address = line[..slashes].ends_with(':');
    if is_in_address { None } else { Some(slashes) }
}

/// Takes off the quote that opens a quoted comment, as in `R,G,"# top, left"`.
fn without_open_quote(text: &str) -> &str {
    match text.strip_suffix('"') {
        Some(before) if before.matches('"').count().is_multiple_of(2) => before,
        _ => text,
    }
}

/// The control codes that a text file may hold: tab, vertical tab, form feed, the Ctrl-Z with which
/// DOS ended a file, and escape, which is better quoted in the error for its cell.
const TEXT_CONTROL_CODES: &[u8] = b"\t\x0b\x0c\x1a\x1b";

/// The kind of a line that has no comment, and is not in brackets.
fn kind(line: &str, dialect: &Dialect) -> LineKind {
    let text = line.trim();
    if text.is_empty() && line.contains('\t') {
        // It is a row of empty cells if tabs turn out to be the separators.
        LineKind::Row
    } else if text.is_empty() || is_stray_punctuation(text) {
        LineKind::Gap
    } else if names_separator(text) || is_fence(text) {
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
fn check_format(line: &str) -> Result<(), ParseError> {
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

/// Whether `text` is a prompt, or closes the code around a board as `});` does.
fn is_stray_punctuation(text: &str) -> bool {
    let closes_code = text.starts_with(['}', ')']) && text.chars().all(|c| "});".contains(c));
    closes_code || text == ">"
}

/// A spreadsheet may start its file with a line such as `sep=;`.
fn names_separator(text: &str) -> bool {
    text.get(.."sep=".len()).is_some_and(|head| head.eq_ignore_ascii_case("sep="))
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
