//! The title and the header above a deck's pairs.

use super::Notes;
use super::rows::Row;
use crate::notation::excerpt;

/// A header must be among this many rows.
const TOP_ROWS: usize = 6;
const FRONTS: [&str; 9] =
    ["front", "term", "question", "word", "words", "face", "side 1", "side a", "prompt"];
const BACKS: [&str; 7] =
    ["back", "definition", "answer", "translation", "meaning", "side 2", "side b"];
const LANGUAGES: [&str; 12] = [
    "english",
    "french",
    "german",
    "spanish",
    "italian",
    "portuguese",
    "dutch",
    "russian",
    "japanese",
    "chinese",
    "korean",
    "latin",
];

/// How many rows are no cards, and the columns of the front and the back.
pub(super) fn find(rows: &[Row], notes: &mut Notes) -> (usize, [usize; 2]) {
    let is_single = |row: &Row| row.filled().count() == 1;
    let has_backs = !rows.iter().all(is_single);
    // Below a pair, "front,back" is just another pair, unless a gap sets the two apart.
    let could_be_header = |&(index, row): &(usize, &Row)| {
        row.after_gap && index == 1
            || rows[..index].iter().all(is_single) && (has_backs || index < 2)
    };
    let mut top = rows.iter().enumerate().take(TOP_ROWS).filter(could_be_header);
    let header = top.find_map(|(index, row)| Some((index, columns(row, has_backs)?)));
    let titles = header.map_or_else(|| titles(rows, has_backs), |(index, _)| index);
    for (index, row) in rows.iter().enumerate().take(titles + usize::from(header.is_some())) {
        let what = if index < titles { "title" } else { "header" };
        notes.add(
            row.line,
            &format!("skipped the {what} '{}'", excerpt(row.fields.join(" ").trim())),
        );
    }
    header.map_or((titles, [0, 1]), |(index, columns)| (index + 1, columns))
}

/// The columns that `row` names, if it is a header.
fn columns(row: &Row, has_backs: bool) -> Option<[usize; 2]> {
    let named = |names: &'static [&str]| {
        row.filled().filter(move |&column| {
            names.contains(&row.field(column).to_lowercase().trim_end_matches(':'))
        })
    };
    if !has_backs {
        return named(&FRONTS).next().map(|front| [front, front + 1]);
    }
    let sides = named(&FRONTS).next().zip(named(&BACKS).next());
    let languages = named(&LANGUAGES).next().zip(named(&LANGUAGES).nth(1));
    sides.or(languages).map(<[usize; 2]>::from)
}

/// Without a header, single fields at the top are titles if all the other rows are pairs, or if the
/// only gap in the file follows them.
fn titles(rows: &[Row], has_backs: bool) -> usize {
    let singles = rows.iter().take_while(|row| row.filled().count() == 1).count();
    let (top, rest) = rows.split_at(singles);
    let mut gaps = (1..rows.len()).filter(|&index| rows[index].after_gap);
    match (gaps.next(), gaps.next()) {
        (Some(gap), None) if gap <= singles.min(2) && 2 * gap < rows.len() => gap,
        _ if has_backs
            && top.len() <= rest.len().min(2)
            && rest.iter().all(|row| row.filled().count() > 1) =>
        {
            singles
        }
        _ => 0,
    }
}
