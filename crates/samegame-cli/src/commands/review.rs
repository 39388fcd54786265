//! `samegame review`.

use anyhow::{Context, Result};
use app::session::{self, AnySession, ReviewRequest, Reviewed, Session};
use indicatif::{ProgressBar, ProgressStyle};
use model::memory::{MemoryGame, perfect_turns};
use model::{Certainty, Conclusion, History, LargestBlocks, Mistake, Review};
use screen::messages::coach;
use screen::messages::review::{NO_REVIEW, REVIEWING, WhichGame, follow_ups};
use screen::reports::ReviewText;
use serde_json::{Value, json};
use view::messages::reasons;

use super::play;
use crate::args::ReviewArgs;
use crate::environment::Environment;
use crate::{files, json, terminal, warnings};

pub(super) fn run(args: &ReviewArgs, env: &Environment) -> Result<()> {
    let bar = progress_bar()?;
    let progress = |percent: u8| bar.set_position(percent.into());
    let note = |note: &str| bar.suspend(|| warnings::note(note));
    let reviewed =
        session::review(&env.ports, args.file.as_deref(), request(args, env), progress, note);
    bar.finish_and_clear();
    match reviewed? {
        Reviewed::SameGame(session) => {
            let review = session.guide.review().context(NO_REVIEW)?;
            if args.json {
                json::print(&samegame_json(&session, review))
            } else {
                files::print(samegame_text(&session, review, args, env))
            }
        }
        Reviewed::Memory(session) if args.json => json::print(&memory_json(&session)),
        Reviewed::Memory(session) => files::print(coach::memory_review(&session.game.table())),
        Reviewed::ReviewPage(session) | Reviewed::Retry(session) => {
            play::run(AnySession::SameGame(session), env)
        }
        Reviewed::EndScreen(session) => play::run(AnySession::Memory(session), env),
        Reviewed::Watch(record) => play::replay(record, env),
    }
}

fn request(args: &ReviewArgs, env: &Environment) -> ReviewRequest {
    if args.watch {
        ReviewRequest::Watch
    } else if args.retry {
        ReviewRequest::Retry
    } else if env.display.tui {
        ReviewRequest::FullScreen
    } else if args.json {
        ReviewRequest::Data
    } else {
        ReviewRequest::Report
    }
}

/// It is drawn on stderr, and only if that is a terminal.
fn progress_bar() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos:>3}%")?;
    Ok(ProgressBar::new(100).with_style(style.progress_chars("=> ")).with_message(REVIEWING))
}

fn samegame_text(
    session: &Session<History>,
    review: &Review,

    args: &ReviewArgs,
    env: &Environment,
) -> String {
    let look = env.look.with_window(env.look.is_terminal().then(terminal::window).flatten());
    let text = ReviewText { game: session.game.game(), review, look };
    let game = match &args.file {
        Some(file) => WhichGame::File(file),
        None => WhichGame::Latest(env.ports.flags.player.as_ref()),
    };
    format!("{}\n{}", text.whole(), follow_ups(review, game))
}

fn samegame_json(session: &Session<History>, review: &Review) -> Value {
    let mut keys = json::game(session.recorder.header());
    keys["par"] = review.par.score().into();
    keys["par_moves"] = json::moves(review.par.moves());
    keys["costliest"] = review.costliest.map(mistake_json).into();
    keys["mistakes"] = review.mistakes.iter().copied().map(mistake_json).collect();
    keys["in_reach"] = review.in_reach.as_slice().into();
    keys["largest_blocks"] = review.largest_blocks.map(largest_blocks_json).into();
    keys["conclusion"] = conclusion_name(review.conclusion).into();
    keys["stars"] = session.summary().and_then(|summary| summary.stars).into();
    keys
}

fn mistake_json(mistake: Mistake) -> Value {
    json!({
        "number": mistake.index + 1,
        "played": mistake.played.to_string(),
        "better": mistake.better.to_string(),
        "cost": mistake.cost,
        "points": mistake.points,
        "certainty": certainty_name(mistake.certainty),
        "lost_clearing": mistake.lost_clearing.map(certainty_name),
        "reason": reasons::reason(mistake.reason),
    })
}

fn largest_blocks_json(blocks: LargestBlocks) -> Value {
    json!({ "color": blocks.piece.name(), "par": blocks.par_size, "played": blocks.played_size })
}

fn certainty_name(certainty: Certainty) -> &'static str {
    match certainty {
        Certainty::Proved => "proved",
        Certainty::Estimated => "estimated",
    }
}

fn conclusion_name(conclusion: Conclusion) -> &'static str {
    match conclusion {
        Conclusion::Perfect => "perfect",
        Conclusion::NothingFound => "nothing_found",
        Conclusion::Mistakes => "mistakes",
        Conclusion::SmallSteps => "small_steps",
        Conclusion::Unjudged => "unjudged",
    }
}

fn memory_json(session: &Session<MemoryGame>) -> Value {
    let table = session.game.table();
    let is_solo = table.players().is_none();
    let mut keys = json::game(session.recorder.header());
    keys["par"] = is_solo.then(|| perfect_turns(table.deck().len(), table.first_card())).into();
    keys["slips"] = is_solo.then(|| table.slips()).into();
    keys["players"] = json::players(&table);
    keys["stars"] = session.summary().and_then(|summary| summary.stars).into();
    keys
}
