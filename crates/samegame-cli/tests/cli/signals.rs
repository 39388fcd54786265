//! Ending and suspending a game on a terminal: by key, by signal, and by closing the terminal.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use crate::keys::{CTRL_C, CTRL_Z, ENTER};
use crate::pty::{PATIENCE, Process, Terminal, WayOut};
use crate::sandbox::{SAMEGAME, Sandbox};

const STRIPES: &str = "samegame fourpiece --board stripes --tui";

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_game() {
    for way_out in [
        WayOut::Keys("q"),
        WayOut::Keys(CTRL_C),
        WayOut::Signal(Signal::TERM),
        WayOut::Signal(Signal::INT),
        WayOut::Signal(Signal::HUP),
    ] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(STRIPES).sees("Swaps left");
        terminal.send(ENTER).sees("(+1)");
        terminal.leave_by(way_out).is_restored();
        assert!(sandbox.play("resume", "").starts_with("X X X\nG G G\n"));
    }
}

#[test]
fn a_signal_in_a_piped_burst_saves_every_move_that_was_shown() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.spawn("fourpiece 30 30 100000 --seed 1 --save game.txt");
        // The boards of these moves fill the pipe, so the signal finds the game in the middle of a write.
        game.stdin.as_ref().unwrap().write_all("s 1 1 1 2\n".repeat(400).as_bytes()).unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut states = lines.map(Result::unwrap).filter(|line| line.starts_with("Score"));
        let before = states.by_ref().take(10).count();
        kill_process(Pid::from_child(&game), signal).unwrap();
        assert_eq!(game.wait().unwrap().signal(), Some(signal.as_raw()));
        let moves_shown = before + states.count() - 1;
        assert!(sandbox.read("game.txt").matches("s 1 1 1 2").count() >= moves_shown);
    }
}

#[test]
fn a_signal_between_an_undo_and_its_redo_loses_no_move() {
    for states in [10, 11] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.spawn("fourpiece 300 300 --seed 1 --save game.txt");
        let burst = format!("s 1 1 1 2\n{}", "u r\n".repeat(100));
        game.stdin.as_ref().unwrap().write_all(burst.as_bytes()).unwrap();
        let lines = BufReader::new(game.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.filter(|line| line.starts_with("Score")).take(states).count(), states);
        kill_process(Pid::from_child(&game), Signal::TERM).unwrap();
        game.wait().unwrap();
        assert!(sandbox.read("game.txt").ends_with("moves:\ns 1 1 1 2\nend\n"));
    }
}

#[test]
fn ctrl_z_leaves_no_code_of_the_mouse_for_the_shell() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(STRIPES).click(" ▲           ▲").sees("(+1)");
    terminal.send(CTRL_Z).is_restored();
    assert!(String::from_utf8_lossy(&terminal.raw).contains("\x1b[6n"));
    assert!(!terminal.text().contains("35;9;9M"));
    terminal.send("fg\n").sees("Swaps left").click(" ■           ■");
    assert_ne!(terminal.screen.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.send("q").sees("left at 2 points").is_restored();
}

#[test]
fn without_a_shell_above_it_ctrl_z_stops_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("bot", "kill -TSTP $PPID; while read a && read b && read c; do echo 0 0; done");
    let arguments = ["arena", "classic", "--board", "stripes", "--", "sh", "bot"];
    let mut arena = Process::start(&sandbox, SAMEGAME, &arguments);
    let deadline = Instant::now() + PATIENCE;
    let mut output = arena.master.try_clone_reader().unwrap();
    // On macOS, a program cannot end before its output has been read.
    std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
    while arena.child.try_wait().unwrap().is_none() {
        assert!(Instant::now() < deadline, "the arena has stopped");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn ctrl_z_and_fg_work() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run(STRIPES).sees("Swaps left");
    terminal.send(CTRL_Z).is_restored();
    terminal.send("fg\n").sees("Swaps left");
    assert!(terminal.is_raw());
    terminal.click(" ■           ■").sees("(+1)");
    terminal.send("q").is_restored();
}

#[test]
fn kill_ends_a_suspended_game() {
    // What bash's own `kill %1` sends.
    let kill = "kill %1; kill -CONT %1";
    // 143 is the status of a job that SIGTERM has ended.
    let wait = "until wait %1; [ $? = 143 ]; do sleep 0.1; done";
    for (command, text) in [(STRIPES, "Swaps left"), ("samegame memory", "Press any key")] {
        let sandbox = Sandbox::new();
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(command).sees(text).until("raw mode", Terminal::is_raw);
        terminal.send(CTRL_Z).is_restored();
        terminal.run(&format!("{kill}; {wait}; echo ended $?"));
        terminal.sees("ended 0").is_restored();
    }
}

/// Reads on this thread, because a reader that lived on would keep the terminal open.
fn read_until(reader: impl Read, text: &str) {
    let mut seen = Vec::new();
    for byte in BufReader::new(reader).bytes() {
        seen.push(byte.unwrap());
        if seen.ends_with(text.as_bytes()) {
            return;
        }
    }
}

#[test]
fn a_closed_terminal_ends_the_game() {
    // In the second, the shell outlives the terminal and passes no signal on.
    for script in ["exec samegame memory --tui", "trap '' HUP; samegame memory --tui; :"] {
        let sandbox = Sandbox::new();
        let Process { master, mut child } = Process::start(&sandbox, "/bin/sh", &["-c", script]);
        read_until(master.try_clone_reader().unwrap(), "Quit");
        // A frame that cannot be written ends the game too. Memory has no coach, so it soon draws no more.
        sleep(Duration::from_millis(200));
        let job = Pid::from_raw(master.process_group_leader().unwrap()).unwrap();
        // No writer was taken: dropping one sends Ctrl-D, which would quit the game.
        drop(master);

        let deadline = Instant::now() + PATIENCE;
        while child.try_wait().unwrap().is_none() {
            if Instant::now() > deadline {
                // Left alone, it would spin for ever.
                kill_process_group(job, Signal::KILL).unwrap();
                panic!("still running: {script}");
            }
            sleep(Duration::from_millis(10));
        }
    }
}

#[test]
fn ctrl_c_gives_the_solver_s_best_line_so_far() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame solve classic --seed 7 --time 3600 > line").sees("Solving [");
    terminal.send(CTRL_C).sees("when interrupted").is_restored();
    assert!(sandbox.play("classic --seed 7", &sandbox.read("line")).contains("Game over."));
}

#[test]
fn ctrl_c_clears_the_progress_bar() {
    let sandbox = Sandbox::new();
    let moves = sandbox.run("solve classic 20 20 --seed 1 --width 1", "").stdout;
    sandbox.play("classic 20 20 --seed 1 --save game", &moves);
    for (command, bar) in [
        ("solve classic --time 3600 > line", "Solving ["),
        ("solve classic --seeds 1..2 --time 3600", "Solving ["),
        ("arena classic --time 3600 -- sleep 999", "Playing ["),
        ("review game", "Reviewing"),
    ] {
        let mut terminal = Terminal::new(&sandbox);
        terminal.run(&format!("samegame {command}")).sees(bar).send(CTRL_C);
        terminal.until("no bar", |terminal| !terminal.text().contains(bar));
    }
}
