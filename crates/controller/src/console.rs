//! The two ends of a dialogue.

use std::io::{self, BufRead, Write};

use view::{Look, Window};

use crate::command::QUIT;
use crate::hooks::{KeyPress, Keyboard};
use crate::tokens::{Token, Tokens};

/// A longer line is taken in parts, so that an endless one costs no more memory than a short one.
const MAX_LINE_TOKENS: usize = 10_000;

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Someone at a terminal, who types whole lines after a prompt.
    Person,
    /// Whatever sends a stream of tokens, and counts on the exact output.
    Program,
}

/// What a dialogue does before it waits for input, and before the player sees the latest output.
pub(crate) type Idle<'a> = &'a mut dyn FnMut();

/// A reader and a writer, and what is known about whoever is behind them.
pub(crate) struct Console<'a, R, W> {
    tokens: Tokens<R>,
    output: W,
    pub(crate) audience: Audience,
    pub(crate) keyboard: Option<&'a mut dyn Keyboard>,
    pub(crate) look: Look,
    /// The size of the window at this moment, if the output goes to one.
    pub(crate) window: fn() -> Option<Window>,
    /// Whether the last thing written is a prompt whose line is still open.
    prompt_is_open: bool,
}

impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    pub(crate) fn new(input: R, output: W) -> Self {
        Self {
            tokens: Tokens::new(input),
            output,
            audience: Audience::Program,
            keyboard: None,
            look: Look::default(),
            window: || None,
            prompt_is_open: false,
        }
    }

    /// Only a person has a keyboard.
    pub(crate) fn set_keyboard(&mut self, keyboard: &'a mut dyn Keyboard) {
        self.keyboard = Some(keyboard);
        self.audience = Audience::Person;
    }

    /// The look, with the window as it is now.
    pub(crate) fn look(&self) -> Look {
        self.look.with_window((self.window)().or(self.look.window()))
    }

    /// Writes `text`, starting on a line of its own.
    pub(crate) fn show(&mut self, text: &str) -> io::Result<()> {
        if self.prompt_is_open {
            self.prompt_is_open = false;
            writeln!(self.output)?;
        }
        self.output.write_all(text.as_bytes())
    }

    /// Writes a message and ends its line. In a window, it is wrapped at words.
    pub(crate) fn say(&mut self, message: &str) -> io::Result<()> {
        self.show(&self.look().lines(message))
    }

    pub(crate) fn say_if_any(&mut self, message: Option<impl AsRef<str>>) -> io::Result<()> {
        message.map_or(Ok(()), |message| self.say(message.as_ref()))
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The next token; `None` at the end of input.
    pub(crate) fn ask(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Token>> {
        match self.audience {
            Audience::Person => self.ask_person(prompt, idle),
            Audience::Program => self.ask_program(prompt, idle),
        }
    }

    /// A program gets the prompt once.
    fn ask_program(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Token>> {
        self.prompt(prompt)?;
        while !self.tokens.has_ended() {
            if let Some(token) = self.next_on_line(idle)? {
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    /// A person gets it whenever a new line is to be typed.
    fn ask_person(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Token>> {
        while !self.tokens.has_ended() {
            if !self.tokens.is_mid_line() {
                self.start_line(prompt)?;
            }
            let token = self.next_on_line(idle)?;
            // The terminal has echoed the person's Enter, which ended the prompt's line.
            if !self.tokens.has_ended() {
                self.prompt_is_open = false;
            }
            if token.is_some() {
                return Ok(token);
            }
        }
        Ok(None)
    }

    /// The next line that a person types and that is not empty; `None` at the end of input.
    pub(crate) fn ask_line(&mut self, prompt: &str, idle: Idle) -> io::Result<Option<Vec<Token>>> {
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

    /// Prompts for a line. A line editor also reads it, and the reader does so later.
    fn start_line(&mut self, prompt: &str) -> io::Result<()> {
        let editor = self.keyboard.as_mut().filter(|keyboard| keyboard.edits_lines());
        let Some(editor) = editor else { return self.prompt(prompt) };
        self.output.flush()?;
        self.tokens.accept_line(editor.read_line(prompt)?.as_deref());
        Ok(())
    }

    fn prompt(&mut self, prompt: &str) -> io::Result<()> {
        self.prompt_is_open |= !prompt.is_empty();
        self.output.write_all(prompt.as_bytes())
    }

    /// Drops what is left of the current line.
    pub(crate) fn finish_line(&mut self, idle: Idle) -> io::Result<()> {
        self.tokens.finish_line(&mut || before_read(idle, &mut self.output))
    }

    /// "Press any key".
    pub(crate) fn wait_for_key(&mut self, idle: Idle) -> io::Result<KeyPress> {
        self.finish_line(idle)?;
        let Some(keyboard) = &mut self.keyboard else { return self.read_line_as_key(idle) };
        before_read(idle, &mut self.output)?;
        keyboard.wait_for_key()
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
}

fn before_read(idle: Idle, output: &mut impl Write) -> io::Result<()> {
    idle();
    output.flush()
}
