//! The board files that a player names: one board of a file, or every board of many.

use std::fs;
use std::io::{self, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use model::Board;
use model::memory::MemoryBoard;
use model::notation::{self, MAX_BOARD_BYTES, ParseError, Reading};

use crate::files;

/// The path that stands for stdin.
pub(crate) const STDIN: &str = "-";

/// A file of boards, a game ID, or stdin.
pub(crate) struct Source {
    pub(crate) name: String,
    path: PathBuf,
    /// The text, if it cannot be read a second time.
    kept: Option<Vec<u8>>,
}

impl Source {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let name = path.to_string_lossy().into_owned();
        let (name, kept) = if name == STDIN {
            let mut bytes = Vec::new();
            io::stdin()
                .take(MAX_BOARD_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .context("cannot read stdin")?;
            ("stdin".into(), Some(bytes))
        } else if notation::is_game_id(&name) && !path.exists() {
            ("the game ID".into(), Some(name.into_bytes()))
        } else {
            (name, (!path.is_file()).then(|| files::read(path, MAX_BOARD_BYTES)).transpose()?)
        };
        Ok(Self { name, path: path.into(), kept })
    }

    fn parse<T>(&self, parse: fn(&[u8]) -> Result<T, ParseError>) -> Result<T> {
        match &self.kept {
            Some(bytes) => parse(bytes),
            None => parse(&files::read(&self.path, MAX_BOARD_BYTES)?),
        }
        .with_context(|| self.name.clone())
    }

    pub(crate) fn boards(&self) -> Result<Vec<Reading<Board>>> {
        self.parse(notation::read_boards)
    }

    pub(crate) fn board(&self, pick: Option<NonZero<usize>>) -> Result<Board> {
        self.pick(self.boards()?, pick)
    }

    pub(crate) fn layout(&self, pick: Option<NonZero<usize>>) -> Result<MemoryBoard> {
        self.pick(self.parse(notation::read_layouts)?, pick)
    }

    fn pick<T>(&self, mut boards: Vec<Reading<T>>, pick: Option<NonZero<usize>>) -> Result<T> {
        let (name, count) = (&self.name, boards.len());
        if let (None, Some(second)) = (pick, boards.get(1)) {
            bail!(
                "{name}: the file holds {count} boards, and the second starts on line {}; \
                 choose one with --pick N, or remove the gap above that line if they are one board",
                second.line
            );
        }
        let number = pick.map_or(1, NonZero::get);
        ensure!(
            number <= count,
            "{name}: --pick {number} is past its last board, which is number {count}"
        );
        Ok(files::with_notes(name, boards.swap_remove(number - 1)))
    }
}

/// A source for each path, and for each file of a folder, in natural order and without hidden ones.
pub(crate) fn sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in paths {
        for file in if path.is_dir() { files_in(path)? } else { vec![path.clone()] } {
            sources.push(Source::open(&file)?);
        }
    }
    Ok(sources)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
    let entries = entries.with_context(|| format!("cannot read {}", folder.display()))?;
    let shown =
        entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let (mut files, others): (Vec<_>, Vec<_>) =
        shown.map(fs::DirEntry::path).partition(|path| path.is_file());
    for other in others {
        crate::warnings::note(&format!("skipped {}, which is not a file", other.display()));
    }
    ensure!(!files.is_empty(), "{}: the folder has no files", folder.display());
    files.sort_by_cached_key(|path| (natural_key(&path.to_string_lossy()), path.clone()));
    Ok(files)
}

/// Pads each number with zeros, so that 2 sorts before 10.
fn natural_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let zeros =
        |run: &[u8]| if run[0].is_ascii_digit() { 40_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', zeros(run)).chain(run.iter().copied())).collect()
}
