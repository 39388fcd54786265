//! Line mode on a terminal: the line editor, real keys and the window.

use rustix::process::Signal;

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const STRIPES: &str = "samegame fourpiece --board stripes";

fn start(sandbox: &Sandbox, command: &str, text: &str) -> Terminal {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(command).sees(text).until("raw mode", Terminal::is_raw);
    terminal
}

#[test]
fn a_line_can_be_edited_and_recalled() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, STRIPES, "\n> ");
    terminal.send(" 1\x1b[D\x1b[D2\r").sees("m 2 1: 3 pieces");
    terminal.send("\x1b[A\x1b[D\x1b[D\x7f3\r").sees("m 3 1: 3 pieces").send("q\r").is_restored();
}

#[test]
fn pasted_lines_are_all_played() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, &format!("{STRIPES} --swaps 900"), "\n> ");
    terminal.send(&"s 1 1 1\t2\r".repeat(600)).send("\x04").sees("Game quit!").is_restored();
    assert!(sandbox.play("resume", "").contains("Remaining swaps: 300"));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    type WayOut = fn(&mut Terminal) -> &mut Terminal;
    let ways: [(WayOut, &str); 4] = [
        (|terminal| terminal.send("\x04"), "0"),
        (|terminal| terminal.send("m 2\x03"), "130"),
        (|terminal| terminal.signal(Signal::TERM), "143"),
        (|terminal| terminal.signal(Signal::HUP), "129"),
    ];
    for (way_out, status) in ways {
        let sandbox = Sandbox::new();
        let mut terminal = start(&sandbox, STRIPES, "\n> ");
        way_out(terminal.send("1 1\r").sees("Score: 1\n> ")).is_restored();
        terminal.send("echo status $?\n").sees(&format!("status {status}"));
        assert!(sandbox.play("resume", "").starts_with("X X X\nG G G\n"));
    }
}

#[test]
fn ctrl_z_and_fg_keep_the_line() {
    let sandbox = Sandbox::new();
    let mut terminal = start(&sandbox, STRIPES, "\n> ");
    terminal.send("m 2\x1a").is_restored().run("fg").sees("> m 2").send(" 1\r").sees("Score: 1");
}

#[test]
fn messages_wrap_at_words_and_a_wide_board_says_so() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.resize(40, 40).run("samegame gravity 2 13 --seed 1");
    terminal
        .sees("This deal: samegame gravity 2 13 10")
        .sees("Add --tui to play full screen, with the\nmouse.");
    terminal.sees("The board is wider than the window. Add\n--tui to scroll it.");
}

#[test]
fn the_end_gives_the_rank_at_once_and_a_key_skips_the_review() {
    let sandbox = Sandbox::new();
    let deal = "classic 40 40 --seed 1";
    let line = sandbox.run(&format!("solve {deal} --time 0.01"), "").stdout;
    let (most, last) = line.trim().rsplit_once('\n').unwrap();
    sandbox.play(&format!("{deal} --save game.txt"), most);
    let mut terminal = start(&sandbox, "samegame resume game.txt", "\n> ");
    terminal.send(&format!("{last}\r")).sees("A new best score!\nReviewing the game... (any key");
    terminal.send("x").sees("Review it later: samegame review game.txt\nready$").is_restored();
}

#[test]
fn memory_takes_real_keys_and_remembers_the_best_score() {
    let sandbox = Sandbox::new();
    for (seed, is_best, variables) in [(1, true, ""), (2, false, ""), (3, false, "TERM=dumb")] {
        let command = format!("{variables} samegame memory 1 2 --seed {seed}");
        let mut terminal = start(&sandbox, &command, "Press any key to start");
        terminal.send("\x1b[A").sees("Row: ").send("1 1\n").sees("second card").send("1 2\n");
        terminal.sees("Press any key to continue").until("raw mode", Terminal::is_raw);
        assert!(!terminal.text().contains("Welcome"));
        terminal.send("7").sees("another game?").send("n\n").sees("Goodbye!").is_restored();
        assert_eq!(terminal.text().contains("your best score so far"), is_best);
    }
    for key in ["q", "\x03", "\x04"] {
        start(&sandbox, "samegame memory", "Press any").send(key).sees("Goodbye!").is_restored();
    }
}

#[test]
fn a_digit_at_any_key_starts_the_next_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "1 2 3\n3 2 1");
    let mut terminal = start(&sandbox, "samegame memory --board cards", "Press any key");
    terminal.send("\x1b").sees("Row: ").send("1 2\r2 2\r").sees("You found a match");
    terminal.send("1 1\r2 1\r2 3\r").sees("First card: (row 2, col 3)");
    insta::assert_snapshot!(terminal.sees("Row: ").text());
}
