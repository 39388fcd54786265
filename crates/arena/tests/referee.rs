//! The referee, with bots that follow a script on a clock of their own.

use std::collections::VecDeque;
use std::time::Duration;

use arena::protocol::MAX_LINE_BYTES;
use arena::{Bot, BotGame, Cause, Exit, Fault, Interrupted, Trouble, referee};
use model::{FourPieceSameGame, History, Refusal};

const LIMIT: Duration = Duration::from_secs(10);

struct ScriptedBot {
    /// What it writes, piece by piece.
    output: VecDeque<Vec<u8>>,
    /// How long it takes over each piece.
    delay: Duration,
    /// What it does after the last.
    end: Trouble,
    /// How many boards it takes in.
    reads: usize,
    boards: Vec<String>,
    age: Duration,
}

impl ScriptedBot {
    fn writing(pieces: &[&[u8]]) -> Self {
        Self {
            output: pieces.iter().map(|piece| piece.to_vec()).collect(),
            delay: Duration::from_secs(1),
            end: Trouble::Timeout,
            reads: usize::MAX,
            boards: Vec::new(),
            age: Duration::ZERO,
        }
    }

    /// Each of the three rows is a block that scores 1.
    fn play(&mut self) -> Result<BotGame, Interrupted> {
        let game = FourPieceSameGame::new("RRR\nGGG\nBBB".parse().unwrap(), 1).unwrap();
        referee(History::new(Box::new(game)), self, LIMIT)
    }
}

impl Bot for ScriptedBot {
    fn age(&self) -> Duration {
        self.age
    }

    fn send(&mut self, text: String, limit: Duration) -> Result<(), Trouble> {
        if self.boards.len() == self.reads {
            self.age += limit;
            return Err(Trouble::Timeout);
        }
        self.boards.push(text);
        Ok(())
    }

    fn receive(&mut self, limit: Duration) -> Result<Vec<u8>, Trouble> {
        self.age += self.delay.min(limit);
        if self.delay > limit {
            return Err(Trouble::Timeout);
        }
        self.output.pop_front().ok_or(self.end)
    }
}

/// Checks that the bot's first move counts, and that its second turn ends the game.
#[track_caller]
fn assert_fault_in_second_turn(mut bot: ScriptedBot, cause: Cause) {
    let game = bot.play().unwrap();
    assert_eq!(game.fault, Some(Fault { turn: 2, cause }));
    assert_eq!(game.score(), 1);
    assert_eq!(game.pieces_left(), 6);
}

#[test]
fn each_turn_is_a_board_and_a_line_however_the_bytes_arrive() {
    let mut bot =
        ScriptedBot::writing(&[b"0", b" 0 caf\xe9\r", b"\ns 0 1 1 1\n2 2\n1 ", b"1\nmore"]);
    let game = bot.play().unwrap();
    let moves: Vec<_> = game.history.moves().iter().map(ToString::to_string).collect();
    assert_eq!(moves, ["m 3 1", "s 2 1 2 2", "m 1 3", "m 2 2"]);
    assert_eq!(game.fault, None);
    assert_eq!(game.score(), 3);
    assert_eq!(game.time, Duration::from_secs(4));
    assert_eq!(bot.boards.len(), 4);
    assert_eq!(bot.boards[1], "0 0 0\n1 1 1\n-1 -1 -1\n");
}

#[test]
fn a_wrong_answer_ends_the_game_with_the_points_so_far() {
    let illegal = Cause::Illegal { line: "0 0".into(), refusal: Refusal::EmptyCell };
    assert_fault_in_second_turn(ScriptedBot::writing(&[b"0 0\r\n0 0\r\n0 1\r\n"]), illegal);
    assert_fault_in_second_turn(ScriptedBot::writing(&[b"0 0\nhm\n"]), Cause::NoMove("hm".into()));
}

#[test]
fn the_limit_is_for_all_turns_together() {
    let slow = || ScriptedBot {
        delay: Duration::from_secs(6),
        ..ScriptedBot::writing(&[b"0 0\n", b"0 1\n"])
    };
    assert_fault_in_second_turn(slow(), Cause::Silence);
    assert_eq!(slow().play().unwrap().time, LIMIT);
}

#[test]
fn an_exit_and_a_full_input_are_faults() {
    let exit = Exit::Status(3);
    let exits = ScriptedBot { end: Trouble::Exit(exit), ..ScriptedBot::writing(&[b"0 0\n"]) };
    assert_fault_in_second_turn(exits, Cause::Exit(exit));
    let reads_once = ScriptedBot { reads: 1, ..ScriptedBot::writing(&[b"0 0\n0 1\n"]) };
    assert_fault_in_second_turn(reads_once, Cause::NotReading);
}

#[test]
fn a_line_without_end_is_not_played() {
    for end in [Trouble::Timeout, Trouble::Exit(Exit::Status(0))] {
        let bot = ScriptedBot { end, ..ScriptedBot::writing(&[b"0 0\n0 1"]) };
        assert_fault_in_second_turn(bot, Cause::UnendedLine("0 1".into()));
    }
}

#[test]
fn a_line_past_the_limit_is_not_waited_for() {
    let longest = format!("0 0{}\n", " ".repeat(MAX_LINE_BYTES - 3));
    let too_long = "x".repeat(MAX_LINE_BYTES + 1);
    let bot = ScriptedBot::writing(&[longest.as_bytes(), too_long.as_bytes(), b"more\n"]);
    assert_fault_in_second_turn(bot, Cause::UnendedLine(too_long));
}

#[test]
fn an_interrupted_game_has_no_result() {
    let mut bot = ScriptedBot { end: Trouble::Interrupted, ..ScriptedBot::writing(&[b"0 0\n0"]) };
    assert_eq!(bot.play().unwrap_err(), Interrupted);
}

#[test]
fn a_crash_on_windows_has_the_status_that_windows_spells() {
    let fault = Fault { turn: 1, cause: Cause::Exit(Exit::Status(-1_073_741_819)) };
    assert_eq!(arena::report::fault(&fault), "turn 1: exited with status 0xC0000005");
}
