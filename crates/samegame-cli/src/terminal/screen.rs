//! The full screen on the real terminal: the event loop.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use controller::screen::{App, Flow};
use crossterm::Command;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use view::Look;
use view::messages::summary::to_share;
use view::text::Window;

use super::events::Events;
use super::guard::Guard;
use super::mode::{self, Mode};
use super::signals;
use crate::{background, warnings};

const CLEAR: &str = "\x1b[2J";

/// What wakes the loop. It sleeps otherwise, so an idle game takes no processor time.
#[derive(Debug)]
pub(crate) enum Wake {
    Event(io::Result<Event>),
    /// The coach has an answer, or there is a warning to show.
    Tick,
}

/// The channel that the loop sleeps on.
pub(crate) struct Wakes(Sender<Wake>, Receiver<Wake>);

impl Wakes {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }

    pub(crate) fn sender(&self) -> Sender<Wake> {
        self.0.clone()
    }
}

pub(crate) fn run_full_screen(app: &mut App, wakes: &Wakes, look: Look) -> io::Result<()> {
    let _guard = Guard::enter(Mode::FullScreen)?;
    background::start()?;
    let sender = wakes.sender();
    warnings::on_post({
        let sender = sender.clone();
        move || drop(sender.send(Wake::Tick))
    });
    thread::Builder::new().spawn(move || read_events(&sender))?;
    let mut shown = blank_screen()?;
    draw(app, &mut shown, look)?;
    loop {
        // Input that is waiting goes first, so drawing never makes it queue. Only a click needs
        // the frame before it, to be tested against.
        let waiting = wakes.1.try_recv().ok();
        if waiting.as_ref().is_none_or(is_click) {
            draw(app, &mut shown, look)?;
        }
        let wake = waiting.or_else(|| match app.deadline(Instant::now()) {
            Some(deadline) => wakes.1.recv_timeout(deadline - Instant::now()).ok(),
            None => wakes.1.recv().ok(),
        });
        let flow = match wake {
            Some(Wake::Event(Ok(Event::Resize(..)))) => Flow::Repaint,
            Some(Wake::Event(event)) => app.handle(&event?, Instant::now()),
            Some(Wake::Tick) | None => Flow::Continue,
        };
        match flow {
            Flow::Continue => {}
            Flow::Repaint => {
                // At once, because the next key must know whether the window is too small.
                shown = blank_screen()?;
                draw(app, &mut shown, look)?;
            }
            Flow::Copy => {
                app.last_result().map_or(Ok(()), |result| copy(&to_share(result, look)))?
            }
            Flow::Suspend => signals::suspend(),
            Flow::Quit => return Ok(()),
        }
        app.tick(Instant::now());
    }
}

/// Asks the terminal to put `text` on the clipboard, with OSC 52.
fn copy(text: &str) -> io::Result<()> {
    let mut sequence = String::new();
    CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).map_err(io::Error::other)?;
    mode::write_frame(&sequence)
}

fn read_events(sender: &Sender<Wake>) {
    let mut events = Events::default();
    loop {
        match events.read() {
            Ok(events) => {
                if events.into_iter().any(|event| sender.send(Wake::Event(Ok(event))).is_err()) {
                    return;
                }
            }
            Err(error) => return drop(sender.send(Wake::Event(Err(error)))),
        }
    }
}

/// The size of the window, if the terminal tells it.
pub(crate) fn window() -> Option<Window> {
    let (cols, rows) =
        crossterm::terminal::size().ok().filter(|&(cols, rows)| cols > 0 && rows > 0)?;
    Some(Window { cols: cols.into(), rows: rows.into() })
}

fn is_click(wake: &Wake) -> bool {
    let Wake::Event(Ok(Event::Mouse(mouse))) = wake else { return false };
    matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_))
}

/// Clears the terminal, and returns what it now shows.
fn blank_screen() -> io::Result<Buffer> {
    let (width, height) = crossterm::terminal::size()?;
    mode::write_frame(CLEAR)?;
    Ok(Buffer::empty(Rect::new(0, 0, width, height)))
}

/// Sends only the cells that changed, each frame in one write.
fn draw(app: &mut App, shown: &mut Buffer, look: Look) -> io::Result<()> {
    loop {
        if let Some(warning) = warnings::take_unseen() {
            app.notify(warning);
        }
        let mut next = Buffer::empty(shown.area);
        let layout = view::screen::draw(&mut next, &app.scene(Instant::now()), look);
        mode::write_frame(&view::screen::changes(shown, &next))?;
        *shown = next;
        if !app.shown(layout) {
            return Ok(());
        }
    }
}
