//! The real binary on a terminal: keys, mouse, resizing, signals and the modes that it leaves.

use std::io::{Read, Write};

use rustix::process::Signal;

use crate::pty::{self, Terminal};
use crate::sandbox::Sandbox;

const STRIPES: &str = "samegame fourpiece --board stripes --tui";

#[test]
fn the_menu_leads_to_a_game_that_is_saved_and_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame")
        .click("automatch")
        .sees("Swaps left")
        .send("q")
        .sees("Share this deal: samegame automatch 10 10 10 --seed");
    assert!(!sandbox.path("data").exists());
    terminal
        .is_restored()
        .run(STRIPES)
        .click(" ▲           ▲")
        .sees("(+1)")
        .send("q")
        .sees("left at 1 point.\nResume with: samegame resume data/");
    terminal
        .is_restored()
        .run("samegame")
        .sees("Continue")
        .send("\r")
        .sees("Swaps left")
        .send("\r\x1b[B\x1b[B\r")
        .sees("Board cleared!")
        .sees("Watch par");
    terminal.send("q").sees("finished with 3 points").is_restored();
    assert_eq!(sandbox.run("resume", "").status, Some(1));
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    let ways: [fn(&mut Terminal) -> &mut Terminal; 5] = [
        |terminal| terminal.send("q"),
        |terminal| terminal.send("\x03"),
        |terminal| terminal.signal(Signal::TERM),
        |terminal| terminal.signal(Signal::INT),
        |terminal| terminal.signal(Signal::HUP),
    ];
    for way_out in ways {
        let sandbox = Sandbox::new();
        way_out(Terminal::new(&sandbox).run(STRIPES).sees("Swaps left").send("\r").sees("(+1)"))
            .is_restored();
        assert!(sandbox.play("resume", "").starts_with("X X X\nG G G\n"));
    }
}

#[test]
fn ctrl_z_and_fg_work() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run(STRIPES)
        .sees("Swaps left")
        .send("\x1a")
        .is_restored()
        .send("fg\n")
        .sees("Swaps left");
    assert!(terminal.is_raw());
    terminal.click(" ■           ■").sees("(+1)").send("q").is_restored();
}

#[test]
fn a_closed_terminal_ends_the_game() {
    // In the second, the shell outlives the terminal and passes no signal on.
    for script in ["exec samegame gravity --tui", "trap '' HUP; samegame gravity --tui; :"] {
        let sandbox = Sandbox::new();
        let (master, mut shell) = pty::open(&sandbox, &["/bin/sh", "-c", script]);
        let mut seen = String::new();
        for byte in std::io::BufReader::new(master.try_clone_reader().unwrap()).bytes() {
            seen.push(byte.unwrap().into());
            if seen.ends_with("Quit") {
                break;
            }
        }
        master.take_writer().unwrap().flush().unwrap();
        drop(master);
        let has_ended = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            shell.try_wait().unwrap().is_some()
        });
        assert!(has_ended, "{script}");
    }
}

#[test]
fn the_window_can_be_resized_at_any_moment() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run(STRIPES)
        .sees("Swaps left")
        .send("?")
        .sees("Any key closes")
        .resize(12, 5)
        .sees("Too small");
    terminal
        .resize(467, 145)
        .sees("Any key closes")
        .send(" ")
        .until("the help to close", |terminal| !terminal.text().contains("Any key"));
    terminal.click(" ■           ■").sees("(+1)").resize(80, 24).send("q").is_restored();
    assert!(sandbox.play("resume", "").starts_with("R R R\nG G G\nX X X\n"));
}

#[test]
fn colors_follow_the_terminal() {
    for (variables, present, absent) in [
        ("COLORTERM=truecolor", "48;2;0;158;115", "48;5;"),
        ("", "48;5;36", "48;2;"),
        ("TERM=xterm", "42m", "8;5;"),
        ("NO_COLOR=1", ";7m", "\x1b[39"),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(&format!("{variables} {STRIPES}")).sees("Quit").send("q").is_restored();
        let raw = String::from_utf8_lossy(&terminal.raw);
        assert!(raw.contains(present) && !raw.contains(absent), "{variables}");
    }
}

#[test]
fn a_key_sends_only_the_cells_that_changed() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    let first_frame = terminal.run("samegame classic --seed 7 --tui").sees("Quit").raw.len();
    let second_frame = terminal.send("m").sees("> m_").raw.len() - first_frame;
    assert!(second_frame < first_frame / 10, "{second_frame} of {first_frame}");
}

#[test]
fn a_warning_is_shown_on_the_full_screen_and_after_it() {
    let sandbox = Sandbox::new();
    Terminal::new(&sandbox)
        .run("samegame gravity abc --tui")
        .sees("Quit")
        .sees("not 'abc'")
        .send("q")
        .is_restored()
        .sees("not 'abc'");
    let run = sandbox.run("gravity --tui --save game.txt", "");
    assert!(
        run.status == Some(2)
            && run.stderr.contains("needs a terminal")
            && !sandbox.path("game.txt").exists()
    );
}

#[test]
fn a_game_that_starts_over_is_finished_and_a_review_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.play("fourpiece --board stripes --save game.txt", "m 1 1");
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame automatch 1 2 --tui")
        .sees("Game over")
        .send("q")
        .sees("finished with 0 points")
        .is_restored();
    terminal
        .run("samegame review game.txt --tui")
        .sees("Your score so far: 1\nPar: 3")
        .is_restored();
    assert!(!sandbox.path("data").exists());
}

#[test]
fn undo_after_the_end_starts_a_new_record() {
    let sandbox = Sandbox::new();
    sandbox.play("fourpiece --board stripes --save game.txt", "m 1 1 m 2 1 m 3 1");
    let finished = sandbox.read("game.txt");
    Terminal::new(&sandbox)
        .run("samegame resume game.txt --tui")
        .sees("Board cleared!")
        .send("uq")
        .sees("left at 2 points")
        .is_restored();
    assert_eq!(sandbox.read("game.txt"), finished);
    assert!(sandbox.play("resume", "").starts_with("X X X\nX X X\nB B B\n"));
}

#[test]
fn line_mode_shows_the_seed_and_reviews_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame classic 4 4 --colors 3 --seed 2 --save game.txt")
        .sees("This deal: samegame classic 4 4 --colors 3 --seed 2");
    terminal
        .sees("\n> ")
        .send("m 3 1\n\x04")
        .sees("Resume with: samegame resume game.txt")
        .is_restored();
    terminal
        .run("samegame resume game.txt")
        .sees("\n> ")
        .send("m 4 2 m 3 2\n")
        .sees("Your score: 22\nPar: ")
        .is_restored();
    // The file and its copy for the scores went on together.
    assert_eq!(sandbox.play("scores", "").matches("data/classic-4x4-c3/").count(), 1);
    assert_eq!(sandbox.run("resume", "").status, Some(1));
}

#[test]
fn a_bare_resume_keeps_the_named_file_current() {
    for (mode, ready, keys) in [("", "\n> ", "m 2 1\nq\n"), ("--tui", "Quit", "m 2 1\rq")] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal
            .run("samegame fourpiece --board stripes --save g.txt")
            .sees("\n> ")
            .send("m 1 1\nq\n")
            .sees("Resume with")
            .is_restored();
        terminal
            .run(&format!("samegame resume {mode}"))
            .sees(ready)
            .send(keys)
            .sees("g.txt")
            .is_restored();
        assert!(sandbox.read("g.txt").ends_with("moves:\nm 1 1\nm 2 1\nend\n"));
        // A pipe takes the named file further, and the copy follows it.
        sandbox.play("resume g.txt", "s 3 1 3 2");
        assert!(sandbox.play("resume", "").contains("Remaining swaps: 9"));
    }
}

#[test]
fn memory_takes_real_keys_and_remembers_the_best_score() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    for (seed, is_best) in [(1, true), (2, false)] {
        terminal
            .run(&format!("samegame memory 1 2 --seed {seed}"))
            .sees("Press any key to start")
            .until("raw mode", Terminal::is_raw);
        terminal
            .send("\x1b[A")
            .sees("Row: ")
            .send("1 1\n")
            .sees("second card")
            .send("1 2\n")
            .sees("Press any key to continue");
        assert!(!terminal.text().contains("Welcome"));
        terminal
            .until("raw mode", Terminal::is_raw)
            .send("x")
            .sees("another game?")
            .send("n\n")
            .sees("Goodbye!")
            .is_restored();
        assert_eq!(terminal.text().contains("your best score so far"), is_best);
    }
    terminal
        .run("samegame memory")
        .until("raw mode", Terminal::is_raw)
        .signal(Signal::TERM)
        .is_restored();
}

#[test]
fn ctrl_c_gives_the_solver_s_best_line_so_far() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame solve classic --seed 7 --time 3600 > line")
        .sees("Solving [")
        .send("\x03")
        .sees("when interrupted")
        .is_restored();
    assert!(sandbox.play("classic --seed 7", &sandbox.read("line")).contains("Game over."));
}
