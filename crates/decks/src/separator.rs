//! Guesses the separator from the first rows.

use crate::limits::MIB;
use crate::options::Separator;
use crate::rows::{Passage, Row};

const SAMPLE_ROWS: usize = 1000;
const SAMPLE_BYTES: usize = MIB;

pub(crate) struct Guess {
    pub(crate) separator: Separator,
    /// Another one that gives most rows two sides.
    pub(crate) rival: Option<Separator>,
}

/// The separator that splits the most rows, with tabs before the others.
pub(crate) fn guess(body: Passage) -> Guess {
    let sample =
        Passage { text: &body.text[..body.text.floor_char_boundary(SAMPLE_BYTES)], ..body };
    let fit = |separator| Fit::new(sample, separator);
    // Programs write these three. Of equals, the earlier is taken, because it is rarer in a face.
    let mut fits = Vec::from([Separator::TAB, Separator::SEMICOLON, Separator::COMMA].map(fit));
    // People type these, within a face too, so they count only if they fit most rows.
    let typed = [Separator::BAR, Separator::DASH, Separator::EQUALS].map(fit);
    fits.extend(typed.into_iter().filter(Fit::fits_most_rows));

    let mut best = &fits[0];
    for fit in &fits[1..] {
        if fit.beats(best) {
            best = fit;
        }
    }
    if best.split == 0 {
        return Guess { separator: Separator::COMMA, rival: None };
    }
    // Commas and semicolons are common beside tabs, and no reason for doubt.
    let is_sure = best.separator == Separator::TAB;
    let is_rival = |fit: &&Fit| !is_sure && fit.separator != best.separator && fit.fits_most_rows();
    let rival = fits.iter().find(is_rival).map(|fit| fit.separator.clone());
    Guess { separator: best.separator.clone(), rival }
}

/// How well a separator fits the rows of the sample.
struct Fit {
    separator: Separator,
    rows: usize,
    /// The rows that hold it. A spreadsheet with one column in use still ends its rows in it.
    split: usize,
    /// The rows that it gives two sides.
    pairs: usize,
    /// The pairs in which a space follows it, as after a comma in a sentence.
    spaced: usize,
    /// The pairs in which it follows a comma or a semicolon, as a tab does that lines backs up.
    padding: usize,
}

impl Fit {
    fn new(sample: Passage, separator: Separator) -> Self {
        let mut fit = Self {
            separator: separator.clone(),
            rows: 0,
            split: 0,
            pairs: 0,
            spaced: 0,
            padding: 0,
        };
        for row in sample.rows(&separator).take(SAMPLE_ROWS) {
            fit.rows += 1;
            if is_cut_within_quotes(&row) {
                continue;
            }
            fit.split += usize::from(row.width > 1);
            if let [front, back, ..] = &row.fields[..] {
                fit.pairs += 1;
                fit.spaced += usize::from(back.text.starts_with(' '));
                fit.padding += usize::from(front.text.ends_with([',', ';']));
            }
        }
        fit
    }

    fn fits_most_rows(&self) -> bool {
        2 * self.pairs > self.rows
    }

    /// Whether it is to be taken over one that comes earlier in the list.
    fn beats(&self, earlier: &Self) -> bool {
        if earlier.separator == Separator::TAB {
            // A tab is hardly ever text, so half the rows are enough: the rest may be titles.
            let tabbed = earlier.pairs - earlier.padding;
            return self.split > earlier.split && self.split > 2 * tabbed;
        }
        // In `brisk|quick, lively` the comma is punctuation, and in `dog,chien|toutou` it is not.
        let is_bar_beside_prose =
            self.separator == Separator::BAR && earlier.spaced == earlier.split;
        self.split > earlier.split || (self.split == earlier.split && is_bar_beside_prose)
    }
}

/// Whether the row was split within a field that another separator would find quoted, as
/// `dog,"chien; toutou"` is at its semicolon.
fn is_cut_within_quotes(row: &Row) -> bool {
    let [front, others @ ..] = &row.fields[..] else { return false };
    let Some((before_quote, _)) = front.text.rsplit_once('"') else { return false };
    let before_quote = before_quote.trim_end();
    let opens_field = before_quote.is_empty() || before_quote.ends_with([',', ';']);
    let is_left_open = front.text.matches('"').count() % 2 == 1;
    opens_field && is_left_open && others.iter().any(|field| field.text.contains('"'))
}
