//! `samegame review`.

use anyhow::{Context, Result, bail};
use controller::session::{AnySession, Session, to_review};
use model::memory::{MemoryGame, perfect_turns};
use model::record::AnyRecord;
use model::{History, Mistake, Review};
use serde_json::{Value, json};
use view::messages::coach;
use view::messages::records::NOTHING_TO_REVIEW;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, json, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    let follows_up = args.watch || args.retry;
    let latest = || {
        Some(
            to_review(&*env.ports.store, |game| !follows_up || game.setup().samegame().is_some())?
                .path,
        )
    };
    let file = args.file.clone().or_else(latest).context(NOTHING_TO_REVIEW)?;
    let session = AnySession::resume(&env.ports, &file)?;
    // The full screen reviews a game at its end. An unfinished one would be played on instead.
    if env.display.tui && !follows_up && session.header().progress.finished {
        return play::run(session, env);
    }
    let mut session = match session {
        AnySession::SameGame(session) => session,
        AnySession::Memory(_) if follows_up => bail!(coach::MEMORY_HAS_NO_LINE),
        AnySession::Memory(session) if args.json => return json::print(&memory_json(&session)),
        AnySession::Memory(session) => {
            return files::print(coach::memory_review(&session.game().table()));
        }
    };
    if env.is_interactive && !args.json {
        warnings::tell(coach::REVIEWING);
    }
    let review = session.ask_for_review().wait().context(coach::NO_SOLVER)?;
    if args.json {
        json::print(&samegame_json(&session, &review))
    } else if args.watch {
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

fn samegame_json(session: &Session<History>, review: &Review) -> Value {
    let mistake = |Mistake { index, played, better, cost, .. }| json!({"number": index + 1, "played": played.to_string(), "better": better.to_string(), "cost": cost});
    let mut keys = json::game(session.header());
    keys["par"] = review.par.score().into();
    keys["par_moves"] = json::moves(&review.par);
    keys["costliest"] = review.costliest.map(mistake).into();
    keys["stars"] = session.summary(Some(review)).and_then(|summary| summary.stars).into();
    keys
}

fn memory_json(session: &Session<MemoryGame>) -> Value {
    let (table, mut keys) = (session.game().table(), json::game(session.header()));
    let is_solo = table.players().is_none();
    keys["par"] = is_solo.then(|| perfect_turns(table.deck().len(), table.first_card())).into();
    keys["slips"] = is_solo.then(|| table.slips()).into();
    keys["players"] = json::players(&table);
    keys["stars"] = session.summary().and_then(|summary| summary.stars).into();
    keys
}
