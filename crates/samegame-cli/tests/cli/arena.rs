//! `arena`, with bots that are shell scripts, and the bot of the manual.

use std::process::Child;

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::Value;

use crate::keys::{CTRL_C, CTRL_Z};
use crate::pty::Terminal;
use crate::sandbox::{Run, SAMEGAME, Sandbox, finish};

const MANUAL: &str = include_str!("../../../../docs/arena.md");

/// Reads each board, and takes the block at the bottom left. That clears `stripes` for 1003.
const CORNER_BOT: &str = "while read a && read b && read c; do echo 0 0; done";

fn spawn(sandbox: &Sandbox, options: &str, script: &str) -> Child {
    let mut command = sandbox.command(SAMEGAME);
    command.arg("arena").args(options.split(' ')).args(["--", "sh", "-c", script]);
    command.spawn().unwrap()
}

fn arena(sandbox: &Sandbox, options: &str, script: &str) -> Run {
    finish(spawn(sandbox, options, script), "")
}

/// The JSON of a set of one board.
#[track_caller]
fn result(sandbox: &Sandbox, options: &str, script: &str) -> Value {
    let run = arena(sandbox, &format!("{options} --json"), script);
    assert_eq!(run.status, Some(0), "{run:?}");
    serde_json::from_str(&run.stdout).unwrap()
}

/// Hides the seconds in the rows of a table, because they differ from run to run.
fn without_seconds(table: &str) -> String {
    let is_time = |word: &str| word.len() == 4 && word.contains('.') && word.parse::<f64>().is_ok();
    let mut lines = String::new();
    for line in table.lines() {
        match line.split(' ').find(|word| is_time(word)) {
            Some(time) if !line.contains("Mean") => lines += &line.replace(time, "#.##"),
            _ => lines += line,
        }
        lines.push('\n');
    }
    lines
}

/// Whether the process whose number a bot has written to the file `pid` is still there.
fn is_alive(sandbox: &Sandbox) -> bool {
    let pid = Pid::from_raw(sandbox.read("pid").trim().parse().unwrap()).unwrap();
    test_kill_process(pid).is_ok()
}

#[test]
fn the_bot_of_the_manual_plays_as_the_manual_shows() {
    let (_, rest) = MANUAL.split_once("```python\n").unwrap();
    let (bot, _) = rest.split_once("```").unwrap();
    assert!(bot.lines().count() <= 10);
    let (_, rest) = MANUAL.split_once("$ samegame ").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    let (command, table) = example.split_once('\n').unwrap();

    let sandbox = Sandbox::new();
    sandbox.write("bot.py", bot);
    assert_eq!(without_seconds(&sandbox.play(command, "")), without_seconds(table));
}

#[test]
fn a_fault_costs_one_board_and_the_table_names_it() {
    let sandbox = Sandbox::new();
    sandbox.write("lone", "GGG\nRBB\nRRR\n\nRRR\nGBB\nRGG");
    let run = arena(&sandbox, "classic --boards lone stripes --solver 3600", CORNER_BOT);
    assert_eq!(run.status, Some(0));
    insta::assert_snapshot!(without_seconds(&run.stdout));
}

#[test]
fn the_bot_is_told_its_game_and_may_swap() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "RXXX\nGRRB\n");
    let script = r#"read top; read bottom
        echo $SAMEGAME_VARIANT $SAMEGAME_ROWS $SAMEGAME_COLS $SAMEGAME_SWAPS $SAMEGAME_SECONDS \
            "/ $top / $bottom" > told
        printf 's 0 0 0 1\r\n1 0 got it\r\n'"#;
    let mut line = result(&sandbox, "gravity --board board --swaps 2 --time 99.5", script);
    assert_eq!(sandbox.read("told"), "gravity 2 4 2 99.5 / 0 -1 -1 -1 / 1 0 0 2\n");
    assert!(line["seconds"].take().is_f64());
    assert_eq!(line["version"].take(), env!("CARGO_PKG_VERSION"));
    insta::assert_snapshot!(line);
}

#[test]
fn each_fault_names_its_turn_and_cause() {
    let sandbox = Sandbox::new();
    let mut faults = String::new();
    for script in [
        "echo 0 3",
        "echo s 0 0 0 1",
        "echo",
        "exit 7",
        "kill -KILL $$",
        "exec sleep 999 >&-",
        "printf '0 0'",
        "yes",
        "yes | tr -d '\\n'",
        // The child holds the pipes open.
        "sleep 999 & exit 0",
    ] {
        let line =
            result(&sandbox, "classic --board stripes --time 999", &format!("echo 0 0; {script}"));
        // Three pieces of each of two colours are left.
        assert_eq!(line["score"], -1, "{script}");
        assert_eq!(line["codingame_score"], 1, "{script}");
        assert_eq!(line["fault"]["turn"], 2, "{script}");
        faults += &format!("{script}\n  {} {}\n", line["fault"]["cause"], line["fault"]["message"]);
    }
    insta::assert_snapshot!(faults);
}

#[test]
fn a_bot_that_runs_out_of_time_is_ended() {
    let sandbox = Sandbox::new();
    let run = arena(&sandbox, "classic --board stripes --time 0.5", "exec sleep 999");
    assert!(run.stdout.contains("0.50  turn 1: out of time, with no answer\n"), "{run:?}");
    assert_eq!(run.stderr, "  Does it flush its output after each line?\n");

    // No pipe holds a board of this size.
    let line = result(&sandbox, "classic 1000 1000 --seed 1 --time 0.1", "exec sleep 999");
    assert_eq!(line["fault"]["cause"], "not_reading");
}

#[test]
fn a_slow_start_and_a_flood_on_stderr_cost_nothing() {
    let script = format!("sleep 0.1; yes | head -n 1000000 >&2; {CORNER_BOT}");
    let run = arena(&Sandbox::new(), "classic --board stripes", &script);
    assert!(
        run.stdout.contains("Total: 1003  Mean: 1003.0  (1 board, 1 cleared)\nCodinGame: 1003 ")
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn what_a_bot_prints_is_shown_without_control_codes() {
    let sandbox = Sandbox::new();
    let script = r"seq 99 >&2; printf '\033[2J\302\233\n' >&2; printf '\033]0;x\007\n'";
    let run = arena(&sandbox, "classic --board stripes", script);
    assert!(run.stdout.contains(r"turn 1: '\u{1b}]0;x\u{7}' is no move"), "{run:?}");
    assert!(run.stderr.starts_with("  bot: 1\n"), "{run:?}");
    assert!(run.stderr.contains("  bot: 8\n  ...\n  bot: 93\n"), "{run:?}");
    assert!(run.stderr.ends_with("  bot: 99\n  bot: \\u{1b}[2J\\u{9b}\n"), "{run:?}");

    let run = arena(&sandbox, "classic --board stripes --json", script);
    assert!(run.stdout.contains(r"99\n\u001b[2J\u009b\n"), "{run:?}");
    assert!(!run.stdout.trim_end().contains(char::is_control), "{run:?}");
}

#[test]
fn a_bot_and_its_children_do_not_outlive_their_board() {
    let sandbox = Sandbox::new();
    assert!(sandbox.command("mkfifo").arg("held").status().unwrap().success());
    // This ends only when no process has the named pipe open any more.
    let reader = sandbox.command("cat").arg("held").spawn().unwrap();
    let script = "echo $$ > pid; exec 3> held; sleep 999 & echo 0 0; echo 0 0; echo 0 0; wait";
    assert_eq!(result(&sandbox, "classic --board stripes", script)["score"], 1003);
    assert!(!is_alive(&sandbox));
    assert_eq!(finish(reader, "").status, Some(0));
}

#[test]
fn ctrl_c_ends_the_bot_and_keeps_the_rows_that_are_done() {
    let sandbox = Sandbox::new();
    let hangs = "trap '' INT TERM; echo $$ > pid; : > ready; exec sleep 999";
    sandbox.write("bot", format!("if [ -e seen ]; then {hangs}; fi; : > seen; {CORNER_BOT}"));
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame arena classic --boards stripes stripes -- sh bot; echo status $?");
    terminal.sees("] 1 of 2").until("the second bot", |_| sandbox.path("ready").exists());
    terminal.send(CTRL_C).sees("Total: 1003  Mean: 1003.0  (1 of 2 boards, 1 cleared)");
    terminal.sees("status 130");
    assert!(!is_alive(&sandbox));
}

#[test]
fn kill_and_a_hangup_end_the_bot_too() {
    for signal in [Signal::TERM, Signal::HUP] {
        let sandbox = Sandbox::new();
        assert!(sandbox.command("mkfifo").arg("ready").status().unwrap().success());
        let script = "echo $$ > pid; echo > ready; exec sleep 999";
        let arena = spawn(&sandbox, "classic --time 999", script);
        sandbox.read("ready");
        kill_process(Pid::from_child(&arena), signal).unwrap();
        finish(arena, "").assert_refused(130);
        assert!(!is_alive(&sandbox));
    }
}

#[test]
fn under_nohup_a_hangup_ends_nothing() {
    let sandbox = Sandbox::new();
    let bot = format!("kill -HUP $PPID; {CORNER_BOT}");
    let mut nohup = sandbox.command("nohup");
    nohup.args([SAMEGAME, "arena", "classic", "--board", "stripes", "--", "sh", "-c", &bot]);
    assert!(finish(nohup.spawn().unwrap(), "").stdout.contains("Total: 1003 "));
}

#[test]
fn time_under_ctrl_z_is_not_the_bot_s() {
    let sandbox = Sandbox::new();
    // The bot waits for a file that is made only once its whole time has passed.
    sandbox.write("bot", format!(": > ready; until [ -e go ]; do sleep 0.01; done; {CORNER_BOT}"));
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame arena classic --board stripes --time 2 -- sh bot");
    terminal.until("the bot", |_| sandbox.path("ready").exists());
    terminal.send(CTRL_Z).sees("Stopped");
    terminal.run("sleep 2; : > go; fg").sees("Total: 1003 ");
}

#[test]
fn a_program_that_cannot_start_is_named() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("arena classic --seeds 1..3 -- ./missing --fast", "");
    run.assert_refused(1);
    assert!(run.stderr.starts_with("error: cannot start './missing': "), "{run:?}");
    for command in ["arena classic", "arena classic ./bot", "arena classic --time 0 -- sh"] {
        sandbox.run(command, "").assert_refused(2);
    }
}

#[test]
fn saved_games_can_be_replayed_and_reviewed() {
    let sandbox = Sandbox::new();
    let line = result(&sandbox, "classic --board stripes --save games", CORNER_BOT);
    assert_eq!(line["record"], "games/board-1.txt");
    assert!(sandbox.play("replay games/board-1.txt", "").ends_with("Score: 1003\n"));
    assert_eq!(sandbox.json("review games/board-1.txt --json")["par"], 1003);
    arena(&sandbox, "classic --board stripes --save games", CORNER_BOT).assert_refused(1);

    arena(&sandbox, "gravity --seeds 7..8 --save more", "exit");
    assert_eq!(sandbox.json("replay more/seed-8.txt --json")["finished"], false);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_bot_that_crashes_scores_less_than_one_that_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "RRRGG\nRRRGB\nRRRBB");
    let crashes = result(&sandbox, "classic --board board", "false");
    assert_eq!((&crashes["score"], &crashes["codingame_score"]), (&(-51).into(), &0.into()));
    let plays = result(&sandbox, "classic --board board", "echo 0 0; false");
    assert_eq!((&plays["score"], &plays["codingame_score"]), (&47.into(), &49.into()));
}

#[test]
fn the_start_of_a_long_stderr_is_kept() {
    let sandbox = Sandbox::new();
    let script = "echo the error >&2; seq 99999 >&2";
    let run = arena(&sandbox, "classic --board stripes", script);
    assert!(run.stderr.starts_with("  bot: the error\n  bot: 1\n"), "{run:?}");
    assert!(run.stderr.contains("  bot: 7\n  ...\n  bot: 99992\n"), "{run:?}");
    let fault = &result(&sandbox, "classic --board stripes", script)["fault"];
    assert!(fault["stderr_start"].as_str().unwrap().starts_with("the error\n"));
    assert!(fault["stderr"].as_str().unwrap().ends_with("\n99999\n"));
}

#[test]
fn a_full_disk_leaves_no_empty_record() {
    let sandbox = Sandbox::new();
    let script = format!("ulimit -f 0; exec '{SAMEGAME}' arena classic --save games -- true");
    let run = finish(sandbox.command("sh").args(["-c", &script]).spawn().unwrap(), "");
    run.assert_refused(1);
    assert!(run.stderr.starts_with("error: cannot save games/seed-"), "{run:?}");
    assert_eq!(sandbox.path("games").read_dir().unwrap().count(), 0);
}
