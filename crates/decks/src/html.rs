//! The text that a browser would show for a field of HTML.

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
