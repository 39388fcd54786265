//! From a field to its text, as Anki would show it.

use model::notation::one_line;

use crate::limits::MAX_FIELD_BYTES;
use crate::report::Fault;

/// How Anki writes a sound in a note, and in a card.
const SOUND_TAGS: [&str; 2] = ["[sound:", "[anki:play:"];
/// They stand around text that Anki reads aloud.
const SPEECH_TAGS: [&str; 2] = ["[anki:tts", "[/anki:tts"];
/// The elements that stand apart from the text around them.
#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "br", "div", "p", "li", "hr", "td", "tr", "th", "h1", "h2", "h3", "h4", "h5", "h6", "ul", "ol",
    "dl", "dt", "dd", "table", "caption", "blockquote", "pre", "center", "section", "article",
    "header", "footer", "aside", "nav", "main", "address", "figure", "figcaption", "details",
    "summary",
];
#[rustfmt::skip]
const OTHER_ELEMENTS: &[&str] = &[
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "big", "code", "mark", "del",
    "ins", "strike", "sup", "sub", "ruby", "rb", "rt", "rp", "img", "svg", "audio", "video", "source",
    "script", "style", "tbody", "thead",
];
const PLAIN_FORMS: &str = "0123456789+-=()";
const RAISED_FORMS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾";
const LOWERED_FORMS: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎";
/// A closing tag is matched with an opening one only this near, so that the time stays linear.
const MAX_TAGS_BETWEEN: usize = 8;
/// No name of an element that matters here is longer.
const LONGEST_NAME: usize = 10;

/// How the markup in a file's fields is read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Markup {
    #[default]
    Plain,
    /// The file says that it is HTML, so every `<` of its text is escaped.
    Html,
    /// It only looks like HTML, so what is no element, as in `Vec<T>`, is text.
    LooseHtml,
}

impl Markup {
    /// The text of a field on one line, or why it has none.
    pub(crate) fn text(self, field: &str) -> Result<String, Fault> {
        if field.len() > MAX_FIELD_BYTES {
            return Err(Fault::TooLong);
        }
        let mut shown = match self {
            Self::Html | Self::LooseHtml => ShownField::from_html(field, self),
            Self::Plain => ShownField { text: field.into(), ..ShownField::default() },
        };
        for tag in SOUND_TAGS {
            if let Some(text) = without_tags(&shown.text, tag, " ") {
                shown.text = text;
                shown.media = Some(Fault::Sound);
            }
        }
        for tag in SPEECH_TAGS {
            shown.text = without_tags(&shown.text, tag, "").unwrap_or(shown.text);
        }
        let text = one_line(&shown.text);
        if text.is_empty() { Err(shown.media.unwrap_or(Fault::Empty)) } else { Ok(text) }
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

    /// Whether one line uses HTML. A deck about HTML has lone tags, which do not count.
    pub(crate) fn is_html(text: &str) -> bool {
        let is_closed = |(start, _): (usize, &str)| {
            let name = element_name(&text[start + 2..]);
            let mut earlier_tags = text[..start].rsplit('<').take(MAX_TAGS_BETWEEN);
            is_element(&name) && earlier_tags.any(|tag| element_name(tag) == name)
        };
        let breaks_words = |(start, _): (usize, &str)| {
            text[..start].ends_with(|last: char| last.is_alphanumeric() || last == '.')
        };
        text.contains("&nbsp;")
            || text.contains("<img src")
            || text
                .split("<hr")
                .skip(1)
                .filter_map(|rest| rest.split('>').next())
                .any(has_answer_id)
            || text.match_indices("<br").any(breaks_words)
            || text.match_indices("</").any(is_closed)
    }

    /// Whether a `<` before `text` opens a tag. In `a < b` and `<3`, it does not.
    fn starts_tag(self, text: &str) -> bool {
        text.starts_with(|first: char| first.is_ascii_alphabetic() || "/!?".contains(first))
            && (self == Self::Html || is_element(&element_name(text.trim_start_matches('/'))))
    }
}

/// What a field or a column holds, from the least useful.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Content {
    Nothing,
    Media,
    Number,
    Text,
}

/// A field as it is shown.
#[derive(Default)]
struct ShownField {
    text: String,
    /// The picture or the sound in it, as the fault of a face that has nothing else.
    media: Option<Fault>,
    /// Where raised or lowered text or a reading has begun.
    set_apart_from: Option<usize>,
}

impl ShownField {
    fn from_html(html: &str, markup: Markup) -> Self {
        let mut shown = Self::default();
        let mut rest = html;
        while let Some((before, after)) = rest.split_once('<') {
            shown.text.push_str(before);
            if let Some(comment) = after.strip_prefix("!--") {
                rest = comment.split_once("-->").map_or("", |(_, after_comment)| after_comment);
            } else if !markup.starts_tag(after) {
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
        shown.text = htmlize::unescape(shown.text).into_owned();
        shown
    }

    /// Acts on `tag`, and returns what is left to read of the text `after` it.
    fn obey<'a>(&mut self, tag: &str, after: &'a str) -> &'a str {
        let is_closing = tag.starts_with('/');
        let name = element_name(tag.trim_start_matches('/'));
        match name.as_str() {
            // `rp` holds the brackets for a browser that cannot show a reading.
            "script" | "style" | "rp" if !is_closing => return skip_to_closing_tag(after, &name),
            "img" | "svg" => self.media = Some(Fault::Picture),
            "audio" | "video" => self.media = Some(Fault::Sound),
            "sup" | "sub" | "rt" if !is_closing => self.set_apart_from = Some(self.text.len()),
            "sup" | "sub" | "rt" | "ruby" if is_closing => self.set_apart(&name),
            // The back of an Anki card repeats the front above this rule.
            "hr" if has_answer_id(tag) => *self = Self::default(),
            name if BLOCKS.contains(&name) => self.text.push(' '),
            _ => {}
        }
        after
    }

    /// Ends raised or lowered text, or a reading, so that it does not run into what stands before it.
    fn set_apart(&mut self, element: &str) {
        let Some(start) = self.set_apart_from.take() else { return };
        let inside = self.text.split_off(start);
        let inside = inside.trim();
        self.text += &match element {
            _ if inside.is_empty() => String::new(),
            "sup" if inside.chars().all(char::is_alphabetic) => format!("^{inside}"),
            "sup" => in_forms(inside, RAISED_FORMS).unwrap_or_else(|| format!("^({inside})")),
            "sub" => in_forms(inside, LOWERED_FORMS).unwrap_or_else(|| format!("_{inside}")),
            _ => format!("({inside})"),
        };
    }
}

/// `text` with `filler` for each stretch from `tag` to `]`; `None` if it has none.
fn without_tags(text: &str, tag: &str, filler: &str) -> Option<String> {
    let mut kept = String::new();
    let mut rest = text;
    // `contains` is several times quicker than `split_once`, and most fields have no sound.
    while rest.contains(tag)
        && let Some((before, inside)) = rest.split_once(tag)
        && let Some((_, after)) = inside.split_once(']')
    {
        kept.extend([before, filler]);
        rest = after;
    }
    (rest.len() < text.len()).then(|| kept + rest)
}

/// The name at the start of `tag`, in lower case.
fn element_name(tag: &str) -> String {
    let name = tag.bytes().take(LONGEST_NAME + 1).take_while(u8::is_ascii_alphanumeric);
    name.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
}

fn is_element(name: &str) -> bool {
    BLOCKS.contains(&name) || OTHER_ELEMENTS.contains(&name)
}

/// `text` in the characters of `forms`, if each of its own has one there.
fn in_forms(text: &str, forms: &str) -> Option<String> {
    text.chars().map(|character| forms.chars().nth(PLAIN_FORMS.find(character)?)).collect()
}

/// What stands before and after the `>` that ends a tag. One in a quoted value ends nothing.
fn split_at_tag_end(text: &str) -> Option<(&str, &str)> {
    let mut rest = text;
    loop {
        let (mark, after) = rest[rest.find(['>', '='])?..].split_at(1);
        if mark == ">" {
            return Some((&text[..text.len() - after.len() - 1], after));
        }
        let value = after.trim_start();
        let after_quoted = |quote| Some(value.strip_prefix(quote)?.split_once(quote)?.1);
        rest = after_quoted('"').or_else(|| after_quoted('\'')).unwrap_or(value);
    }
}

/// `text` from the tag that closes the element `name`.
fn skip_to_closing_tag<'a>(text: &'a str, name: &str) -> &'a str {
    let mut tags = text.match_indices("</").map(|(start, _)| &text[start..]);
    tags.find(|tag| element_name(&tag[2..]) == name).unwrap_or("")
}

fn has_answer_id(tag: &str) -> bool {
    let unquoted = tag.replace(['"', '\''], "");
    unquoted.split([' ', '/']).any(|attribute| attribute.eq_ignore_ascii_case("id=answer"))
}
