//! Line mode on a session: the dialogue, and what a person is told before and after it.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use model::memory::{MemoryGame, MemoryHint, Pick, PickRefusal};
use model::record::{Header, Recorded};
use model::scores::{RunBest, Standing};
use model::{History, Move, Outcome, Position, Refusal};
use view::messages::{coach, records, scores, setup, summary};

use super::Console;
use super::memory::{self, MemoryPlay};
use super::samegame::{self, SameGamePlay};
use crate::session::{AnySession, Session, Step};

/// Plays until the game ends, the player quits or the input ends.
///
/// # Errors
///
/// The first error of the console.
pub fn play(
    session: AnySession,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    match session {
        AnySession::SameGame(mut session) => {
            announce_deal(&session, console);
            samegame::run(&mut session, console)?;

            let progress = session.header().progress;
            if console.typed && progress.finished && progress.has_moves {
                session.read_scores();
                say_how_it_went(&session, console)?;
            }
            say_how_to_resume(session.header(), session.path(), console)
        }
        AnySession::Memory(mut session) => {
            announce_deal(&session, console);
            memory::run(&mut session, console)?;
            say_how_to_resume(session.header(), session.path(), console)
        }
    }
}

/// The rank comes at once. The review follows, unless a key skips it.
fn say_how_it_went(
    session: &Session<History>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    if let Some(verdict) = session.standing().verdict {
        console.say(&scores::verdict(verdict))?;
    }
    console.say(if console.can_skip() {
        coach::REVIEWING_UNLESS_SKIPPED
    } else {
        coach::REVIEWING
    })?;
    let review = console.wait_unless_skipped(session.ask_for_review())?;
    if let Some(review) = &review {
        console.say(&coach::review(session.game().game(), review))?;
    }
    if let Some(stars) = session.summary(review.as_ref()).and_then(|summary| summary.stars) {
        console.say(&summary::earned(stars, console.look))?;
    }
    let follow_ups = session.path().map(|record| coach::follow_ups(review.as_ref(), &record));
    console.show(&follow_ups.unwrap_or_default())
}

fn this_deal(header: Header) -> Option<String> {
    Some(setup::this_deal(header.setup(), header.seed()?))
}

fn announce_deal(session: &Session<impl Recorded>, console: &Console<impl BufRead, impl Write>) {
    if let Some(remark) = this_deal(session.header()).filter(|_| console.look.is_terminal()) {
        (console.note)(&remark);
    }
}

fn say_how_to_resume(
    header: Header,
    path: Option<PathBuf>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.flush()?;
    if let Some(path) = path.filter(|_| console.typed && !header.progress.finished) {
        (console.note)(&records::how_to_resume(&path));
    }
    Ok(())
}

impl SameGamePlay for Session<History> {
    fn history(&self) -> &History {
        self.game()
    }

    fn step(&mut self, step: Step) -> Result<Option<Outcome>, Refusal> {
        self.step(step)
    }

    fn hint(&mut self) -> Option<(Move, i64)> {
        let plan = self.ask_for_hint().wait()?;
        Some((self.take_hint(&plan)?, plan.score()))
    }
}

impl MemoryPlay for Session<MemoryGame> {
    fn game(&self) -> &MemoryGame {
        self.game()
    }

    fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal> {
        self.pick(at)
    }

    fn turn_back(&mut self) {
        self.turn_back();
    }

    fn hint(&mut self) -> Option<MemoryHint> {
        self.hint()
    }

    fn next_deal(&mut self) -> io::Result<Option<String>> {
        self.next_deal().map_err(io::Error::other)?;
        Ok(this_deal(self.header()))
    }

    fn judge(&mut self, run: &mut RunBest) -> Standing {
        self.read_scores();
        if self.keeps_scores() { self.standing() } else { run.add(self.game().table().turns()) }
    }
}
