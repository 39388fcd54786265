//! From the text of a deck to rows of clean fields.

use super::Notes;
use super::anki::Format;
use crate::notation::{ParseError, ParseErrorKind as Kind, one_line};

const MAX_ROWS: usize = 1_000_000;
/// The columns that are looked at.
const COLUMNS: usize = 12;
/// The rows that the separator is told from.
const SAMPLE_ROWS: usize = 1000;
/// Of two that fit equally well, the earlier is taken, because it is rarer in a face.
const SEPARATORS: [(u8, &str); 3] = [(b'\t', "tabs"), (b';', "semicolons"), (b',', "commas")];

pub(super) struct Row {
    pub(super) line: usize,
    /// Whether an empty row lies right above it.
    pub(super) after_gap: bool,
    pub(super) fields: Vec<String>,
}

impl Row {
    pub(super) fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    /// The columns that hold something.
    pub(super) fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.fields.len()).filter(|&column| !self.fields[column].is_empty())
    }
}

/// The rows that are not empty, without the columns that are empty in all.
pub(super) fn read(text: &str, format: &Format, notes: &mut Notes) -> Result<Vec<Row>, ParseError> {
    let separator =
        format.separator.unwrap_or_else(|| guess_separator(text, format.lines + 1, notes));
    let (mut reader, mut record) = (reader(text, separator), csv::StringRecord::new());
    let (mut rows, mut start, mut line, mut after_gap) = (Vec::new(), 0, format.lines + 1, false);
    while reader.read_record(&mut record).map_err(|error| ParseError::new(Kind::Shape, error))? {
        let source = &text[start..reader.position().byte() as usize];
        let written = source.trim_start_matches('\n');
        line += source.len() - written.len();
        check(written, &record, rows.len()).map_err(|error| error.on_line(line))?;
        let row = Row {
            line,
            after_gap: after_gap || written != source,
            fields: fields(&record, separator, format),
        };
        after_gap = row.filled().next().is_none();
        if !after_gap {
            rows.push(row);
        }
        (start, line) = (start + source.len(), line + written.matches('\n').count());
    }
    let in_use: Vec<_> =
        (0..COLUMNS).map(|column| rows.iter().any(|row| !row.field(column).is_empty())).collect();
    for row in &mut rows {
        let mut in_use = in_use.iter();
        row.fields.retain(|_| in_use.next() == Some(&true));
    }
    Ok(rows)
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The separator that gives the most rows two sides.
fn guess_separator(text: &str, line: usize, notes: &mut Notes) -> u8 {
    let counts = SEPARATORS.map(|(separator, _)| {
        let rows = reader(text, separator).into_records().take(SAMPLE_ROWS).flatten();
        let sides = rows
            .map(|row| (row.iter().filter(|field| !field.trim().is_empty()).count(), row.len()));
        // A spreadsheet with one column in use still ends its rows in separators.
        sides.fold((0, 0), |(pairs, split), (sides, fields)| {
            (pairs + usize::from(sides > 1), split + usize::from(fields > 1))
        })
    });
    let most = counts.iter().map(|&(_, split)| split).max().unwrap_or(0);
    let mut fitting = SEPARATORS.iter().zip(counts).filter(|&(_, (_, split))| split == most);
    let Some((&(separator, name), _)) = fitting.next() else { return b',' };
    if let Some(((_, other), _)) = fitting.find(|&(_, (pairs, _))| pairs > 0 && separator != b'\t')
    {
        notes.add(
            line,
            &format!("took {name} for the separator; for {other}, start the file with sep=,"),
        );
    }
    separator
}

fn check(written: &str, record: &csv::StringRecord, rows: usize) -> Result<(), ParseError> {
    if rows == MAX_ROWS {
        return Err(ParseError::new(
            Kind::TooLarge,
            format!("the deck is past the limit of {MAX_ROWS} rows"),
        ));
    }
    // Such a quote would swallow the rows below it. A field that really spans lines is quoted as
    // a whole, with each quote in it doubled.
    let is_runaway = |field: &str| {
        field.contains('\n') && !written.contains(&format!("\"{}\"", field.replace('"', "\"\"")))
    };
    if record.iter().take(COLUMNS).any(is_runaway) {
        return Err(ParseError::new(Kind::Shape, "a quote is opened and not closed"));
    }
    Ok(())
}

fn fields(record: &csv::StringRecord, separator: u8, format: &Format) -> Vec<String> {
    let (mut fields, mut rest) = (Vec::new(), record.iter().take(COLUMNS));
    while let Some(field) = rest.next() {
        let mut text = field.to_string();
        // The csv crate sees no quote after a space, as people type it: dog, "oui, merci".
        if field.starts_with(' ') && field.trim_start().starts_with('"') {
            while text.matches('"').count() % 2 == 1
                && let Some(more) = rest.next()
            {
                text = format!("{text}{}{more}", char::from(separator));
            }
            let quoted = text.trim().strip_prefix('"').and_then(|text| text.strip_suffix('"'));
            text = quoted.map_or(text.clone(), |inside| inside.replace("\"\"", "\""));
        }
        fields.push(one_line(&format.plain(&text)));
    }
    let mut columns = 0..;
    fields.retain(|_| columns.next().is_some_and(|column| !format.other_columns.contains(&column)));
    fields
}
