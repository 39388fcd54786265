//! What is derived from the data folder: scores, and the game to resume.

use std::fs::File;
use std::time::{Duration, SystemTime};

use model::record::{Timestamp, daily_seed};
use serde_json::Value;

use crate::sandbox::{Sandbox, sweep};

/// Plays a game, and files it under a made-up time on the `day`th of January.
fn file(sandbox: &Sandbox, day: u64, arguments: &str, input: &str) {
    sandbox.play(&format!("{arguments} --save {day}"), input);
    let redate = |line: &str| {
        if line.starts_with("started") {
            format!("started: 2026-01-{day:02}T00:00:00.000Z\n")
        } else {
            format!("{line}\n")
        }
    };
    let name = format!("data/games/{day}.txt");
    sandbox.write(&name, sandbox.read(&day.to_string()).lines().map(redate).collect::<String>());
    let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(day * 86_400);
    File::options().write(true).open(sandbox.path(&name)).unwrap().set_modified(modified).unwrap();
}

fn json(sandbox: &Sandbox, arguments: &str) -> Value {
    serde_json::from_str(&sandbox.play(arguments, "")).unwrap()
}

#[test]
fn each_setup_has_its_best_ten() {
    let sandbox = Sandbox::new();
    assert!(sandbox.play("scores", "").starts_with("No scores yet."));
    assert_eq!(json(&sandbox, "scores --json"), Value::Array(Vec::new()));
    for day in 1..=12 {
        file(&sandbox, day, &format!("classic 4 4 --colors 3 --seed {day}"), &sweep(4, 4));
    }
    file(&sandbox, 13, "gravity 4 4 1 --seed 1", &format!("s 1 1 1 2 u {}", sweep(4, 4)));
    file(&sandbox, 14, "gravity 4 4 1 --seed 2", "");
    file(&sandbox, 15, "gravity 4 4 1 --ordered", &sweep(4, 4));
    file(&sandbox, 16, "fourpiece --board stripes", &sweep(3, 3));
    file(&sandbox, 17, "memory 1 2 --seed 1", "\nh 1 1 1 2\n");
    insta::assert_snapshot!(sandbox.play("scores", "").replace('\\', "/"));
    insta::assert_snapshot!(sandbox.play("scores gravity --json", "").replace("\\\\", "/"));
}

#[test]
fn a_memory_deal_counts_only_the_first_time() {
    let sandbox = Sandbox::new();
    for (day, seed, input) in
        [(1, 1, "\n1 1 1 2\n"), (2, 1, "\n1 1 1 2\n"), (3, 2, "\n1 1\n"), (4, 2, "\n1 1 1 2\n")]
    {
        file(&sandbox, day, &format!("memory 1 2 --seed {seed}"), input);
    }
    let scores = &json(&sandbox, "scores memory --json")[0]["scores"];
    assert_eq!((scores[0]["date"].as_str(), &scores[1]), (Some("2026-01-01"), &Value::Null));
}

#[test]
fn damaged_records_are_named_and_passed_over() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("resume", "");
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (Some(1), "error: there is no unfinished game to resume\n")
    );
    for (day, input) in [(1, "m 1 1"), (2, "m 2 1"), (3, "m 3 1")] {
        file(&sandbox, day, "fourpiece --board stripes", input);
    }
    for day in [4, 5] {
        file(&sandbox, day, &format!("classic 4 4 --seed {day}"), &sweep(4, 4));
    }
    let spoil = |name, old, new| sandbox.write(name, sandbox.read(name).replace(old, new));
    spoil("data/games/3.txt", "m 3 1", "m 4 1");
    spoil("data/games/5.txt", "score: ", "score: 9");
    sandbox.write("data/games/junk.txt", "junk");

    let run = sandbox.run("resume", "m 1 1");
    assert!(
        run.stdout.starts_with("R R R\nX X X\n")
            && run.stderr.contains("3.txt: line 17")
            && run.stderr.contains("junk.txt")
    );
    assert!(sandbox.read("data/games/2.txt").contains("score: 2"));
    let run = sandbox.run("scores", "");
    assert!(run.status == Some(0) && run.stdout.contains("4.txt") && !run.stdout.contains("5.txt"));
    assert!(
        run.stderr.contains("5.txt: line 10") && run.stderr.contains("junk.txt: line 1"),
        "{run:?}"
    );
}

#[test]
fn the_daily_deal_is_the_seed_of_the_date() {
    let sandbox = Sandbox::new();
    let before = daily_seed(Timestamp::now());
    let daily = sandbox.play("classic --daily", "");
    let seeds = [before, daily_seed(Timestamp::now())];
    assert!(seeds.iter().any(|seed| sandbox.play(&format!("classic --seed {seed}"), "") == daily));
}
