//! No way round the rule that a memory deal counts only while it is unseen.

use std::fs;

use crate::pty::Terminal;
use crate::sandbox::Sandbox;

/// Any two cards of it match, so one card is a whole look and two are a perfect game.
const DEAL: &str = "memory 1 2 --seed 1";
const BEST: &str = "A new best score!";
const SEEN: &str = "Not ranked: you have";

/// Types `cards` on the full screen, waits for `text`, and leaves.
fn play(sandbox: &Sandbox, arguments: &str, cards: &str, text: &str) {
    let mut terminal = Terminal::new(sandbox);
    terminal.run(&format!("samegame {arguments} --tui")).sees("Quit");
    terminal.send(&format!("{cards}\r")).sees(text);
    terminal.send("q").is_restored();
}

fn turn_one_card(sandbox: &Sandbox, arguments: &str) {
    play(sandbox, arguments, "1 1", "● 1");
}

fn scores(sandbox: &Sandbox) -> usize {
    let tables = sandbox.json("scores --json");
    let tables = tables.as_array().unwrap();
    tables.iter().map(|table| table["scores"].as_array().unwrap().len()).sum()
}

#[test]
fn a_game_that_is_resumed_after_its_deal_was_learned_does_not_count() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, &format!("{DEAL} --save first"));
    play(&sandbox, "memory 2 1 --seed 1", "1 1 2 1", SEEN);
    play(&sandbox, "resume first", "1 2", SEEN);
    assert_eq!(scores(&sandbox), 0);
}

#[test]
fn nor_does_it_if_a_pipe_finishes_it() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, DEAL);
    play(&sandbox, DEAL, "1 1 1 2", SEEN);
    assert!(sandbox.play("resume", "\n1 2\n\nn\n").contains("CONGRATULATIONS"));
    assert_eq!(scores(&sandbox), 0);
}

#[test]
fn nor_does_it_if_a_pipe_finishes_its_named_file() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, &format!("{DEAL} --save first"));
    play(&sandbox, DEAL, "1 1 1 2", SEEN);
    sandbox.play("resume first", "\n1 2\n");
    assert!(
        sandbox
            .json("games --json")
            .as_array()
            .unwrap()
            .iter()
            .all(|game| game["finished"] == true)
    );
    assert_eq!(scores(&sandbox), 0);
}

#[test]
fn a_fork_of_a_record_does_not_count_and_the_first_game_stays() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, &format!("{DEAL} --save first"));
    let backup = sandbox.read("first");
    play(&sandbox, "resume first", "1 2", BEST);
    let earned = sandbox.play("scores", "");

    sandbox.write("fork", &backup);
    play(&sandbox, "resume fork", "1 2", SEEN);
    assert_eq!(sandbox.play("scores", ""), earned);
}

#[test]
fn a_named_file_that_is_rolled_back_does_not_replace_its_copy() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, &format!("{DEAL} --save first"));
    let backup = sandbox.read("first");
    play(&sandbox, "resume first", "1 2", BEST);
    let earned = sandbox.play("scores", "");

    sandbox.write("first", &backup);
    play(&sandbox, "resume first", "1 2", SEEN);
    assert_eq!(sandbox.play("scores", ""), earned);
}

#[test]
fn a_game_that_is_resumed_by_another_path_is_not_its_own_rival() {
    let sandbox = Sandbox::new();
    turn_one_card(&sandbox, DEAL);
    let games = sandbox.json("games --json");
    let record = games[0]["record"].as_str().unwrap();
    play(&sandbox, &format!("resume ./data/../{record}"), "1 2", BEST);
    assert!(!sandbox.read(record).contains("repeat: yes"));
}

#[test]
fn a_deal_counts_once_from_a_pipe_into_the_data_folder() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    for name in ["data/a.txt", "data/b.txt"] {
        sandbox.play(&format!("{DEAL} --save {name}"), "\n1 1 1 2\n");
    }
    assert_eq!(scores(&sandbox), 1);
}
