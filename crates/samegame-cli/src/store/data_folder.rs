//! The data folder: one folder for each setup, one record for each game.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use model::record::{Header, MemorySetup, SameGameSetup, Setup, Timestamp};
use model::scores::Entry;
use rayon::prelude::*;

use crate::files::{self, Loaded};
use crate::warnings;

/// Holds any header that the game writes, and most records whole.
const PEEK_BYTES: usize = 4096;
/// A record lies in the data folder itself, or in a folder in it.
const DEPTH: usize = 2;

#[derive(Clone, Debug)]
pub(super) struct DataFolder(pub(super) PathBuf);

impl DataFolder {
    pub(super) fn path_for(&self, header: &Header) -> PathBuf {
        let name = header.started.strftime("%Y%m%d-%H%M%S-%3f.txt");
        self.0.join(folder_name(header.setup())).join(name.to_string())
    }

    pub(super) fn settings_path(&self) -> PathBuf {
        self.0.join("settings.toml")
    }

    /// The path that [`DataFolder::list`] gives for the file at `path`, if it lists that file.
    pub(super) fn listed_path(&self, path: &Path) -> Option<PathBuf> {
        let data = fs::canonicalize(&self.0).ok()?;
        let path = fs::canonicalize(path).ok()?;
        let inside = path.strip_prefix(data).ok()?;
        let is_listed = has_record_name(inside) && inside.components().count() <= DEPTH;
        is_listed.then(|| self.0.join(inside))
    }

    /// With `like`, the folders that are named for another game or size are not read.
    pub(super) fn list(&self, like: Option<Setup>) -> Vec<Entry> {
        let is_wanted = |folder: &PathBuf| {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let is_named_for_setup = name.split('-').count() > 2;
            like.is_none_or(|setup| !is_named_for_setup || name.starts_with(&folder_prefix(setup)))
        };
        let (mut records, folders) = read_folder(&self.0);
        for folder in folders.into_iter().filter(is_wanted) {
            records.extend(read_folder(&folder).0);
        }
        records.into_par_iter().with_min_len(256).filter_map(entry).collect()
    }
}

fn folder_prefix(setup: Setup) -> String {
    format!("{}-{}-", setup.name(), setup.size())
}

fn folder_name(setup: Setup) -> String {
    let details = match setup {
        Setup::SameGame(SameGameSetup { swaps, colors, clearable, .. }) => {
            let swaps = swaps.map(|swaps| format!("s{swaps}-")).unwrap_or_default();
            format!("{swaps}c{}{}", colors.count(), if clearable { "-clearable" } else { "" })
        }
        Setup::Memory(setup) if setup.is_plain() => setup.first_card.to_string(),
        Setup::Memory(MemorySetup { first_card, deck, people, computer, .. }) => {
            let computer = computer.map(|level| format!("-{level}")).unwrap_or_default();
            format!("{first_card}-{deck}-p{people}{computer}")
        }
    };
    folder_prefix(setup) + &details
}

/// The records in `folder`, and its folders.
fn read_folder(folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let entries = fs::read_dir(folder).inspect_err(|error| {
        if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
            warnings::warn_once(&format!("cannot read {}: {error}", folder.display()));
        }
    });
    let (mut records, mut folders) = (Vec::new(), Vec::new());
    for entry in entries.into_iter().flatten().flatten() {
        match (entry.file_type(), entry.path()) {
            (Ok(kind), path) if kind.is_file() && has_record_name(&path) => records.push(path),
            (Ok(kind), path) if kind.is_dir() => folders.push(path),
            _ => {}
        }
    }
    (records, folders)
}

fn has_record_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "txt")
}

fn entry(path: PathBuf) -> Option<Entry> {
    let loaded = || load_or_warn(&path).map(|loaded| (loaded.record.header(), loaded.modified));
    let (header, played) = peek(&path).or_else(loaded)?;
    Some(Entry { header, path, played })
}

/// What a record says of itself and when it last changed, from its start alone.
fn peek(path: &Path) -> Option<(Header, Timestamp)> {
    let mut file = File::open(path).ok()?;
    let metadata = file.metadata().ok()?;
    let mut buffer = [0; PEEK_BYTES];
    let length = file.read(&mut buffer).ok()?;
    let start = &buffer[..length];
    let is_whole = length as u64 == metadata.len();
    let header = if is_whole { Header::peek(start)? } else { Header::peek_at_start(start)? };
    Some((header, files::modified(&metadata)))
}

/// Names a damaged record, and carries on without it.
pub(super) fn load_or_warn(path: &Path) -> Option<Loaded> {
    files::load(path)
        .inspect_err(|error| warnings::warn_once(&format!("skipped a record: {error:#}")))
        .ok()
}
