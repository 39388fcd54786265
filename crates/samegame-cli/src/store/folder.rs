//! The data folder: one folder for each setup, one record for each game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fs::{self, DirEntry};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use model::record::{Header, Origin, Setup};
use view::report::{ScoreRow, ScoreTable};

use crate::files::{self, Loaded};
use crate::warnings;

const TABLE_ROWS: usize = 10;
/// Holds any header that the game writes, and most records whole.
const PEEK_BYTES: usize = 4096;

pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub(crate) fn locate() -> Result<Self> {
        if let Some(folder) =
            std::env::var_os("SAMEGAME_DATA_DIR").filter(|folder| !folder.is_empty())
        {
            return Ok(Self(folder.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        Ok(Self(
            platform.context("no data folder (set SAMEGAME_DATA_DIR)")?.data_dir().join("samegame"),
        ))
    }

    pub(super) fn path_for(&self, origin: Origin) -> PathBuf {
        let name = origin.timestamp().replace(['-', ':', 'Z'], "").replace(['T', '.'], "-");
        self.folder_for(origin.setup).join(name + ".txt")
    }

    fn folder_for(&self, setup: Setup) -> PathBuf {
        let size = setup.size();
        let details = match setup {
            Setup::SameGame { swaps, colors, clearable, .. } => {
                let swaps = swaps.map(|swaps| format!("-s{swaps}")).unwrap_or_default();
                format!("{swaps}-c{}{}", colors.count(), if clearable { "-clearable" } else { "" })
            }
            Setup::Memory { first_card, .. } => format!("-{first_card}"),
        };
        self.0.join(format!("{}-{size}{details}", setup.name()))
    }

    /// Whether `path` is one of the records that the scores are made from.
    pub(super) fn contains(&self, path: &Path) -> bool {
        let paths = fs::canonicalize(&self.0).ok().zip(fs::canonicalize(path).ok());
        paths.is_some_and(|(data, path)| {
            has_record_name(&path) && path.ancestors().take(3).any(|above| above == data)
        })
    }

    /// The unfinished game that was played last.
    pub(crate) fn latest_unfinished(&self) -> Option<Loaded> {
        let modified = |entry: DirEntry| {
            (entry.metadata().and_then(|file| file.modified()).ok(), entry.path())
        };
        let mut files: Vec<_> = records(&self.0, 1).into_iter().map(modified).collect();
        files.sort_unstable_by(|a, b| Reverse(a).cmp(&Reverse(b)));
        let mut unfinished = files
            .iter()
            .filter(|(_, path)| peek(path).is_some_and(|header| !header.standing.finished));
        unfinished.find_map(|(_, path)| load(path))
    }

    /// The best games of each setup of `game`, or of every game.
    pub(crate) fn scores(&self, game: Option<&str>) -> Vec<ScoreTable> {
        let mut setups = BTreeMap::<_, Vec<_>>::new();
        for row in headers(&self.0, 1)
            .filter(|row| game.is_none_or(|game| row.header.origin.setup.name() == game))
        {
            setups.entry(row.header.origin.setup).or_default().push(row);
        }
        let table = |(setup, rows)| ScoreTable {
            setup,
            rows: ranked(setup, rows).take(TABLE_ROWS).collect(),
        };
        setups.into_iter().map(table).filter(|table| !table.rows.is_empty()).collect()
    }

    /// The best score of this setup, leaving out the game that started at `origin`.
    pub(crate) fn best_before(&self, origin: Origin) -> Option<i64> {
        let rows = headers(&self.folder_for(origin.setup), 0)
            .filter(|row| row.header.origin.setup == origin.setup);
        let mut others = ranked(origin.setup, rows.collect())
            .filter(|row| row.header.origin.timestamp() != origin.timestamp());
        others.next().map(|row| row.header.standing.score)
    }
}

/// The games that count, best first by their stated score. Each is replayed as it is taken.
fn ranked(setup: Setup, mut rows: Vec<ScoreRow>) -> impl Iterator<Item = ScoreRow> {
    rows.sort_unstable_by(|a, b| {
        (a.header.origin.started, &a.path).cmp(&(b.header.origin.started, &b.path))
    });
    let mut dealt = HashSet::new();
    rows.retain(|ScoreRow { header, .. }| {
        // Whoever has seen a memory deal, even in part, has an advantage on it.
        let counts = |seed| setup.game_type().is_some() || dealt.insert(seed);
        header.origin.deal.seed().is_some_and(counts) && header.standing.finished
    });
    rows.sort_by_key(|row| setup.rank(row.header.standing.score));
    rows.into_iter().filter(|row| load(&row.path).is_some())
}

fn headers(folder: &Path, depth: usize) -> impl Iterator<Item = ScoreRow> + use<> {
    records(folder, depth)
        .into_iter()
        .map(|entry| entry.path())
        .filter_map(|path| Some(ScoreRow { header: peek(&path)?, path }))
}

/// The record files in `folder` and `depth` levels below it.
fn records(folder: &Path, depth: usize) -> Vec<DirEntry> {
    let entries = fs::read_dir(folder).inspect_err(|error| {
        if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
            warnings::warn(&format!("cannot read {}: {error}", folder.display()));
        }
    });
    let mut found = Vec::new();
    for entry in entries.into_iter().flatten().flatten() {
        match entry.file_type() {
            Ok(kind) if kind.is_file() && has_record_name(entry.file_name().as_ref()) => {
                found.push(entry)
            }
            Ok(kind) if kind.is_dir() && depth > 0 => {
                found.extend(records(&entry.path(), depth - 1))
            }
            _ => {}
        }
    }
    found
}

fn has_record_name(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "txt")
}

/// What a record says of itself, from its start alone where that looks sound.
fn peek(path: &Path) -> Option<Header> {
    let start = files::read(path, PEEK_BYTES).unwrap_or_default();
    let looks_whole = start.len() > PEEK_BYTES || start.trim_ascii_end().ends_with(b"end");
    Header::parse(&start).ok().filter(|_| looks_whole).or_else(|| Some(load(path)?.record.header()))
}

/// Names a damaged record, and carries on without it.
fn load(path: &Path) -> Option<Loaded> {
    files::load(path)
        .inspect_err(|error| warnings::warn(&format!("skipped a record: {error:#}")))
        .ok()
}
