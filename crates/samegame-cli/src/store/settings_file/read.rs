//! From the text of the file to the settings. A fault costs only the key that has it.

use std::ops::Range;

use anyhow::Result;
use records::VariantArray;
use records::settings::{Change, Preference, Settings, TextSetting};
use records::spec::{Allowed, Key, Setup, Value};
use toml_edit::{Item, Table, TableLike};

use super::fault::{Cause, Fault};
use super::syntax;
use super::syntax::{GAME, LATEST, SETUPS};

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
    let document = syntax::parse(text)?;
    let mut reading = Reading::default();
    reading.read_preferences(document.as_table());
    reading.read_setups(document.as_table());
    reading.read_latest(document.as_table());
    reading.faults.sort_by_key(|fault| fault.offset);
    Ok(reading)
}

impl Reading {
    fn read_preferences(&mut self, root: &Table) {
        let mut known = Vec::new();
        for &preference in Preference::VARIANTS {
            known.push(preference.key());
            if let Some(value) = self.read_value(root, preference.key(), preference.allowed()) {
                self.settings.set(preference, value);
            }
        }
        for &setting in TextSetting::VARIANTS {
            known.push(setting.key());
            self.read_text(root, setting);
        }
        known.extend([LATEST, SETUPS]);
        self.report_unknown_keys(root, &known);
    }

    fn read_text(&mut self, root: &Table, setting: TextSetting) {
        let key = setting.key();
        let Some(item) = root.get(key) else { return };
        let Some(text) = item.as_str() else {
            self.report(key_span(root, key), Cause::NotText(setting));
            return;
        };
        if let Err(error) = self.settings.set_text(setting, text) {
            self.report(key_span(root, key), Cause::BadText { key, error });
        }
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

    fn read_latest(&mut self, root: &Table) {
        let Some(name) = self.read_value(root, LATEST, games()) else { return };
        let latest = self.settings.games().find(|game| Value::Name(game.name()) == name);
        if let Some(setup) = latest {
            self.settings.apply(Change::Setup { old: setup, new: setup });
        }
    }

    fn read_setup(&mut self, table: &dyn TableLike, span: Span) {
        let game_span = key_span(table, GAME).or(span);
        let Some(standard) = syntax::game_of(table) else {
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
        let value = syntax::from_toml(item, &allowed);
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
    !unquoted.is_str() && syntax::from_toml(&unquoted, allowed).is_some()
}

fn key_span(table: &dyn TableLike, key: &str) -> Span {
    table.key(key)?.span()
}

fn games() -> Allowed {
    let games = Setup::all_standard();
    Allowed::Choices(games.map(|game| Value::Name(game.name())).collect())
}
