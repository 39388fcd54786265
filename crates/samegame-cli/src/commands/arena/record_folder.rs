//! The folder in which `--save` keeps a bot's games.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use model::History;
use records::record::Record;

pub(super) struct RecordFolder(PathBuf);

impl RecordFolder {
    /// It must be empty, so that it never mixes the games of two runs.
    pub(super) fn create(path: &Path) -> Result<Self> {
        let name = path.display();
        let cannot_save = || format!("cannot save in {name}");
        fs::create_dir_all(path).with_context(cannot_save)?;
        let is_empty = fs::read_dir(path).with_context(cannot_save)?.next().is_none();
        ensure!(is_empty, "{name} is not empty, and --save never overwrites; name a new folder");
        Ok(Self(path.into()))
    }

    /// Names the file by the game's seed, or else by its `number` in the set.
    pub(super) fn save(&self, number: u64, record: &Record<History>) -> Result<PathBuf> {
        let path = self.0.join(match record.spec.origin().seed() {
            Some(seed) => format!("seed-{seed}.txt"),
            None => format!("board-{number}.txt"),
        });
        write_new(&path, &record.to_string())
            .with_context(|| format!("cannot save {}", path.display()))?;
        Ok(path)
    }
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes())
}
