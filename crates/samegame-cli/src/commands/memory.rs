//! `samegame memory`, and the opening of a player's own deck.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use app::full_screen::Opening;
use app::line;
use app::ports::Ports;
use app::session::{AnySession, DeckPreview, Session, StartWithDeck, has_something_to_ask};
use controller::Audience;
use decks::{DeckOptions, DeckReport};
use model::memory::{Deck, MemoryGame};
use records::record::DeckFile;
use scene::Failure;
use scene::messages::deck;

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
        DeckChoice::File(path, flags) => run_with_file(&path, flags, args, env),
    }
}

fn run_with_file(
    path: &Path,
    flags: DeckOptions,
    args: MemoryArgs,
    env: &Environment,
) -> Result<()> {
    let ports = &env.ports;
    let is_person = ports.audience == Audience::Person;
    let lasting_path = files::lasting_path(path);
    // A deck that comes from a pipe cannot be read again.
    let path_to_keep = lasting_path.clone().filter(|_| path.is_file());
    let can_preview = is_person && path_to_keep.is_some() && flags == DeckOptions::default();
    let remembered = path_to_keep.as_ref().and_then(|path| ports.settings().reading(path).cloned());
    let report = match &remembered {
        None if can_preview => return run_after_preview(path, args, env),
        None => read(path, &flags)?,
        Some(remembered) => match read(path, &flags.or(remembered.clone())) {
            Err(_) if can_preview => return run_after_preview(path, args, env),
            Ok(report) if can_preview && args.learn && !has_something_to_ask(&report.deck) => {
                return run_after_preview(path, args, env);
            }
            report => report.context(deck::READ_AS_BEFORE)?,
        },
    };
    let file = lasting_path.map(|path| DeckFile::new(path, report.table.reading.clone()));
    let skipped = report.skipped.total();
    let is_accepted =
        file.as_ref().is_some_and(|file| ports.settings().has_accepted(file, skipped));
    if !(is_person && is_accepted) {
        warnings::note(&format!("{}: {}", path.display(), deck::note(&report)));
    }
    let session = start(&args, report.deck, file.clone(), env.display.tui, ports)?;
    // A record has only the name of its deck, so one that counts needs the path kept for it.
    let is_kept = is_person || (args.learn && session.recorder.is_listed());
    if let Some(file) = file.filter(|_| is_kept && path_to_keep.is_some()) {
        ports.remember_deck(&file, skipped);
    }
    play::run(AnySession::Memory(session), env)
}

fn read(path: &Path, options: &DeckOptions) -> Result<DeckReport> {
    let report = files::deck(path, options);
    if path.exists() {
        return report;
    }
    report.context("--deck takes numbers, letters, animals, shapes, sums or a file")
}

fn run_after_preview(path: &Path, args: MemoryArgs, env: &Environment) -> Result<()> {
    let preview = DeckPreview::open(&env.ports, path)?;
    if env.display.tui {
        let start = StartWithDeck(Box::new(move |ports, file, deck| {
            let session = start(&args, deck, Some(file), true, ports);
            session.map(AnySession::Memory).map_err(Failure::of_front_end)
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
        Session::learn(ports, record, file.context("--learn needs a deck whose path is Unicode")?)?
    } else {
        Session::start(ports, record)
    };
    play::prepare(&mut session, args.seed.seed, args.save.file.as_deref())?;
    Ok(session)
}
