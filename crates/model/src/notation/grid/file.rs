//! From the bytes of a file to each of its boards. A file holds several only if at least two runs
//! of rows are surely boards, so a double-spaced board is still one.

use super::brackets::trim_separators;
use super::rows::TitledRows;
use super::{Line, LineKind, Row, headers, lines, rows};
use crate::memory::MemoryBoard;
use crate::notation::reading::Notes;
use crate::notation::text::decode_with_blanks;
use crate::notation::{MAX_BOARD_BYTES, ParseError, ParseErrorKind as Kind, Reading, excerpt};
use crate::{Piece, Size};

pub(crate) struct Dialect {
    /// The most rows, and the most columns.
    pub(super) max_side: usize,
    /// Whether a letter stands for a cell.
    is_cell_letter: fn(char) -> bool,
    /// Whether cells may be written without separators, as in `RGB`.
    pub(super) allows_packed_rows: bool,
    /// Whether a board may be written as a game ID from Simon Tatham's Same Game.
    pub(super) allows_game_ids: bool,
}

impl Dialect {
    pub(crate) const PIECES: Self = Self {
        max_side: Size::MAX_SIDE,
        is_cell_letter: is_piece_or_empty,
        allows_packed_rows: true,
        allows_game_ids: true,
    };

    pub(crate) const CARDS: Self = Self {
        max_side: MemoryBoard::MAX_SIDE,
        is_cell_letter: |_| false,
        allows_packed_rows: false,
        allows_game_ids: false,
    };

    /// Past this many lines or fields no board can fit, so the rest is not looked at. It leaves room
    /// for titles and headers around the largest board.
    pub(crate) const CUTOFF: usize = Size::MAX_SIDE + 100;

    pub(super) fn too_large(&self, line: usize) -> ParseError {
        let cause = format!("the board is past the limit of {0}x{0}", self.max_side);
        ParseError::new(Kind::TooLarge, cause).on_line(line)
    }

    /// Whether the text has a word of two letters or more that is not all pieces.
    pub(crate) fn is_prose(&self, text: &str) -> bool {
        let mut words = text.split(|character: char| !character.is_alphabetic());
        words.any(|word| {
            let has_two_letters = word.chars().nth(1).is_some();
            has_two_letters && !word.chars().all(self.is_cell_letter)
        })
    }

    /// Whether the text is a caption, which no typo can make of a row: a sentence such as
    /// `Well done!`, or a label with or without a number, such as `Level: 3`.
    pub(super) fn is_caption(&self, text: &str) -> bool {
        let text = trim_separators(text);
        let is_only_words = |text: &str| text.split(' ').all(|word| self.is_prose(word));
        if let Some((label, value)) = text.split_once(':') {
            let is_number = value.trim().parse::<i64>().is_ok();
            return is_only_words(label) && (value.is_empty() || is_number);
        }
        text.ends_with(['.', '!']) && text.contains(' ') && is_only_words(text)
    }
}

fn is_piece_or_empty(letter: char) -> bool {
    Piece::from_letter(letter).is_some() || letter.eq_ignore_ascii_case(&Piece::EMPTY_LETTER)
}

/// Whether a text is a cell of some board, or why not.
pub(crate) type CheckCell = fn(&str) -> Result<(), String>;

/// A board that has been read from rows.
pub(crate) struct Parsed<T> {
    pub(crate) board: T,
    pub(crate) size: Size,
    /// How the cells of this board are written, to tell a title from a row with a typo.
    pub(crate) check_cell: CheckCell,
    pub(crate) notes: Notes,
}

/// Reads the lines of each board in the file with `read_board`. There is at least one.
pub(crate) fn read_file<T>(
    bytes: &[u8],
    dialect: &Dialect,
    read_board: impl Fn(&[Line]) -> Result<Reading<T>, ParseError>,
) -> Result<Vec<Reading<T>>, ParseError> {
    let text = decode_with_blanks(bytes, MAX_BOARD_BYTES)?;
    let lines = lines::read(&text, dialect)?;
    let groups = split(&lines)?;

    let mut boards = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        let name_board = |error| with_board_number(error, index + 1, groups.len());
        check_length(group, dialect).map_err(name_board)?;
        let (lines, footer) = group.split_at(footer_start(group, dialect));
        let footer_notes = skip_footer(footer, dialect).map_err(name_board)?;
        let mut reading = read_board(lines).map_err(name_board)?;
        reading.notes.extend(footer_notes.sentences());
        boards.push(reading);
    }
    Ok(boards)
}

/// The one board of a file that may not hold more.
pub(crate) fn only_board<T>(mut boards: Vec<Reading<T>>) -> Result<Reading<T>, ParseError> {
    if let Some(second) = boards.get(1) {
        let cause = format!("the file holds {} boards, and the second starts here", boards.len());
        return Err(ParseError::new(Kind::SeveralBoards, cause).on_line(second.line));
    }
    Ok(boards.swap_remove(0))
}

/// Refuses a board with far too many lines, before any of them is split into fields.
fn check_length(group: &[Line], dialect: &Dialect) -> Result<(), ParseError> {
    let is_content = |line: &&Line| !matches!(line.kind, LineKind::Gap | LineKind::Rule);
    match group.iter().filter(is_content).nth(Dialect::CUTOFF) {
        Some(line) => Err(dialect.too_large(line.number)),
        None => Ok(()),
    }
}

/// The index of the first caption below a row, such as the score of a pasted game. The board ends there.
fn footer_start(group: &[Line], dialect: &Dialect) -> usize {
    let has_cells = |line: &Line| matches!(line.kind, LineKind::Row | LineKind::GameId);
    let mut from_first_row = group.iter().enumerate().skip_while(|(_, line)| !has_cells(line));
    let caption = from_first_row.find(|(_, line)| line.is_caption(dialect));
    caption.map_or(group.len(), |(index, _)| index)
}

/// Notes each caption below a board. A row among them is an error.
fn skip_footer(footer: &[Line], dialect: &Dialect) -> Result<Notes, ParseError> {
    let mut notes = Notes::default();
    for line in footer {
        if line.is_caption(dialect) || line.kind == LineKind::Ignored {
            note_ignored(&mut notes, line);
        } else if matches!(line.kind, LineKind::Row | LineKind::Title | LineKind::GameId) {
            let cause = "a row after the score lines: paste one board at a time";
            return Err(line.error(Kind::SeveralBoards, cause));
        }
    }
    Ok(notes)
}

fn with_board_number(error: ParseError, number: usize, boards: usize) -> ParseError {
    if boards == 1 {
        return error;
    }
    error.with_advice(&format!("this is board {number} of the {boards} in the file"))
}

/// Rows with nothing between them.
struct Run {
    /// The index of its first row.
    start: usize,
    /// The index after its last row.
    end: usize,
    kind: RunKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RunKind {
    /// It may be a board, a size, or one row of a double-spaced board.
    SingleRow,
    /// Several rows, or a game ID.
    Board,
    /// A board that a bracket closes, so that no other row can belong to it.
    ClosedBoard,
}

impl Run {
    fn is_board(&self) -> bool {
        self.kind != RunKind::SingleRow
    }
}

/// Each group has the titles above its rows, and the last has the rest of the file.
pub(super) fn split<'a>(lines: &'a [Line<'a>]) -> Result<Vec<&'a [Line<'a>]>, ParseError> {
    let runs = find_runs(lines);
    let boards: Vec<_> = runs.iter().filter(|run| run.is_board()).collect();
    let Some((last_board, earlier_boards)) = boards.split_last() else { return Ok(vec![lines]) };
    if earlier_boards.is_empty() && last_board.kind != RunKind::ClosedBoard {
        return Ok(vec![lines]);
    }

    // The only row that may stand alone is the size of a board below it.
    for run in runs.iter().filter(|run| !run.is_board()) {
        let row = &lines[run.start];
        let is_size = run.start < last_board.start && headers::is_size(&row.text);
        if !is_size {
            let cause = "a single row apart from the boards; remove it, or start its line with #";
            return Err(row.error(Kind::Shape, cause));
        }
    }

    let mut groups = Vec::new();
    let mut start = 0;
    for board in earlier_boards {
        groups.push(&lines[start..board.end]);
        start = board.end;
    }
    groups.push(&lines[start..]);
    Ok(groups)
}

fn find_runs(lines: &[Line]) -> Vec<Run> {
    let mut runs = Vec::new();
    // The run that the next row would join.
    let mut open_run: Option<Run> = None;
    for (index, line) in lines.iter().enumerate() {
        let run_of_this_line = |kind| Run { start: index, end: index + 1, kind };
        match (line.kind, &mut open_run) {
            (LineKind::Row, None) => open_run = Some(run_of_this_line(RunKind::SingleRow)),
            (LineKind::Row, Some(run)) => {
                run.end = index + 1;
                run.kind = RunKind::Board;
            }
            (LineKind::GameId, _) => {
                runs.extend(open_run.take());
                runs.push(run_of_this_line(RunKind::Board));
            }
            (LineKind::ListEnd, Some(run)) => {
                run.kind = RunKind::ClosedBoard;
                runs.extend(open_run.take());
            }
            // The rule under the column numbers does not part them from their board.
            (LineKind::Rule, Some(run)) if run.kind == RunKind::SingleRow => {}
            _ => runs.extend(open_run.take()),
        }
    }
    runs.extend(open_run);
    runs
}

/// Reads the lines of one board, with `parse_rows` for its rows.
pub(crate) fn read_board<T>(
    lines: &[Line],
    dialect: &Dialect,
    parse_rows: impl Fn(&[Row]) -> Result<Parsed<T>, ParseError>,
) -> Result<Reading<T>, ParseError> {
    let TitledRows { titles, rows } = rows::read(lines, dialect)?;
    let parsed = match headers::parse(&rows, &parse_rows) {
        Ok(parsed) => parsed,
        Err(error) => {
            // A title that is a row with a typo comes earlier in the file, so it is named first.
            if let Some(above) = rows_above_typo(&rows, &error)
                && let Ok(parsed) = parse_rows(above)
            {
                for title in &titles {
                    headers::check(title, parsed.size.cols(), parsed.check_cell, dialect)?;
                }
            }
            return Err(blame_title(error, &titles));
        }
    };

    let mut notes = parsed.notes;
    for title in &titles {
        headers::check(title, parsed.size.cols(), parsed.check_cell, dialect)?;
        note_title(&mut notes, title.line, &title.text());
    }
    note_skipped_lines(&mut notes, lines);
    Ok(Reading { board: parsed.board, line: rows[0].line, notes: notes.sentences() })
}

/// The rows that tell the width of a board, if `error` is a typo further down and there are any.
///
/// ```text
/// ROOR    <- taken for a title
/// RRBB    <- this row
/// BBRO    <- the error
/// ```
fn rows_above_typo<'a>(rows: &'a [Row<'a>], error: &ParseError) -> Option<&'a [Row<'a>]> {
    if error.kind() != Kind::UnknownCell {
        return None;
    }
    let line = error.line()?;
    let start = if headers::is_size(&rows[0].text()) { 1 } else { 0 };
    let end = rows.partition_point(|row| row.line < line);
    if start < end { Some(&rows[start..end]) } else { None }
}

/// A card without a partner may have it on a line that was taken for a title.
fn blame_title(error: ParseError, titles: &[Row]) -> ParseError {
    match titles.last() {
        Some(title) if error.kind() == Kind::Unpaired => {
            error.with_advice(&format!("line {} was taken for a title", title.line))
        }
        _ => error,
    }
}

pub(crate) fn note_title(notes: &mut Notes, line: usize, title: &str) {
    notes.add(line, &format!("skipped the title '{}'", excerpt(title.trim())));
}

/// Notes each line that is neither a row nor a title, but says something.
pub(crate) fn note_skipped_lines(notes: &mut Notes, lines: &[Line]) {
    for line in lines {
        match line.kind {
            LineKind::Spacer => notes.add(line.number, "skipped an empty row beside a title"),
            LineKind::Ignored => note_ignored(notes, line),
            _ => {}
        }
    }
}

fn note_ignored(notes: &mut Notes, line: &Line) {
    notes.add(line.number, &format!("ignored '{}'", excerpt(line.text.trim())));
}
