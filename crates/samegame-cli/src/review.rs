//! `samegame review`, and the review that follows a game in line mode.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, bail};
use model::record::AnyGame;
use model::{History, Review};
use view::report;

use crate::args::{DisplayArgs, ReviewArgs};
use crate::session::Session;
use crate::{terminal, warnings};

pub(crate) fn run(args: &ReviewArgs, display: &DisplayArgs) -> Result<()> {
    let (mut session, game) = Session::resume(Some(args.file.clone()))?;
    // The full screen reviews a game at its end. An unfinished one would be played on instead.
    let on_end_screen =
        display.tui && !args.watch && !args.retry && session.header().standing.finished;
    let mut history = match game {
        _ if on_end_screen => {
            return crate::play((session, game), display);
        }
        AnyGame::SameGame(history) => history,
        AnyGame::Memory(_) if args.watch || args.retry => {
            bail!("a memory game has no solver's line to watch or to retry")
        }
        AnyGame::Memory(game) => {
            return crate::print(|output| {
                write!(output, "{}", report::memory_review(&game.table()))
            });
        }
    };
    let review = ask(&session, &history)?;
    if args.watch {
        let par = history.restarted().following(review.par.moves());
        crate::replay(AnyGame::SameGame(par), session.origin().deal.seed(), display)
    } else if args.retry {
        let mistake = review.costliest.context("the solver found no move to retry")?;
        history.rewind(mistake.index);
        history.mark_hinted();
        session.restart();
        warnings::note(&view::screen::words::retrying(mistake));
        crate::play((session, AnyGame::SameGame(history)), display)
    } else {
        show(&history, &review, Some(&args.file))
    }
}

pub(crate) fn after_game(session: &Session, history: &History) -> Result<()> {
    show(history, &ask(session, history)?, session.record_path())
}

fn ask(session: &Session, history: &History) -> Result<Review> {
    if terminal::is_interactive() {
        warnings::tell(report::REVIEWING);
    }
    Ok(session.coach().context("this game has no solver")?.review(history, &AtomicBool::new(false)))
}

fn show(history: &History, review: &Review, record: Option<&Path>) -> Result<()> {
    crate::print(|output| write!(output, "{}", report::review(history.game(), review, record)))
}
