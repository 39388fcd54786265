//! Puts a `[[setups]]` table first, with its comments. Every line of a text here ends in `\n`.
//!
//! toml_edit gives all the comments between two tables to the second. A player reads them
//! otherwise, so whole lines are moved instead:
//!
//! ```text
//! rows = 7
//! # cols = 9       belongs to the table above
//!
//! # For Sundays.   belongs to the table below
//! [[setups]]
//! ```

use std::ops::Range;

use anyhow::{Context, Result};
use toml_edit::{Item, Table};

use super::syntax::{self, SETUPS};

/// Adds a section to a text that has none yet.
pub(super) fn append(text: &str, section: &str) -> String {
    let has_gap = text.lines().next_back().is_none_or(is_blank);
    let gap = if has_gap { "" } else { "\n" };
    [text, gap, section].concat()
}

/// Adds a section above the others.
pub(super) fn insert_first(text: &str, section: &str) -> Result<String> {
    let (top, sections) = text.split_at(find_section(text, 0)?.start);
    Ok([top, section, "\n", sections].concat())
}

/// Moves the section with this index above the others.
pub(super) fn move_first(text: &str, index: usize) -> Result<String> {
    if index == 0 {
        return Ok(text.into());
    }
    let first = find_section(text, 0)?;
    let chosen = find_section(text, index)?;
    let top = &text[..first.start];
    let section = &text[chosen.clone()];
    let passed = &text[first.start..chosen.start];
    let (passed, gap) = passed.split_at(passed.len() - length_at_end(passed, is_blank));
    let rest = &text[chosen.end..];

    // Without a blank line, the section's comment would become the one at the top of the file.
    let would_join_top = comment_length(top) == top.len() && comment_length(section) > 0;
    let top_gap = if would_join_top { "\n" } else { "" };
    Ok([top, top_gap, section, gap, passed, rest].concat())
}

/// The bytes of the lines of one setup, with its comments.
fn find_section(text: &str, index: usize) -> Result<Range<usize>> {
    let document = syntax::parse(text)?;
    let table = document.get(SETUPS).and_then(|setups| setups.get(index)).and_then(Item::as_table);
    let span = table.and_then(span_with_subtables).context("the setup cannot be found")?;

    let mut start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let comment_above = length_at_end(&text[..start], is_comment);
    let is_top_comment = comment_above == start;
    if !is_top_comment {
        start -= comment_above;
    }

    let mut end = text[span.end..].find('\n').map_or(text.len(), |newline| span.end + newline + 1);
    let comment_below = comment_length(&text[end..]);
    let next_line = text[end + comment_below..].lines().next();
    if next_line.is_none_or(is_blank) {
        end += comment_below;
    }
    Ok(start..end)
}

/// From a table's header to its last value. A `[setups.more]` below it is part of it.
fn span_with_subtables(table: &Table) -> Option<Range<usize>> {
    let mut span = table.span()?;
    for (_, item) in table {
        let last_part = match item {
            Item::Table(subtable) => span_with_subtables(subtable),
            Item::ArrayOfTables(subtables) => subtables.iter().last().and_then(span_with_subtables),
            _ => item.span(),
        };
        span.end = span.end.max(last_part.unwrap_or_default().end);
    }
    Some(span)
}

/// The bytes of the comment lines that `text` starts with.
pub(super) fn comment_length(text: &str) -> usize {
    text.split_inclusive('\n').take_while(|line| is_comment(line)).map(str::len).sum()
}

/// The bytes of the lines of one kind that `text` ends with.
fn length_at_end(text: &str, is_of_kind: fn(&str) -> bool) -> usize {
    text.split_inclusive('\n').rev().take_while(|line| is_of_kind(line)).map(str::len).sum()
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}
