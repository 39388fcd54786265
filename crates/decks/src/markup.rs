//! From a field to its text, as Anki would show it.

use std::collections::BTreeMap;
use std::ops::Range;

use model::memory::Pair;
use model::notation::{natural, one_line};

use crate::pairs::{MAX_FACE_CHARS, MAX_FIELD_BYTES};
use crate::report::Fault;

/// How Anki writes a sound in a note, and in a card.
const SOUND_TAGS: [&str; 2] = ["[sound:", "[anki:play:"];

/// What a file says about the markup in its fields.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Markup {
    /// It says nothing, so tags are text.
    #[default]
    Unstated,
    Plain,
    Html,
}

impl Markup {
    /// The text of a field on one line, or why it has none.
    pub(crate) fn text(self, field: &str) -> Result<String, Fault> {
        if field.len() > MAX_FIELD_BYTES {
            return Err(Fault::TooLong);
        }
        let mut shown = match self {
            Self::Html => render(field),
            Self::Unstated | Self::Plain => Rendered { text: field.into(), media: None },
        };
        for tag in SOUND_TAGS {
            if let Some(text) = without_sounds(&shown.text, tag) {
                shown = Rendered { text, media: Some(Media::Sound) };
            }
        }
        let text = one_line(&shown.text);
        if !text.is_empty() {
            return Ok(text);
        }
        Err(match shown.media {
            Some(Media::Picture) => Fault::Picture,
            Some(Media::Sound) => Fault::Sound,
            None => Fault::Empty,
        })
    }

    /// What a field holds. It is quicker than [`Markup::text`].
    pub(crate) fn content(self, field: &str) -> Content {
        // All markup starts with a sign.
        if field.trim_start().starts_with(char::is_alphanumeric) {
            return Content::Text;
        }
        match self.text(field) {
            Err(Fault::Empty) => Content::Nothing,
            Err(Fault::Picture | Fault::Sound) => Content::Media,
            _ => Content::Text,
        }
    }
}

/// What a field or a column holds, from the least useful.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Nothing,
    Media,
    Text,
}

/// `text` with a space for each stretch from `tag` to `]`; `None` if it has none.
fn without_sounds(text: &str, tag: &str) -> Option<String> {
    let mut kept = String::new();
    let mut rest = text;
    // `contains` is several times quicker than `split_once`, and most fields have no sound.
    while rest.contains(tag)
        && let Some((before, inside)) = rest.split_once(tag)
        && let Some((_, after)) = inside.split_once(']')
    {
        kept.extend([before, " "]);
        rest = after;
    }
    if kept.is_empty() { None } else { Some(kept + rest) }
}

/// The elements that stand apart from the text around them.
#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "br", "div", "p", "li", "hr", "td", "tr", "th", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol",
    "dl", "dt", "dd", "table", "caption", "blockquote", "pre", "center", "section", "article",
    "header", "footer", "aside", "nav", "main", "address", "figure", "figcaption", "details",
    "summary",
];
/// No name of an element that matters here is longer.
const LONGEST_NAME: usize = 10;

/// What a field holds besides its text.
#[derive(Clone, Copy)]
pub(crate) enum Media {
    Picture,
    Sound,
}

#[derive(Default)]
pub(crate) struct Rendered {
    pub(crate) text: String,
    pub(crate) media: Option<Media>,
}

pub(crate) fn render(html: &str) -> Rendered {
    let mut shown = Rendered::default();
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<') {
        shown.text.push_str(before);
        if let Some(comment) = after.strip_prefix("!--") {
            rest = comment.split_once("-->").map_or("", |(_, after_comment)| after_comment);
        } else if !after.starts_with(starts_tag) {
            shown.text.push('<');
            rest = after;
        } else if let Some((tag, after_tag)) = split_at_tag_end(after) {
            rest = shown.obey(tag, after_tag);
        } else {
            // A tag that never ends is text.
            rest = &rest[before.len()..];
            break;
        }
    }
    shown.text.push_str(rest);
    if shown.text.contains('&') {
        shown.text = html_escape::decode_html_entities(&shown.text).into_owned();
    }
    shown
}

/// Whether `text` holds what is far more often markup than something to learn.
pub(crate) fn is_likely_in(text: &str) -> bool {
    let has_tag = text.contains('<') && ["</", "<br", "<img "].iter().any(|tag| text.contains(tag));
    has_tag || text.contains("&nbsp;")
}

impl Rendered {
    /// Acts on `tag`, and returns what is left to read of the text `after` it.
    fn obey<'a>(&mut self, tag: &str, after: &'a str) -> &'a str {
        let is_closing = tag.starts_with('/');
        let name = tag.trim_start_matches('/');
        let length = name.bytes().take_while(u8::is_ascii_alphanumeric).count();
        if length > LONGEST_NAME {
            return after;
        }
        let name = name[..length].to_ascii_lowercase();
        match name.as_str() {
            "script" | "style" if !is_closing => return skip_to_closing_tag(after, &name),
            "img" | "svg" => self.media = Some(Media::Picture),
            "audio" | "video" => self.media = Some(Media::Sound),
            // The back of an Anki card repeats the front above this rule.
            "hr" if has_answer_id(tag) => *self = Self::default(),
            name if BLOCKS.contains(&name) => self.text.push(' '),
            _ => {}
        }
        after
    }
}

/// In `a < b` and `<3`, the `<` is text.
fn starts_tag(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '/' | '!' | '?')
}

/// What stands before and after the `>` that ends a tag. One in a quoted value ends nothing.
fn split_at_tag_end(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        let (mark, after) = rest[rest.find(['>', '='])?..].split_at(1);
        if mark == ">" {
            return Some((&text[..text.len() - after.len() - 1], after));
        }
        rest = after.trim_start();
        for quote in ['"', '\''] {
            if let Some(value) = rest.strip_prefix(quote)
                && let Some((_, after_value)) = value.split_once(quote)
            {
                rest = after_value;
                break;
            }
        }
    }
}

/// `text` from the tag that closes the element `name`.
fn skip_to_closing_tag<'a>(text: &'a str, name: &str) -> &'a str {
    for (start, opening) in text.match_indices("</") {
        let found = text[start + opening.len()..].get(..name.len());
        if found.is_some_and(|found| found.eq_ignore_ascii_case(name)) {
            return &text[start..];
        }
    }
    ""
}

fn has_answer_id(tag: &str) -> bool {
    let unquoted = tag.replace(['"', '\''], "");
    unquoted.split([' ', '/']).any(|attribute| attribute.eq_ignore_ascii_case("id=answer"))
}

const OPEN: &str = "{{c";
const DIVIDER: &str = "::";
const CLOSE: &str = "}}";
/// The start of a deletion that covers a part of a picture.
const OCCLUSION: &str = "image-occlusion:";
/// A longer text is not searched for deletions. It has room for the longest question and answer.
const MAX_BYTES: usize = 20 * MAX_FACE_CHARS;

/// A text with deletions. Those with the same number make one card.
pub(crate) struct Cloze<'a> {
    /// With every answer in its place.
    text: String,
    cards: BTreeMap<usize, Vec<Deletion<'a>>>,
}

struct Deletion<'a> {
    /// Where its answer is in the text.
    answer: Range<usize>,
    hint: Option<&'a str>,
}

/// A deletion whose end has not been read yet. They may lie within each other.
struct Open {
    number: usize,
    start: usize,
}

impl<'a> Cloze<'a> {
    /// `None` unless `field` has deletions, which all close.
    pub(crate) fn parse(field: &'a str) -> Option<Self> {
        if field.len() > MAX_BYTES || !field.contains(OPEN) {
            return None;
        }
        let mut cloze = Self { text: String::with_capacity(field.len()), cards: BTreeMap::new() };
        let mut open = Vec::new();
        // Up to `taken`, the field is in the text. From `next`, it has not been searched.
        let mut taken = 0;
        let mut next = 0;
        while let Some(offset) = field[next..].find(['{', '}']) {
            let (before, rest) = field[taken..].split_at(next + offset - taken);
            if let Some((number, inside)) = opening(rest) {
                cloze.text.push_str(before);
                open.push(Open { number, start: cloze.text.len() });
                taken = field.len() - inside.len();
            } else if let Some(after) = rest.strip_prefix(CLOSE)
                && let Some(deletion) = open.pop()
            {
                cloze.close(&deletion, before);
                taken = field.len() - after.len();
            }
            next = taken.max(next + offset + 1);
        }
        cloze.text.push_str(&field[taken..]);
        (open.is_empty() && !cloze.cards.is_empty()).then_some(cloze)
    }

    /// The text with every answer in its place.
    pub(crate) fn revealed(&self) -> String {
        one_line(&self.text)
    }

    pub(crate) fn card_count(&self) -> usize {
        self.cards.len()
    }

    /// The question and the answer of each card, in the order of their numbers.
    pub(crate) fn cards(&self) -> impl Iterator<Item = Result<Pair, Fault>> {
        self.cards.values().map(|deletions| self.card(deletions))
    }

    /// Ends a deletion with `last`, the rest of its answer and perhaps a hint.
    fn close(&mut self, open: &Open, last: &'a str) {
        let (answer, hint) = match last.split_once(DIVIDER) {
            Some((answer, hint)) => (answer, Some(hint)),
            None => (last, None),
        };
        self.text.push_str(answer);
        let deletions = self.cards.entry(open.number).or_default();
        // One that lies within this one is hidden with it.
        while deletions.last().is_some_and(|inner| inner.answer.start >= open.start) {
            deletions.pop();
        }
        deletions.push(Deletion { answer: open.start..self.text.len(), hint });
    }

    fn card(&self, deletions: &[Deletion]) -> Result<Pair, Fault> {
        let mut question = String::with_capacity(self.text.len());
        let mut answers = Vec::new();
        let mut shown_from = 0;
        for Deletion { answer, hint } in deletions {
            question.extend([
                &self.text[shown_from..answer.start],
                "[",
                hint.unwrap_or("..."),
                "]",
            ]);
            answers.push(self.text[answer.clone()].trim());
            shown_from = answer.end;
        }
        question.push_str(&self.text[shown_from..]);
        answers.retain(|answer| !answer.is_empty());
        match answers.first() {
            None => Err(Fault::Empty),
            Some(answer) if answer.starts_with(OCCLUSION) => Err(Fault::Picture),
            Some(_) => Ok([one_line(&question), one_line(&answers.join(", "))]),
        }
    }
}

/// The number of the deletion that `text` opens, and what follows its `{{c1::`.
fn opening(text: &str) -> Option<(usize, &str)> {
    let text = text.strip_prefix(OPEN)?;
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((natural(digits)?, rest.strip_prefix(DIVIDER)?))
}
