//! The dialogue of any number of memory games.

use std::fmt;
use std::io::{self, BufRead, Write};

use model::Position;
use model::memory::{MemoryGame, Pick};
use view::messages::samegame::{Coordinate, GAME_OVER};
use view::messages::{contest, memory as words};
use view::{Look, MemoryTextView, Window};

use crate::command::{HELP, HINT};
use crate::console::{Console, Stop};
use crate::hooks::{Dealer, Keyboard, Saver};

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
    /// The fewest turns so far.
    best: Option<usize>,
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
    pub fn with_keyboard(self, keyboard: &'a mut dyn Keyboard) -> Self {
        Self { console: self.console.with_keyboard(keyboard), ..self }
    }

    /// Plays until the player has had enough or the input ends, and hands the last game back.
    ///
    /// # Errors
    ///
    /// The first error of the reader, the writer or the keyboard.
    pub fn run(mut self) -> io::Result<MemoryGame> {
        if let Err(Stop::Failed(error)) = self.play_games() {
            return Err(error);
        }
        self.console.say(words::GOODBYE)?;
        self.console.flush()?;
        Ok(self.game)
    }

    fn play_games(&mut self) -> Result<(), Stop> {
        self.console.say(&words::welcome(self.console.look, &self.game.table()))?;
        loop {
            if !self.game.is_game_over() {
                self.console.say(words::START)?;
                self.console.pause()?;
            }
            let saver = &mut |game: &MemoryGame| self.dealer.save(game);
            MemoryTurns::new(&mut self.game, saver, &mut self.console).play()?;
            self.say_result()?;
            if !self.console.confirm(words::AGAIN)? {
                return Ok(());
            }
            self.game = self.dealer.deal();
        }
    }

    fn say_result(&mut self) -> io::Result<()> {
        let table = self.game.table();
        let result = match table.players() {
            Some(players) => contest::result(players),
            None => self.congratulations(table.turns()),
        };
        self.console.say(&result)?;
        self.console.say_if_any(words::most_missed(&table, None))?;
        self.console.say(GAME_OVER)
    }

    /// Only a strictly better game is a new best.
    fn congratulations(&mut self, turns: usize) -> String {
        let earlier = self.best.or_else(|| self.dealer.best());
        let is_best = earlier.is_none_or(|best| turns < best);
        self.best = if is_best { Some(turns) } else { earlier };
        words::congratulations(turns, is_best.then_some(words::NEW_BEST), self.best)
    }
}

impl<R, W> fmt::Debug for MemoryController<'_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryController").field(&self.game).finish_non_exhaustive()
    }
}

/// Plays the turns of one game, for a program that says for itself what comes before and after them.
///
/// ```
/// use controller::{Console, MemoryTurns};
/// use model::memory::{FirstCard, MemoryBoard, MemoryGame};
///
/// let mut game = MemoryGame::new(MemoryBoard::new(model::Size::new(1, 2)?)?, FirstCard::Hidden);
/// let mut console = Console::new("1 1 1 2\n\n".as_bytes(), std::io::sink());
/// assert!(MemoryTurns::new(&mut game, &mut |_: &MemoryGame| {}, &mut console).play().is_ok());
/// assert!(game.is_game_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct MemoryTurns<'a, 'k, R, W> {
    game: &'a mut MemoryGame,
    saver: &'a mut dyn Saver<MemoryGame>,
    console: &'a mut Console<'k, R, W>,
    heading: Option<String>,
}

impl<'a, 'k, R: BufRead, W: Write> MemoryTurns<'a, 'k, R, W> {
    /// `saver` gets each card before the player sees it, so that quitting gives no free look.
    pub fn new(
        game: &'a mut MemoryGame,
        saver: &'a mut dyn Saver<MemoryGame>,
        console: &'a mut Console<'k, R, W>,
    ) -> Self {
        Self { game, saver, console, heading: None }
    }

    /// Sets the line that stands above every board.
    #[must_use]
    pub fn with_heading(self, heading: Option<String>) -> Self {
        Self { heading, ..self }
    }

    /// Plays to the end of the game. Of a game that is over, it only shows the board.
    ///
    /// # Errors
    ///
    /// Whatever ended the dialogue before that.
    pub fn play(mut self) -> Result<(), Stop> {
        let outcome = self.take_turns();
        self.saver.stop(self.game);
        outcome
    }

    fn take_turns(&mut self) -> Result<(), Stop> {
        if self.game.is_game_over() {
            self.show_board()?;
        }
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
            self.saver.save(self.game);
            pick = next;
        }
        self.show_board()?;
        self.console.say_if_any(heading)?;
        self.console.say(&contest::computers_turn(&self.game.table().turn_cards(), pick))
    }

    fn show_board(&mut self) -> io::Result<()> {
        let view = MemoryTextView::new(self.console.look());
        self.console.show(&view.next_board(&self.game.table(), self.heading.as_deref()))
    }

    fn give_hint(&mut self) -> io::Result<()> {
        let Some(hint) = self.game.hint() else { return Ok(()) };
        self.saver.save_hint(self.game);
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
                    self.saver.save(self.game);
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
            let token = self.console.ask_unless_quit(prompt, &mut || self.saver.idle(self.game))?;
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

    /// What follows a bad answer on its line would land on the wrong prompt, so it is dropped.
    fn complain(&mut self, error: &str) -> io::Result<()> {
        self.console.say(error)?;
        self.console.finish_line(&mut || self.saver.idle(self.game))
    }

    fn pause(&mut self) -> Result<(), Stop> {
        self.console.pause_after(&mut || self.saver.idle(self.game))
    }
}

impl<R, W> fmt::Debug for MemoryTurns<'_, '_, R, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MemoryTurns").field(&self.game).finish_non_exhaustive()
    }
}
