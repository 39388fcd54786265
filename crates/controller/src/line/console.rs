//! The two ends of a dialogue.

use super::terminal::{Terminal, TypedKey};
use crate::ports::Pending;
use std::fmt;
use std::io::{self, BufRead, Write};
use std::task::Poll;
use std::time::Duration;
use view::text::Window;

use view::Look;

use super::hooks::{KeyPress, Keyboard};
use crate::command::QUIT;
use crate::tokens::{Token, Tokens};

/// A longer line is taken in parts, so that an endless one costs no more memory than a short one.
const MAX_LINE_TOKENS: usize = 10_000;
/// How soon an answer that a key may skip is noticed.
const GLANCE: Duration = Duration::from_millis(20);

/// A reader and a writer, and what is known about the person or the program behind them.
pub struct Console<'a, R, W> {
    tokens: Tokens<R>,
    output: W,
    pub(super) look: Look,
    /// Whether a person types whole lines, which the terminal echoes.
    pub(super) typed: bool,
    keyboard: Option<&'a mut dyn Keyboard>,
    terminal: Option<&'a mut dyn Terminal>,
    /// The size of the window at this moment, if the output goes to one.
    pub(super) window: fn() -> Option<Window>,
    /// The digit that answered "press any key", with which the next line begins.
    pub(super) early_digit: Option<char>,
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
            terminal: None,
            window: || None,
            early_digit: None,
            note: |_| {},
            after_prompt: false,
        }
    }

    /// For a person at a terminal.
    #[must_use]
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { keyboard: Some(keyboard), typed: true, ..self }
    }

    /// For a person at a terminal that can edit lines. The reader is then not used.
    #[must_use]
    pub fn with_terminal(self, terminal: &'a mut dyn Terminal) -> Self {
        Self { terminal: Some(terminal), typed: true, ..self }
    }

    /// Fits messages and boards to the size that `window` gives.
    #[must_use]
    pub fn with_window(self, window: fn() -> Option<Window>) -> Self {
        Self { window, ..self }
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

    /// Writes a message and ends its line. In a window, it is wrapped at words.
    pub(super) fn say(&mut self, message: &str) -> io::Result<()> {
        match (self.window)() {
            Some(window) => self.show(&window.wrap(message))?,
            None => self.show(message)?,
        }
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
                self.start_line(prompt)?;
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

    /// The next line that a person types and that is not empty; `None` at the end of input.
    pub(super) fn ask_line(&mut self, prompt: &str) -> io::Result<Option<Vec<Token>>> {
        let Some(first) = self.ask(prompt)? else { return Ok(None) };
        let rest = std::iter::from_fn(|| self.tokens.next_on_line().transpose());
        [Ok(first)]
            .into_iter()
            .chain(rest)
            .take(MAX_LINE_TOKENS)
            .collect::<Result<_, _>>()
            .map(Some)
    }

    fn start_line(&mut self, prompt: &str) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return self.prompt(prompt) };
        self.output.flush()?;
        let line = terminal.read_line(prompt, &String::from_iter(self.early_digit.take()))?;
        self.tokens.accept_line(line.as_deref());
        Ok(())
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
        if let Some(terminal) = &mut self.terminal {
            self.early_digit = match terminal.read_key()? {
                TypedKey::End | TypedKey::Char('q' | 'Q') => return Ok(KeyPress::Quit),
                TypedKey::Char(digit @ '0'..='9') => Some(digit),
                _ => None,
            };
            return Ok(KeyPress::Continue);
        }
        let quits = match self.tokens.next_on_line()? {
            Some(token) => token.is(QUIT) && self.tokens.next_on_line()?.is_none(),
            None => self.tokens.has_ended(),
        };
        self.finish_line()?;
        Ok(if quits { KeyPress::Quit } else { KeyPress::Continue })
    }

    /// Whether a key can end [`Console::wait_unless_skipped`].
    pub(super) fn can_skip(&self) -> bool {
        self.terminal.is_some()
    }

    /// Waits for an answer; `None` if a key comes first, or there is no answer.
    pub(super) fn wait_unless_skipped<T>(&mut self, pending: Pending<T>) -> io::Result<Option<T>> {
        self.flush()?;
        let Some(terminal) = &mut self.terminal else { return Ok(pending.wait()) };
        loop {
            match pending.check() {
                Poll::Ready(answer) => return Ok(answer),
                Poll::Pending if terminal.key_within(GLANCE)? => return Ok(None),
                Poll::Pending => {}
            }
        }
    }
}

impl<R, W> fmt::Debug for Console<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("look", &self.look).finish_non_exhaustive()
    }
}
