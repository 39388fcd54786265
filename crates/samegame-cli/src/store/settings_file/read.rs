//! From the text of the file to the settings. A fault costs only the key that has it.

use std::ops::Range;

use anyhow::{Result, anyhow};
use model::SetupError;
use model::notation::excerpt;
use records::settings::{Change, Preference, Settings};
use records::spec::{Allowed, Key, Setup, Value};
use records::{PlayerName, VariantArray};
use toml_edit::{Document, Item, Table, TableLike};

use super::decks::{self, DECKS, NOT_A_DECK};

/// The key of the list of setups.
pub(super) const SETUPS: &str = "setups";
/// The key that names the game that was chosen last. Without it, that is the first setup's.
pub(super) const LATEST: &str = "latest";
/// The key that says which game a setup is for.
pub(super) const GAME: &str = "game";

/// A key whose value is free text.
#[derive(Clone, Copy, Debug)]
pub(super) struct TextKey {
    pub(super) name: &'static str,
    example: &'static str,
}

pub(super) const OWNER: TextKey = TextKey { name: "name", example: "Ann" };
pub(super) const PLAYER: TextKey = TextKey { name: "player", example: "Ann" };
pub(super) const NAMES: TextKey = TextKey { name: "names", example: "Ann, Ben" };
pub(super) const HEAD_START: TextKey = TextKey { name: "head_start", example: "Ann=2" };

/// The document, in which every part knows its place in `text`.
pub(super) fn parse(text: &str) -> Result<Document<&str>> {
    Document::parse(text).map_err(|error| match error.span() {
        Some(span) => anyhow!("line {}: {}", line_number(text, span.start), error.message()),
        None => anyhow!("{}", error.message()),
    })
}

/// The line that the byte at `offset` is on, from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The defaults of the game that a setup's table names, in either letter case.
pub(super) fn game_of(table: &dyn TableLike) -> Option<Setup> {
    let name = table.get(GAME)?.as_str()?;
    records::presets::settings_default(&name.to_lowercase())
}

pub(super) fn to_toml(value: Value) -> toml_edit::Value {
    match value {
        Value::Number(number) => (number as i64).into(),
        Value::Flag(flag) => flag.into(),
        Value::Name(_) | Value::None => value.to_string().into(),
    }
}

/// Whether `item` stands for `value`. A name may be in either letter case.
pub(super) fn spells(item: &Item, value: Value) -> bool {
    match value {
        Value::Number(number) => item.as_integer() == Some(number as i64),
        Value::Flag(flag) => item.as_bool() == Some(flag),
        Value::Name(_) | Value::None => {
            item.as_str().is_some_and(|name| name.eq_ignore_ascii_case(&value.to_string()))
        }
    }
}

/// The allowed value that `item` stands for.
pub(super) fn from_toml(item: &Item, allowed: &Allowed) -> Option<Value> {
    match allowed {
        Allowed::Numbers(_) => allowed.parse(&item.as_integer()?.to_string()),
        Allowed::Choices(choices) => choices.iter().copied().find(|&choice| spells(item, choice)),
    }
}

/// Where something stands in the text.
type Span = Option<Range<usize>>;

#[derive(Debug, Default)]
pub(super) struct Reading {
    pub(super) settings: Settings,
    /// From the top of the file.
    pub(super) faults: Vec<Fault>,
}

/// Fails only if the text is not TOML.
pub(super) fn read(text: &str) -> Result<Reading> {
    let document = parse(text)?;
    let mut reading = Reading::default();
    reading.read_preferences(document.as_table());
    reading.read_players(document.as_table());
    reading.read_setups(document.as_table());
    reading.read_decks(document.as_table());
    reading.read_latest(document.as_table());
    reading.report_unknown_keys(document.as_table(), &top_keys());
    reading.faults.sort_by_key(|fault| fault.offset);
    Ok(reading)
}

fn top_keys() -> Vec<&'static str> {
    let preferences = Preference::VARIANTS.iter().map(|preference| preference.key());
    let texts = [OWNER, PLAYER, NAMES, HEAD_START].map(|key| key.name);
    preferences.chain(texts).chain([LATEST, SETUPS, DECKS]).collect()
}

impl Reading {
    fn read_preferences(&mut self, root: &Table) {
        for &preference in Preference::VARIANTS {
            if let Some(value) = self.read_value(root, preference.key(), preference.allowed()) {
                self.settings.set(preference, value);
            }
        }
    }

    fn read_players(&mut self, root: &Table) {
        self.settings.name = self.read_text(root, OWNER, PlayerName::unless_blank);
        self.settings.player = self.read_text(root, PLAYER, PlayerName::unless_blank);
        self.settings.names = self.read_text(root, NAMES, str::parse);
        self.settings.head_start = self.read_text(root, HEAD_START, str::parse);
    }

    /// A key that is missing has its default, and so has one with a fault.
    fn read_text<T: Default>(
        &mut self,
        root: &Table,
        key: TextKey,
        parse: fn(&str) -> Result<T, SetupError>,
    ) -> T {
        let Some(item) = root.get(key.name) else { return T::default() };
        let cause = match item.as_str().map(parse) {
            Some(Ok(value)) => return value,
            Some(Err(error)) => Cause::BadText { key: key.name, error },
            None => Cause::NotText(key),
        };
        self.report(key_span(root, key.name), cause);
        T::default()
    }

    fn read_setups(&mut self, root: &Table) {
        match root.get(SETUPS) {
            None => {}
            Some(Item::ArrayOfTables(tables)) => {
                for table in tables {
                    self.read_setup(table, table.span());
                }
            }
            Some(Item::Value(toml_edit::Value::Array(values))) => {
                for value in values {
                    match value.as_inline_table() {
                        Some(table) => self.read_setup(table, table.span()),
                        None => self.report(value.span(), Cause::NotSetups),
                    }
                }
            }
            Some(_) => self.report(key_span(root, SETUPS), Cause::NotSetups),
        }
    }

    fn read_decks(&mut self, root: &Table) {
        let Some(item) = root.get(DECKS) else { return };
        let Some(tables) = item.as_array_of_tables() else {
            return self.report(key_span(root, DECKS), Cause::NotADeck);
        };
        for table in tables {
            match decks::read(table) {
                Some(deck) => self.settings.decks.push(deck),
                None => self.report(table.span(), Cause::NotADeck),
            }
        }
    }

    fn read_latest(&mut self, root: &Table) {
        let Some(name) = self.read_value(root, LATEST, games()) else { return };
        let latest = self.settings.games().find(|game| Value::Name(game.name()) == name);
        if let Some(setup) = latest {
            self.settings.apply(Change::Setup { old: setup, new: setup });
        }
    }

    fn read_setup(&mut self, table: &dyn TableLike, span: Span) {
        let game_span = key_span(table, GAME).or(span);
        let Some(standard) = game_of(table) else {
            self.report(game_span, Cause::BadValue { key: GAME, allowed: games() });
            return;
        };
        if self.settings.last_setup(standard.name()).is_some() {
            self.report(game_span, Cause::RepeatedGame(standard.name()));
            return;
        }
        let mut setup = standard;
        let mut known = vec![GAME];
        for &key in Key::VARIANTS {
            let Some(allowed) = standard.offered(key) else { continue };
            known.push(key.name());
            if let Some(value) = self.read_value(table, key.name(), allowed) {
                setup = setup.with(key, value).unwrap_or(setup);
            }
        }
        self.report_unknown_keys(table, &known);
        self.settings.setups.push(setup);
    }

    /// `None` if the key is missing, or if its value is not allowed, which is a fault.
    fn read_value(
        &mut self,
        table: &dyn TableLike,
        key: &'static str,
        allowed: Allowed,
    ) -> Option<Value> {
        let item = table.get(key)?;
        let value = from_toml(item, &allowed);
        if value.is_none() {
            let cause = if is_allowed_without_quotes(item, &allowed) {
                Cause::Quoted(key)
            } else {
                Cause::BadValue { key, allowed }
            };
            self.report(key_span(table, key), cause);
        }
        value
    }

    fn report_unknown_keys(&mut self, table: &dyn TableLike, known: &[&'static str]) {
        for (key, _) in table.iter() {
            if !known.contains(&key) {
                let cause = Cause::UnknownKey { key: key.into(), known: known.into() };
                self.report(key_span(table, key), cause);
            }
        }
    }

    fn report(&mut self, span: Span, cause: Cause) {
        self.faults.push(Fault { offset: span.unwrap_or_default().start, cause });
    }
}

fn is_allowed_without_quotes(item: &Item, allowed: &Allowed) -> bool {
    let Some(text) = item.as_str() else { return false };
    let Ok(unquoted) = text.parse::<Item>() else { return false };
    !unquoted.is_str() && from_toml(&unquoted, allowed).is_some()
}

fn key_span(table: &dyn TableLike, key: &str) -> Span {
    table.key(key)?.span()
}

fn games() -> Allowed {
    let games = Setup::all_standard();
    Allowed::Choices(games.map(|game| Value::Name(game.name())).collect())
}

pub(super) const NOT_SETUPS: &str = "each setup must be a table under [[setups]]";

/// Something that was passed over.
#[derive(Debug)]
pub(super) struct Fault {
    /// Where it is in the text, in bytes.
    pub(super) offset: usize,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    BadValue {
        key: &'static str,
        allowed: Allowed,
    },
    /// The value of this key is an allowed number or flag, but written as a string.
    Quoted(&'static str),
    /// The value of this key is not a string.
    NotText(TextKey),
    BadText {
        key: &'static str,
        error: SetupError,
    },
    /// `setups`, or something in it, is not a table in a list.
    NotSetups,
    NotADeck,
    /// A setup further up is for the same game.
    RepeatedGame(&'static str),
}

impl Fault {
    /// Its line in `text`, and what is allowed there.
    pub(super) fn describe(&self, text: &str) -> String {
        let cause = match &self.cause {
            Cause::UnknownKey { key, known } => {
                format!("unknown key '{}'; use {}", excerpt(key), one_of(known))
            }
            Cause::BadValue { key, allowed } => format!("{key} must be {}", values(allowed)),
            Cause::Quoted(key) => format!("the value of {key} must not be in quotes"),
            Cause::NotText(TextKey { name, example }) => {
                format!("{name} must be one text in quotes, such as \"{example}\"")
            }
            Cause::BadText { key, error } => format!("{key}: {error}"),
            Cause::NotSetups => NOT_SETUPS.into(),
            Cause::NotADeck => NOT_A_DECK.into(),
            Cause::RepeatedGame(game) => format!("only the first setup of {game} is used"),
        };
        format!("line {}: {cause}", line_number(text, self.offset))
    }
}

/// The values as they are typed in the file.
fn values(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Numbers(range) => format!("a number from {} to {}", range.start(), range.end()),
        Allowed::Choices(choices) => {
            let typed: Vec<_> = choices.iter().copied().map(to_toml).collect();
            one_of(&typed)
        }
    }
}

/// "a, b or c".
fn one_of(choices: &[impl ToString]) -> String {
    let words: Vec<_> = choices.iter().map(ToString::to_string).collect();
    match words.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}
