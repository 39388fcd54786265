//! Settles how a deck's rows are split and shown, from the options, the file or a guess.

use model::notation::ParseError;

use crate::markup::Markup;
use crate::options::{Columns, DeckOptions, Separator};
use crate::preamble::Preamble;
use crate::report::Tallies;
use crate::rows::{Passage, SplitRow};
use crate::separator::guess_separator;
use crate::text::CleanText;

/// A file that is ready to be split into rows.
pub(crate) struct Source<'a> {
    pub(crate) options: &'a DeckOptions,
    pub(crate) preamble: Preamble<'a>,
    pub(crate) body: Passage<'a>,
    pub(crate) separator: Separator,
    pub(crate) is_separator_guessed: bool,
    /// Whether another separator gives most rows two sides too.
    pub(crate) has_rival: bool,
    pub(crate) markup: Markup,
    /// Whether it is a note in Markdown, whose cards stand among prose.
    pub(crate) is_note: bool,
    /// The lines that Markdown makes headers.
    header_lines: &'a [usize],
}

impl<'a> Source<'a> {
    pub(crate) fn new(
        clean: &'a CleanText,
        options: &'a DeckOptions,
        left_out: &mut Tallies<()>,
    ) -> Result<Self, ParseError> {
        let (preamble, body) = Preamble::read(&clean.text, left_out);
        let named = if clean.separator.is_some() {
            clean.separator.clone()
        } else {
            preamble.separator()?
        };
        let is_separator_guessed = named.is_none();
        let (separator, has_rival) =
            named.map_or_else(|| guess_separator(body, clean), |named| (named, false));
        let header_lines = if separator.as_str() == "|" { &clean.header_lines[..] } else { &[] };
        Ok(Self {
            markup: markup(options.html, preamble.markup, body),
            is_note: clean.is_tagged || !header_lines.is_empty(),
            options,
            preamble,
            body,
            separator,
            is_separator_guessed,
            has_rival,
            header_lines,
        })
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = SplitRow<'_>> {
        self.body.rows(self.separator.as_str())
    }

    /// The names in Anki's `#columns:`, as a row. Without them, it has no fields.
    pub(crate) fn stated_names(&self) -> SplitRow<'_> {
        let names = Passage { text: self.preamble.names, line: 1, has_comments: false };
        names.rows(self.separator.as_str()).next().unwrap_or_default()
    }

    pub(crate) fn is_marked_header(&self, row: &SplitRow) -> bool {
        self.header_lines.binary_search(&row.line).is_ok()
    }

    /// Whether a face without the separator may pair with itself among rows that have backs.
    pub(crate) fn allows_lone_faces(&self) -> bool {
        let has_two_columns = matches!(&self.options.columns, Some(Columns([a, b])) if a != b);
        !(self.preamble.is_anki || self.is_note || has_two_columns)
    }
}

fn markup(is_html: Option<bool>, stated: Option<Markup>, body: Passage) -> Markup {
    match (is_html, stated) {
        (Some(true), Some(Markup::Html)) => Markup::Html,
        (Some(true), _) => Markup::LooseHtml,
        (None, Some(stated)) => stated,
        (None, None) if body.sample().text.lines().any(Markup::is_html) => Markup::LooseHtml,
        _ => Markup::Plain,
    }
}
