//! Line mode's keyboard: a line editor with a history.
//!
//! It reads "any key" too, because keys that were typed ahead may already lie in its buffer.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use controller::{KeyPress, Keyboard};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, Config, DefaultEditor, Event, EventContext, EventHandler,
    KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::mode::{Guard, Mode};
use super::{mode, signals, termios};
use crate::store::writer;
use crate::warnings;

/// How long the rest of an arrow's sequence may take to follow its Esc.
const ESCAPE_MILLISECONDS: u16 = 50;

pub(crate) struct LineEditor {
    editor: DefaultEditor,
    /// The key that answered "press any key", with which the next line begins.
    early_key: Option<char>,
    _guard: Guard,
}

impl LineEditor {
    pub(crate) fn open() -> io::Result<Self> {
        let guard = Guard::enter(Mode::Lines)?;
        writer::start()?;
        // Without bracketed paste, each pasted line is played as if it were typed.
        let config = Config::builder()
            .bracketed_paste(false)
            .keyseq_timeout(Some(ESCAPE_MILLISECONDS))
            .build();
        let mut editor = DefaultEditor::with_config(config).map_err(to_io_error)?;
        // A tab separates numbers, as it does in a pipe.
        editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, " ".into()));
        editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(Suspend)));
        Ok(Self { editor, early_key: None, _guard: guard })
    }
}

impl Keyboard for LineEditor {
    fn edits_lines(&self) -> bool {
        true
    }

    fn forget_key(&mut self) {
        self.early_key = None;
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        let start = String::from_iter(self.early_key.take());
        warnings::flush();
        let after_cursor = "";
        match self.editor.readline_with_initial(prompt, (&start, after_cursor)) {
            Ok(line) => {
                self.editor.add_history_entry(line.trim()).map_err(to_io_error)?;
                Ok(Some(line))
            }
            Err(ReadlineError::Eof) => Ok(None),
            Err(ReadlineError::Interrupted) => Err(signals::interrupt()),
            // Bytes that are not UTF-8 are a bad token like any other.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(char::REPLACEMENT_CHARACTER.into()))
            }
            Err(error) => Err(to_io_error(error)),
        }
    }

    fn wait_for_key(&mut self) -> io::Result<KeyPress> {
        self.forget_key();
        // The editor reads only lines, so it is made to end one at the first key.
        let (sender, keys) = mpsc::channel();
        let handler = EventHandler::Conditional(Box::new(AnyKey { sender }));
        self.editor.bind_sequence(Event::Any, handler);
        let line = self.read_line("");
        self.editor.unbind_sequence(Event::Any);
        let line = line?;
        match keys.try_recv() {
            Ok(
                KeyEvent(KeyCode::Char('C' | 'D'), Modifiers::CTRL)
                | KeyEvent(KeyCode::Char('q' | 'Q'), Modifiers::NONE),
            ) => return Ok(KeyPress::Quit),
            // These start an answer, `?` or `help`.
            Ok(KeyEvent(KeyCode::Char(key @ ('0'..='9' | '?' | 'h')), Modifiers::NONE)) => {
                self.early_key = Some(key)
            }
            // The input ended without any key reaching the handler.
            Err(_) if line.is_none() => return Ok(KeyPress::Quit),
            _ => {}
        }
        Ok(KeyPress::Continue)
    }

    fn key_within(&mut self, time: Duration) -> io::Result<bool> {
        mode::adjust(termios::stop_reads_from_waiting)?;
        let has_event = crossterm::event::poll(time);
        // This makes reads wait again. The editor would take an empty one for the end of the input.
        mode::adjust(termios::turn_echo_off)?;
        if !has_event? {
            return Ok(false);
        }
        Ok(crossterm::event::read()?.is_key_press())
    }
}

/// The editor's error has its cause both in its text and as its source, which would print it twice.
fn to_io_error(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        error => io::Error::other(error.to_string()),
    }
}

/// The editor's own Ctrl-Z would not wait for the signal thread to restore the terminal.
struct Suspend;

impl ConditionalEventHandler for Suspend {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        signals::suspend();
        Some(Cmd::Repaint)
    }
}

/// Reports a key, and ends the line without typing it.
struct AnyKey {
    sender: Sender<KeyEvent>,
}

impl ConditionalEventHandler for AnyKey {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext) -> Option<Cmd> {
        self.sender.send(KeyEvent::normalize(*event.get(0)?)).ok()?;
        Some(Cmd::AcceptLine)
    }
}
