//! The two ends of a dialogue.

use std::fmt;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use records::record::Header;
use screen::messages::setup::this_deal;
use screen::messages::{daily, scores};
use view::{Look, Window};

use super::hooks::{KeyPress, Keyboard};
use super::terminal::{Terminal, TypedKey};
use crate::command::QUIT;
use crate::ports::{Answer, Pending};
use crate::session::{Backend, Session};
use crate::tokens::{Token, Tokens};

/// A longer line is taken in parts, so that an endless one costs no more memory than a short one.
const MAX_LINE_TOKENS: usize = 10_000;
/// How soon an answer that a key may skip is noticed.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// What a dialogue does before it waits for input, and before the player sees the latest output.
pub(super) type Idle<'a> = &'a mut dyn FnMut();

/// A reader and a writer, and what is known about the person or the program behind them.
pub struct Console<'a, R, W> {
    tokens: Tokens<R>,
    output: W,
    pub(super) look: Look,
    /// Whether a person types whole lines, which the terminal echoes.
    pub(super) typed: bool,
    /// Answers "press any key", where lines come from the reader.
    keyboard: Option<&'a mut dyn Keyboard>,
    /// Reads both lines and keys, in place of the reader.
    terminal: Option<&'a mut dyn Terminal>,
    /// The size of the window at this moment, if the output goes to one.
    pub(super) window: fn() -> Option<Window>,
    /// The digit that answered "press any key", with which the next line begins.
    pub(super) early_digit: Option<char>,
    /// Takes the remarks that are no part of the dialogue, such as the seed.
    pub(super) note: fn(&str),
    /// Whether the last thing written is a prompt whose line is still open.
    prompt_is_open: bool,
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    /// A console for a program: no keyboard, and no remarks.
    pub fn new(input: R, output: W, look: Look) -> Self {
        Self {
            tokens: Tokens::new(input),
            output,
            look,
            typed: false,
            keyboard: None,
            terminal: None,
            window: || None,
            early_digit: None,
            note: |_| {},
            prompt_is_open: false,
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
        if self.prompt_is_open {
            self.prompt_is_open = false;
            writeln!(self.output)?;
        }
        self.output.write_all(text.as_bytes())
    }

    /// Writes a message and ends its line. In a window, it is wrapped at words.
    pub(super) fn say(&mut self, message: &str) -> io::Result<()> {
        self.show(&self.look.with_window((self.window)()).lines(message))
    }

    /// Says a message to a person. For a program it is a note, which leaves the output as it was.
    pub(super) fn remark(&mut self, message: &str) -> io::Result<()> {
        if self.typed {
            return self.say(message);
        }
        self.flush()?;
        (self.note)(message);
        Ok(())
    }

    /// Tells a person the day of a daily game, and the command that deals a game again, if any does.
    pub(super) fn announce_deal(&self, game: Option<&Header>) {
        if self.look.is_terminal()
            && let Some(game) = game
            && let Some(seed) = game.seed_to_share()
        {
            if let Some(day) = game.day() {
                (self.note)(&daily::heading(game.setup(), day));
            }
            (self.note)(&this_deal(game.setup(), seed));
        }
    }

    /// Tells a person the time and the hints that a finished game took.
    pub(super) fn say_what_it_took<G>(
        &mut self,
        session: &Session<G, impl Backend<G>>,
    ) -> io::Result<()> {
        if !self.typed {
            return Ok(());
        }
        if let Some(time) = session.time_to_show() {
            self.say(&scores::time(time))?;
        }
        if let Some(hints) = session.saved_header().and_then(scores::what_it_took) {
            self.say(&hints)?;
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The next token; `None` at the end of input.
    ///
    /// A program gets the prompt once. A person gets it whenever a new line is to be typed.
    pub(super) fn ask(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Token>> {
        if !self.typed {
            self.prompt(prompt)?;
        }
        while !self.tokens.has_ended() {
            if self.typed && !self.tokens.is_mid_line() {
                self.start_line(prompt)?;
            }
            let token = self.next_on_line(idle)?;
            // The terminal has echoed the person's Enter, which ended the prompt's line.
            if self.typed && !self.tokens.has_ended() {
                self.prompt_is_open = false;
            }
            if token.is_some() {
                return Ok(token);
            }
        }
        Ok(None)
    }

    /// The next line that a person types and that is not empty; `None` at the end of input.
    pub(super) fn ask_line(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Vec<Token>>> {
        let Some(first) = self.ask(prompt, idle)? else { return Ok(None) };
        let mut line = vec![first];
        while line.len() < MAX_LINE_TOKENS
            && let Some(token) = self.next_on_line(idle)?
        {
            line.push(token);
        }
        Ok(Some(line))
    }

    fn next_on_line(&mut self, idle: Idle) -> io::Result<Option<Token>> {
        self.tokens.next_on_line(&mut || before_read(idle, &mut self.output))
    }

    /// Prompts for a line. A terminal that edits lines also reads it, and the reader does so later.
    fn start_line(&mut self, prompt: &str) -> io::Result<()> {
        let Some(terminal) = &mut self.terminal else { return self.prompt(prompt) };
        self.output.flush()?;
        let start = match self.early_digit.take() {
            Some(digit) => digit.to_string(),
            None => String::new(),
        };
        let line = terminal.read_line(prompt, &start)?;
        self.tokens.accept_line(line.as_deref());
        Ok(())
    }

    fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        if !prompt.is_empty() {
            self.prompt_is_open = true;
        }
        self.output.write_all(prompt.as_bytes())
    }

    /// Drops what is left of the current line.
    pub(super) fn finish_line(&mut self, idle: Idle) -> io::Result<()> {
        self.tokens.finish_line(&mut || before_read(idle, &mut self.output))
    }

    /// "Press any key".
    pub(super) fn wait_for_key(&mut self, idle: Idle) -> io::Result<KeyPress> {
        self.finish_line(idle)?;
        if self.keyboard.is_some() || self.terminal.is_some() {
            before_read(idle, &mut self.output)?;
        }
        if let Some(keyboard) = &mut self.keyboard {
            return keyboard.wait_for_key();
        }
        let Some(terminal) = &mut self.terminal else { return self.read_line_as_key(idle) };
        match terminal.read_key()? {
            TypedKey::End | TypedKey::Char('q' | 'Q') => return Ok(KeyPress::Quit),
            TypedKey::Char(digit @ '0'..='9') => self.early_digit = Some(digit),
            TypedKey::Char(_) | TypedKey::Other => self.early_digit = None,
        }
        Ok(KeyPress::Continue)
    }

    /// Without a keyboard, one whole line stands for a key. Just `q` quits, as does the end of input.
    fn read_line_as_key(&mut self, idle: Idle) -> io::Result<KeyPress> {
        let quits = match self.next_on_line(idle)? {
            Some(token) => token.is(QUIT) && self.next_on_line(idle)?.is_none(),
            None => self.tokens.has_ended(),
        };
        self.finish_line(idle)?;
        Ok(if quits { KeyPress::Quit } else { KeyPress::Continue })
    }

    /// Whether a key can end [`Console::wait_unless_skipped`].
    pub(super) fn can_skip(&self) -> bool {
        self.terminal.is_some()
    }

    /// Waits for an answer. If a key comes first, it is still [`Answer::Waiting`].
    pub(super) fn wait_unless_skipped<T>(&mut self, pending: Pending<T>) -> io::Result<Answer<T>> {
        self.flush()?;
        let Some(terminal) = &mut self.terminal else {
            return Ok(pending.wait().map_or(Answer::Failed, Answer::Ready));
        };
        loop {
            match pending.check() {
                Answer::Waiting if !terminal.key_within(POLL_INTERVAL)? => {}
                answer => return Ok(answer),
            }
        }
    }
}

fn before_read(idle: Idle, output: &mut impl Write) -> io::Result<()> {
    idle();
    output.flush()
}

impl<R, W> fmt::Debug for Console<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("look", &self.look).finish_non_exhaustive()
    }
}
