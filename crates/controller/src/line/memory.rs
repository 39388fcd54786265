use std::io::{self, BufRead, Write};

use model::Position;
use model::memory::{MemoryGame, Pick};
use view::dialogue::memory as words;
use view::{Look, MemoryTextView};

use super::console::Console;
use crate::command::{HINT, QUIT};
use crate::tokens::Token;
use crate::{Dealer, KeyPress, Keyboard};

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
    console: Console<R, W>,
    keyboard: Option<&'a mut dyn Keyboard>,
    look: Look,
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
        Self {
            game,
            dealer,
            console: Console::new(input, output),
            keyboard: None,
            look: Look::default(),
            best: None,
        }
    }

    /// Sets how the output looks.
    #[must_use]
    pub fn with_look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// For a person at a terminal: "press any key" takes a real key, not a line.
    #[must_use]
    pub fn with_keyboard(mut self, keyboard: &'a mut dyn Keyboard) -> Self {
        self.console.typed = true;
        Self { keyboard: Some(keyboard), ..self }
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
        self.console.say(&words::welcome(self.look, self.game.table().first_card()))?;
        loop {
            self.play_game()?;
            if !self.wants_another()? {
                return Ok(());
            }
            self.game = self.dealer.deal();
        }
    }

    fn play_game(&mut self) -> Result<(), Stop> {
        if self.game.is_game_over() {
            self.show_board()?;
        } else {
            self.pause(words::START)?;
        }
        while !self.game.is_game_over() {
            self.game.turn_back();
            self.show_board()?;
            let question =
                self.game.table().first().map_or(words::FIRST_CARD.to_string(), words::second_card);
            self.console.say(&question)?;
            let pick = self.pick()?;
            if pick != Pick::First {
                self.show_board()?;
                self.console.say(if pick == Pick::Match { words::MATCH } else { words::MISS })?;
                self.pause(words::CONTINUE)?;
            }
        }
        let turns = self.game.table().turns();
        self.best = self.best.or_else(|| self.dealer.best());
        let is_new_best = self.best.is_none_or(|best| turns < best);
        let best = *self.best.insert(self.best.map_or(turns, |best| best.min(turns)));
        Ok(self.console.say(&words::congratulations(turns, best, is_new_best))?)
    }

    fn show_board(&mut self) -> io::Result<()> {
        self.console.show(words::hide_board(self.look))?;
        self.console.show(&MemoryTextView::new(self.look).board(&self.game.table()))
    }

    fn pick(&mut self) -> Result<Pick, Stop> {
        let size = self.game.table().size();
        loop {
            let row = self.number(words::ROW, size.rows())?;
            let col = self.number(words::COL, size.cols())?;
            match self.game.pick(Position::typed(row, col)) {
                Ok(pick) => {
                    self.dealer.save(&self.game);
                    return Ok(pick);
                }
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
        let Some(hint) = self.game.hint() else { return Ok(()) };
        self.dealer.save(&self.game);
        self.console.say(&words::hint(hint))
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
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
        self.console.finish_line()?;
        let goes_on = match &mut self.keyboard {
            Some(keyboard) => keyboard.wait_for_key()? == KeyPress::Continue,
            None => self.console.take_line(QUIT)?,
        };
        if goes_on { Ok(()) } else { Err(Stop::Quit) }
    }
}
