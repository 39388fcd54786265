//! Learning a deck through pipes.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const DECK: &str = "dog,chien\n\u{732b},cat\nsun,soleil\nsea,mer\nsky,ciel\nbed,lit\n";
const LEARN: &str = "memory --deck words.csv --learn --board cards";
/// The key that starts a game, and three matches.
const PERFECT: &str = "\n1 1 2 1\n\n1 2 2 2\n\n1 3 2 3\n\n";
/// A blind guess, and then a miss of the pair in the first column.
const MISS: &str = "\n1 1 1 2\n\n2 1 1 3\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "1 2 3\n1 2 3");
    sandbox.write("words.csv", DECK);
    fs::create_dir(sandbox.path("data")).unwrap();
    sandbox
}

/// The dialogue without its boards and the prompts of its turns.
fn learn(sandbox: &Sandbox, arguments: &str, input: &str) -> String {
    let run = sandbox.run(arguments, input);
    assert_eq!(run.status, Some(0), "{run:?}");
    let marks = [
        "  =  ",
        "earn",
        "You met",
        "You knew",
        "Press any key to hide",
        "to start the game",
        "words.csv",
    ];
    let lines = run.stdout.lines().filter(|line| marks.iter().any(|mark| line.contains(mark)));
    Vec::from_iter(lines).join("\n")
}

/// Name, pairs, seen, learned and due.
fn decks(sandbox: &Sandbox) -> Value {
    let row = |deck: &Value| {
        json!([deck["name"], deck["pairs"], deck["seen"], deck["learned"], deck["due"]])
    };
    sandbox.json("stats --json")["decks"].as_array().unwrap().iter().map(row).collect()
}

#[test]
fn a_run_learns_from_its_own_games_and_a_pipe_writes_nothing() {
    let sandbox = sandbox();
    insta::assert_snapshot!(learn(&sandbox, LEARN, &format!("{MISS}{PERFECT}y\n")));
    assert_eq!(fs::read_dir(sandbox.path("data")).unwrap().count(), 0);
    assert_eq!(decks(&sandbox), json!([]));
}

#[test]
fn a_record_in_the_data_folder_counts_wherever_the_deck_goes() {
    let sandbox = sandbox();
    learn(&sandbox, &format!("{LEARN} --save data/1.txt"), MISS);
    assert_eq!(decks(&sandbox), json!([["words.csv", 6, 3, 0, 0]]));
    assert!(sandbox.play("stats", "").contains("words.csv      6     3        0    0  "));
    assert_eq!(sandbox.json("stats gravity --json")["decks"], json!([]));

    sandbox.write("words.csv", "");
    assert!(sandbox.play("stats", "").contains("words.csv  unreadable"));
    fs::remove_file(sandbox.path("words.csv")).unwrap();
    assert!(sandbox.play("stats", "").contains("words.csv   gone"));
    assert_eq!(decks(&sandbox), json!([["words.csv", null, 3, 0, 0]]));

    sandbox.write("moved.txt", "one|un\ndog|chien\nsun|soleil\n\u{732b}|cat");
    let moved = "memory --deck moved.txt --learn --save data/2.txt";
    assert!(learn(&sandbox, moved, "y\n").contains("one  =  un"));
    assert_eq!(decks(&sandbox), json!([["moved.txt", 4, 3, 0, 0]]));
}

#[test]
fn a_resumed_game_gives_no_second_look_and_goes_on_with_the_deck() {
    let sandbox = sandbox();
    learn(&sandbox, &format!("{LEARN} --save g"), MISS);
    fs::copy(sandbox.path("g"), sandbox.path("copy")).unwrap();
    let rest = learn(&sandbox, "resume g", &format!("{PERFECT}y\n"));
    assert!(rest.starts_with("Press any key to start the game.\nYou met 3 new pairs"), "{rest}");
    assert!(rest.contains("sea  =  mer"), "{rest}");
    assert!(sandbox.read("g").contains("\nlearning: words.csv\n"));

    fs::remove_file(sandbox.path("words.csv")).unwrap();
    let rest = learn(&sandbox, "resume copy", &format!("{PERFECT}y\n"));
    assert!(rest.contains("words.csv is gone."), "{rest}");
    assert!(!rest.contains("mer"), "{rest}");
}

#[test]
fn learning_is_for_one_person_and_a_file() {
    let sandbox = sandbox();
    for arguments in ["", " --deck letters"] {
        let run = sandbox.run(&format!("memory --learn{arguments}"), "");
        run.assert_refused(2);
        assert!(run.stderr.contains("--learn needs a file of pairs: --deck FILE"), "{run:?}");
    }
    for players in ["--players 2", "--computer easy"] {
        sandbox.run(&format!("{LEARN} {players}"), "").assert_refused(2);
    }
    sandbox.run("memory 4 4 --deck words.csv --learn", "").assert_refused(1);
    sandbox.write("list", "dog\ncat\nsun");
    let run = sandbox.run("memory --deck list --learn", "");
    assert_eq!(run.status, Some(1));
    assert!(run.stderr.contains("list: each line only pairs with itself"), "{run:?}");
}

#[test]
fn a_pipe_is_asked_for_the_pairs_that_are_due() {
    let sandbox = sandbox();
    learn(&sandbox, &format!("{LEARN} --save data/1.txt"), "");
    let last_century = sandbox.read("data/1.txt").replace(" new\t20", " new\t19");
    sandbox.write("data/1.txt", last_century);
    let dialogue = sandbox
        .run(
            "memory 2 3 --deck words.csv --learn --seed 1 --save data/2.txt",
            "u\n7\n0\nz\nu\n2\nz\nu\nz\n\nq",
        )
        .stdout;
    insta::assert_snapshot!(dialogue);
    assert_eq!(decks(&sandbox)[0][4], 0);
    // The record of a sitting that was left goes on at its board.
    assert!(learn(&sandbox, "resume data/2.txt", "").contains("dog  =  chien"));
    assert_eq!(sandbox.json("games --json"), json!([]));
}
