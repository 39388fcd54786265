//! A deck's file, shown before it is trusted.

use std::fmt;
use std::path::Path;

use decks::{Columns, DeckOptions, Preview};
use model::memory::Deck;
use model::notation::natural;
use records::learning::{DeckFault, DeckFile};
use scene::{DeckSetting, Failure};

use super::AnySession;
use crate::ports::Ports;

#[derive(Debug)]
pub struct DeckPreview {
    pub(crate) file: DeckFile,
    bytes: Vec<u8>,
    pub(crate) preview: Preview,
}

impl DeckPreview {
    /// It starts from the choices that were made for the file before, if they still fit it.
    pub fn open(ports: &Ports, path: &Path) -> Result<Self, Failure> {
        let no_deck = |cause: String| Failure::NoDeck { path: path.into(), cause };
        let (lasting_path, bytes) = ports.store.deck(path).map_err(|fault| match fault {
            DeckFault::Gone => Failure::NoSuchFile(path.into()),
            DeckFault::Unreadable(cause) => no_deck(cause),
        })?;
        let read = |options| decks::preview(&bytes, &options).map(|preview| (options, preview));
        let chosen = ports.settings().reading(&lasting_path).cloned();
        let (options, preview) = match chosen.map(read) {
            Some(Ok(chosen)) if chosen.1.report.is_ok() => chosen,
            _ => read(DeckOptions::default()).map_err(|error| no_deck(error.to_string()))?,
        };
        let file = DeckFile::new(lasting_path, options);
        Ok(Self { file, bytes, preview })
    }

    /// Takes a later choice for `setting`, or an earlier one. A column without text is passed over.
    pub(crate) fn step(&mut self, setting: DeckSetting, by: isize) -> Result<(), Failure> {
        let table = self.preview.table.clone();
        let after = |index: usize, steps: usize, count: usize| {
            (index as isize + by * steps as isize).rem_euclid(count as isize) as usize
        };
        let options = self.file.options.clone();
        match setting {
            DeckSetting::Front | DeckSetting::Back => {
                let now = table.sides[side(setting)];
                let mut columns =
                    (1..=table.columns()).map(|steps| after(now, steps, table.columns()));
                let _ = columns.find(|&column| self.set_column(setting, column).is_ok());
                Ok(())
            }
            DeckSetting::Separator => {
                let now =
                    table.separators.iter().position(|separator| *separator == table.separator);
                let next = after(now.unwrap_or(0), 1, table.separators.len());
                self.set_separator(table.separators[next].as_str())
            }
            DeckSetting::Header => {
                self.read(DeckOptions { header: Some(!table.has_header), ..options })
            }
            DeckSetting::Html => self.read(DeckOptions { html: Some(!table.is_html), ..options }),
        }
    }

    /// Takes a typed choice for `setting`: a column by its number or its name, or any separator.
    pub(crate) fn choose(&mut self, setting: DeckSetting, text: &str) -> Result<(), Failure> {
        if !matches!(setting, DeckSetting::Front | DeckSetting::Back) {
            return self.set_separator(text);
        }
        let text = text.trim();
        let mut names = self.preview.table.names.iter();
        let column = match natural::<usize>(text) {
            Some(number) => number.checked_sub(1),
            None => names.position(|name| name.to_lowercase() == text.to_lowercase()),
        };
        self.set_column(setting, column.ok_or_else(|| Failure::NoColumn(text.into()))?)
    }

    /// `column` counts from 0.
    fn set_column(&mut self, setting: DeckSetting, column: usize) -> Result<(), Failure> {
        let mut sides = self.preview.table.sides;
        sides[side(setting)] = column;
        let columns = Some(Columns::at(sides));
        // A header that was found by the names of the old columns is still one.
        let header = self.preview.table.has_header.then_some(true).or(self.file.options.header);
        self.read(DeckOptions { columns, header, ..self.file.options.clone() })
    }

    /// The columns are then others, so they are guessed anew.
    fn set_separator(&mut self, text: &str) -> Result<(), Failure> {
        let separator = Some(text.parse()?);
        self.read(DeckOptions { separator, columns: None, ..self.file.options.clone() })
    }

    /// After an error, nothing has changed.
    fn read(&mut self, options: DeckOptions) -> Result<(), Failure> {
        self.preview = decks::preview(&self.bytes, &options)?;
        self.file.options = options;
        Ok(())
    }

    /// Gives the deck, and remembers how it is read.
    pub(crate) fn accept(&self, ports: &Ports) -> Result<(DeckFile, Deck), Failure> {
        let report = self.preview.report.as_ref().map_err(Clone::clone)?;
        let file = DeckFile::new(self.file.path.clone(), report.table.reading.clone());
        ports.remember_deck(&file, report.skipped.total());
        Ok((file, report.deck.clone()))
    }
}

fn side(setting: DeckSetting) -> usize {
    usize::from(setting == DeckSetting::Back)
}

type Start = dyn Fn(&Ports, DeckFile, Deck) -> Result<AnySession, Failure>;

/// What starts the game once its deck has been accepted.
pub struct StartWithDeck(pub Box<Start>);

impl fmt::Debug for StartWithDeck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StartWithDeck").finish_non_exhaustive()
    }
}
