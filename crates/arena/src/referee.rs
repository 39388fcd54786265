//! One game of a bot, turn by turn: the board goes out, and a line comes back.

use std::time::Duration;

use model::{GameType, History, Refusal};

use crate::protocol;
use crate::protocol::{MAX_LINE_BYTES, is_on_codingame};

/// The user has stopped the arena, so the game does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

/// Lets `bot` play `history` to its end, or to its first fault. It has `limit` for all its turns.
///
/// # Errors
///
/// [`Interrupted`], if the user stops it.
pub fn referee(
    mut history: History,
    bot: &mut dyn Bot,
    limit: Duration,
) -> Result<BotGame, Interrupted> {
    let mut talk = Conversation { bot, unread: Vec::new(), time_left: limit };
    let mut fault = None;
    while fault.is_none() && !history.game().is_game_over() {
        let turn = history.moves().len() + 1;
        match play_turn(&mut history, &mut talk) {
            Ok(()) => {}
            Err(Stop::Fault(cause)) => fault = Some(Fault { turn, cause }),
            Err(Stop::Interrupted) => return Err(Interrupted),
        }
    }
    Ok(BotGame { history, time: limit - talk.time_left, fault })
}

/// Why a turn has no move.
enum Stop {
    Fault(Cause),
    Interrupted,
}

fn play_turn(history: &mut History, talk: &mut Conversation) -> Result<(), Stop> {
    talk.send(protocol::board_text(history.game()))?;
    let line = talk.read_line()?;
    let Some(action) = protocol::parse_move(&line, history.game().size()) else {
        return Err(Stop::Fault(Cause::NoMove(line)));
    };
    match history.play(action) {
        Ok(_) => Ok(()),
        Err(refusal) => Err(Stop::Fault(Cause::Illegal { line, refusal })),
    }
}

/// A bot whose output is taken line by line, and whose time runs only while it is waited for.
struct Conversation<'a> {
    bot: &'a mut dyn Bot,
    /// What it has written beyond the lines that were taken.
    unread: Vec<u8>,
    time_left: Duration,
}

impl Conversation<'_> {
    fn send(&mut self, board: String) -> Result<(), Stop> {
        match self.timed(|bot, limit| bot.send(board, limit)) {
            Ok(()) => Ok(()),
            Err(Trouble::Timeout) => Err(Stop::Fault(Cause::NotReading)),
            Err(Trouble::Exit(exit)) => Err(Stop::Fault(Cause::Exit(exit))),
            Err(Trouble::Interrupted) => Err(Stop::Interrupted),
        }
    }

    fn read_line(&mut self) -> Result<String, Stop> {
        // The bytes before this one are known to hold no line end.
        let mut searched = 0;
        loop {
            let line_end = self.unread[searched..].iter().position(|&byte| byte == b'\n');
            let length = match line_end {
                Some(offset) => searched + offset,
                None => self.unread.len(),
            };
            if length > MAX_LINE_BYTES {
                return Err(self.unended_line());
            }
            if line_end.is_some() {
                let line = to_text(&self.unread[..length]);
                self.unread.drain(..=length);
                return Ok(line);
            }
            searched = length;
            self.receive()?;
        }
    }

    fn receive(&mut self) -> Result<(), Stop> {
        match self.timed(|bot, limit| bot.receive(limit)) {
            Ok(bytes) => {
                self.unread.extend(bytes);
                Ok(())
            }
            Err(Trouble::Interrupted) => Err(Stop::Interrupted),
            Err(_) if !self.unread.is_empty() => Err(self.unended_line()),
            Err(Trouble::Timeout) => Err(Stop::Fault(Cause::Silence)),
            Err(Trouble::Exit(exit)) => Err(Stop::Fault(Cause::Exit(exit))),
        }
    }

    fn unended_line(&self) -> Stop {
        Stop::Fault(Cause::UnendedLine(to_text(&self.unread)))
    }

    /// Gives `wait` the time that is left, and takes off what it uses.
    fn timed<T>(
        &mut self,
        wait: impl FnOnce(&mut dyn Bot, Duration) -> Result<T, Trouble>,
    ) -> Result<T, Trouble> {
        if self.time_left.is_zero() {
            return Err(Trouble::Timeout);
        }
        let before = self.bot.age();
        let result = wait(self.bot, self.time_left);
        self.time_left = self.time_left.saturating_sub(self.bot.age() - before);
        result
    }
}

/// A message after a move may be in any encoding, and a line may end in CRLF.
fn to_text(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_end_matches('\r').into()
}

/// A running program. No call waits longer than its `limit`, whatever the program does.
pub trait Bot {
    /// How long ago it was started.
    fn age(&self) -> Duration;

    /// Writes `text` to its input. That its input is closed is no trouble, because it may have
    /// answered in advance.
    ///
    /// # Errors
    ///
    /// The wait ended before there was room for all of `text`.
    fn send(&mut self, text: String, limit: Duration) -> Result<(), Trouble>;

    /// The next bytes of its output, which may end anywhere in a line.
    ///
    /// # Errors
    ///
    /// The wait ended without any.
    fn receive(&mut self, limit: Duration) -> Result<Vec<u8>, Trouble>;
}

/// Why a wait for a bot was in vain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The limit has passed.
    Timeout,
    /// It has gone, and all its output has been received.
    Exit(Exit),
    /// The user has stopped the arena.
    Interrupted,
}

/// A game that a bot has played to its end, or up to a fault.
#[derive(Clone, Debug)]
pub struct BotGame {
    /// Its legal moves.
    pub history: History,
    /// How long it was waited for.
    pub time: Duration,
    /// Why the game is unfinished, if it is.
    pub fault: Option<Fault>,
}

impl BotGame {
    /// A fault ends the game where it stands, with the penalty for the pieces left.
    pub fn score(&self) -> i64 {
        let game = self.history.game();
        if game.is_game_over() { game.score() } else { game.score() + game.end_score() }
    }

    /// The score without that penalty, as CodinGame counts it; `None` in a variant that it lacks.
    pub fn codingame_score(&self) -> Option<i64> {
        let game = self.history.game();
        let penalty = game.end_score().min(0);
        is_on_codingame(GameType::of(game)?).then(|| self.score() - penalty)
    }

    /// The pieces on the board after its last move.
    pub fn pieces_left(&self) -> usize {
        let game = self.history.game();
        game.size().positions().filter(|&at| game.piece_at(at).is_some()).count()
    }
}

/// What cost a bot the rest of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The turn in which it happened, counted from 1.
    pub turn: usize,
    /// What happened.
    pub cause: Cause,
}

/// What a bot did in place of a legal move. Its own text is kept as it came, and is unsafe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// This line is no move.
    NoMove(String),
    /// The line is a move that the game refuses.
    Illegal {
        /// What the bot wrote.
        line: String,
        /// Why it was refused.
        refusal: Refusal,
    },
    /// Its time ran out before it had taken the board in.
    NotReading,
    /// Its time ran out without a word.
    Silence,
    /// It began this line, and did not end it in time, or within the limit, or before it exited.
    UnendedLine(String),
    /// It has gone.
    Exit(Exit),
}

/// How a bot went away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It exited with this status.
    Status(i32),
    /// The signal with this number ended it.
    Signal(i32),
    /// It closed its output, and ran on.
    ClosedOutput,
}

impl Cause {
    /// The word by which a program can tell it from the others.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoMove(_) => "no_move",
            Self::Illegal { .. } => "illegal_move",
            Self::NotReading => "not_reading",
            Self::Silence => "silence",
            Self::UnendedLine(_) => "unended_line",
            Self::Exit(_) => "exit",
        }
    }
}
