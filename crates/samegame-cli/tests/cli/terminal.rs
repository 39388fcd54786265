//! The real binary on a terminal: keys, mouse, resizing, colors and the records that it keeps.

use crate::keys::{CTRL_D, DOWN, ENTER, ESC, KEYPAD_5, UP, mouse_motion, paste};
use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const STRIPES: &str = "samegame fourpiece --board stripes --tui";

#[test]
fn the_menu_leads_to_a_game_that_is_saved_and_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);

    // A game without a move is not saved.
    terminal.run("samegame").click("automatch").click("automatch 6x6").sees("Swaps left");
    terminal.send("q").sees("Share this deal: samegame automatch 6 6 5 --colors 3 --seed");
    assert_eq!(sandbox.play("games --json", ""), "[]\n");
    terminal.is_restored();

    // A game with a move is.
    terminal.run(STRIPES).click(" ▲           ▲").sees("(+1)");
    terminal.send("q").sees("left at 1 point.\nResume with: samegame resume data/").is_restored();

    // The menu continues it, and once it is finished there is nothing to resume.
    terminal.run("samegame").sees("Continue");
    terminal.send(ENTER).sees("Swaps left");
    terminal.send(&[ENTER, DOWN, DOWN, ENTER].concat()).sees("Board cleared!").sees("Review");
    terminal.send("q").sees("3 points, board cleared").is_restored();
    assert_eq!(sandbox.run("resume", "").status, Some(1));
}

#[test]
fn the_window_can_be_resized_at_any_moment() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(STRIPES).sees("Swaps left");
    terminal.send("?").sees("Any key closes");
    terminal.resize(12, 5).sees("Too small");
    terminal.resize(467, 145).sees("Any key closes");
    terminal.send(" ").until("the help to close", |terminal| !terminal.text().contains("Any key"));
    terminal.click(" ■           ■").sees("(+1)");
    terminal.resize(80, 24).send("q").is_restored();
    assert!(sandbox.play("resume", "").starts_with("R R R\nG G G\nX X X\n"));
}

#[test]
fn a_resize_is_seen_after_an_unknown_key() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(STRIPES).sees("Quit");
    // The key may be read only after the first resize, but is read before the second.
    terminal.send(KEYPAD_5).resize(12, 5).sees("Too small");
    terminal.resize(80, 24).sees("Swaps left");
}

#[test]
fn a_terminal_without_a_size_is_taken_for_80_by_24() {
    let game = "classic --seed 7";
    assert_eq!(first_screen("stty rows 0 cols 0;", game), first_screen("", game));
}

#[test]
fn colors_follow_the_terminal() {
    for (variables, present, absent) in [
        ("COLORTERM=truecolor", "48;2;0;158;115", "48;5;"),
        ("COLORTERM=truecolor TERM=tmux-256color", "48;2;0;158;115", "48;5;"),
        ("TERM=xterm-kitty", "48;2;0;158;115", "48;5;"),
        ("TERM=alacritty", "48;2;0;158;115", "48;5;"),
        ("", "48;5;36", "48;2;"),
        ("COLORTERM=", "48;5;36", "48;2;"),
        ("COLORTERM=gnome-terminal", "48;5;36", "48;2;"),
        ("COLORTERM= TERM=tmux-256color", "48;5;36", "48;2;"),
        ("COLORTERM=unknown TERM=screen-256color", "48;5;36", "48;2;"),
        ("TERM=screen", "42m", "8;5;"),
        ("TERM=linux", "42m", "8;5;"),
        ("TERM=xterm", "42m", "8;5;"),
        ("NO_COLOR=1", ";7m", "\x1b[39"),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(&format!("{variables} {STRIPES}")).sees("Quit");
        terminal.send("q").is_restored();
        let raw = String::from_utf8_lossy(&terminal.raw);
        assert!(raw.contains(present), "{variables}");
        assert!(!raw.contains(absent), "{variables}");
    }
}

#[test]
fn a_key_sends_only_the_cells_that_changed() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame classic --seed 7 --tui").sees("Quit");
    let first_frame = terminal.raw.len();
    terminal.send("m").sees("> m_");
    let second_frame = terminal.raw.len() - first_frame;
    assert!(second_frame < first_frame / 10, "{second_frame} of {first_frame}");
}

#[test]
fn a_warning_is_shown_on_the_full_screen_and_after_it() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame gravity abc --tui").sees("Quit").sees("not 'abc'");
    terminal.send("q").is_restored().sees("not 'abc'");
}

#[test]
fn the_full_screen_is_refused_in_a_pipe_before_anything_is_saved() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("gravity --tui --save game.txt", "");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("needs a terminal"), "{run:?}");
    assert!(!sandbox.path("game.txt").exists());
}

#[test]
fn a_game_that_starts_over_is_finished_and_the_review_of_an_unfinished_one_is_a_hint() {
    let sandbox = Sandbox::new();
    sandbox.play("fourpiece --board stripes --save game.txt", "m 1 1");
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame automatch 1 2 --tui").sees("Game over");
    terminal.send("q").sees("0 points\nPlay it").is_restored();
    assert!(!sandbox.path("data").exists());
    terminal.run("samegame review game.txt --tui");
    terminal.sees("Your score so far: 1\nPar: 3").sees("counts as a hint").is_restored();
    assert!(sandbox.read("game.txt").contains("hints: yes"));
}

#[test]
fn undo_after_the_end_starts_a_new_record() {
    let sandbox = Sandbox::new();
    sandbox.play("fourpiece --board stripes --save game.txt", "m 1 1 m 2 1 m 3 1");
    let mut terminal = Terminal::new(&sandbox);
    // The record gains its review first, so that nothing else is left to change it.
    terminal.run("samegame review game.txt").sees("Par: 3").is_restored();
    let finished = sandbox.read("game.txt");
    terminal.run("samegame resume game.txt --tui").sees("Board cleared!");
    terminal.send("uq").sees("left at 2 points").is_restored();
    assert_eq!(sandbox.read("game.txt"), finished);
    assert!(sandbox.play("resume", "").starts_with("X X X\nX X X\nB B B\n"));
}

#[test]
fn line_mode_shows_the_seed_and_reviews_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame classic 4 4 --colors 3 --seed 2 --save game.txt");
    terminal.sees("This deal: samegame classic 4 4 --colors 3 --seed 2").sees("\n> ");
    terminal.send(&format!("m 3 1\n{CTRL_D}"));
    terminal.sees("Resume with: samegame resume game.txt").is_restored();

    terminal.run("samegame resume game.txt").sees("\n> ");
    terminal.send("m 4 2 m 3 2\n").sees("Your score: 22\nPar: ").is_restored();
    // The file and its copy for the scores went on together.
    assert_eq!(sandbox.play("scores", "").matches("data/classic-4x4-c3/").count(), 1);
    assert_eq!(sandbox.run("resume", "").status, Some(1));
}

#[test]
fn a_bare_resume_keeps_the_named_file_current() {
    for (mode, ready, keys) in [("", "\n> ", "m 2 1\nq\n"), ("--tui", "Quit", "m 2 1\rq")] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run("samegame fourpiece --board stripes --save g.txt").sees("\n> ");
        terminal.send("m 1 1\nq\n").sees("Resume with").is_restored();

        terminal.run(&format!("samegame resume {mode}")).sees(ready);
        terminal.send(keys).sees("g.txt").is_restored();
        assert!(sandbox.read("g.txt").ends_with("moves:\nm 1 1\nm 2 1\nend\n"));

        // A pipe takes the named file further, and the copy follows it.
        sandbox.play("resume g.txt", "s 3 1 3 2");
        assert!(sandbox.play("resume", "").contains("Remaining swaps: 9"));
    }
}

#[test]
fn input_goes_on_after_a_burst_and_around_a_resize() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    let motions = mouse_motion(20, 10).repeat(250);
    terminal.run(STRIPES).sees("Quit");
    terminal.send(&format!("{motions}q")).is_restored();

    terminal.run(STRIPES).sees("Quit");
    terminal.send(&motions).resize(90, 30).send("q").is_restored();
}

/// Removes the top row and opens the command line. Then Esc and `sequence` arrive together.
fn send_after_esc(sandbox: &Sandbox, sequence: &str) -> Terminal {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(STRIPES).sees("Quit");
    terminal.send("\r:").sees("(+1)").sees("> :_");
    terminal.send(&format!("{ESC}{sequence}"));
    terminal
}

/// The sequences hold an `A`, an `M` or an `a`, which as keys would restart the game or type a move.
#[test]
fn a_sequence_after_esc_is_not_read_as_letters() {
    let up_in_application_mode = "\x1bOA";
    let ctrl_up = "\x1b[1;5A";
    // Up comes in at the bottom row. The others leave the cursor on the row that is gone.
    for (sequence, status) in [
        (UP, "m 3 1"),
        (up_in_application_mode, "m 3 1"),
        (ctrl_up, "Choose a block to remove"),
        (&mouse_motion(9, 9), "Choose a block to remove"),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = send_after_esc(&sandbox, sequence);
        terminal.sees(status);
        terminal.send("q").sees("left at 1 point").is_restored();
    }

    let sandbox = Sandbox::new();
    let mut terminal = send_after_esc(&sandbox, &paste("anna"));
    terminal.sees("> anna_");
    terminal.send(ESC).sees("Choose a block to remove");
    terminal.send("q").sees("left at 1 point").is_restored();
}

#[test]
fn a_paste_goes_to_the_command_line() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(STRIPES).sees("Quit");
    assert!(terminal.screen.screen().bracketed_paste());
    terminal.send(&paste("1 1\r2 1\r")).sees("> 1 1;2 1_").send(ENTER);
    terminal.send(&paste("quit and restart")).sees("> quit and restart_");
    terminal.send(&format!("{ESC}q")).sees("left at 2 points").is_restored();
}

/// The first screen of a game whose command follows `prefix`, such as an environment variable.
fn first_screen(prefix: &str, game: &str) -> String {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(&format!("{prefix} samegame {game} --tui")).sees("Quit");
    terminal.text()
}

#[test]
fn shapes_follow_the_terminal_and_the_locale() {
    let missing_from_the_console_font = ['★', '◆', '✚', '╭', '┏'];
    for game in ["classic --colors 6", "memory"] {
        let console = first_screen("TERM=linux", game);
        assert!(!console.is_ascii(), "{console}");
        assert!(!console.contains(missing_from_the_console_font), "{console}");
        for locale in ["LC_ALL=C", "LANG=POSIX"] {
            let screen = first_screen(locale, game);
            assert!(screen.is_ascii(), "{locale}:\n{screen}");
        }
    }
}

#[test]
fn the_menu_names_a_damaged_record_and_its_fault() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("data/games/{}.txt", "long-name".repeat(7)), "junk");
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame").sees("Quit").sees("long-name.txt").sees("not a record");
}
