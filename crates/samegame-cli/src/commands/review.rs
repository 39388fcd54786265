//! `samegame review`.

use anyhow::{Context, Result, bail};
use controller::session::{AnySession, to_review};
use model::record::AnyRecord;
use view::messages::coach;
use view::messages::records::NOTHING_TO_REVIEW;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    let follows_up = args.watch || args.retry;
    let latest = || Some(to_review(&*env.ports.store, follows_up)?.path);
    let file = args.file.clone().or_else(latest).context(NOTHING_TO_REVIEW)?;
    let session = AnySession::resume(&env.ports, &file)?;
    // The full screen reviews a game at its end. An unfinished one would be played on instead.
    if env.display.tui && !follows_up && session.header().progress.finished {
        return play::run(session, env);
    }
    let mut session = match session {
        AnySession::SameGame(session) => session,
        AnySession::Memory(_) if follows_up => bail!(coach::MEMORY_HAS_NO_LINE),
        AnySession::Memory(session) => {
            return files::print(coach::memory_review(&session.game().table()));
        }
    };
    if env.is_interactive {
        warnings::tell(coach::REVIEWING);
    }
    let review = session.ask_for_review().wait().context(coach::NO_SOLVER)?;
    if args.watch {
        play::replay(AnyRecord::SameGame(session.watch(&review)), env)
    } else if args.retry {
        let mistake = review.costliest.context(coach::NOTHING_TO_RETRY)?;
        session.retry(mistake);
        warnings::note(&coach::retrying(mistake));
        play::run(AnySession::SameGame(session), env)
    } else {
        let text = coach::review(session.game().game(), &review);
        files::print(format!("{text}\n{}", coach::follow_ups(Some(&review), &file)))
    }
}
