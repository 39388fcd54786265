//! `samegame memory`, and the opening of a player's own deck.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use app::full_screen::Opening;
use app::line;
use app::ports::{Failure, Ports};
use app::session::{AnySession, DeckPreview, Session, StartWithDeck};
use controller::Audience;
use decks::DeckOptions;
use model::memory::{Deck, MemoryGame};
use records::record::DeckFile;
use screen::messages::deck;

use super::play;
use crate::args::{DeckChoice, MemoryArgs, UsageError};
use crate::environment::Environment;
use crate::{deal, files, warnings};

pub(super) fn run(args: MemoryArgs, env: &Environment) -> Result<()> {
    play::check_board(args.board.as_deref())?;
    // A wrong argument must not wait behind the preview.
    args.players()?;
    match args.deck_choice()? {
        DeckChoice::BuiltIn(kind) => {
            ensure!(!args.learn, UsageError("--learn needs a file of pairs: --deck FILE".into()));
            let session = start(&args, Deck::built_in(kind), None, env.display.tui, &env.ports)?;
            play::run(AnySession::Memory(session), env)
        }
        DeckChoice::File(path, flags) => match remembered(path, &env.ports) {
            _ if flags != DeckOptions::default() => run_with_file(&args, path, flags, env),
            Some(options) => run_with_file(&args, path, options, env),
            None if env.ports.audience == Audience::Person && can_be_remembered(path) => {
                let preview = DeckPreview::open(&env.ports, path)?;
                run_after_preview(args, preview, env)
            }
            None => run_with_file(&args, path, flags, env),
        },
    }
}

fn can_be_remembered(path: &Path) -> bool {
    path.is_file() && files::lasting_path(path).is_some()
}

fn remembered(path: &Path, ports: &Ports) -> Option<DeckOptions> {
    let path = files::lasting_path(path)?;
    Some(ports.settings().decks.iter().find(|deck| deck.path == path)?.options.clone())
}

fn run_with_file(
    args: &MemoryArgs,
    path: &Path,
    options: DeckOptions,
    env: &Environment,
) -> Result<()> {
    let mut report = files::deck(path, &options);
    if !path.exists() {
        report = report.context("--deck takes numbers, letters, animals, shapes, sums or a file");
    }
    let report = report?;
    let is_person = env.ports.audience == Audience::Person;
    // A person who has accepted this reading needs no note on it, unless it skips rows.
    let is_known = is_person && remembered(path, &env.ports).as_ref() == Some(&options);
    if !is_known || report.skipped.total() > 0 {
        warnings::note(&format!("{}: {}", path.display(), deck::note(&report)));
    }
    let file = files::lasting_path(path).map(|path| DeckFile::new(path, options));
    let session = start(args, report.deck, file.clone(), env.display.tui, &env.ports)?;
    // A record has only the name of its deck, so one that counts needs the path kept for it.
    let is_kept = is_person || (args.learn && session.recorder.is_listed());
    if let Some(file) = file.filter(|_| is_kept && can_be_remembered(path)) {
        env.ports.remember_deck(&file);
    }
    play::run(AnySession::Memory(session), env)
}

fn run_after_preview(args: MemoryArgs, preview: DeckPreview, env: &Environment) -> Result<()> {
    if env.display.tui {
        let start = StartWithDeck(Box::new(move |ports, file, deck| {
            let session = start(&args, deck, Some(file), true, ports);
            session.map(AnySession::Memory).map_err(|error| Failure(format!("{error:#}")))
        }));
        return play::full_screen(Opening::Deck(Box::new(preview), start), env);
    }
    play::in_line_mode(env, |console| -> Result<()> {
        let Some((file, deck)) = line::preview(preview, &env.ports, console)? else {
            return Ok(());
        };
        let session = start(&args, deck, Some(file), false, &env.ports)?;
        Ok(line::play(AnySession::Memory(session), console)?)
    })
}

fn start(
    args: &MemoryArgs,
    deck: Deck,
    file: Option<DeckFile>,
    is_full_screen: bool,
    ports: &Ports,
) -> Result<Session<MemoryGame>> {
    let record = deal::memory(args, deck, is_full_screen, ports)?;
    let mut session = if args.learn {
        Session::learn(ports, record, file.context("--learn needs a deck whose path is Unicode")?)
    } else {
        Session::start(ports, record)
    };
    play::prepare(&mut session, args.seed.seed, args.save.file.as_deref())?;
    Ok(session)
}
