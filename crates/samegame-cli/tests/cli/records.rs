//! `--save`, `resume` and `replay`, and what can go wrong with a file.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use records::record::AnyRecord;

use crate::sandbox::{Sandbox, finish};

const SAVE: &str = "fourpiece --board stripes --save game.txt";

/// Reads a SameGame's output until it has shown `count` states, each of which ends with the score.
fn read_states(game: &mut Child, count: usize) {
    let mut lines = BufReader::new(game.stdout.as_mut().unwrap()).lines();
    let mut seen = 0;
    while seen < count {
        let line = lines.next().expect("the game ended early").unwrap();
        if line.starts_with("Score") {
            seen += 1;
        }
    }
}

/// Starts a SameGame, and waits until it has opened its record.
fn started(sandbox: &Sandbox, arguments: &str) -> Child {
    let mut game = sandbox.spawn(arguments);
    read_states(&mut game, 1);
    game
}

#[test]
fn a_saved_game_resumes_with_its_history() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVE, "");
    assert!(sandbox.read("game.txt").ends_with("moves:\nend\n"));
    sandbox.play("resume game.txt", "m 1 1 m 2 1");
    let stdout = sandbox.play("resume game.txt", "u u m 3 1");
    assert!(stdout.ends_with("R R R\nG G G\nX X X\nRemaining swaps: 10\nScore: 1\n"));
    let record = sandbox.read("game.txt");
    assert!(record.contains("undo: yes"), "{record}");
    assert!(record.ends_with("moves:\nm 3 1\nend\n"), "{record}");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn save_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "mine");
    let run = sandbox.run(SAVE, "m 1 1");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("samegame resume game.txt"), "{run:?}");
    assert_eq!(sandbox.read("game.txt"), "mine");
}

#[test]
fn a_finished_record_shows_its_end_and_never_changes() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVE, "m 1 1 m 2 1 m 3 1");
    let record = sandbox.read("game.txt");
    assert_eq!(
        sandbox.play("resume game.txt", "u"),
        "Game over.\nX X X\nX X X\nX X X\nRemaining swaps: 10\nScore: 3\n"
    );
    insta::assert_snapshot!(sandbox.play("replay game.txt", ""));
    assert_eq!(sandbox.read("game.txt"), record);
}

#[test]
fn memory_is_saved_after_every_card_and_only_its_first_game() {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "1 2 1 2");
    sandbox.play("memory --board cards --first-card shown --save game.txt", "\n1 2\nq");
    let stdout = sandbox.play("resume game.txt", "\n1 1\n\n1 1 1 3\n\n1 2 1 4\n\ny\n\n1 1\n");
    assert!(stdout.contains("| * 2 * * |\n =========\nFirst card: (row 1, col 2)"));
    assert!(stdout.contains("in 3 turns"));
    insta::assert_snapshot!(sandbox.play("replay game.txt", ""));
}

#[test]
fn a_bad_record_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVE, "m 1 1");
    let record = sandbox.read("game.txt");
    for (old, new, error) in [
        ("m 1 1", "m 1 9", "error: game.txt: line 18: illegal move 'm 1 9'"),
        (
            "record 3",
            "record 4",
            "error: game.txt: line 1: record format 4 is from a newer version",
        ),
        ("end\n", "", "error: game.txt: line 18: the record is cut short"),
    ] {
        let damaged = record.replace(old, new);
        sandbox.write("game.txt", &damaged);
        for command in ["resume game.txt", "replay game.txt"] {
            let run = sandbox.run(command, "m 2 1");
            run.assert_refused(1);
            assert!(run.stderr.starts_with(error), "{run:?}");
        }
        assert_eq!(sandbox.read("game.txt"), damaged);
    }

    // As an editor on Windows may save it.
    sandbox.write("game.txt", format!("\u{feff}{}", record.replace('\n', "\r\n")));
    assert!(sandbox.play("resume game.txt", "m 2 1").ends_with("Score: 2\n"));
    assert!(sandbox.read("game.txt").contains("score: 2"));
}

#[test]
fn a_record_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    let mebibyte = 1 << 20;
    File::create(sandbox.path("huge")).unwrap().set_len(40 * mebibyte).unwrap();
    assert_eq!(
        sandbox.run("replay huge", "").stderr,
        "error: huge: the file is past the limit of 32 MiB\n"
    );
}

#[test]
fn a_killed_game_leaves_a_whole_record() {
    let swap = "s 1 1 1 2\n";
    for moves_seen in 1..=12 {
        let sandbox = Sandbox::new();
        let mut game = started(&sandbox, "fourpiece 30 30 1000 --seed 1 --save game.txt");
        for _ in 0..moves_seen {
            game.stdin.as_ref().unwrap().write_all(swap.as_bytes()).unwrap();
            read_states(&mut game, 1);
        }
        // It is killed in the middle of a burst.
        game.stdin.as_ref().unwrap().write_all(swap.repeat(300).as_bytes()).unwrap();
        game.kill().unwrap();
        game.wait().unwrap();

        let record = AnyRecord::parse(sandbox.read("game.txt").as_bytes()).unwrap();
        let AnyRecord::SameGame(record) = record else { panic!("a record of another game") };
        assert!(record.game.moves().len() >= moves_seen);
    }
}

#[test]
fn two_games_on_one_record_lose_nothing() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVE, "");
    let first = started(&sandbox, "resume game.txt");
    let second = started(&sandbox, "resume game.txt");
    assert_eq!(finish(first, "m 1 1").stderr, "");
    let warning =
        "warning: game.txt was changed by another game, so this one goes on in game-2.txt\n";
    assert_eq!(finish(second, "m 2 1 m 3 1").stderr, warning);
    assert!(sandbox.read("game.txt").ends_with("moves:\nm 1 1\nend\n"));
    assert!(sandbox.read("game-2.txt").ends_with("moves:\nm 2 1\nm 3 1\nend\n"));
}

#[test]
fn a_save_that_cannot_work_is_an_error_before_the_first_move() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/file", "");
    let mut files = vec!["missing/game.txt", "stripes/game.txt", "folder"];
    if cfg!(unix) {
        sandbox.command("mkfifo").arg("fifo").status().unwrap();
        files.push("fifo");
    }
    for file in files {
        for game in ["fourpiece", "memory"] {
            let run = sandbox.run(&format!("{game} --save {file}"), "m 1 1");
            run.assert_refused(1);
            assert!(run.stderr.starts_with(&format!("error: cannot save {file}: ")), "{run:?}");
            assert!(!run.stderr.contains("resume"), "{run:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_warns_once_and_keeps_the_earlier_record() {
    let sandbox = Sandbox::new();
    sandbox.play(SAVE, "m 1 1");
    let record = sandbox.read("game.txt");
    // Under this limit, every write to a file fails.
    let script = ["-c", "ulimit -f 0; exec \"$0\" resume game.txt", crate::sandbox::SAMEGAME];
    let run = finish(sandbox.command("sh").args(script).spawn().unwrap(), "m 2 1 m 3 1");
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(run.stdout.contains("Game over."), "{run:?}");
    assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    assert_eq!(sandbox.read("game.txt"), record);
    // Beside the board and the record, no half-written file is left.
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}
