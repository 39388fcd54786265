//! The board files that a player names: one board of a file, or every board of many.

use std::fs;
use std::io::{self, Read};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use model::Board;
use model::memory::MemoryBoard;
use model::notation::{self, MAX_BOARD_BYTES, ParseError, Reading};

use percent_encoding::percent_decode_str;

use crate::{files, warnings};

/// The path that stands for stdin.
pub(crate) const STDIN: &str = "-";

/// A file of boards, a game ID, or stdin.
pub(crate) struct Source {
    /// What messages call it.
    pub(crate) name: String,
    text: Text,
}

/// Where the text of a source is.
enum Text {
    /// In a file, which is read whenever it is needed, so that a large set takes little memory.
    InFile(PathBuf),
    /// Here, because it cannot be read a second time.
    Kept(Vec<u8>),
}

/// A board of a set.
pub(crate) struct NamedBoard {
    /// Its source, and its number there if that holds several. The number is what `--pick` takes.
    pub(crate) name: String,
    pub(crate) reading: Reading<Board>,
}

impl Source {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let name = path.to_string_lossy().into_owned();
        if name == STDIN {
            return Ok(Self { name: "stdin".into(), text: Text::Kept(read_stdin()?) });
        }
        // A link to the web version of Tatham's game has the ID after its `#`.
        let link = name.split_once('#').filter(|(page, _)| page.contains("://"));
        let id =
            link.map_or(name.clone(), |(_, id)| percent_decode_str(id).decode_utf8_lossy().into());
        if notation::is_game_id(&id) && !path.exists() {
            return Ok(Self { name: "the game ID".into(), text: Text::Kept(id.into_bytes()) });
        }
        let text = if path.is_file() {
            Text::InFile(path.into())
        } else {
            // A pipe or a device gives its text only once.
            Text::Kept(files::read(path, MAX_BOARD_BYTES)?)
        };
        Ok(Self { name, text })
    }

    fn parse<T>(&self, parse: fn(&[u8]) -> Result<T, ParseError>) -> Result<T> {
        let parsed = match &self.text {
            Text::InFile(path) => parse(&files::read(path, MAX_BOARD_BYTES)?),
            Text::Kept(bytes) => parse(bytes),
        };
        parsed.with_context(|| self.name.clone())
    }

    /// Every board, or only the one with the number `pick`.
    pub(crate) fn boards(&self, pick: Option<NonZero<usize>>) -> Result<Vec<NamedBoard>> {
        let readings = self.parse(notation::read_boards)?;
        let count = readings.len();
        let wanted = match pick {
            Some(number) => number.get()..=number.get(),
            None => 1..=count,
        };
        self.check_number(*wanted.end(), count)?;
        let mut boards = Vec::new();
        for (number, reading) in (1..).zip(readings) {
            if wanted.contains(&number) {
                boards.push(NamedBoard { name: self.board_name(number, count), reading });
            }
        }
        Ok(boards)
    }

    fn board_name(&self, number: usize, count: usize) -> String {
        if count == 1 { self.name.clone() } else { format!("{}#{number}", self.name) }
    }

    pub(crate) fn board(&self, pick: Option<NonZero<usize>>) -> Result<Board> {
        self.pick(self.parse(notation::read_boards)?, pick)
    }

    pub(crate) fn layout(&self, pick: Option<NonZero<usize>>) -> Result<MemoryBoard> {
        self.pick(self.parse(notation::read_layouts)?, pick)
    }

    /// The board with the number `pick`, counted from 1. Only a single board needs no number.
    fn pick<T>(&self, mut boards: Vec<Reading<T>>, pick: Option<NonZero<usize>>) -> Result<T> {
        let name = &self.name;
        let count = boards.len();
        if pick.is_none()
            && let Some(second) = boards.get(1)
        {
            bail!(
                "{name}: the file holds {count} boards, and the second starts on line {}; \
                 choose one with --pick N, or remove the gap above that line if they are one board",
                second.line
            );
        }
        let number = pick.map_or(1, NonZero::get);
        self.check_number(number, count)?;
        let reading = boards.swap_remove(number - 1);
        Ok(files::with_notes(name, reading))
    }

    fn check_number(&self, number: usize, count: usize) -> Result<()> {
        let name = &self.name;
        ensure!(
            number <= count,
            "{name}: --pick {number} is past its last board, which is number {count}"
        );
        Ok(())
    }
}

fn read_stdin() -> Result<Vec<u8>> {
    // One byte past the limit is enough for the parser to refuse the text.
    let most_bytes = MAX_BOARD_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    io::stdin().take(most_bytes).read_to_end(&mut bytes).context("cannot read stdin")?;
    Ok(bytes)
}

/// A source for each path, and for each file of a folder, in natural order and without hidden ones.
pub(crate) fn sources(paths: &[PathBuf]) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in paths {
        if path.is_dir() {
            for file in files_in(path)? {
                sources.push(Source::open(&file)?);
            }
        } else {
            sources.push(Source::open(path)?);
        }
    }
    Ok(sources)
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        entries_of(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut files = Vec::new();
    for entry in entries {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_hidden {
            continue;
        }
        let path = entry.path();
        if path.is_file() {
            files.push(path);
        } else {
            warnings::note(&format!("skipped {}, which is not a file", path.display()));
        }
    }
    ensure!(!files.is_empty(), "{}: the folder has no files", folder.display());
    // The path itself decides between names with one key, such as `a1` and `A01`.
    files.sort_by_cached_key(|path| (natural_key(&path.to_string_lossy()), path.clone()));
    Ok(files)
}

fn entries_of(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    fs::read_dir(folder)?.collect()
}

/// Pads each number with zeros, so that 2 sorts before 10.
fn natural_key(name: &str) -> Vec<u8> {
    /// More digits than a number in a file's name is likely to have.
    const PADDED_DIGITS: usize = 40;

    let name = name.to_lowercase();
    let mut key = Vec::new();
    // Each run is all digits, or has none.
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            let zeros = PADDED_DIGITS.saturating_sub(run.len());
            key.extend(std::iter::repeat_n(b'0', zeros));
        }
        key.extend(run);
    }
    key
}
