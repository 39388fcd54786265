//! The rows, columns and swaps after a game's name, which the help calls R, C and S.
//!
//! A bad one gets a warning and its default, and never stops the game.

use std::ffi::OsString;

use clap::{Arg, Args};
use model::notation::excerpt;
use records::spec::{Allowed, Key, Setup, Value};

use crate::warnings;

#[derive(Args)]
pub(super) struct SizeArgs {
    #[arg(value_name = "R", allow_negative_numbers = true, conflicts_with = "board")]
    rows: Option<OsString>,
    #[arg(value_name = "C", allow_negative_numbers = true)]
    cols: Option<OsString>,
}

impl SizeArgs {
    /// `defaults` with the rows and the columns that were typed.
    pub(super) fn apply(&self, defaults: Setup) -> Setup {
        let setup = with_typed(defaults, Key::Rows, "rows", self.rows.as_ref());
        with_typed(setup, Key::Cols, "columns", self.cols.as_ref())
    }

    /// Writes the help of R and C, and leaves other arguments alone.
    pub(super) fn describe(arg: Arg, defaults: Setup) -> Arg {
        match arg.get_id().as_str() {
            "rows" => describe(arg, "Rows", defaults, Key::Rows),
            "cols" => describe(arg, "Columns", defaults, Key::Cols),
            _ => arg,
        }
    }
}

/// Gives `arg` a help with the limits and the default of `key`, or hides it if the game has no such key.
pub(super) fn describe(arg: Arg, what: &str, defaults: Setup, key: Key) -> Arg {
    match (defaults.allowed(key), defaults.get(key)) {
        (Some(Allowed::Numbers(range)), Some(default)) => {
            arg.help(format!("{what}, {} to {} [default: {default}]", range.start(), range.end()))
        }
        _ => arg.hide(true),
    }
}

/// `setup` with `key` set to the number that was typed. `name` is what a warning calls it.
pub(super) fn with_typed(setup: Setup, key: Key, name: &str, typed: Option<&OsString>) -> Setup {
    let Some(typed) = typed else { return setup };
    let text = typed.to_string_lossy();
    if let Ok(number) = text.parse()
        && let Ok(changed) = setup.with(key, Value::Number(number))
    {
        return changed;
    }
    if let Some(Allowed::Numbers(range)) = setup.allowed(key)
        && let Some(default) = setup.get(key)
    {
        let (low, high) = range.into_inner();
        let text = excerpt(&text);
        warnings::warn(&format!(
            "{name} must be a whole number from {low} to {high}, not '{text}'; using {default}"
        ));
    }
    setup
}

/// Warns of arguments that have no meaning.
pub(super) fn warn_of_surplus<'a>(surplus: impl IntoIterator<Item = &'a OsString>) {
    let words: Vec<_> = surplus.into_iter().map(|word| word.to_string_lossy()).collect();
    if !words.is_empty() {
        warnings::warn(&format!("too many arguments; ignoring '{}'", excerpt(&words.join(" "))));
    }
}
