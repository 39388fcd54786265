//! Finds the titles and the header above a deck's pairs.

use model::notation::{excerpt, one_line};

use crate::header::{Header, Sides};
use crate::report::{Heading, Tallies};
use crate::rows::Row;
use crate::survey::Survey;

/// Without a header below them, no more rows than these are taken for titles.
const MAX_TITLES: usize = 2;

/// The rows at the top that are no cards, and what they say about the columns.
#[derive(Default)]
pub(crate) struct Top {
    pub(crate) titles: usize,
    /// Whether a header follows the titles.
    pub(crate) has_header: bool,
    /// The columns of the faces, if the header tells them.
    pub(crate) sides: Option<Sides>,
    /// Whether the first column only numbers the rows.
    pub(crate) has_row_numbers: bool,
}

impl Top {
    /// The row at `index` is the header, and any rows above it are titles.
    pub(crate) fn with_header(index: usize, sides: Option<Sides>) -> Self {
        Self { titles: index, has_header: true, sides, has_row_numbers: false }
    }

    pub(crate) fn guess(survey: &Survey) -> Self {
        let mut places = (0..survey.top.len()).filter(|&index| can_be_header(survey, index));
        match places.find_map(|index| Self::with_known_header(survey, index)) {
            Some(top) => top,
            None => Self { titles: count_titles(survey), ..Self::default() },
        }
    }

    pub(crate) fn rows(&self) -> usize {
        self.titles + usize::from(self.has_header)
    }

    pub(crate) fn report(&self, survey: &Survey, headings: &mut Tallies<Heading>) {
        for row in &survey.top[..self.titles] {
            headings.add(row.line, Heading::Title(start_of(row)));
        }
        if self.has_header {
            let row = &survey.top[self.titles];
            headings.add(row.line, Heading::Header(start_of(row)));
        }
    }

    fn with_known_header(survey: &Survey, index: usize) -> Option<Self> {
        let header = Header::new(&survey.top[index]);
        if !survey.has_backs {
            let front = header.front()?;
            return Some(Self::with_header(index, Some(Sides { front, back: front })));
        }
        if let Some(sides) = header.sides() {
            return Some(Self::with_header(index, Some(sides)));
        }
        let has_row_numbers = header.starts_with_row_numbers()
            && survey.last_unnumbered == Some(index)
            && survey.rows > index + 1;
        has_row_numbers.then(|| Self { has_row_numbers, ..Self::with_header(index, None) })
    }
}

fn can_be_header(survey: &Survey, index: usize) -> bool {
    // Below a pair, `front,back` is just another pair, unless a gap sets the two apart.
    let is_set_apart = index == 1 && survey.top[index].is_after_gap;
    let is_below_titles = survey.top[..index].iter().all(Row::is_single);
    // In a list of single faces, every row looks like a title.
    let is_near_top = survey.has_backs || index < MAX_TITLES;
    is_set_apart || (is_below_titles && is_near_top)
}

/// Single fields at the top are titles if the only gap in the file follows them, or if all the
/// other rows are split.
fn count_titles(survey: &Survey) -> usize {
    let singles = survey.top.iter().take_while(|row| row.is_single()).count();
    if let [gap] = survey.gaps[..]
        && gap <= singles.min(MAX_TITLES)
        && gap < survey.rows - gap
    {
        return gap;
    }
    let are_few = singles <= MAX_TITLES && singles <= survey.rows - singles;
    let are_others_split = survey.last_unsplit.is_none_or(|index| index < singles);
    if survey.has_backs && are_few && are_others_split { singles } else { 0 }
}

fn start_of(row: &Row) -> String {
    let words: Vec<_> = row.fields.iter().map(|field| excerpt(&one_line(&field.text))).collect();
    excerpt(&words.join(" "))
}
