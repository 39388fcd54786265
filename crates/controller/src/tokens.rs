//! Splits any bytes into tokens, in constant memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, Read};

/// The most bytes that are kept of a run without a space, a comma or a line end.
const MAX_WORD_BYTES: usize = 1 << 16;
/// Some editors start a file with this character.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A word or a number of the input.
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
        is_integer(&self.0)
    }

    /// Its value, if it is an integer without a minus sign.
    pub(crate) fn natural(&self) -> Option<usize> {
        if !self.is_integer() || self.0.starts_with('-') {
            return None;
        }
        // A number that is too large to parse is off every board, and so is the largest that is not.
        Some(self.0.parse().unwrap_or(usize::MAX))
    }
}

pub(crate) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == BYTE_ORDER_MARK
}

/// No ASCII byte is part of a longer character, so bytes can be cut here before they are decoded.
fn is_ascii_separator(byte: u8) -> bool {
    byte.is_ascii() && is_separator(byte.into())
}

pub(crate) fn split(text: &str) -> impl Iterator<Item = Token> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(|word| Token(word.into()))
}

/// How far the current line has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineState {
    /// The last line has been read to its end, and the next has not been begun.
    Finished,
    /// The reader holds the rest of it, if only its line end.
    PartlyRead,
    /// A line editor handed it over whole, so the reader holds no part of it.
    FromEditor,
}

/// What is done just before a read that may have to wait.
pub(crate) type BeforeRead<'a> = &'a mut dyn FnMut() -> io::Result<()>;

/// The tokens of a reader. It reads no further than it must, so another program can play by pipe.
#[derive(Debug)]
pub(crate) struct Tokens<R> {
    input: R,
    /// Tokens of the current line that have been read and not yet taken.
    queue: VecDeque<Token>,
    line: LineState,
    /// The bytes that the reader holds, and so gives without waiting.
    buffered: usize,
    /// A terminal reports the end of input only once, so it must be remembered.
    input_has_ended: bool,
}

impl<R: BufRead> Tokens<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            queue: VecDeque::new(),
            line: LineState::Finished,
            buffered: 0,
            input_has_ended: false,
        }
    }

    /// The reader, for somebody else to read from.
    pub(crate) fn input(&mut self) -> &mut R {
        self.buffered = 0;
        &mut self.input
    }

    /// A whole line as it is, once the last one has been finished; `None` at the end of input.
    pub(crate) fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        self.input().take(MAX_WORD_BYTES as u64).read_until(b'\n', &mut bytes)?;
        self.input_has_ended |= bytes.is_empty();
        // The rest of a line that is too long is dropped with it.
        if bytes.len() == MAX_WORD_BYTES && !bytes.ends_with(b"\n") {
            self.line = LineState::PartlyRead;
        }
        let line = String::from_utf8_lossy(&bytes);
        Ok((!bytes.is_empty()).then(|| line.trim_end_matches(['\r', '\n']).into()))
    }

    pub(crate) fn is_mid_line(&self) -> bool {
        self.line != LineState::Finished
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.input_has_ended && self.queue.is_empty()
    }

    /// Takes a line that a line editor has read; `None` at the end of input.
    pub(crate) fn accept_line(&mut self, line: Option<&str>) {
        if let Some(line) = line {
            self.queue.extend(split(line));
        }
        self.line = LineState::FromEditor;
        self.input_has_ended = line.is_none();
    }

    /// The next token of this line; `None` at the end of the line or of the input.
    pub(crate) fn next_on_line(&mut self, before_read: BeforeRead) -> io::Result<Option<Token>> {
        if self.queue.is_empty() && self.line == LineState::FromEditor {
            self.line = LineState::Finished;
            return Ok(None);
        }
        while self.queue.is_empty() && !self.input_has_ended {
            let word = self.read_word(before_read)?;
            // Separators outside ASCII, such as a no-break space, can still divide the word.
            self.queue.extend(split(&String::from_utf8_lossy(&word)));
            if self.line == LineState::Finished {
                break;
            }
        }
        Ok(self.queue.pop_front())
    }

    /// Drops what is left of a line that has been started.
    pub(crate) fn finish_line(&mut self, before_read: BeforeRead) -> io::Result<()> {
        self.queue.clear();
        while self.line == LineState::PartlyRead && !self.input_has_ended {
            let bytes = self.peek(before_read)?;
            let length = bytes.len();
            match bytes.iter().position(|&byte| byte == b'\n') {
                Some(line_end) => {
                    self.consume(line_end + 1);
                    break;
                }
                None => self.consume(length),
            }
        }
        self.line = LineState::Finished;
        Ok(())
    }

    /// The reader's next bytes, of which there are none only at the end of input.
    fn peek(&mut self, before_read: BeforeRead) -> io::Result<&[u8]> {
        if self.buffered == 0 {
            before_read()?;
        }
        while self.buffered == 0 {
            match self.input.fill_buf() {
                Ok([]) => {
                    self.input_has_ended = true;
                    return Ok(&[]);
                }
                Ok(bytes) => self.buffered = bytes.len(),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        self.input.fill_buf()
    }

    fn consume(&mut self, bytes: usize) {
        self.input.consume(bytes);
        self.buffered = self.buffered.saturating_sub(bytes);
    }

    /// Reads up to the next ASCII separator. The word is empty if that separator comes first.
    fn read_word(&mut self, before_read: BeforeRead) -> io::Result<Vec<u8>> {
        let mut word = Vec::new();
        loop {
            self.line = LineState::PartlyRead;
            let bytes = self.peek(before_read)?;
            if bytes.is_empty() {
                break;
            }

            let separator_index = bytes.iter().position(|&byte| is_ascii_separator(byte));
            let length = separator_index.unwrap_or(bytes.len());
            let separator = bytes.get(length).copied();
            let room = MAX_WORD_BYTES - word.len();
            word.extend(&bytes[..length.min(room)]);
            self.consume(length);

            match separator {
                // The word goes on in the reader's next bytes.
                None => continue,
                // This line end is left for the next call, so the word counts as part of its line.
                Some(b'\n') if !word.is_empty() => {}
                Some(b'\n') => {
                    self.consume(1);
                    self.line = LineState::Finished;
                }
                Some(_) => self.consume(1),
            }
            break;
        }
        if word.len() == MAX_WORD_BYTES {
            // The start of a longer word must not be taken for a number.
            word.extend(b"...");
        }
        Ok(word)
    }
}
