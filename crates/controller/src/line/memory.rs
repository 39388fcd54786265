//! The dialogue of any number of memory games.

use std::io::{self, BufRead, Write};

use model::Position;
use model::memory::{MemoryGame, Pick, Players, Table};
use records::scores::{RunBest, stars_of};
use screen::messages::{coach, daily, learning, saved, summary};
use screen::reports::PairList;
use view::MemoryTextView;
use view::messages::samegame::{Coordinate, GAME_OVER};
use view::messages::{contest, memory as words};

use super::console::Console;
use super::hooks::KeyPress;
use crate::command::{HINT, QUIT};
use crate::session::{MemoryBackend, Session};
use crate::tokens::Token;

const YES: [&str; 2] = ["y", "yes"];
const NO: [&str; 2] = ["n", "no"];

pub(super) fn run(
    session: &mut Session<MemoryGame, impl MemoryBackend>,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    console.announce_deal(session.saved_header());
    session.set_in_view(true);
    let outcome = Dialogue { session, console }.play_games();
    session.set_in_view(false);
    if let Err(Stop::Failed(error)) = outcome {
        return Err(error);
    }
    console.say(words::GOODBYE)?;
    console.flush()
}

/// Why the dialogue ends, which it may do at any prompt.
enum Stop {
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

struct Dialogue<'a, 'c, B, R, W> {
    session: &'a mut Session<MemoryGame, B>,
    console: &'a mut Console<'c, R, W>,
}

impl<B: MemoryBackend, R: BufRead, W: Write> Dialogue<'_, '_, B, R, W> {
    fn table(&self) -> Table {
        self.session.game().table()
    }

    fn play_games(&mut self) -> Result<(), Stop> {
        self.console.say(&words::welcome(self.console.look, &self.table()))?;
        let mut run = RunBest::default();
        loop {
            self.play_game()?;
            self.say_result(&mut run)?;
            if !self.wants_another()? {
                return Ok(());
            }
            self.session.next_deal().map_err(io::Error::other)?;
            self.console.announce_deal(self.session.saved_header());
        }
    }

    fn wait_for_start(&mut self) -> Result<(), Stop> {
        let Some(pairs) = self.session.pairs_to_study() else { return self.pause(words::START) };
        self.console.say(learning::STUDY)?;
        self.console.show(&PairList::to_study(&pairs).text((self.console.window)()))?;
        self.pause(learning::START)
    }

    fn play_game(&mut self) -> Result<(), Stop> {
        if self.session.game().is_game_over() {
            return Ok(self.show_board()?);
        }
        self.wait_for_start()?;
        while !self.session.game().is_game_over() {
            self.session.turn_back();
            if self.session.game().is_computers_turn() {
                self.computers_turn()?;
            } else {
                self.persons_turn()?;
            }
            self.say_of_contest(contest::pairs)?;
            self.pause(words::CONTINUE)?;
        }
        Ok(())
    }

    fn persons_turn(&mut self) -> Result<(), Stop> {
        self.show_board()?;
        self.say_of_contest(contest::turn)?;
        loop {
            match self.table().first() {
                None => self.console.say(words::FIRST_CARD)?,
                Some(first) => self.console.say(&words::second_card(first))?,
            }
            let pick = self.pick()?;
            self.show_board()?;
            if let Some(result) = words::result(pick) {
                return Ok(self.console.say(result)?);
            }
        }
    }

    /// Both of its cards are shown at once.
    fn computers_turn(&mut self) -> io::Result<()> {
        // After a miss the turn has passed, so the heading is made first.
        let heading = self.table().players().map(contest::turn).unwrap_or_default();
        let mut pick = Pick::First;
        while pick == Pick::First
            && let Some(card) = self.session.game().computer_pick()
        {
            pick = self.session.pick(card).map_err(io::Error::other)?;
        }
        self.show_board()?;
        self.console.say(&heading)?;
        self.console.say(&contest::computers_turn(&self.table().turn_cards(), pick))
    }

    /// Says nothing in a solo game.
    fn say_of_contest(&mut self, line: fn(&Players) -> String) -> io::Result<()> {
        match self.table().players() {
            Some(players) => self.console.say(&line(players)),
            None => Ok(()),
        }
    }

    fn say_result(&mut self, run: &mut RunBest) -> io::Result<()> {
        let table = self.table();
        if let Some(players) = table.players() {
            self.console.say(&contest::winner(players))?;
            self.console.say(&contest::wins(players))?;
        } else {
            let standing = self.session.judge(run);
            let verdict = standing.verdict.map(|verdict| match verdict {
                records::scores::Verdict::NewBest => words::NEW_BEST.into(),
                _ => screen::messages::scores::verdict(verdict),
            });
            let best = standing.best.map(|best| best as usize);
            self.console.say(&words::congratulations(table.turns(), verdict.as_deref(), best))?;
            self.compare_with_par(&table)?;
        }
        self.console.say_what_it_took(self.session)?;
        if let Some(report) = self.session.report() {
            self.console.say(&learning::outcome(&report))?;
            self.console.show(&PairList::of_report(&report).text((self.console.window)()))?;
            self.console.say(&learning::deck_after_game(&report))?;
        } else {
            if let Some(list) = words::most_missed(&table, None) {
                self.console.say(&list)?;
            }
            if self.session.was_not_kept() {
                self.console.say(saved::NOT_KEPT)?;
            }
        }
        self.console.say(GAME_OVER)
    }

    /// Tells a person what the full screen does: par, the slips and the stars.
    fn compare_with_par(&mut self, table: &Table) -> io::Result<()> {
        if self.console.typed
            && let Some(stars) = self.session.saved_header().and_then(stars_of)
        {
            self.console.say(&coach::par_and_slips(table))?;
            self.console.say(&summary::earned(stars, self.console.look))?;
        }
        Ok(())
    }

    fn show_board(&mut self) -> io::Result<()> {
        let look = self.console.look;
        let table = self.table();
        let heading = self.daily_heading();
        let board = match (self.console.window)() {
            Some(mut window) => {
                window.rows = window.rows.saturating_sub(heading.lines().count());
                view::cards(&table, look, window)
            }
            None => MemoryTextView::new(look).board(&table),
        };
        self.console.show(words::hide_board(look))?;
        self.console.show(&(heading + &board))
    }

    /// The line that names a daily game's day, or nothing. Each board wipes a terminal, so it is repeated.
    fn daily_heading(&self) -> String {
        if self.console.look.is_terminal()
            && let Some(game) = self.session.saved_header()
            && let Some(day) = game.day()
        {
            return daily::heading(game.setup(), day) + "\n";
        }
        String::new()
    }

    /// Asks for a card until one can be picked.
    fn pick(&mut self) -> Result<Pick, Stop> {
        let size = self.table().size();
        loop {
            let row = self.number(Coordinate::Row, size.rows())?;
            let col = self.number(Coordinate::Column, size.cols())?;
            match self.session.pick(Position::typed(row, col)) {
                Ok(pick) => return Ok(pick),
                Err(refusal) => self.complain(&words::refused(refusal))?,
            }
        }
    }

    /// Asks until it gets a number from 1 to `last`.
    fn number(&mut self, due: Coordinate, last: usize) -> Result<usize, Stop> {
        let prompt = match due {
            Coordinate::Row => words::ROW,
            Coordinate::Column => words::COL,
        };
        loop {
            let token = self.ask(prompt)?;
            if let Some(number) = token.natural()
                && (1..=last).contains(&number)
            {
                return Ok(number);
            }
            if token.is_integer() {
                self.complain(&words::out_of_range(token.text(), last))?;
            } else if token.is(HINT) && due == Coordinate::Row {
                self.give_hint()?;
            } else {
                self.complain(&words::not_an_integer(token.text(), last))?;
            }
        }
    }

    fn give_hint(&mut self) -> io::Result<()> {
        match self.session.hint() {
            Some(hint) => self.console.say(&words::hint(hint)),
            None => Ok(()),
        }
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        // A digit that answered the last "press any key" was meant for a card.
        self.console.early_digit = None;
        loop {
            let token = self.ask(words::AGAIN)?;
            if token.is(YES) {
                return Ok(true);
            }
            if token.is(NO) {
                return Ok(false);
            }
            // Showing nothing ends the prompt's line.
            self.console.show("")?;
            self.console.finish_line(&mut || self.session.idle())?;
        }
    }

    fn ask(&mut self, prompt: &str) -> Result<Token, Stop> {
        match self.console.ask(prompt, &mut || self.session.idle())? {
            Some(token) if !token.is(QUIT) => Ok(token),
            _ => Err(Stop::Quit),
        }
    }

    /// What follows a bad answer on its line would land on the wrong prompt, so it is dropped.
    fn complain(&mut self, error: &str) -> io::Result<()> {
        self.console.say(error)?;
        self.console.finish_line(&mut || self.session.idle())
    }

    fn pause(&mut self, line: &str) -> Result<(), Stop> {
        self.console.say(line)?;
        match self.console.wait_for_key(&mut || self.session.idle())? {
            KeyPress::Continue => Ok(()),
            KeyPress::Quit => Err(Stop::Quit),
        }
    }
}
