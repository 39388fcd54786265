//! A sitting in line mode: the questions, the pairs to study, their board and the report.

use std::io::{self, BufRead, Write};

use controller::{Audience, Command, Console, Step, Stop};
use model::memory::MemoryGame;
use records::learning::Question;
use scene::Controls;
use scene::messages::learning as words;
use scene::reports::PairList;
use view::messages::memory::how_to_pick;

use super::memory::{play_turns, start_and_play};
use super::{is_command, say_goodbye, say_how_to_resume};
use crate::session::{Session, reply_to};

const UNDO: Command = Command::Step(Step::Undo);

pub(super) fn play(
    mut session: Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let outcome = sit(&mut session, console);
    say_goodbye(outcome, console)?;
    let recorder = &session.recorder;
    if !recorder.header().is_before_cards() {
        return say_how_to_resume(recorder, console);
    }
    console.flush()?;
    let is_person = recorder.ports.audience == Audience::Person;
    if is_person && session.question().is_some() && recorder.is_listed() {
        console.note(words::ANSWERS_ARE_KEPT);
    }
    Ok(())
}

fn sit(
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    loop {
        ask_what_is_due(session, console)?;
        play_board(session, console)?;
        let Some(report) = session.report() else { return Ok(()) };
        console.say(&words::outcome(&report))?;
        console.show(&PairList::of_report(&report).text(console.look().window()))?;
        console.say(&words::deck_after_game(&report))?;
        match report.more {
            Some(more) if console.confirm(words::ask_for(more))? => session.learn_more(more),
            _ => return Ok(()),
        }
    }
}

fn ask_what_is_due(
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    console.say_if_any(session.question().map(|_| words::BESIDE_NUMBERS))?;
    loop {
        match session.question().cloned() {
            Some(question) => ask(&question, session, console)?,
            None if session.can_take_back() && wants_last_answer_back(console)? => {
                session.take_back();
            }
            None => return Ok(()),
        }
    }
}

/// Asks until the player answers, or takes the answer before it back.
fn ask(
    question: &Question,
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    console.say(&format!("{}: {}", words::position(question), words::question(question)))?;
    for choice in words::choices(question) {
        // The choices are not wrapped, which would take their indent.
        console.show(&format!("  {choice}\n"))?;
    }
    loop {
        let word = console.ask_word(words::ANSWER_PROMPT)?;
        if let Some(reply) = reply_to(question, &word) {
            session.answer(reply);
            return Ok(console.say(&words::feedback(question, reply))?);
        }
        if !is_command(&word, UNDO) {
            console.complain(&words::no_answer(question))?;
        } else if session.can_take_back() {
            session.take_back();
            return Ok(());
        } else {
            console.complain(words::NOTHING_TO_TAKE_BACK)?;
        }
    }
}

fn wants_last_answer_back(console: &mut Console<impl BufRead, impl Write>) -> Result<bool, Stop> {
    let line = console.read_line(words::AFTER_LAST_ANSWER)?.ok_or(Stop::Quit)?;
    if is_command(&line, Command::Quit) { Err(Stop::Quit) } else { Ok(is_command(&line, UNDO)) }
}

fn play_board(
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    if !session.game.picks().is_empty() {
        return start_and_play(session, console);
    }
    let pairs = session.deal_board();
    if pairs.is_empty() {
        return Ok(());
    }
    console.say(words::STUDY)?;
    console.show(&PairList::to_study(&pairs).text(console.look().window()))?;
    console.say(&how_to_pick(console.look()))?;
    console.say(&words::start(&Controls::KEYBOARD))?;
    console.pause()?;
    play_turns(session, console)
}
