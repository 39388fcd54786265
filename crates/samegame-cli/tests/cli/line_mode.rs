//! Line mode on a terminal: the line editor, real keys and the window.

use rustix::process::Signal;

use crate::keys::{BACKSPACE, CTRL_C, CTRL_D, CTRL_Z, ESC, LEFT, UP};
use crate::pty::{Terminal, WayOut};
use crate::sandbox::Sandbox;

const STRIPES: &str = "samegame fourpiece --board stripes";

/// Runs `command`, and waits until it shows `text` and reads keys.
fn start(sandbox: &Sandbox, command: &str, text: &str) -> Terminal {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(command).sees(text).until("raw mode", Terminal::is_raw);
    terminal
}

#[test]
fn a_line_can_be_edited_and_recalled() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, STRIPES, "\n> ");
    terminal.send(&format!(" 1{LEFT}{LEFT}2\r")).sees("m 2 1: 3 pieces");
    terminal.send(&format!("{UP}{LEFT}{LEFT}{BACKSPACE}3\r")).sees("m 3 1: 3 pieces");
    terminal.send("q\r").is_restored();
}

#[test]
fn pasted_lines_are_all_played() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &format!("{STRIPES} --swaps 900"), "\n> ");
    terminal.send(&"s 1 1 1\t2\r".repeat(600));
    terminal.send(CTRL_D).sees("Game quit!").is_restored();
    assert!(sandbox.play("resume", "").contains("Remaining swaps: 300"));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for (half_a_line, way_out, status) in [
        ("", WayOut::Keys(CTRL_D), 0),
        ("m 2", WayOut::Keys(CTRL_C), 130),
        ("", WayOut::Signal(Signal::TERM), 143),
        ("", WayOut::Signal(Signal::HUP), 129),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, STRIPES, "\n> ");
        terminal.send("1 1\r").sees("Score: 1\n> ");
        terminal.send(half_a_line).leave_by(way_out).is_restored();
        terminal.send("echo status $?\n").sees(&format!("status {status}"));
        assert!(sandbox.play("resume", "").starts_with("X X X\nG G G\n"));
    }
}

#[test]
fn ctrl_z_and_fg_keep_the_line() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, STRIPES, "\n> ");
    terminal.send(&format!("m 2{CTRL_Z}")).is_restored();
    terminal.run("fg").sees("> m 2");
    terminal.send(" 1\r").sees("Score: 1");
}

#[test]
fn messages_wrap_at_words_and_a_wide_board_says_so() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.resize(40, 40).run("samegame gravity 2 13 --seed 1");
    terminal.sees("This deal: samegame gravity 2 13 10");
    terminal
        .sees("? explains the rest, and q quits. Add\n--tui for the full screen and the mouse.");
    terminal.sees("The board is wider than the window. Add\n--tui to scroll it.");
}

#[test]
fn the_greeting_and_the_help_give_the_aim_and_moves_that_can_be_played() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "GRRR\nGBBB\n");
    let mut terminal = start(&sandbox, "samegame gravity --board board --swaps 1", "\n> ");
    terminal.sees("however far apart").send("?\r");
    terminal.sees("and swap to build big ones.\nThe game ends once blocks and swaps are gone");
    terminal.sees("For example, m 1 2. The numbers alone will do.");
    terminal.send("1 1 1 2\r?\r").sees("no block is left to remove.\nFor example, m 2 2. The");
    assert!(!sandbox.play("gravity --board board", "?").contains("Aim"));

    let terminal = start(&sandbox, "samegame puzzle 1", "\n> ");
    assert!(!terminal.text().contains("For example"));
}

#[test]
fn the_end_names_a_record_only_if_review_would_not_find_it() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "samegame classic --board 5x1:1,2,2,1,1", "\n> ");
    terminal.send("m 1 4 m 1 2\r").sees("--retry").is_restored();
    let text = terminal.text();
    let (_, ending) = text.split_once("skips it)\n").unwrap();
    insta::assert_snapshot!(ending);
    terminal.run("samegame review").sees("Retry from there: samegame review --retry").is_restored();

    let games = sandbox.json("games --json");
    let first = games[0]["record"].as_str().unwrap();
    terminal.run(STRIPES).sees("\n> ");
    terminal.send("m 1 1 m 2 1 m 3 1\r").sees("The full review: samegame review\n").is_restored();
    terminal.run(&format!("samegame resume {first}")).sees("samegame review data/").is_restored();
}

#[test]
fn the_end_gives_the_rank_at_once_and_a_key_skips_the_review() {
    let sandbox = Sandbox::new();
    let deal = "classic 40 40 --seed 1";
    let line = sandbox.run(&format!("solve {deal} --time 0.01"), "").stdout;
    let (earlier_moves, last_move) = line.trim().rsplit_once('\n').unwrap();
    sandbox.play(&format!("{deal} --save game.txt"), earlier_moves);
    let mut terminal = start(&sandbox, "samegame resume game.txt", "\n> ");
    terminal
        .send(&format!("{last_move}\r"))
        .sees("A new best score!\nTime: ")
        .sees("Reviewing the game... (any key");
    terminal.send("x").sees("Review it later: samegame review game.txt\nready$").is_restored();
}

/// Finds the one pair of a game with real keys, and returns the screen as it is at the end.
fn find_one_pair(sandbox: &Sandbox, command: &str) -> String {
    let mut terminal = start(sandbox, command, "Press any key to start");
    terminal.send(UP).sees("Row: ");
    terminal.send("1 1\n").sees("second card");
    terminal.send("1 2\n").sees("Press any key to continue").until("raw mode", Terminal::is_raw);
    assert!(!terminal.text().contains("Welcome"));
    terminal.send("7").sees("another game?");
    terminal.send("n\n").sees("Goodbye!").is_restored();
    terminal.text()
}

#[test]
fn memory_takes_real_keys_and_remembers_the_best_score() {
    let sandbox = Sandbox::new();
    let praise = "your best score so far";
    assert!(find_one_pair(&sandbox, "samegame memory 1 2 --seed 1").contains(praise));
    assert!(!find_one_pair(&sandbox, "samegame memory 1 2 --seed 2").contains(praise));
    assert!(!find_one_pair(&sandbox, "TERM=dumb samegame memory 1 2 --seed 3").contains(praise));
    for key in ["q", CTRL_C, CTRL_D] {
        let mut terminal = start(&sandbox, "samegame memory", "Press any");
        terminal.send(key).sees("Goodbye!").is_restored();
    }
}

#[test]
fn the_end_of_memory_gives_par_the_slips_and_the_stars() {
    let sandbox = Sandbox::new();
    let end = find_one_pair(&sandbox, "samegame memory 1 2 --seed 1");
    let lines = "Par: 1.00 (perfect memory, on average)\n\
                 Slips: 0 (misses that memory would have avoided)\n\
                 Stars: ★★★\n";
    assert!(end.contains(lines), "{end}");
    assert!(!sandbox.play("memory 1 2", "\n1 1 1 2\n\nno").contains("Par"));
}

#[test]
fn help_can_be_typed_straight_after_memory_s_greeting() {
    for help in ["?\r", "help\r"] {
        let sandbox = Sandbox::new();
        start(&sandbox, "samegame memory", "Press any key").send(help).sees("--players");
    }
}

#[test]
fn a_digit_at_any_key_starts_the_next_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "1 2 3\n3 2 1");
    let mut terminal = start(&sandbox, "samegame memory --board cards", "Press any key");
    terminal.send(ESC).sees("Row: ");
    terminal.send("1 2\r2 2\r").sees("You found a match");
    terminal.send("1 1\r2 1\r2 3\r").sees("First card: (row 2, col 3)");
    insta::assert_snapshot!(terminal.sees("Row: ").text());
}

#[test]
fn memory_explains_itself_on_a_terminal_and_a_pipe_gets_its_error() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, "samegame memory", "start the game");
    terminal.send(" ").sees("Row: ").send("help\r").sees("--players Ann,Ben").sees("--deck FILE");
    terminal.send("1 1\r").sees("Both cards turn over together.");
    assert!(sandbox.play("memory", "\nhelp\n").contains("ERROR: help is not a valid integer"));
}
