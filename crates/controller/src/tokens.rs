//! Splits any bytes into tokens, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};

/// The most bytes that are kept of a run without a space, a comma or a line end.
const MAX_WORD_BYTES: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Token(String);

impl Token {
    pub(crate) fn text(&self) -> &str {
        &self.0
    }

    /// Whether it is one of `words`, in any letter case.
    pub(crate) fn is(&self, words: [&str; 2]) -> bool {
        words.iter().any(|word| self.0.eq_ignore_ascii_case(word))
    }

    pub(crate) fn is_integer(&self) -> bool {
        let digits = self.0.strip_prefix(['+', '-']).unwrap_or(&self.0);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Its value, if it is an integer without a minus sign. A huge one is off every board.
    pub(crate) fn natural(&self) -> Option<usize> {
        (self.is_integer() && !self.0.starts_with('-'))
            .then(|| self.0.parse().unwrap_or(usize::MAX))
    }
}

fn separates(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '\u{feff}')
}

pub(crate) fn split(text: &str) -> impl Iterator<Item = Token> {
    text.split(separates).filter(|word| !word.is_empty()).map(|word| Token(word.into()))
}

/// The tokens of a reader. It reads no further than it must, so another program can play by pipe.
#[derive(Debug)]
pub(crate) struct Tokens<R> {
    input: R,
    /// Tokens of the current line that have been read and not yet taken.
    queue: VecDeque<Token>,
    /// Whether part of the current line is still unread.
    mid_line: bool,
    /// Whether the current line was handed over whole, so that `input` holds no part of it.
    is_whole: bool,
    /// A terminal reports the end of input only once, so it must be remembered.
    ended: bool,
}

impl<R: BufRead> Tokens<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, queue: VecDeque::new(), mid_line: false, is_whole: false, ended: false }
    }

    pub(crate) fn is_mid_line(&self) -> bool {
        self.mid_line
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended && self.queue.is_empty()
    }

    /// Takes a line that a line editor has read; `None` at the end of input.
    pub(crate) fn accept_line(&mut self, line: Option<&str>) {
        self.queue.extend(split(line.unwrap_or_default()));
        (self.mid_line, self.is_whole, self.ended) = (true, true, line.is_none());
    }

    /// The next token of this line; `None` at the end of the line or of the input.
    pub(crate) fn next_on_line(&mut self) -> io::Result<Option<Token>> {
        if self.queue.is_empty() && self.is_whole {
            return self.finish_line().map(|()| None);
        }
        while self.queue.is_empty() && !self.ended {
            let word = self.read_word()?;
            self.queue.extend(split(&String::from_utf8_lossy(&word)));
            if !self.mid_line {
                break;
            }
        }
        Ok(self.queue.pop_front())
    }

    /// Drops what is left of a line that has been started.
    pub(crate) fn finish_line(&mut self) -> io::Result<()> {
        self.queue.clear();
        let was_whole = std::mem::take(&mut self.is_whole);
        if std::mem::take(&mut self.mid_line) && !was_whole && !self.ended {
            self.input.skip_until(b'\n')?;
        }
        Ok(())
    }

    /// Reads up to the next ASCII separator. A line end after a word is left for the next call.
    fn read_word(&mut self) -> io::Result<Vec<u8>> {
        let mut word = Vec::new();
        while !self.ended {
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            let end = bytes.iter().position(|&byte| byte.is_ascii() && separates(byte.into()));
            let length = end.unwrap_or(bytes.len());
            word.extend(&bytes[..length.min(MAX_WORD_BYTES - word.len())]);
            let at_line_end = bytes.get(length) == Some(&b'\n');
            (self.ended, self.mid_line) = (bytes.is_empty(), !at_line_end || !word.is_empty());
            let takes_separator = end.is_some() && (!at_line_end || word.is_empty());
            self.input.consume(length + usize::from(takes_separator));
            if end.is_some() {
                break;
            }
        }
        if word.len() == MAX_WORD_BYTES {
            // The start of a longer word must not be taken for a number.
            word.extend(b"...");
        }
        Ok(word)
    }
}
