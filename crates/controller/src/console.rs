//! The two ends of a dialogue.

use std::fmt;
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

const YES: [&str; 2] = ["y", "yes"];
const NO: [&str; 2] = ["n", "no"];

/// What a dialogue does before it waits for input, and before the player sees the latest output.
type Idle<'a> = &'a mut dyn FnMut();

/// A reader and a writer, and what is known about whoever is behind them.
///
/// ```
/// let mut output = Vec::new();
/// let mut console = controller::Console::new("maybe\nyes".as_bytes(), &mut output);
/// assert!(matches!(console.confirm("Again? "), Ok(true)));
/// assert_eq!(output, b"Again? \nAgain? ");
/// ```
pub struct Console<'a, R, W> {
    tokens: Tokens<R>,
    output: W,
    pub(crate) audience: Audience,
    keyboard: Option<&'a mut dyn Keyboard>,
    pub(crate) look: Look,
    /// The size of the window at this moment, if the output goes to one.
    pub(crate) window: fn() -> Option<Window>,
    notes: fn(&str),
    /// Whether the last thing written is a prompt whose line is still open.
    prompt_is_open: bool,
}

/// Why a dialogue ends, which it may do at any prompt.
#[derive(Debug)]
pub enum Stop {
    /// The player has quit, or the input has ended.
    Quit,
    /// The reader, the writer or the keyboard has failed.
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

#[allow(
    clippy::missing_errors_doc,
    reason = "each fails if the reader, the writer or the keyboard does"
)]
impl<'a, R: BufRead, W: Write> Console<'a, R, W> {
    /// A console for a program, which gets plain text.
    pub fn new(input: R, output: W) -> Self {
        Self {
            tokens: Tokens::new(input),
            output,
            audience: Audience::Program,
            keyboard: None,
            look: Look::default(),
            window: || None,
            notes: |_| {},
            prompt_is_open: false,
        }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Fits messages and boards to the size that `window` gives at each moment.
    #[must_use]
    pub fn with_window(self, window: fn() -> Option<Window>) -> Self {
        Self { window, ..self }
    }

    /// For a person at a terminal, whose keys and edited lines come from `keyboard`.
    #[must_use]
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { keyboard: Some(keyboard), audience: Audience::Person, ..self }
    }

    /// Hands each [note](Console::note) to `notes`. Without that, they are dropped.
    #[must_use]
    pub fn with_notes(self, notes: fn(&str)) -> Self {
        Self { notes, ..self }
    }

    /// Lends the streams to one controller. Words that either has read and not used are not passed on.
    pub fn lend(&mut self) -> Console<'_, &mut R, &mut W> {
        Console {
            tokens: Tokens::new(self.tokens.input()),
            output: &mut self.output,
            audience: self.audience,
            keyboard: self.keyboard.as_mut().map(|keyboard| &mut **keyboard as &mut dyn Keyboard),
            look: self.look,
            window: self.window,
            notes: self.notes,
            prompt_is_open: self.prompt_is_open,
        }
    }

    /// The look, with the window as it is now.
    pub fn look(&self) -> Look {
        self.look.with_window((self.window)().or(self.look.window()))
    }

    /// A person has one, and a program has none.
    pub fn keyboard(&mut self) -> Option<&mut (dyn Keyboard + 'a)> {
        self.keyboard.as_deref_mut()
    }

    /// Writes `text`, starting on a line of its own.
    pub fn show(&mut self, text: &str) -> io::Result<()> {
        if self.prompt_is_open {
            self.prompt_is_open = false;
            writeln!(self.output)?;
        }
        self.output.write_all(text.as_bytes())
    }

    /// Writes a message and ends its line. In a window, it is wrapped at words.
    pub fn say(&mut self, message: &str) -> io::Result<()> {
        self.show(&self.look().lines(message))
    }

    /// Says `message`, if there is one.
    pub fn say_if_any(&mut self, message: Option<impl AsRef<str>>) -> io::Result<()> {
        message.map_or(Ok(()), |message| self.say(message.as_ref()))
    }

    /// Passes on a remark that is no part of the dialogue, such as the seed.
    pub fn note(&self, remark: &str) {
        (self.notes)(remark);
    }

    /// Sends out all that has been written.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// The next word, unless it is the one that quits.
    pub fn ask_word(&mut self, prompt: &str) -> Result<String, Stop> {
        Ok(self.ask_unless_quit(prompt, &mut || {})?.text().into())
    }

    /// Asks until it gets a yes or a no.
    pub fn confirm(&mut self, prompt: &str) -> Result<bool, Stop> {
        // The key that answered the last "press any key" was not meant for this question.
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.forget_key();
        }
        loop {
            let token = self.ask_unless_quit(prompt, &mut || {})?;
            if token.is(YES) || token.is(NO) {
                return Ok(token.is(YES));
            }
            // Showing nothing ends the prompt's line.
            self.show("")?;
            self.finish_line(&mut || {})?;
        }
    }

    /// Says what is wrong with an answer. The rest of its line would land on the wrong prompt, so it is dropped.
    pub fn complain(&mut self, error: &str) -> io::Result<()> {
        self.say(error)?;
        self.finish_line(&mut || {})
    }

    /// The next line as it was typed, without its end; `None` at the end of input.
    pub fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.finish_line(&mut || {})?;
        self.flush()?;
        if let Some(editor) = self.keyboard.as_mut().filter(|keyboard| keyboard.edits_lines()) {
            return editor.read_line(prompt);
        }
        self.show("")?;
        self.prompt(prompt)?;
        self.flush()?;
        let line = self.tokens.read_line()?;
        // The terminal has echoed a person's Enter, which ended the prompt's line.
        self.prompt_is_open &= self.audience == Audience::Program || line.is_none();
        Ok(line)
    }

    /// Waits for any key, or for a program's next line.
    pub fn pause(&mut self) -> Result<(), Stop> {
        self.pause_after(&mut || {})
    }

    pub(crate) fn pause_after(&mut self, idle: Idle) -> Result<(), Stop> {
        match self.wait_for_key(idle)? {
            KeyPress::Continue => Ok(()),
            KeyPress::Quit => Err(Stop::Quit),
        }
    }

    pub(crate) fn ask_unless_quit(&mut self, prompt: &str, idle: Idle) -> Result<Token, Stop> {
        self.ask(prompt, idle)?.filter(|token| !token.is(QUIT)).ok_or(Stop::Quit)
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

    fn wait_for_key(&mut self, idle: Idle) -> io::Result<KeyPress> {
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

impl<R, W> fmt::Debug for Console<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("audience", &self.audience).finish_non_exhaustive()
    }
}
