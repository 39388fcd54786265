//! Memory in line mode: the turns of each game, and its rank and what it took after them.

use std::io::{self, BufRead, Write};

use controller::{Audience, Console, MemoryTurns, Stop};
use model::memory::MemoryGame;
use records::scores::{Verdict, stars_of};
use scene::messages::{calendar, coach, saved, scores};
use view::Look;
use view::messages::samegame::GAME_OVER;
use view::messages::{contest, memory as words};

use super::{announce_deal, say_goodbye, say_how_to_resume, tries_of_others, what_it_took};
use crate::session::Session;

pub(super) fn play(
    session: Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    let mut run = Run { session, best_of_run: None };
    let outcome = run.play_games(console);
    say_goodbye(outcome, console)?;
    say_how_to_resume(&run.session.recorder, console)
}

struct Run {
    session: Session<MemoryGame>,
    /// The fewest turns so far, among the games that have no rank.
    best_of_run: Option<usize>,
}

impl Run {
    fn play_games(&mut self, console: &mut Console<impl BufRead, impl Write>) -> Result<(), Stop> {
        announce_deal(&self.session.recorder, console);
        console.say(&words::welcome(console.look(), &self.session.game.table()))?;
        loop {
            start_and_play(&mut self.session, console)?;
            self.say_result(console)?;
            if !console.confirm(words::AGAIN)? {
                return Ok(());
            }
            self.session.next_deal();
            announce_deal(&self.session.recorder, console);
        }
    }

    fn say_result(&mut self, console: &mut Console<impl BufRead, impl Write>) -> io::Result<()> {
        let table = self.session.game.table();
        let result = match table.players() {
            Some(players) => contest::result(players),
            None => self.congratulations(table.turns()),
        };
        console.say(&result)?;
        if self.session.recorder.ports.audience == Audience::Person {
            for line in self.for_person(console.look()) {
                console.say(&line)?;
            }
        }
        console.say_if_any(words::most_missed(&table, None))?;
        if self.session.recorder.final_standing(&self.session.game).is_not_kept() {
            console.say(saved::NOT_KEPT)?;
        }
        console.show(&tries_of_others(&self.session.recorder, console.look()))?;
        console.say(GAME_OVER)
    }

    /// A game that is ranked among the saved ones is told its rank, and any other is compared with this run.
    fn congratulations(&mut self, turns: usize) -> String {
        let standing = self.session.recorder.final_standing(&self.session.game);
        let saved_best = standing.best.and_then(|best| best.try_into().ok());
        if let Some(verdict) = standing.verdict.filter(|_| !standing.is_not_kept()) {
            let verdict = match verdict {
                Verdict::NewBest => words::NEW_BEST.into(),
                verdict => scores::verdict(verdict),
            };
            return words::congratulations(turns, Some(&verdict), saved_best);
        }
        let earlier = self.best_of_run.into_iter().chain(saved_best).min();
        let is_best = earlier.is_none_or(|best| turns < best);
        self.best_of_run = if is_best { Some(turns) } else { earlier };
        words::congratulations(turns, is_best.then_some(words::NEW_BEST), self.best_of_run)
    }

    /// What the full screen tells too: par, the slips, the stars, the time and the hints.
    fn for_person(&self, look: Look) -> Vec<String> {
        let recorder = &self.session.recorder;
        let mut lines = Vec::new();
        if let Some(stars) = stars_of(recorder.header()) {
            lines.push(coach::par_and_slips(&self.session.game.table()));
            lines.push(scores::earned(stars, look));
        }
        lines.extend(what_it_took(recorder));
        lines
    }
}

/// Waits for a key, unless the game is over, and then plays it.
pub(super) fn start_and_play(
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    if !session.game.is_game_over() {
        console.say(words::START)?;
        console.pause()?;
    }
    play_turns(session, console)
}

/// The clock runs from here on, since the board comes into view.
pub(super) fn play_turns(
    session: &mut Session<MemoryGame>,
    console: &mut Console<impl BufRead, impl Write>,
) -> Result<(), Stop> {
    session.recorder.set_in_view(true, &session.game);
    // Each board wipes a terminal, so the day of a daily game is repeated.
    let game = session.recorder.header();
    let day = game.day().filter(|_| console.look().is_terminal());
    let heading = day.map(|day| calendar::heading(game.setup(), day));
    MemoryTurns::new(&mut session.game, &mut session.recorder, console).with_heading(heading).play()
}
