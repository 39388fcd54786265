//! Splits any bytes into tokens, in constant memory.

use std::io::{self, BufRead, ErrorKind};

/// More of a token than any command needs or any message quotes.
const KEPT_CHARS: usize = 32;

#[derive(Debug, Default)]
pub(crate) struct Token {
    /// The start of the token.
    text: String,
    chars: usize,
    /// The digits so far, which saturate; `None` before the first.
    digits: Option<usize>,
    has_other: bool,
}

impl Token {
    fn push(&mut self, character: char) {
        match character.to_digit(10) {
            Some(digit) => {
                self.digits =
                    Some(self.digits.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize))
            }
            None => self.has_other |= self.chars > 0 || !matches!(character, '+' | '-'),
        }
        if self.chars < KEPT_CHARS {
            self.text.push(character);
            self.chars += 1;
        }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether it is one of `words`, in any letter case.
    pub(crate) fn is(&self, words: [&str; 2]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    pub(crate) fn is_integer(&self) -> bool {
        self.digits.is_some() && !self.has_other
    }

    /// Its value, if it is an integer without a minus sign.
    pub(crate) fn natural(&self) -> Option<usize> {
        self.digits.filter(|_| self.is_integer() && !self.text.starts_with('-'))
    }
}

#[derive(Debug)]
pub(crate) struct Tokens<R> {
    input: R,
    /// Whether part of the current line is still unread.
    mid_line: bool,
    ended: bool,
}

impl<R: BufRead> Tokens<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, mid_line: false, ended: false }
    }

    pub(crate) fn is_mid_line(&self) -> bool {
        self.mid_line
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    /// The next token of this line; `None` at the end of the line or of the input.
    pub(crate) fn next_on_line(&mut self) -> io::Result<Option<Token>> {
        let mut token = Token::default();
        while let Some(byte) = self.peek()? {
            if byte == b'\n' && token.chars > 0 {
                break;
            }
            let character = self.read_char(byte)?;
            self.mid_line = character != '\n';
            let separates = character.is_whitespace() || matches!(character, ',' | '\u{feff}');
            if !separates {
                token.push(character);
            } else if token.chars > 0 || !self.mid_line {
                break;
            }
        }
        Ok((token.chars > 0).then_some(token))
    }

    /// Drops what is left of a line that has been started.
    pub(crate) fn finish_line(&mut self) -> io::Result<()> {
        if self.mid_line && !self.ended {
            self.input.skip_until(b'\n')?;
        }
        self.mid_line = false;
        Ok(())
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        // A terminal reports the end of input only once, so it must be remembered.
        while !self.ended {
            match self.input.fill_buf() {
                Ok([byte, ..]) => return Ok(Some(*byte)),
                Ok([]) => self.ended = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    /// Takes the character that starts with `first`. Bytes that are not UTF-8 give U+FFFD.
    fn read_char(&mut self, first: u8) -> io::Result<char> {
        self.input.consume(1);
        if first.is_ascii() {
            return Ok(first.into());
        }
        let (mut bytes, mut length) = ([first, 0, 0, 0], 1);
        while length < first.leading_ones().min(4) as usize {
            let Some(byte @ 0x80..0xc0) = self.peek()? else { break };
            self.input.consume(1);
            bytes[length] = byte;
            length += 1;
        }
        let character = str::from_utf8(&bytes[..length]).ok().and_then(|text| text.chars().next());
        Ok(character.unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}
