//! R, C and S. A bad one gets a warning and its default, and never stops the game.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use clap::{Arg, Args};
use model::notation::excerpt;
use model::{SetupError, Size};

use crate::warnings;

#[derive(Args)]
pub(super) struct SizeArgs {
    #[arg(value_name = "R", allow_negative_numbers = true, conflicts_with = "board")]
    rows: Option<OsString>,
    #[arg(value_name = "C", allow_negative_numbers = true)]
    cols: Option<OsString>,
}

impl SizeArgs {
    pub(super) fn size(&self, max_side: usize, default: Size) -> Result<Size, SetupError> {
        let rows = lenient(self.rows.as_ref(), "rows", 1..=max_side, default.rows());
        Size::new(rows, lenient(self.cols.as_ref(), "columns", 1..=max_side, default.cols()))
    }

    /// Writes the help of R and C, and leaves other arguments alone.
    pub(super) fn describe(arg: Arg, max_side: usize, default: Size) -> Arg {
        let help = |side, default| format!("{side}, 1 to {max_side} [default: {default}]");
        match arg.get_id().as_str() {
            "rows" => arg.help(help("Rows", default.rows())),
            "cols" => arg.help(help("Columns", default.cols())),
            _ => arg,
        }
    }
}

pub(super) fn lenient(
    value: Option<&OsString>,
    name: &str,
    allowed: RangeInclusive<usize>,
    default: usize,
) -> usize {
    let Some(text) = value.map(|value| value.to_string_lossy()) else { return default };
    text.parse().ok().filter(|number| allowed.contains(number)).unwrap_or_else(|| {
        let (low, high) = allowed.into_inner();
        warnings::warn(&format!(
            "{name} must be a whole number from {low} to {high}, not '{}'; using {default}",
            excerpt(&text)
        ));
        default
    })
}

pub(super) fn ignore<'a>(surplus: impl IntoIterator<Item = &'a OsString>) {
    let words: Vec<_> = surplus.into_iter().map(|word| word.to_string_lossy()).collect();
    if !words.is_empty() {
        warnings::warn(&format!("too many arguments; ignoring '{}'", excerpt(&words.join(" "))));
    }
}
