//! From a field to its text, as Anki would show it.

use model::notation::one_line;

use crate::html;
use crate::html::{Media, Rendered};
use crate::limits::MAX_FIELD_BYTES;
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
            Self::Html => html::render(field),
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
