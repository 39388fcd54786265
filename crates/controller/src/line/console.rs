//! The two ends of a dialogue.

use std::fmt;
use std::io::{self, BufRead, Write};

use view::Look;

use super::hooks::{KeyPress, Keyboard};
use crate::command::QUIT;
use crate::tokens::{Token, Tokens};

/// A reader and a writer, and what is known about the person or the program behind them.
pub struct Console<'a, R, W> {
    tokens: Tokens<R>,
    output: W,
    pub(super) look: Look,
    /// Whether a person types whole lines, which the terminal echoes.
    pub(super) typed: bool,
    keyboard: Option<&'a mut dyn Keyboard>,
    /// Takes the remarks that are no part of the dialogue, such as the seed.
    pub(super) note: fn(&str),
    /// Whether the last thing written is a prompt whose line is still open.
    after_prompt: bool,
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    /// A console for a program: no keyboard, and no remarks.
    pub fn new(input: R, output: W, look: Look) -> Self {
        let tokens = Tokens::new(input);
        Self {
            tokens,
            output,
            look,
            typed: false,
            keyboard: None,
            note: |_| {},
            after_prompt: false,
        }
    }

    /// For a person at a terminal.
    #[must_use]
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { keyboard: Some(keyboard), typed: true, ..self }
    }

    /// Hands remarks, such as the seed, to `note`.
    #[must_use]
    pub fn with_notes(self, note: fn(&str)) -> Self {
        Self { note, ..self }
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

    /// "Press any key". Without a keyboard it takes one whole line, which quits if it is just `q`.
    pub(super) fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        self.finish_line()?;
        if let Some(keyboard) = &mut self.keyboard {
            return keyboard.wait_for_key();
        }
        let quits = match self.tokens.next_on_line()? {
            Some(token) => token.is(QUIT) && self.tokens.next_on_line()?.is_none(),
            None => self.tokens.has_ended(),
        };
        self.finish_line()?;
        Ok(if quits { KeyPress::Quit } else { KeyPress::Continue })
    }
}

impl<R, W> fmt::Debug for Console<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("look", &self.look).finish_non_exhaustive()
    }
}
