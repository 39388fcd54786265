//! The analysis board in line mode: trying mistakes again, and watching par.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use controller::{Adviser, Audience, Clue, OwnCommand};
use model::{History, Plan};
use screen::messages::{coach, review};
use view::messages::samegame::greeting;

use super::{Console, replay};
use crate::ports::Answer;
use crate::session::Analysis;

/// Prints par's game.
pub fn watch(
    analysis: &Analysis,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let par = analysis.board().restarted().following(analysis.review().par.moves());
    replay::replay_moves(par, console)?;
    console.output.flush()
}

/// Lets the player try each mistake, and play on from any of them.
pub fn exercise(
    mut analysis: Analysis,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let is_person = analysis.audience() == Audience::Person;
    let mut greeted = String::new();
    while let Some(&exercise) = analysis.exercise() {
        let game = analysis.board().game();
        if game.name() != greeted
            && let Some(greeting) = greeting(game, &[], console.look())
        {
            greeted = game.name().into();
            console.say(&greeting)?;
        }
        if is_person {
            console.say(&review::introduction(&exercise))?;
            console.say(&review::how_to_get_help(&exercise))?;
        } else {
            (console.note)(&review::introduction(&exercise));
        }
        if !run(&mut analysis, console)? || !analysis.next_exercise() {
            break;
        }
    }
    if is_person {
        console.say(if analysis.is_practice() { review::COMES_BACK } else { review::PRACTICE })?;
    }
    console.output.flush()
}

/// One dialogue. Tells whether the player left it for the next mistake.
fn run(
    analysis: &mut Analysis,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<bool> {
    let board = analysis.board().clone();
    let mut tutor = Tutor { analysis, note: console.note, has_left: false };
    console.samegame_controller(board).with_adviser(&mut tutor).run()?;
    Ok(tutor.has_left)
}

/// An analysis whose answers are waited for.
struct Tutor<'a> {
    analysis: &'a mut Analysis,
    note: fn(&str),
    has_left: bool,
}

impl Adviser for Tutor<'_> {
    fn advise(&mut self, _: &History) -> Option<Plan> {
        self.analysis.find_line(Duration::MAX).ready()
    }

    fn clue(&mut self, _: &History) -> Option<Clue> {
        let clue = self.analysis.next_clue(Duration::MAX).ready()?;
        Some(Clue { text: clue.words(), action: clue.action() })
    }

    /// For a program the verdict is a note, which leaves the output as it is in any game.
    fn follow(&mut self, history: &History) -> Option<String> {
        self.analysis.follow(history.clone());
        self.analysis.poll_judgement(Duration::MAX);
        let (mistake, judgement) = self.analysis.judgement()?;
        let Some(judgement) = judgement.ready() else { return Some(review::JUDGING_FAILED.into()) };
        let verdict = review::verdict(&mistake, &judgement);
        if self.analysis.audience() == Audience::Program {
            (self.note)(&verdict);
            return None;
        }
        let keys = review::after_try(judgement.attempt, self.analysis.has_next_exercise());
        Some(format!("{verdict} {keys}"))
    }

    fn comment(&mut self, history: &History) -> Option<String> {
        if history.game().is_game_over() {
            return Some(review::game_over(self.analysis.exercise()?).into());
        }
        if self.analysis.is_on_game() {
            return None;
        }
        Some(review::still_in_reach(self.advise(history)?.score()))
    }

    fn sets_task(&self) -> bool {
        true
    }

    /// The end of the game does not cut a person's exercises short.
    fn keeps_open(&self) -> bool {
        let judgement = self.analysis.judgement().and_then(|(_, judgement)| judgement.ready());
        let has_missed = judgement.is_some_and(|judgement| !judgement.attempt.is_good());
        self.analysis.audience() == Audience::Person
            && (has_missed || self.analysis.has_next_exercise())
    }

    fn command(&mut self, word: &str) -> Option<OwnCommand> {
        let answer = match &*word.to_ascii_lowercase() {
            "t" | "next" if self.analysis.has_next_exercise() => {
                self.has_left = true;
                return Some(OwnCommand::Leave);
            }
            "t" | "next" => review::NO_NEXT_MISTAKE.into(),
            "w" | "watch" => match self.analysis.show_line(Duration::MAX) {
                Answer::Ready(line) => review::best_line(&line),
                _ => coach::HINT_FAILED.into(),
            },
            _ => return None,
        };
        Some(OwnCommand::Say(answer))
    }
}
