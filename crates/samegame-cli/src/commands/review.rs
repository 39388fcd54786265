//! `samegame review`.

use anyhow::Result;
use controller::session::{self, ReviewRequest, Reviewed, Session};
use model::memory::{MemoryGame, perfect_turns};
use model::{History, Mistake, Review};
use serde_json::{Value, json};
use view::messages::coach;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, json, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    let announce = || {
        if env.is_interactive && !args.json {
            warnings::tell(coach::REVIEWING);
        }
    };
    match session::review(&env.ports, args.file.as_deref(), request(args, env), announce)? {
        Reviewed::SameGame { session, review, .. } if args.json => {
            json::print(&samegame_json(&session, &review))
        }
        Reviewed::SameGame { session, review, path } => {
            let text = coach::review(session.position(), &review);
            files::print(format!("{text}\n{}", coach::follow_ups(Some(&review), &path)))
        }
        Reviewed::Memory(session) if args.json => json::print(&memory_json(&session)),
        Reviewed::Memory(session) => files::print(coach::memory_review(&session.game().table())),
        Reviewed::EndScreen(session) => play::run(session, env),
        Reviewed::Watch(record) => play::replay(record, env),
        Reviewed::Retry(session, mistake) => {
            warnings::note(&coach::retrying(mistake));
            play::run(session, env)
        }
    }
}

fn request(args: &ReviewArgs, env: &Environment) -> ReviewRequest {
    if args.watch {
        ReviewRequest::Watch
    } else if args.retry {
        ReviewRequest::Retry
    } else if env.display.tui {
        ReviewRequest::EndScreen
    } else {
        ReviewRequest::Report
    }
}

fn samegame_json(session: &Session<History>, review: &Review) -> Value {
    let mut keys = json::game(session.header());
    keys["par"] = review.par.score().into();
    keys["par_moves"] = json::moves(&review.par);
    keys["costliest"] = review.costliest.map(mistake_json).into();
    keys["stars"] = session.summary(Some(review)).and_then(|summary| summary.stars).into();
    keys
}

fn mistake_json(mistake: Mistake) -> Value {
    json!({
        "number": mistake.index + 1,
        "played": mistake.played.to_string(),
        "better": mistake.better.to_string(),
        "cost": mistake.cost,
    })
}

fn memory_json(session: &Session<MemoryGame>) -> Value {
    let table = session.game().table();
    let is_solo = table.players().is_none();
    let mut keys = json::game(session.header());
    keys["par"] = is_solo.then(|| perfect_turns(table.deck().len(), table.first_card())).into();
    keys["slips"] = is_solo.then(|| table.slips()).into();
    keys["players"] = json::players(&table);
    keys["stars"] = session.summary().and_then(|summary| summary.stars).into();
    keys
}
