//! The real binary on a terminal: keys, mouse, resizing, signals and the modes that it leaves.

use std::io::{Read, Write};

use rustix::process::Signal;

use crate::pty::{Process, Terminal};
use crate::sandbox::Sandbox;

const STRIPES: &str = "samegame fourpiece --board stripes --tui";

#[test]
fn the_menu_leads_to_a_game_that_is_saved_and_continued() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal
        .run("samegame")
        .click("automatch")
        .click("automatch 6x6")
        .sees("Swaps left")
        .send("q")
        .sees("Share this deal: samegame automatch 6 6 5 --colors 3 --seed");
    assert_eq!(sandbox.play("games --json", ""), "[]\n");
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
    terminal.send("q").sees("3 points, board cleared").is_restored();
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
        let Process { master, child: mut shell } =
            Process::start(&sandbox, "/bin/sh", &["-c", script]);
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
        .sees("0 points\nPlay it")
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
fn kill_ends_a_suspended_game() {
    for (command, text) in [(STRIPES, "Swaps left"), ("samegame memory", "Press any key")] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(command).sees(text).until("raw mode", Terminal::is_raw);
        terminal.send("\x1a").is_restored();
        // What bash's own `kill %1` sends.
        terminal.run("kill %1; kill -CONT %1; until wait %1; [ $? = 143 ]; do sleep 0.1; done; echo ended $?");
        terminal.sees("ended 0").is_restored();
    }
}

#[test]
fn input_goes_on_after_a_burst_and_around_a_resize() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    let motions = "\x1b[<35;20;10M".repeat(250);
    terminal.run(STRIPES).sees("Quit").send(&format!("{motions}q")).is_restored();
    terminal.run(STRIPES).sees("Quit").send(&motions).resize(90, 30).send("q").is_restored();
}

#[test]
fn a_sequence_after_esc_is_not_read_as_letters() {
    for sequence in ["\x1b[A", "\x1bOA", "\x1b[1;5A", "\x1b[<35;9;9M", "\x1b[200~anna\x1b[201~"] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(STRIPES).sees("Quit").send("\r:").sees("(+1)").sees("> :_");
        terminal.send(&format!("\x1b{sequence}"));
        if sequence.contains("anna") {
            terminal.sees("> anna_").send("\x1b");
        }
        // Up comes in at the bottom row.
        let status =
            if matches!(sequence, "\x1b[A" | "\x1bOA") { "m 3 1" } else { "That cell is empty" };
        terminal.sees(status).send("q").sees("left at 1 point").is_restored();
    }
}

#[test]
fn a_paste_goes_to_the_command_line() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    assert!(terminal.run(STRIPES).sees("Quit").screen.screen().bracketed_paste());
    terminal.send("\x1b[200~1 1\r2 1\r\x1b[201~").sees("> 1 1;2 1_").send("\r");
    terminal.send("\x1b[200~quit and restart\x1b[201~").sees("> quit and restart_");
    terminal.send("\x1bq").sees("left at 2 points").is_restored();
}

#[test]
fn shapes_follow_the_terminal_and_the_locale() {
    for (variables, has_unicode) in
        [("TERM=linux", true), ("LC_ALL=C", false), ("LANG=POSIX", false)]
    {
        for (game, text) in [("classic --colors 6 --tui", "Quit"), ("memory --tui", "Quit")] {
            let sandbox = Sandbox::new();
            let mut terminal = Terminal::new(&sandbox);
            let screen = terminal.run(&format!("{variables} samegame {game}")).sees(text).text();
            assert!(
                screen.is_ascii() != has_unicode && !screen.contains(['★', '◆', '✚', '╭', '┏'])
            );
        }
    }
}

#[test]
fn the_menu_names_a_damaged_record_and_its_fault() {
    let sandbox = Sandbox::new();
    sandbox.write(&format!("data/games/{}.txt", "long-name".repeat(7)), "junk");
    Terminal::new(&sandbox).run("samegame").sees("Quit").sees("long-name.txt").sees("not a record");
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
