//! `samegame review`.

use anyhow::Result;
use app::full_screen::Opening;
use app::line;
use app::session::{self, AnySession, ReviewRequest, Reviewed, Session};
use model::{History, Review};
use scene::Failure;
use scene::messages::coach;
use scene::messages::review::{REVIEWING, WhichGame, follow_ups};
use scene::reports::ReviewText;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, json, progress, terminal, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    if progress::is_shown() {
        terminal::watch_signals()?;
    }
    let bar = progress::bar(100, "{msg} [{bar:30}] {pos:>3}%")?.with_message(REVIEWING);
    let progress = |percent: u8| bar.set_position(percent.into());
    let note = |note: &str| bar.suspend(|| warnings::note(note));
    let reviewed =
        session::review(&env.ports, args.file.as_deref(), request(args, env), progress, note);
    bar.finish_and_clear();
    match reviewed? {
        Reviewed::SameGame(session) => {
            let review = session.guide.review().ok_or(Failure::NoReview)?;
            if args.json {
                json::print(&json::review::Review::of(&session, review))
            } else {
                files::print(samegame_text(&session, review, args, env))
            }
        }
        Reviewed::Memory(session) if args.json => {
            json::print(&json::review::MemoryReview::of(&session))
        }
        Reviewed::Memory(session) => files::print(coach::memory_review(&session.game.table())),
        Reviewed::Board(analysis) => play::full_screen(Opening::analysis(analysis), env),
        Reviewed::Retry(analysis) => play::exercise(analysis, env),
        Reviewed::EndScreen(session) => play::run(AnySession::Memory(session), env),
        Reviewed::Watch(analysis) if env.display.tui => {
            play::full_screen(Opening::Par(Box::new(analysis)), env)
        }
        Reviewed::Watch(analysis) => {
            play::in_line_mode(env, |console| line::watch(&analysis, console))
        }
    }
}

fn request(args: &ReviewArgs, env: &Environment) -> ReviewRequest {
    if args.watch {
        ReviewRequest::Watch
    } else if args.retry {
        ReviewRequest::Retry
    } else if env.display.tui {
        ReviewRequest::FullScreen
    } else {
        ReviewRequest::Report
    }
}

fn samegame_text(
    session: &Session<History>,
    review: &Review,
    args: &ReviewArgs,
    env: &Environment,
) -> String {
    let look = env.look.with_window(env.look.is_terminal().then(terminal::window).flatten());
    let text = ReviewText { game: &session.game, review, look };
    let game = match &args.file {
        Some(file) => WhichGame::File(file),
        None => WhichGame::Latest(env.ports.flags.player.as_ref()),
    };
    format!("{}\n{}", text.whole(), follow_ups(review, game))
}
