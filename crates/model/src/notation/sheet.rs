//! From lines to rows of fields: comments, frames, titles, separators and quotes.

use super::ParseError;
use super::ParseErrorKind as Kind;
use super::text::{excerpt, lines, natural};
use crate::{Piece, Size};

/// Past this many lines or fields no board can fit, so the rest is not looked at.
const CUTOFF: usize = Size::MAX_SIDE + 100;

/// What line mode prints above a board, and below it.
const LEAD_IN: [&str; 3] = ["game over.", "game quit!", "state of game when quit:"];
const STATUS: [&str; 2] = ["remaining swaps:", "score:"];

/// How one kind of board is written.
pub(super) struct Dialect {
    pub(super) max_side: usize,
    /// Whether a letter stands for a cell.
    pub(super) is_cell_letter: fn(char) -> bool,
    /// Whether cells may be written without separators.
    pub(super) packs: bool,
}

pub(super) const PIECES: Dialect = Dialect {
    max_side: Size::MAX_SIDE,
    is_cell_letter: |letter| {
        Piece::from_letter(letter).is_some() || letter.eq_ignore_ascii_case(&Piece::EMPTY_LETTER)
    },
    packs: true,
};

impl Dialect {
    pub(super) fn too_large(&self) -> ParseError {
        ParseError::new(
            Kind::TooLarge,
            format!("the board is past the limit of {0}x{0}", self.max_side),
        )
    }

    /// Whether the line has a word of two letters or more that is not all pieces.
    pub(super) fn is_prose(&self, line: &str) -> bool {
        let mut words = line.split(|character: char| !character.is_alphabetic());
        words.any(|word| word.chars().nth(1).is_some() && !word.chars().all(self.is_cell_letter))
    }
}

pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// An empty field is an empty cell.
    pub(super) fields: Vec<&'a str>,
    /// The text before the left side of a `|` frame.
    pub(super) label: Option<&'a str>,
    pub(super) above_rule: bool,
}

impl Row<'_> {
    pub(super) fn error(&self, kind: Kind, cause: impl ToString) -> ParseError {
        ParseError::new(kind, cause).on_line(self.line)
    }
}

/// A line that may hold a row or a title.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
    above_rule: bool,
}

pub(super) struct Sheet<'a> {
    /// The lines of prose above the first row.
    pub(super) titles: Vec<Row<'a>>,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) notes: Vec<String>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        lines: &[Line<'a>],
        notes: Vec<String>,
        dialect: &Dialect,
    ) -> Result<Self, ParseError> {
        let last_title =
            lines.iter().take_while(|line| is_blank(line.text) || dialect.is_prose(line.text));
        let start = last_title
            .enumerate()
            .filter(|(_, line)| !is_blank(line.text))
            .last()
            .map_or(0, |(last, _)| last + 1);
        // If every line has a stray word, but they start like rows, the word is the fault to name.
        let first_word =
            lines.first().and_then(|line| line.text.trim().split([' ', '\t', ',', ';']).next());
        let all_rows =
            start == lines.len() && first_word.is_some_and(|word| !dialect.is_prose(word));
        let (titles, body) = lines.split_at(if all_rows { 0 } else { start });
        let tabs = is_tab_separated(body, dialect);
        let split_all = |lines: &[Line<'a>], keep_blank: bool| -> Vec<Row<'a>> {
            lines
                .iter()
                .filter(|line| keep_blank || !is_blank(line.text))
                .map(|line| split(line, tabs))
                .collect()
        };
        let sheet = Self { titles: split_all(titles, false), rows: split_all(body, tabs), notes };
        if let Some(row) = sheet.rows.iter().find(|row| row.fields.len() > CUTOFF) {
            return Err(dialect.too_large().on_line(row.line));
        }
        match (sheet.rows.first(), sheet.titles.first()) {
            (Some(_), _) => Ok(sheet),
            (None, Some(title)) => Err(title.error(
                Kind::NoBoard,
                format!("no board, only text: '{}'", excerpt(&title.fields.join(" "))),
            )),
            (None, None) => Err(ParseError::new(Kind::NoBoard, "no board: there are no rows")),
        }
    }

    /// Reads every cell, and checks that they make a rectangle within the limit.
    pub(super) fn cells<T>(
        &mut self,
        dialect: &Dialect,
        cell: impl Fn(&str) -> Result<T, String>,
    ) -> Result<(Size, Vec<T>), ParseError> {
        let width = self.rows.first().map_or(0, |row| row.fields.len());
        self.skip_titles(width, dialect, &cell)?;
        let mut cells = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if index == dialect.max_side || row.fields.len() > dialect.max_side {
                return Err(dialect.too_large().on_line(row.line));
            }
            for (index, field) in row.fields.iter().enumerate() {
                cells.push(
                    cell(field)
                        .map_err(|cause| row.error(Kind::UnknownCell, cause).in_cell(index))?,
                );
            }
            if row.fields.len() != width {
                let (found, first) = (row.fields.len(), self.rows[0].line);
                return Err(row.error(
                    Kind::Shape,
                    format!("rows of different lengths: {found} here, but {width} on line {first}"),
                ));
            }
        }
        let size = Size::new(self.rows.len(), width)
            .map_err(|_| ParseError::new(Kind::NoBoard, "no board: there are no cells"))?;
        Ok((size, cells))
    }

    /// A line that could be a row with a typo is never taken for a title.
    fn skip_titles<T>(
        &mut self,
        width: usize,
        dialect: &Dialect,
        cell: impl Fn(&str) -> Result<T, String>,
    ) -> Result<(), ParseError> {
        for title in &self.titles {
            let packed: Vec<_> =
                title.fields.iter().flat_map(|field| characters(field)).take(CUTOFF).collect();
            for cells in [&title.fields, &packed].into_iter().take(1 + usize::from(dialect.packs)) {
                let typos: Vec<_> = cells
                    .iter()
                    .enumerate()
                    .filter_map(|(index, field)| Some((index, cell(field).err()?)))
                    .collect();
                // One stray cell, with one cell too many or too few. A capitalised word is no such row.
                let is_word = cells
                    .iter()
                    .skip(1)
                    .any(|field| field.len() == 1 && field.contains(char::is_lowercase))
                    && cells[0].contains(char::is_uppercase);
                let is_near = cells.len() >= 3
                    && cells.len().abs_diff(width) == 1
                    && typos.len() == 1
                    && !is_word;
                if let Some((index, cause)) =
                    typos.first().filter(|_| cells.len() == width || is_near)
                {
                    return Err(title
                        .error(
                            Kind::UnknownCell,
                            format!("{cause}; if this line is a title, start it with #"),
                        )
                        .in_cell(*index));
                }
            }
            self.notes.push(format!(
                "line {}: skipped the title '{}'",
                title.line,
                excerpt(title.fields.join(" ").trim())
            ));
        }
        Ok(())
    }
}

/// Each character as a string of its own.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true).take(CUTOFF + 1)
}

/// The lines that are neither comments, frames nor the game's own status lines.
pub(super) fn content<'a>(
    text: &'a str,
    dialect: &Dialect,
) -> Result<(Vec<Line<'a>>, Vec<String>), ParseError> {
    let (mut kept, mut notes): (Vec<Line>, Vec<String>) = Default::default();
    let mut ended = false;
    for (number, text) in lines(text) {
        let bare = text.trim();
        let starts_with = |start: &&str| {
            bare.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
        };
        let is_status = STATUS.iter().any(starts_with);
        if notes.len().max(kept.len()) > CUTOFF {
            return Err(dialect.too_large().on_line(number));
        } else if is_status || LEAD_IN.iter().any(starts_with) {
            notes.push(format!("line {number}: ignored '{}'", excerpt(bare)));
            ended |= is_status;
        } else if bare.starts_with("==") && bare.chars().all(|character| character == '=') {
            kept.iter_mut().rev().take(1).for_each(|line| line.above_rule = true);
        } else if bare.trim_start_matches('"').starts_with('#')
            || (ended && matches!(bare, "" | ">"))
        {
            continue;
        } else if ended {
            return Err(ParseError::new(
                Kind::SeveralBoards,
                "a row after the score lines: a file holds one board",
            )
            .on_line(number));
        } else if !bare.is_empty() || text.contains('\t') {
            kept.push(Line { number, text, above_rule: false });
        }
    }
    Ok((kept, notes))
}

pub(super) fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}

/// Tabs mark fields only where they are the one separator; elsewhere they are white space.
fn is_tab_separated(body: &[Line], dialect: &Dialect) -> bool {
    let fields = || body.iter().flat_map(|line| line.text.split('\t')).map(unquote);
    let between_cells = body.iter().any(|line| line.text.trim().contains('\t'));
    // Around packed rows, a tab is indentation.
    let packed =
        || dialect.packs && fields().any(|field| field.chars().nth(1).is_some() && field != "-1");
    body.iter().any(|line| line.text.contains('\t') && !is_blank(line.text))
        && !fields()
            .any(|field| field.contains(|c: char| c.is_whitespace() || c == ',' || c == ';'))
        && (between_cells || !packed())
}

fn split<'a>(line: &Line<'a>, tabs: bool) -> Row<'a> {
    let (label, text) = unframe(line.text);
    let is_separator = |c: char| c == ',' || c == ';' || (tabs && c == '\t');
    let words = |field: &'a str| {
        let field = unquote(field);
        field.split_whitespace().map(unquote).chain(field.is_empty().then_some(""))
    };
    let fields = text.split(is_separator).flat_map(words).take(CUTOFF + 1).collect();
    Row { line: line.number, fields, label, above_rule: line.above_rule }
}

/// Takes off the `|` on either side of a row, and the row number before it.
fn unframe(text: &str) -> (Option<&str>, &str) {
    let text = text.trim_end().strip_suffix('|').unwrap_or(text);
    match text.split_once('|') {
        Some((label, rest)) if is_blank(label) => (None, rest),
        Some((label, rest)) if natural::<usize>(label.trim()).is_some() => {
            (Some(label.trim()), rest)
        }
        _ => (None, text),
    }
}

fn unquote(field: &str) -> &str {
    let field = field.trim();
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = quotes.into_iter().find_map(|(open, close)| {
        field.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    });
    inside.unwrap_or(field).trim()
}
