//! Guesses what stands between the columns.

use crate::limits::SAMPLE_ROWS;
use crate::options::Separator;
use crate::rows::{Passage, SplitRow};
use crate::text::CleanText;

/// The separator that leaves the fewest rows whole, with tabs before the others, and whether
/// another one gives most rows two sides too.
pub(crate) fn guess_separator(body: Passage, clean: &CleanText) -> (Separator, bool) {
    let fit = |separator| SeparatorFit::new(body.sample(), separator);
    let is_suggested = |fit: &SeparatorFit| fit.pairs > 0 && clean.suggests(fit.separator);
    let typed = Separator::TYPED.map(fit).into_iter();
    let mut fits = Vec::from(Separator::EXPORTED.map(fit));
    fits.extend(typed.filter(|fit| fit.fits_most_rows() || is_suggested(fit)));
    if fits.iter().any(is_suggested) {
        // However long the prose of a note is, its commas split no cards.
        fits.retain(|fit| is_suggested(fit) || (fit.fits_most_rows() && !fit.is_punctuation()));
    }
    let best = fits.iter().reduce(|best, fit| if fit.beats(best) { fit } else { best });
    let Some(best) = best.filter(|best| best.split > 0) else { return (Separator::COMMA, false) };
    let is_rival = |fit: &SeparatorFit| fit.separator != best.separator && fit.fits_most_rows();
    // Commas and semicolons are common beside tabs, and no reason for doubt.
    (Separator::new(best.separator), best.separator != "\t" && fits.iter().any(is_rival))
}

/// How well a separator fits the rows of the sample.
#[derive(Default)]
struct SeparatorFit {
    separator: &'static str,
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

impl SeparatorFit {
    fn new(sample: Passage, separator: &'static str) -> Self {
        let mut fit = Self { separator, ..Self::default() };
        for row in sample.rows(separator).take(SAMPLE_ROWS) {
            fit.rows += 1;
            if is_cut_within_quotes(&row) || is_cut_within_markup(&row) {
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

    fn is_punctuation(&self) -> bool {
        self.spaced == self.split && matches!(self.separator, "," | ";")
    }

    /// Whether it is to be taken over one that comes earlier in the list.
    fn beats(&self, earlier: &Self) -> bool {
        if earlier.separator == "\t" {
            // A tab is hardly ever text, so half the rows are enough: the rest may be titles.
            let tabbed = earlier.pairs - earlier.padding;
            return self.split > earlier.split && self.split > 2 * tabbed;
        }
        // In `brisk|quick, lively` the comma is punctuation, and in `dog,chien|toutou` it is not.
        let is_rare = matches!(self.separator, "|" | "::" | " \u{2013} ");
        let is_beside_prose = is_rare && earlier.is_punctuation();
        // The wrong separator sees no quotes, and so takes each line within them for a row.
        let left_whole = |fit: &Self| fit.rows - fit.split;
        left_whole(self) < left_whole(earlier)
            || (left_whole(self) == left_whole(earlier) && is_beside_prose)
    }
}

/// Whether the row was split within a field that another separator would find quoted, as
/// `dog,"chien; toutou"` is at its semicolon.
fn is_cut_within_quotes(row: &SplitRow) -> bool {
    let [front, others @ ..] = &row.fields[..] else { return false };
    let Some((before_quote, _)) = front.text.rsplit_once('"') else { return false };
    let before_quote = before_quote.trim_end();
    let opens_field = before_quote.is_empty() || before_quote.ends_with([',', ';']);
    let is_left_open = front.text.matches('"').count() % 2 == 1;
    opens_field && is_left_open && others.iter().any(|field| field.text.contains('"'))
}

/// Whether the row was split within a cloze deletion, or at the `=` of a tag's attribute.
fn is_cut_within_markup(row: &SplitRow) -> bool {
    let [front, back, ..] = &row.fields[..] else { return false };
    let before_numbers = front.text.trim_end_matches(|last| matches!(last, '0'..='9' | ','));
    let tag = front.text.rsplit_once('<').map_or("", |(_, tag)| tag);
    let is_in_tag = !tag.contains('>') && tag.contains(' ');
    before_numbers.ends_with("{{c") || (is_in_tag && back.text.contains('"'))
}
