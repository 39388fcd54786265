//! The two ends of a dialogue.

use std::io::{self, BufRead, Write};

use crate::tokens::{Token, Tokens};

#[derive(Debug)]
pub(super) struct Console<R, W> {
    tokens: Tokens<R>,
    output: W,
    /// Whether a person types whole lines, which the terminal echoes.
    pub(super) typed: bool,
    /// Whether the last thing written is a prompt whose line is still open.
    after_prompt: bool,
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub(super) fn new(input: R, output: W) -> Self {
        Self { tokens: Tokens::new(input), output, typed: false, after_prompt: false }
    }

    /// Writes `text`, starting on a line of its own.
    pub(super) fn show(&mut self, text: &str) -> io::Result<()> {
        if std::mem::take(&mut self.after_prompt) {
            writeln!(self.output)?;
        }
        self.output.write_all(text.as_bytes())
    }

    pub(super) fn say(&mut self, line: &str) -> io::Result<()> {
        self.show(line)?;
        writeln!(self.output)
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The next token; `None` at the end of input.
    ///
    /// A program gets the prompt once. A person gets it whenever a new line is to be typed.
    pub(super) fn ask(&mut self, prompt: &str) -> io::Result<Option<Token>> {
        if !self.typed {
            self.prompt(prompt)?;
        }
        while !self.tokens.has_ended() {
            if self.typed && !self.tokens.is_mid_line() {
                self.prompt(prompt)?;
            }
            self.flush()?;
            let token = self.tokens.next_on_line()?;
            self.after_prompt &= !self.typed || self.tokens.has_ended();
            if token.is_some() {
                return Ok(token);
            }
        }
        Ok(None)
    }

    fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.after_prompt |= !prompt.is_empty();
        self.output.write_all(prompt.as_bytes())
    }

    /// Drops what is left of the current line.
    pub(super) fn finish_line(&mut self) -> io::Result<()> {
        self.flush()?;
        self.tokens.finish_line()
    }

    /// Takes one whole line, and tells whether the dialogue goes on: the input has not ended, and
    /// the line is not just one of `stop`.
    pub(super) fn take_line(&mut self, stop: [&str; 2]) -> io::Result<bool> {
        let goes_on = match self.tokens.next_on_line()? {
            Some(token) => !token.is(stop) || self.tokens.next_on_line()?.is_some(),
            None => !self.tokens.has_ended(),
        };
        self.finish_line()?;
        Ok(goes_on)
    }
}
