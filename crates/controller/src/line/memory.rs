//! The dialogue of any number of memory games.

use std::io::{self, BufRead, Write};

use model::Position;
use model::memory::{MemoryGame, MemoryHint, Pick, PickRefusal, Players};
use model::scores::{RunBest, Standing};
use view::MemoryTextView;
use view::messages::samegame::GAME_OVER;
use view::messages::{contest, memory as words};

use super::Console;
use super::hooks::KeyPress;
use crate::command::{HINT, QUIT};
use crate::tokens::Token;

/// The games behind the dialogue.
pub(super) trait MemoryPlay {
    fn game(&self) -> &MemoryGame;

    fn pick(&mut self, at: Position) -> Result<Pick, PickRefusal>;

    fn turn_back(&mut self);

    fn hint(&mut self) -> Option<MemoryHint>;

    /// Starts the next game, and returns a remark about its deal if there is one to make.
    fn next_deal(&mut self) -> io::Result<Option<String>>;

    /// How the finished game compares. Where no scores are kept, it is added to `run`.
    fn judge(&mut self, run: &mut RunBest) -> Standing;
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

pub(super) fn run(
    play: &mut dyn MemoryPlay,
    console: &mut Console<impl BufRead, impl Write>,
) -> io::Result<()> {
    if let Err(Stop::Failed(error)) = (Dialogue { play, console }).play_games() {
        return Err(error);
    }
    console.say(words::GOODBYE)?;
    console.flush()
}

struct Dialogue<'a, 'c, R, W> {
    play: &'a mut dyn MemoryPlay,
    console: &'a mut Console<'c, R, W>,
}

impl<R: BufRead, W: Write> Dialogue<'_, '_, R, W> {
    fn play_games(&mut self) -> Result<(), Stop> {
        self.console.say(&words::welcome(self.console.look, &self.play.game().table()))?;
        let mut run = RunBest::default();
        loop {
            self.play_game()?;
            self.say_result(&mut run)?;
            if !self.wants_another()? {
                return Ok(());
            }
            if let Some(remark) = self.play.next_deal()?.filter(|_| self.console.look.is_terminal())
            {
                (self.console.note)(&remark);
            }
        }
    }

    fn play_game(&mut self) -> Result<(), Stop> {
        if self.play.game().is_game_over() {
            return Ok(self.show_board()?);
        }
        self.pause(words::START)?;
        while !self.play.game().is_game_over() {
            self.play.turn_back();
            if self.play.game().is_computers_turn() {
                self.computers_turn()?
            } else {
                self.persons_turn()?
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
            let first = self.play.game().table().first();
            self.console.say(&first.map_or(words::FIRST_CARD.into(), words::second_card))?;
            let pick = self.pick()?;
            self.show_board()?;
            if let Some(result) = words::result(pick) {
                return Ok(self.console.say(result)?);
            }
        }
    }

    /// Both of its cards are shown at once.
    fn computers_turn(&mut self) -> io::Result<()> {
        let (heading, mut pick) =
            (self.play.game().table().players().map(contest::turn), Pick::First);
        while pick == Pick::First
            && let Some(card) = self.play.game().computer_pick()
        {
            pick = self.play.pick(card).map_err(io::Error::other)?;
        }
        self.show_board()?;
        self.console.say(&heading.unwrap_or_default())?;
        self.console.say(&contest::computers_turn(&self.play.game().table().turn_cards(), pick))
    }

    /// Says nothing in a solo game.
    fn say_of_contest(&mut self, line: fn(&Players) -> String) -> io::Result<()> {
        self.play
            .game()
            .table()
            .players()
            .map_or(Ok(()), |players| self.console.say(&line(players)))
    }

    fn say_result(&mut self, run: &mut RunBest) -> io::Result<()> {
        let table = self.play.game().table();
        if table.players().is_none() {
            let standing = self.play.judge(run);
            self.console.say(&words::congratulations(table.turns(), standing))?;
        }
        self.say_of_contest(contest::winner)?;
        self.say_of_contest(contest::wins)?;
        if let Some(list) = words::most_missed(&table, None) {
            self.console.say(&list)?;
        }
        self.console.say(GAME_OVER)
    }

    fn show_board(&mut self) -> io::Result<()> {
        let look = self.console.look;
        self.console.show(words::hide_board(look))?;
        let table = self.play.game().table();
        self.console.show(&match (self.console.window)() {
            Some(window) => view::text::cards(&table, look, window),
            None => MemoryTextView::new(look).board(&table),
        })
    }

    fn pick(&mut self) -> Result<Pick, Stop> {
        let size = self.play.game().table().size();
        loop {
            let row = self.number(words::ROW, size.rows())?;
            let col = self.number(words::COL, size.cols())?;
            match self.play.pick(Position::typed(row, col)) {
                Ok(pick) => return Ok(pick),
                Err(refusal) => self.complain(&words::refused(refusal))?,
            }
        }
    }

    fn number(&mut self, prompt: &str, size: usize) -> Result<usize, Stop> {
        loop {
            let token = self.ask(prompt)?;
            match token.natural() {
                Some(number) if (1..=size).contains(&number) => return Ok(number),
                _ if token.is_integer() => {
                    self.complain(&words::out_of_range(token.text(), size))?
                }
                _ if token.is(HINT) && prompt == words::ROW => self.hint()?,
                _ => self.complain(&words::not_an_integer(token.text(), size))?,
            }
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        self.play.hint().map_or(Ok(()), |hint| self.console.say(&words::hint(hint)))
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        self.console.early_digit = None;
        loop {
            let token = self.ask(words::AGAIN)?;
            if token.is(["y", "yes"]) || token.is(["n", "no"]) {
                return Ok(token.is(["y", "yes"]));
            }
            self.console.show("")?;
            self.console.finish_line()?;
        }
    }

    fn ask(&mut self, prompt: &str) -> Result<Token, Stop> {
        self.console.ask(prompt)?.filter(|token| !token.is(QUIT)).ok_or(Stop::Quit)
    }

    /// What follows a bad answer on its line would land on the wrong prompt, so it is dropped.
    fn complain(&mut self, error: &str) -> io::Result<()> {
        self.console.say(error)?;
        self.console.finish_line()
    }

    fn pause(&mut self, line: &str) -> Result<(), Stop> {
        self.console.say(line)?;
        if self.console.wait_for_key()? == KeyPress::Quit { Err(Stop::Quit) } else { Ok(()) }
    }
}
