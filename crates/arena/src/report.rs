//! A bot's results and faults, printed row by row as they come.

use model::notation::{escape, excerpt};
use model::{GameType, Refusal};

use crate::protocol::is_on_codingame;
use crate::set::{SetTable, SetTotals, boards_done, sum_and_mean};
use crate::{BotGame, Cause, Exit, Fault, Stderr};

/// What the boards that a bot has played add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArenaTotals {
    /// The bot's scores.
    pub bot: SetTotals,
    /// The sum of its scores as CodinGame counts them.
    pub codingame: Option<i128>,
    /// How many of its games ended in a fault.
    pub faults: u64,
    /// The solver's scores. It has done no board if it was not asked for.
    pub solver: SetTotals,
}

impl ArenaTotals {
    /// The totals before the first of `boards`.
    pub fn new(boards: u64) -> Self {
        Self {
            bot: SetTotals::new(boards),
            codingame: None,
            faults: 0,
            solver: SetTotals::new(boards),
        }
    }

    /// Counts a game of the bot.
    pub fn add(&mut self, game: &BotGame) {
        self.bot.add(game.score(), game.pieces_left());
        if let Some(score) = game.codingame_score() {
            *self.codingame.get_or_insert(0) += i128::from(score);
        }
        if game.fault.is_some() {
            self.faults += 1;
        }
    }
}

/// The table of a set, with the moves and the fault of each game.
#[derive(Debug)]
pub struct ArenaTable {
    set: SetTable,
    has_codingame: bool,
    has_solver: bool,
}

/// The text of each column in one line.
struct Cells<'a> {
    name: &'a str,
    score: &'a str,
    codingame: &'a str,
    solver: &'a str,
    left: &'a str,
    moves: &'a str,
    seconds: &'a str,
    fault: &'a str,
}

impl ArenaTable {
    /// A table with room for `longest_name`, and for the solver's scores if it `has_solver`.
    pub fn new(game_type: GameType, longest_name: &str, has_solver: bool) -> Self {
        let has_codingame = is_on_codingame(game_type);
        Self { set: SetTable::new(longest_name), has_codingame, has_solver }
    }

    /// The line above the rows.
    pub fn heads(&self) -> String {
        self.line(&Cells {
            name: "board",
            score: "score",
            codingame: "codingame",
            solver: "solver",
            left: "left",
            moves: "moves",
            seconds: "seconds",
            fault: "fault",
        })
    }

    /// The line of the board `name`.
    pub fn row(&self, name: &str, game: &BotGame, solver_score: Option<i64>) -> String {
        self.line(&Cells {
            name: &escape(name),
            score: &game.score().to_string(),
            codingame: &game.codingame_score().map(|score| score.to_string()).unwrap_or_default(),
            solver: &solver_score.map(|score| score.to_string()).unwrap_or_default(),
            left: &game.pieces_left().to_string(),
            moves: &game.history.moves().len().to_string(),
            seconds: &format!("{:.2}", game.time.as_secs_f64()),
            fault: &game.fault.as_ref().map(fault).unwrap_or_default(),
        })
    }

    /// The lines below the rows.
    pub fn total(totals: ArenaTotals) -> String {
        let ArenaTotals { bot, codingame, faults, solver } = totals;
        let mut text = format!("Total: {}  ({})\n", statistics(bot), boards_done(bot));
        if let Some(total) = codingame {
            text += &format!("CodinGame: {total}  (no penalty for the pieces left)\n");
        }
        if faults > 0 {
            text += &format!("Faults: {faults}\n");
        }
        if solver.done > 0 {
            text += &format!("Solver: {}  ({} cleared)\n", statistics(solver), solver.cleared);
        }
        text
    }

    fn line(&self, cells: &Cells) -> String {
        let Cells { name, score, codingame, solver, left, moves, seconds, fault } = cells;
        let mut line = format!("{}  {score:>7}", self.set.padded(name));
        if self.has_codingame {
            line += &format!("  {codingame:>9}");
        }
        if self.has_solver {
            line += &format!("  {solver:>7}");
        }
        line += &format!("  {left:>4}  {moves:>5}  {seconds:>7}  {fault}");
        format!("{}\n", line.trim_end())
    }
}

fn statistics(totals: SetTotals) -> String {
    match totals.standard_error() {
        Some(error) => format!("{}  Standard error: {error:.1}", sum_and_mean(totals)),
        None => sum_and_mean(totals),
    }
}

/// After a fault, so many lines are shown of the start of a bot's stderr, and as many of its end.
const SHOWN_LINES: usize = 8;

/// The turn and the cause.
pub fn fault(fault: &Fault) -> String {
    format!("turn {}: {}", fault.turn, cause(&fault.cause))
}

fn cause(cause: &Cause) -> String {
    match cause {
        Cause::NoMove(line) if line.trim().is_empty() => "an empty line is no move".into(),
        Cause::NoMove(line) => format!("'{}' is no move", excerpt(line)),
        Cause::Illegal { line, refusal } => {
            format!("'{}' is illegal. {}", excerpt(line), why_illegal(*refusal))
        }
        Cause::NotReading => "out of time before the board was read".into(),
        Cause::Silence => "out of time, with no answer".into(),
        Cause::UnendedLine(line) => format!("the line '{}' has no end", excerpt(line)),
        // Windows reports a crash as a status with its highest bit set, which it spells in hexadecimal.
        Cause::Exit(Exit::Status(status @ ..0)) => format!("exited with status {status:#010X}"),
        Cause::Exit(Exit::Status(status)) => format!("exited with status {status}"),
        Cause::Exit(Exit::Signal(signal)) => format!("ended by signal {signal}"),
        Cause::Exit(Exit::ClosedOutput) => "closed its output".into(),
    }
}

fn why_illegal(refusal: Refusal) -> String {
    match refusal {
        // A bot does not count as a player does.
        Refusal::OffBoard(size) => {
            format!("x is 0 to {}, and y is 0 to {}.", size.cols() - 1, size.rows() - 1)
        }
        _ => refusal.to_string(),
    }
}

/// What may help to find the cause of a fault: the bot's `stderr`, and the usual reason why a bot
/// never answers.
pub fn clues(fault: &Fault, stderr: &Stderr) -> Vec<String> {
    let mut clues = match stderr.whole().as_deref().map(quoted_lines) {
        Some(lines) if lines.len() <= 2 * SHOWN_LINES => lines,
        Some(lines) => first_and_last(&lines, &lines),
        None => first_and_last(&quoted_lines(&stderr.start()), &quoted_lines(&stderr.end())),
    };
    if fault.turn == 1 && fault.cause == Cause::Silence {
        clues.push("  Does it flush its output after each line?".into());
    }
    clues
}

fn quoted_lines(stderr: &str) -> Vec<String> {
    stderr.trim_end().lines().map(|line| format!("  bot: {}", escape(line))).collect()
}

/// An error is often the first thing that a program writes, with a long trace after it.
fn first_and_last(start: &[String], end: &[String]) -> Vec<String> {
    let first = &start[..start.len().min(SHOWN_LINES)];
    let last = &end[end.len().saturating_sub(SHOWN_LINES)..];
    [first, &["  ...".into()], last].concat()
}
