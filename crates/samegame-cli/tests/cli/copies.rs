//! A game is one game, wherever its copies lie.

use std::fs;

use serde_json::{Value, json};

use crate::pty::Terminal;
use crate::sandbox::{Sandbox, sweep};

const DEAL: &str = "classic 4 4 --colors 3 --seed 2";
/// After `m 3 1`, these end the game on 22 points.
const REST: &str = "m 4 2 m 3 2";

/// Plays the first move on a terminal, and leaves.
fn begin(sandbox: &Sandbox, file: &str) {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(&format!("samegame {DEAL} --save {file}")).sees("\n> ");
    terminal.send("m 3 1\nq\n").sees("Resume with").is_restored();
}

/// Whether each listed game is finished, and whether it is a repeat, from the first to be played.
fn games(sandbox: &Sandbox) -> Value {
    let games = sandbox.json("games --json");
    let games = games.as_array().unwrap().iter().rev();
    games.map(|game| json!([game["finished"], game["repeat"]])).collect()
}

fn only_record(sandbox: &Sandbox) -> String {
    sandbox.json("games --json")[0]["record"].as_str().unwrap().into()
}

#[test]
fn a_pipe_finishes_what_a_terminal_began_with_or_without_undo() {
    for file in ["g.txt", "data/g.txt"] {
        for rest in [REST.into(), format!("u {}", sweep(4, 4))] {
            let sandbox = Sandbox::new();
            fs::create_dir(sandbox.path("data")).unwrap();
            begin(&sandbox, file);
            sandbox.play(&format!("resume {file}"), &rest);
            assert_eq!(games(&sandbox), json!([[true, false]]), "{file}");
        }
    }
}

#[test]
fn a_file_that_went_on_elsewhere_brings_its_copy_up_to_date() {
    for command in ["resume", "resume g.txt"] {
        let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
        begin(&sandbox, "g.txt");
        elsewhere.write("g.txt", sandbox.read("g.txt"));
        elsewhere.play("resume g.txt", REST);
        sandbox.write("g.txt", elsewhere.read("g.txt"));
        assert!(sandbox.play(command, "").ends_with("Score: 22\n"));
        assert_eq!(games(&sandbox), json!([[true, false]]));
    }
}

#[test]
fn a_conflicted_copy_is_no_second_game() {
    let sandbox = Sandbox::new();
    begin(&sandbox, "g.txt");
    let record = only_record(&sandbox);
    sandbox.write("data/a (conflicted copy).txt", sandbox.read(&record));
    assert_eq!(games(&sandbox), json!([[false, false]]));
    sandbox.play("resume", &format!("u {}", sweep(4, 4)));
    assert_eq!(games(&sandbox), json!([[true, false]]));
    sandbox.write("data/b.txt", sandbox.read(&only_record(&sandbox)));
    assert_eq!(games(&sandbox), json!([[true, false]]));
    assert_eq!(sandbox.json("stats --json")["setups"][0]["played"], 1);
}

#[test]
fn of_two_copies_that_went_different_ways_the_later_is_a_repeat() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    begin(&sandbox, "g.txt");
    other.write("data/g.txt", sandbox.read("g.txt"));
    other.play("resume", &sweep(4, 4));
    sandbox.play("resume", REST);
    sandbox.write("data/merged.txt", other.read("data/g.txt"));
    let scores = &sandbox.json("scores --json")[0]["scores"];
    assert!(scores[0]["record"].as_str().unwrap().ends_with("merged.txt"));
    assert_eq!([&scores[0]["repeat"], &scores[1]["repeat"]], [false, true]);
    assert_eq!(scores[1]["score"], 22);
}

#[test]
fn a_named_file_that_went_another_way_is_not_overwritten() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    begin(&sandbox, "g.txt");
    elsewhere.write("g.txt", sandbox.read("g.txt"));
    elsewhere.play("resume g.txt", &sweep(4, 4));
    sandbox.play("resume", "m 4 2");
    sandbox.write("g.txt", elsewhere.read("g.txt"));
    sandbox.play("resume", "m 3 2");
    assert_eq!(sandbox.read("g.txt"), elsewhere.read("g.txt"));
}
