//! A player's own deck: bytes, then directives, rows, the rows that are cards, and pairs.

mod anki;
mod heading;
mod rows;

use super::notes::Notes;
use super::text::{decode_strictly, excerpt, is_fence, lines};
use super::{ParseError, ParseErrorKind as Kind, Reading};
use crate::memory::{Deck, PairListBuilder};
use rows::Row;

/// The size of the largest deck file, in bytes.
pub const MAX_DECK_BYTES: usize = 64 << 20;
/// The most characters on one face.
pub const MAX_FACE_CHARS: usize = 2000;

/// Reads a deck: one pair a line, in two columns, or in one for a face that pairs with itself.
///
/// # Errors
///
/// Text that is not Unicode, a quote that is never closed, no pair
/// at all, or a file or a face past its limit.
///
/// ```
/// let reading = model::notation::read_deck(b"Front;Back\ndog;chien\ncat;chat\n")?;
/// assert_eq!(reading.board.pairs(), 2);
/// assert_eq!(reading.notes, ["line 1: skipped the header 'Front Back'"]);
/// # Ok::<(), model::notation::ParseError>(())
/// ```
pub fn read_deck(bytes: &[u8]) -> Result<Reading<Deck>, ParseError> {
    let mut notes = Notes::default();
    let text = clean_lines(&decode_strictly(bytes, MAX_DECK_BYTES)?, &mut notes);
    let (format, body) = anki::directives(&text, &mut notes)?;
    let rows = rows::read(body, &format, &mut notes)?;
    // Anki's export has no title and no header among its rows.
    let (skipped, columns) =
        if format.is_anki { (0, [0, 1]) } else { heading::find(&rows, &mut notes) };
    let deck = pairs(&rows[skipped..], columns, format.is_anki, &mut notes)?;
    if deck.pairs() == 0 {
        let advice = match format.separator.filter(|_| !rows.is_empty()) {
            Some(_) => "no row has two sides with the separator that the top of the file names",
            None => "write one a line, such as dog,chien",
        };
        return Err(ParseError::new(Kind::NoBoard, format!("no pairs: {advice}")));
    }
    Ok(Reading { board: deck, line: rows[skipped].line, notes: notes.sentences() })
}

/// The text with one kind of line end, and with empty lines for the fences of a Markdown block.
fn clean_lines(text: &str, notes: &mut Notes) -> String {
    let mut clean = String::with_capacity(text.len());
    for (number, line) in lines(text) {
        if is_fence(line) {
            notes.add(number, "skipped a code fence");
        } else {
            clean += line;
        }
        clean.push('\n');
    }
    clean
}

fn pairs(
    rows: &[Row],
    columns: [usize; 2],
    needs_both: bool,
    notes: &mut Notes,
) -> Result<Deck, ParseError> {
    let has_backs = rows.iter().any(|row| !row.field(columns[1]).is_empty());
    let mut pairs = PairListBuilder::default();
    for row in rows {
        let pair = match columns.map(|column| row.field(column)) {
            [front, back] if front.is_empty() || (back.is_empty() && has_backs && needs_both) => {
                notes.add(row.line, "skipped a row with an empty side");
                continue;
            }
            [front, ""] => [front, front],
            pair => pair,
        };
        if has_backs && row.field(columns[1]).is_empty() {
            notes.add(row.line, "a face without a back pairs with itself");
        }
        if row.filled().any(|column| !columns.contains(&column)) {
            notes.add(row.line, "ignored the further columns");
        }
        if let Some(face) = pair.iter().find(|face| face.chars().count() > MAX_FACE_CHARS) {
            let cause =
                format!("'{}' is past the limit of {MAX_FACE_CHARS} characters", excerpt(face));
            return Err(ParseError::new(Kind::TooLarge, cause).on_line(row.line));
        }
        if !pairs.insert(pair[0], pair[1]) {
            notes.add(row.line, "skipped a pair that is there already");
        }
    }
    Ok(Deck::from_builder(pairs))
}
