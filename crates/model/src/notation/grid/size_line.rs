//! A first line that gives the size of the rest, such as `15 15 5`.

use super::Parsed;
use super::rows::Row;
use crate::notation::{ParseError, ParseErrorKind as Kind, natural};

/// The two sides, in either order. A third number is the colours.
fn sides<'a>(fields: impl Iterator<Item = &'a str>) -> Option<[usize; 2]> {
    let words =
        fields.flat_map(|field| field.split(['x', 'X', '×'])).filter(|word| !word.is_empty());
    match words.take(4).map(natural).collect::<Option<Vec<_>>>()?[..] {
        [a, b] | [a, b, _] => Some([a, b]),
        _ => None,
    }
}

pub(super) fn is_one(line: &str) -> bool {
    sides(line.split([' ', '\t', ',', ';'])).is_some()
}

/// Reads `rows` with `parse`, without the first if it is a size and cannot be a row.
pub(super) fn parse<T>(
    rows: &[Row],
    parse: impl Fn(&[Row]) -> Result<Parsed<T>, ParseError>,
) -> Result<Parsed<T>, ParseError> {
    let whole = parse(rows);
    let [first, second, ..] = rows else { return whole };
    let Some([a, b]) = sides(first.fields.iter().copied()) else { return whole };
    let fits = |rest: &Parsed<T>| [[a, b], [b, a]].contains(&[rest.size.rows(), rest.size.cols()]);
    let is_unlike_rows = first.fields.len() != second.fields.len();
    match (whole, parse(&rows[1..])) {
        (Ok(mut whole), Ok(rest))
            if fits(&rest) && whole.size != rest.size && !first.is_above_code =>
        {
            whole.notes.add(
                first.line,
                "read as a row, though it may be the size of the rest; if so, start it with #",
            );
            Ok(whole)
        }
        (whole, Ok(mut rest)) if fits(&rest) && (whole.is_err() || first.is_above_code) => {
            rest.notes
                .add(first.line, &format!("skipped the size '{}'", first.fields.join(" ").trim()));
            Ok(rest)
        }
        (Err(_), Ok(rest)) if is_unlike_rows && a > 1 => {
            let cause = format!(
                "rows of different lengths, or a wrong size: the board below is {}",
                rest.size
            );
            Err(first.error(Kind::Shape, cause))
        }
        (Err(_), Err(in_rest)) if is_unlike_rows && [a, b].contains(&(rows.len() - 1)) => {
            Err(in_rest)
        }
        (whole, _) => whole,
    }
}
