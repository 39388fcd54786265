//! The full screen on the real terminal: the event loop.

mod frame;
mod host;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use controller::screen::{App, Flow, Opening};
use crossterm::event::{self, Event, MouseEventKind};
use view::Look;

use crate::args::{DisplayArgs, UsageError};
use crate::session::Session;
use crate::terminal::{self, Guard, Mode};
use crate::warnings;
use frame::Frames;
use host::RealHost;

/// What wakes the loop. It sleeps otherwise, so an idle game takes no processor time.
enum Wake {
    Event(io::Result<Event>),
    /// An answer from the coach, or a frame that is due.
    Tick,
}

/// Call this first, so that a game that cannot be shown is not started or saved.
pub(crate) fn require_terminal() -> Result<(), UsageError> {
    let cause = "the full screen needs a terminal for both input and output; leave out --tui to use line mode";
    if terminal::is_interactive() && terminal::is_screen() {
        Ok(())
    } else {
        Err(UsageError(cause.into()))
    }
}

pub(crate) fn run(session: Option<Session>, opening: Opening, display: &DisplayArgs) -> Result<()> {
    let (sender, wakes) = mpsc::channel();
    let mut app = App::new(
        RealHost::new(session, sender.clone()),
        opening,
        !display.no_animation,
        Instant::now(),
    );
    let guard = Guard::enter(Mode::FullScreen)?;
    thread::Builder::new().spawn(move || read_events(&sender))?;
    let result = event_loop(&mut app, &wakes, terminal::look(display));
    drop(guard);
    warnings::release();
    result?;
    let Some(session) = app.host().session() else { return Ok(()) };
    crate::print(|output| {
        writeln!(output, "{}", view::report::farewell(session.header(), session.record_path()))
    })
}

fn read_events(sender: &Sender<Wake>) {
    loop {
        let event = event::read();
        let failed = event.is_err();
        if sender.send(Wake::Event(event)).is_err() || failed {
            return;
        }
    }
}

fn event_loop(app: &mut App<RealHost>, wakes: &Receiver<Wake>, look: Look) -> io::Result<()> {
    let mut frames = Frames::new(look)?;
    let mut has_drawn = false;
    loop {
        // Input that is waiting goes first, so drawing never makes it queue. Only a click needs
        // the frame before it, to be tested against.
        let waiting = wakes.try_recv().ok();
        if !has_drawn || waiting.as_ref().is_none_or(is_click) {
            draw(app, &mut frames)?;
            has_drawn = true;
        }
        let wake = waiting.or_else(|| match app.deadline(Instant::now()) {
            Some(deadline) => wakes.recv_timeout(deadline - Instant::now()).ok(),
            None => wakes.recv().ok(),
        });
        if let Some(Wake::Event(event)) = wake {
            let event = event?;
            match if matches!(event, Event::Resize(..)) {
                Flow::Repaint
            } else {
                app.handle(&event, Instant::now())
            } {
                Flow::Continue => {}
                Flow::Repaint => frames.repaint()?,
                Flow::Suspend => terminal::suspend(),
                Flow::Quit => return Ok(()),
            }
        }
        app.tick(Instant::now());
    }
}

fn is_click(wake: &Wake) -> bool {
    matches!(wake, Wake::Event(Ok(Event::Mouse(mouse))) if matches!(mouse.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_)))
}

fn draw(app: &mut App<RealHost>, frames: &mut Frames) -> io::Result<()> {
    loop {
        if let Some(warning) = warnings::take_unseen() {
            app.notify(warning);
        }
        let layout = frames.draw(&app.scene(Instant::now()))?;
        if !app.shown(layout) {
            return Ok(());
        }
    }
}
