//! The progress bar on stderr. There is one at a time, and only on a terminal.

use std::io;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle, TermLike};

const DRAWS_PER_SECOND: u8 = 20;
/// The terminal echoes Ctrl-C as `^C` after the bar. On the next line, that would be wiped in its place.
const ROOM_FOR_ECHO: u16 = 5;

static LATEST: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub(crate) fn is_shown() -> bool {
    !ProgressDrawTarget::stderr().is_hidden()
}

pub(crate) fn bar(steps: u64, template: &str) -> Result<ProgressBar> {
    let target = if is_shown() {
        // Ctrl-C drops the output that is waiting, so wiping the bar and drawing it are one write.
        let terminal = Narrow(Term::buffered_stderr());
        ProgressDrawTarget::term_like_with_hz(Box::new(terminal), DRAWS_PER_SECOND)
    } else {
        ProgressDrawTarget::hidden()
    };
    let style = ProgressStyle::with_template(template)?.progress_chars("=> ");
    let bar = ProgressBar::with_draw_target(Some(steps), target).with_style(style);
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.clone());
    Ok(bar)
}

pub(crate) fn of_boards(activity: &'static str, boards: u64) -> Result<ProgressBar> {
    let bar = bar(boards, "{msg} [{bar:30}] {pos} of {len} boards")?;
    bar.set_message(activity);
    Ok(bar)
}

/// For a signal that is about to end the program.
pub(crate) fn clear() {
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(bar) = latest.filter(|bar| !bar.is_finished()) {
        bar.finish_and_clear();
    }
}

/// A terminal without its last columns.
#[derive(Debug)]
struct Narrow(Term);

impl TermLike for Narrow {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(ROOM_FOR_ECHO).max(1)
    }

    fn move_cursor_up(&self, rows: usize) -> io::Result<()> {
        self.0.move_cursor_up(rows)
    }

    fn move_cursor_down(&self, rows: usize) -> io::Result<()> {
        self.0.move_cursor_down(rows)
    }

    fn move_cursor_right(&self, cols: usize) -> io::Result<()> {
        self.0.move_cursor_right(cols)
    }

    fn move_cursor_left(&self, cols: usize) -> io::Result<()> {
        self.0.move_cursor_left(cols)
    }

    fn write_line(&self, line: &str) -> io::Result<()> {
        self.0.write_line(line)
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        self.0.write_str(text)
    }

    fn clear_line(&self) -> io::Result<()> {
        self.0.clear_line()
    }

    fn flush(&self) -> io::Result<()> {
        self.0.flush()
    }
}
