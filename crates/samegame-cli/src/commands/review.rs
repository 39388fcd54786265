//! `samegame review`.

use anyhow::{Context, Result, bail};
use controller::session::AnySession;
use model::record::AnyRecord;
use view::messages::coach;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    let session = AnySession::resume(&env.ports, &args.file)?;
    let follows_up = args.watch || args.retry;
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
        files::print(format!("{text}\n{}", coach::follow_ups(Some(&review), &args.file)))
    }
}
