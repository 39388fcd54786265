//! What SameGame says.

use model::notation::{PartialMove, excerpt};
use model::{Move, Outcome, Refusal, SameGameState};

use super::words::scoring;
use crate::Look;
use crate::fitting::wrap;

/// The width to which the rules are wrapped where there is no window.
const RULES_WIDTH: usize = 78;
/// The last line of either game's greeting.
pub(super) const MORE: &str =
    "? explains the rest, and q quits. Add --tui for the full screen and the mouse.";

/// The rule that every variant shares.
pub const BLOCK: &str = "A block is pieces of one color that are joined up, down, left or right.";
/// Above the last state.
pub const GAME_OVER: &str = "Game over.";
/// Above the state of an unfinished game.
pub const GAME_QUIT: &str = "Game quit!\nState of game when quit:";
/// There is no block to go to, and the game goes on only because swaps are left.
pub const NO_BLOCK: &str = "No block can be removed. A swap may make one.";

/// When there is no coach.
pub const NO_HINT: &str = "No hint is available for this game.";

/// Below a board whose rows do not fit.
pub(crate) const TOO_WIDE: &str = "The board is wider than the window. Add --tui to scroll it.";

/// The lines that a terminal gets once, before the first board. `examples` are legal moves on it.
pub fn greeting(game: &dyn SameGameState, examples: &[Move], look: Look) -> Option<String> {
    if !look.is_terminal() || game.is_game_over() {
        return None;
    }
    let first_sentence = game.summary().split_inclusive(". ").next().unwrap_or_default();
    let mut lines = vec![format!("{}: {}", game.name(), first_sentence.trim_end())];
    lines.push(match examples.iter().find(|example| matches!(example, Move::Match(_))) {
        Some(example) => format!("Remove a block of one color with m ROW COL, such as {example}."),
        None => "Remove a block of one color with m ROW COL.".into(),
    });
    if game.swaps_left().is_some_and(|swaps| swaps > 0) {
        lines.push(
            "Swap any two cells of one row or column, however far apart: s ROW COL ROW COL.".into(),
        );
    }
    let swap = examples.iter().find(|example| matches!(example, Move::Swap(..)));
    lines.extend(swap.map(|example| format!("For example, {example} makes a block.")));
    // An empty line sets it off from the board.
    Some(format!("{}\n{MORE}\n", lines.join("\n")))
}

fn aim_and_end(game: &dyn SameGameState) -> &'static str {
    if game.swaps_left().is_some_and(|swaps| swaps > 0) {
        "Aim for a high score: remove blocks of one color, and swap to build big ones.\n\
         The game ends once blocks and swaps are gone, or no color has enough pieces."
    } else {
        "Aim for a high score: remove blocks of one color. Big ones are worth the most.\n\
         The game ends when no block is left to remove."
    }
}

fn how_to_type(game: &dyn SameGameState, examples: &[Move]) -> String {
    if examples.is_empty() {
        return short_forms(game).into();
    }
    let examples: Vec<_> = examples.iter().map(Move::to_string).collect();
    format!("For example, {}. The numbers alone will do.", examples.join(" or "))
}

fn rules(game: &dyn SameGameState, look: Look) -> String {
    let width = match look.window() {
        Some(window) => window.cols,
        None => RULES_WIDTH,
    };
    wrap(&format!("{}: {}", game.name(), game.summary()), width).join("\n")
}

fn short_forms(game: &dyn SameGameState) -> &'static str {
    match game.swaps_left() {
        Some(_) => "Two numbers alone are a match, and four are a swap.",
        None => "Two numbers alone are a match.",
    }
}

/// A person typed numbers that are no move.
pub fn stray_numbers(game: &dyn SameGameState) -> String {
    format!("Invalid command. Try again. {}", short_forms(game))
}

fn commands(game: &dyn SameGameState) -> String {
    let swap = if game.swaps_left().is_some() { "s ROW COL ROW COL, " } else { "" };
    format!("m ROW COL, {swap}u(ndo), r(edo), h(int), ?, q(uit)")
}

/// The commands, and the rules of this variant. A terminal gets the aim and `examples` too.
pub fn help(game: &dyn SameGameState, examples: &[Move], look: Look) -> String {
    let mut lines = vec![
        "Commands (rows count from the top and columns from the left, from 1):",
        "  m ROW COL          match: remove the block there",
    ];
    if game.swaps_left().is_some() {
        lines.push("  s ROW COL ROW COL  swap two cells of one row or one column");
    }
    lines.extend([
        "  u, r               undo a move, redo it",
        "  h                  hint",
        "  ?                  this help",
        "  q                  quit",
        BLOCK,
    ]);
    let help = format!("{}\n{}", lines.join("\n"), rules(game, look));
    if look.is_terminal() {
        format!("{help}\n{}\n{}", aim_and_end(game), how_to_type(game, examples))
    } else {
        help
    }
}

/// The prompt, which repeats a command that still lacks numbers.
pub fn prompt(unfinished: Option<&PartialMove>) -> String {
    match unfinished {
        Some(command) => format!("> {command} "),
        None => "> ".into(),
    }
}

/// What a move scored; `None` if there is nothing to tell, or no terminal to tell it to.
pub fn scored(action: Move, outcome: &Outcome, look: Look) -> Option<String> {
    let scoring = scoring(outcome).filter(|_| look.is_terminal())?;
    Some(format!("{action}: {scoring}"))
}

/// A move, an undo or a redo was refused.
pub fn refused(refusal: Refusal) -> String {
    format!("Invalid move. Try again. {refusal}")
}

/// A token is no command.
pub fn unknown_command(token: &str, game: &dyn SameGameState) -> String {
    format!("Invalid command. Try again. '{}' is not one of: {}.", excerpt(token), commands(game))
}

/// A new command began before this one had its numbers.
pub fn skipped_command(unfinished: &PartialMove) -> String {
    format!("Skipped the unfinished command '{unfinished}'.")
}

/// Which of the two numbers of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinate {
    /// The first.
    Row,
    /// The second.
    Column,
}

/// A token stands where a number is due.
pub fn skipped_token(token: &str, due: Coordinate) -> String {
    let due = match due {
        Coordinate::Row => "row",
        Coordinate::Column => "column",
    };
    format!("Skipped '{}': expected a {due} number.", excerpt(token))
}

/// A typed line was not understood, so none of it was played.
pub fn not_a_command(line: &str) -> String {
    format!("'{}' is no command. Type ROW COL, or ROW COL ROW COL to swap.", excerpt(line.trim()))
}

/// The full screen's command line is past its limit.
pub fn line_too_long(limit: usize) -> String {
    format!("Too long: the command line holds {limit} characters. Esc drops it.")
}
