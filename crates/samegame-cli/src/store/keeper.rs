//! Decides where and when the game in hand is saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use model::record::{AnyGame, Deal, Origin, Record, Recorded, Setup, Standing};

use super::DataFolder;
use super::slot::Slot;
use crate::files::Loaded;
use crate::{terminal, warnings};

pub(crate) struct Keeper {
    origin: Origin,
    /// The file that the player named.
    named: Option<Slot>,
    /// The record in the data folder, from the first move on.
    automatic: Option<Slot>,
    /// Whether there is to be an automatic record.
    autosave: bool,
    /// How the game stood when it was last saved.
    standing: Standing,
    /// Whether each of the two has failed before, because one warning is enough.
    warned: [bool; 2],
}

impl Keeper {
    pub(crate) fn new(origin: Origin) -> Self {
        terminal::survive_file_limit();
        Self {
            origin,
            named: None,
            automatic: None,
            autosave: terminal::is_interactive(),
            standing: Standing::default(),
            warned: [false; 2],
        }
    }

    pub(crate) fn resume(
        Loaded { path, bytes, record: Record { origin, game } }: Loaded,
    ) -> (Self, AnyGame) {
        let mut keeper = Self { standing: game.recorded().standing(), ..Self::new(origin) };
        match DataFolder::locate() {
            Ok(data) if data.contains(&path) => keeper.autosave = false,
            // The copy that an earlier run left for the scores goes on too.
            Ok(data) => {
                keeper.automatic = Some(Slot::new(data.path_for(origin), Some(bytes.clone())))
            }
            Err(_) => {}
        }
        keeper.named = Some(Slot::new(path, Some(bytes)));
        (keeper, game)
    }

    /// Keeps this game in `file` too, from the next save on.
    pub(crate) fn keep_in(&mut self, file: PathBuf) {
        self.named = Some(Slot::new(file, None));
    }

    /// Leaves the present record as it is, and starts another.
    pub(crate) fn begin(&mut self, setup: Setup, deal: Deal) {
        *self = Self {
            warned: self.warned,
            ..Self::new(Origin { setup, deal, started: SystemTime::now() })
        };
    }

    pub(crate) fn origin(&self) -> Origin {
        self.origin
    }

    pub(crate) fn standing(&self) -> Standing {
        self.standing
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.named.iter().chain(&self.automatic).find(|slot| slot.holds_game()).map(Slot::path)
    }

    pub(crate) fn save(&mut self, game: &dyn Recorded) {
        let standing = game.standing();
        // A finished record never changes.
        match (self.standing.finished, standing.finished) {
            (true, true) => return,
            (true, false) => self.begin(self.origin.setup, self.origin.deal),
            (false, _) => {}
        }
        self.standing = standing;
        let autosave = self.autosave && (game.move_count() > 0 || self.automatic.is_some());
        if self.named.is_none() && !autosave {
            return;
        }
        let record = game.record(self.origin);
        let results = [
            self.save_named(&record),
            if autosave { self.save_automatic(&record) } else { Ok(()) },
        ];
        for (result, warned) in results.into_iter().zip(&mut self.warned) {
            if let Err(error) = result
                && !std::mem::replace(warned, true)
            {
                warnings::warn(&format!("{error:#}; the game goes on"));
            }
        }
    }

    fn save_named(&mut self, record: &str) -> Result<()> {
        let Some(slot) = &mut self.named else { return Ok(()) };
        let before = slot.path().to_owned();
        slot.write(record).with_context(|| cannot_save(&before))?;
        if slot.path() != before {
            warnings::warn(&format!(
                "{} was changed by another game, so this one goes on in {}",
                before.display(),
                slot.path().display()
            ));
        }
        Ok(())
    }

    fn save_automatic(&mut self, record: &str) -> Result<()> {
        let path = DataFolder::locate().context("cannot save the game")?.path_for(self.origin);
        path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| cannot_save(&path))?;
        let slot = self.automatic.get_or_insert_with(|| Slot::new(path.clone(), None));
        slot.write(record).with_context(|| cannot_save(&path))
    }
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save {}", path.display())
}
