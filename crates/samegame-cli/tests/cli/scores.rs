//! What is derived from the data folder: scores, and the game to resume.

use serde_json::Value;

use crate::sandbox::{DAY, Sandbox, sweep};

/// Plays a game, and files it under a made-up time on the `day`th of January.
fn add_game(sandbox: &Sandbox, day: u32, arguments: &str, input: &str) {
    let saved = day.to_string();
    sandbox.play(&format!("{arguments} --save {saved}"), input);
    let record = sandbox.read(&saved);
    let real_time = record.lines().find(|line| line.starts_with("started")).unwrap().to_string();
    let made_up_time = format!("started: 2026-01-{day:02}T00:00:00.000Z");

    let record: String =
        record.split_inclusive('\n').filter(|line| !line.starts_with("seconds")).collect();

    let name = format!("data/games/{day}.txt");
    sandbox.write(&name, record.replace(&real_time, &made_up_time));
    sandbox.set_modified(&name, DAY * day);
}

fn replace_in_file(sandbox: &Sandbox, name: &str, old: &str, new: &str) {
    sandbox.write(name, sandbox.read(name).replace(old, new));
}

#[test]
fn each_setup_has_its_best_ten() {
    let sandbox = Sandbox::new();
    assert!(sandbox.play("scores", "").starts_with("No scores yet."));
    assert_eq!(sandbox.json("scores --json"), Value::Array(Vec::new()));
    for day in 1..=12 {
        add_game(&sandbox, day, &format!("classic 4 4 --colors 3 --seed {day}"), &sweep(4, 4));
    }
    add_game(&sandbox, 13, "gravity 4 4 1 --seed 1", &format!("s 1 1 1 2 u {}", sweep(4, 4)));
    add_game(&sandbox, 14, "gravity 4 4 1 --seed 2", "");
    add_game(&sandbox, 15, "gravity 4 4 1 --ordered", &sweep(4, 4));
    add_game(&sandbox, 16, "fourpiece --board stripes", &sweep(3, 3));
    add_game(&sandbox, 17, "memory 1 2 --seed 1", "\nh 1 1 1 2\n");
    insta::assert_snapshot!(sandbox.play("scores", "").replace('\\', "/"));
    insta::assert_snapshot!(sandbox.play("scores gravity --json", "").replace("\\\\", "/"));
}

#[test]
fn a_memory_deal_counts_only_the_first_time() {
    let sandbox = Sandbox::new();
    let whole_game = "\n1 1 1 2\n";
    let one_card = "\n1 1\n";
    add_game(&sandbox, 1, "memory 1 2 --seed 1", whole_game);
    add_game(&sandbox, 2, "memory 1 2 --seed 1", whole_game);
    add_game(&sandbox, 3, "memory 1 2 --seed 2", one_card);
    add_game(&sandbox, 4, "memory 1 2 --seed 2", whole_game);
    let tables = sandbox.json("scores memory --json");
    let scores = tables[0]["scores"].as_array().unwrap();
    assert_eq!(scores.len(), 1);
    assert_eq!(scores[0]["date"], "2026-01-01");
}

#[test]
fn damaged_records_are_named_and_passed_over() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("resume", "");
    assert_eq!(run.status, Some(1));
    assert_eq!(run.stderr, "error: there is no unfinished game to resume\n");

    for (day, input) in [(1, "m 1 1"), (2, "m 2 1"), (3, "m 3 1")] {
        add_game(&sandbox, day, "fourpiece --board stripes", input);
    }
    for day in [4, 5] {
        add_game(&sandbox, day, &format!("classic 4 4 --seed {day}"), &sweep(4, 4));
    }
    replace_in_file(&sandbox, "data/games/3.txt", "m 3 1", "m 4 1");
    replace_in_file(&sandbox, "data/games/5.txt", "score: ", "score: 9");
    sandbox.write("data/games/junk.txt", "junk");

    let run = sandbox.run("resume", "m 1 1");
    assert!(run.stdout.starts_with("R R R\nX X X\n"), "{run:?}");
    assert!(run.stderr.contains("3.txt: line 17"), "{run:?}");
    assert!(run.stderr.contains("junk.txt"), "{run:?}");
    assert!(sandbox.read("data/games/2.txt").contains("score: 2"));

    let run = sandbox.run("scores", "");
    assert_eq!(run.status, Some(0));
    assert!(run.stdout.contains("4.txt"), "{run:?}");
    assert!(!run.stdout.contains("5.txt"), "{run:?}");
    assert!(run.stderr.contains("5.txt: line 10"), "{run:?}");
    assert!(run.stderr.contains("junk.txt: line 1"), "{run:?}");
}

#[test]
fn a_name_is_kept_with_its_score() {
    let sandbox = Sandbox::new();
    add_game(&sandbox, 1, "memory 1 2 --seed 1 --name Zoë\x1b[31m", "\n1 1 1 2\n");
    add_game(&sandbox, 2, "memory 1 2 --seed 2", "\n1 1 1 2\n");
    let scores = &sandbox.json("scores --json")[0]["scores"];
    assert!(scores[0]["player"].as_str().unwrap().starts_with("Zoë"));

    assert_eq!(scores[1]["player"], Value::Null);
    let table = sandbox.play("scores", "");
    assert!(table.contains("  name  "));
    assert!(!table.contains('\x1b'));
    sandbox.run(&format!("classic --name {}", "n".repeat(31)), "").assert_refused(2);
}
