//! The dialogue of any number of memory games.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::Position;
use model::memory::{MemoryGame, Pick};
use view::messages::samegame::{Coordinate, GAME_OVER};
use view::messages::{contest, memory as words};
use view::{Look, MemoryTextView, Window};

use crate::command::{HELP, HINT, QUIT};
use crate::console::Console;
use crate::hooks::{Dealer, KeyPress, Keyboard, Rank};
use crate::tokens::Token;

const YES: [&str; 2] = ["y", "yes"];
const NO: [&str; 2] = ["n", "no"];

/// Plays any number of memory games in line mode.
///
/// ```
/// use controller::MemoryController;
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let game = MemoryGame::new(MemoryBoard::new(model::Size::new(1, 2)?)?, FirstCard::Hidden);
/// let mut dealer = || game.clone();
/// let mut output = Vec::new();
/// MemoryController::new(game.clone(), &mut dealer, "\n1 1\n1 2\n\nno\n".as_bytes(), &mut output).run()?;
/// assert!(String::from_utf8(output)?.contains("You did it in 1 turn."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MemoryController<'a, R, W> {
    game: MemoryGame,
    dealer: &'a mut dyn Dealer,
    console: Console<'a, R, W>,
    /// The fewest turns so far, among the games that the dealer has not ranked.
    best: Option<usize>,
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

impl<'a, R: BufRead, W: Write> MemoryController<'a, R, W> {
    /// A dialogue that starts with `game`, new or not, and takes later games from `dealer`.
    pub fn new(game: MemoryGame, dealer: &'a mut dyn Dealer, input: R, output: W) -> Self {
        Self { game, dealer, console: Console::new(input, output), best: None }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.console.look = look;
        self
    }

    /// Fits messages and boards to the size that `window` gives at each moment.
    #[must_use]
    pub fn with_window(mut self, window: fn() -> Option<Window>) -> Self {
        self.console.window = window;
        self
    }

    /// For a person at a terminal, whose keys and edited lines come from `keyboard`.
    #[must_use]
    pub fn with_keyboard(mut self, keyboard: &'a mut dyn Keyboard) -> Self {
        self.console.set_keyboard(keyboard);
        self
    }

    /// Plays until the player has had enough or the input ends, and hands the last game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader, the writer or the keyboard.
    pub fn run(mut self) -> io::Result<MemoryGame> {
        let outcome = self.play_games();
        self.dealer.stop(&self.game);
        if let Err(Stop::Failed(error)) = outcome {
            return Err(error);
        }
        self.console.say(words::GOODBYE)?;
        self.console.flush()?;
        Ok(self.game)
    }

    fn play_games(&mut self) -> Result<(), Stop> {
        self.console.say(&words::welcome(self.console.look, &self.game.table()))?;
        loop {
            self.play_game()?;
            self.say_result()?;
            if !self.wants_another()? {
                return Ok(());
            }
            self.game = self.dealer.deal();
        }
    }

    fn play_game(&mut self) -> Result<(), Stop> {
        if self.game.is_game_over() {
            return Ok(self.show_board()?);
        }
        self.ask_questions()?;
        let introduction = self.dealer.introduce(&self.game, self.console.look());
        self.console.show(&introduction)?;
        self.pause()?;
        while !self.game.is_game_over() {
            self.game.turn_back();
            if self.game.is_computers_turn() {
                self.computers_turn()?;
            } else {
                self.persons_turn()?;
            }
            self.console.say_if_any(self.game.players().map(contest::pairs))?;
            self.console.say(words::CONTINUE)?;
            self.pause()?;
        }
        Ok(())
    }

    fn ask_questions(&mut self) -> Result<(), Stop> {
        while let Some(question) = self.dealer.question(self.console.look()) {
            self.console.show(&question.text)?;
            loop {
                let token = self.ask(question.prompt)?;
                match self.dealer.answer(token.text()) {
                    Ok(reply) => break self.console.say(&reply)?,
                    Err(error) => self.complain(&error)?,
                }
            }
        }
        Ok(())
    }

    fn persons_turn(&mut self) -> Result<(), Stop> {
        self.show_board()?;
        self.console.say_if_any(self.game.players().map(contest::turn))?;
        loop {
            match self.game.table().first() {
                None => self.console.say(words::FIRST_CARD)?,
                Some(first) => self.console.say(&words::second_card(
                    first,
                    self.game.first_card(),
                    self.console.look,
                ))?,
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
        let heading = self.game.players().map(contest::turn);
        let mut pick = Pick::First;
        while pick == Pick::First
            && let Some(next) = self.game.play_computer()
        {
            self.dealer.save(&self.game);
            pick = next;
        }
        self.show_board()?;
        self.console.say_if_any(heading)?;
        self.console.say(&contest::computers_turn(&self.game.table().turn_cards(), pick))
    }

    fn say_result(&mut self) -> io::Result<()> {
        if let Some(players) = self.game.players() {
            self.console.say(&contest::winner(players))?;
            self.console.say(&contest::wins(players))?;
        } else {
            let turns = self.game.table().turns();
            let Rank { verdict, best } =
                self.dealer.rank(&self.game).unwrap_or_else(|| self.rank_in_run(turns));
            self.console.say(&words::congratulations(turns, verdict.as_deref(), best))?;
        }
        let conclusion = self.dealer.conclude(&self.game, self.console.look());
        self.console.show(&conclusion)?;
        self.console.say(GAME_OVER)
    }

    /// Only a strictly better game is a new best.
    fn rank_in_run(&mut self, turns: usize) -> Rank {
        let earlier = self.best.or_else(|| self.dealer.best());
        let is_best = earlier.is_none_or(|best| turns < best);
        self.best = if is_best { Some(turns) } else { earlier };
        Rank { verdict: is_best.then(|| words::NEW_BEST.into()), best: self.best }
    }

    fn show_board(&mut self) -> io::Result<()> {
        let view = MemoryTextView::new(self.console.look());
        self.console.show(&view.next_board(&self.game.table(), self.dealer.heading().as_deref()))
    }

    fn give_hint(&mut self) -> io::Result<()> {
        let Some(hint) = self.game.hint() else { return Ok(()) };
        self.dealer.save_hint(&self.game);
        self.console.say(&words::hint(hint))
    }

    /// Asks for a card until one can be picked.
    fn pick(&mut self) -> Result<Pick, Stop> {
        let size = self.game.table().size();
        loop {
            let row = self.number(Coordinate::Row, size.rows())?;
            let col = self.number(Coordinate::Column, size.cols())?;
            match self.game.pick(Position::typed(row, col)) {
                Ok(pick) => {
                    self.dealer.save(&self.game);
                    return Ok(pick);
                }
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
            } else if token.is(HELP) && self.console.look.is_terminal() {
                self.console.show(&self.console.look().lines(&words::help(&self.game.table())))?;
            } else {
                self.complain(&words::not_an_integer(token.text(), last))?;
            }
        }
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        // The key that answered the last "press any key" was not meant for this question.
        if let Some(keyboard) = &mut self.console.keyboard {
            keyboard.forget_key();
        }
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
            self.console.finish_line(&mut || self.dealer.idle(&self.game))?;
        }
    }

    fn ask(&mut self, prompt: &str) -> Result<Token, Stop> {
        match self.console.ask(prompt, &mut || self.dealer.idle(&self.game))? {
            Some(token) if !token.is(QUIT) => Ok(token),
            _ => Err(Stop::Quit),
        }
    }

    /// What follows a bad answer on its line would land on the wrong prompt, so it is dropped.
    fn complain(&mut self, error: &str) -> io::Result<()> {
        self.console.say(error)?;
        self.console.finish_line(&mut || self.dealer.idle(&self.game))
    }

    fn pause(&mut self) -> Result<(), Stop> {
        match self.console.wait_for_key(&mut || self.dealer.idle(&self.game))? {
            KeyPress::Continue => Ok(()),
            KeyPress::Quit => Err(Stop::Quit),
        }
    }
}

impl<R, W> fmt::Debug for MemoryController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryController").field(&self.game).finish_non_exhaustive()
    }
}
