//! `stats`, `games`, and the commands that take the latest game.

use std::fs::File;
use std::time::{Duration, SystemTime};

use model::record::{Record, SameGameSetup, Timestamp, daily_seed};
use model::spec::{GameSpec, Origin};
use model::{GameType, Size};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// Saves a small `classic` game with at most `moves` moves, and returns its score.
fn add(sandbox: &Sandbox, name: &str, started: Timestamp, seed: u64, moves: usize) -> i64 {
    let setup = SameGameSetup {
        size: Size::new(6, 6).unwrap(),
        ..SameGameSetup::standard(GameType::Classic)
    };
    let mut game = setup.deal(seed).unwrap();
    while let Some(block) = game.game().blocks().first().filter(|_| game.moves().len() < moves) {
        game.play(block.to_move()).unwrap();
    }
    let (score, name) = (game.game().score(), format!("data/{name}.txt"));
    sandbox.write(
        &name,
        Record::new(GameSpec::new(setup, Origin::Seed(seed)).unwrap(), started, game).to_string(),
    );
    File::options()
        .write(true)
        .open(sandbox.path(&name))
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH + started.as_duration().unsigned_abs())
        .unwrap();
    score
}

/// Two finished daily deals, and then an unfinished game.
fn sandbox() -> (Sandbox, [i64; 2]) {
    let (sandbox, day) =
        (Sandbox::new(), |day: u64| Timestamp::UNIX_EPOCH + Duration::from_secs(86_400 * day));
    let scores = [(2, "first"), (3, "second")]
        .map(|(n, name)| add(&sandbox, name, day(n), daily_seed(day(n)), 99));
    add(&sandbox, "third", day(4), 7, 1);
    (sandbox, scores)
}

#[test]
fn stats_are_derived_from_the_records() {
    let (sandbox, [first, second]) = sandbox();
    let setup = json!({
        "game": "classic", "rows": 6, "cols": 6, "swaps": null, "colors": 5, "clearable": false, "first_card": null,
        "played": 3, "finished": 2, "best": first.max(second), "mean": (first + second) as f64 / 2.0,
    });
    let read = |command| serde_json::from_str::<Value>(&sandbox.play(command, "")).unwrap();
    assert_eq!(
        read("stats --json"),
        json!({"daily": {"streak": 0, "longest": 2}, "setups": [setup]})
    );
    assert_eq!(
        read("stats memory --json"),
        json!({"daily": {"streak": 0, "longest": 2}, "setups": []})
    );
    insta::assert_snapshot!(
        sandbox.play("stats", "") + &sandbox.play("games", "").replace('\\', "/")
    );
    let games = read("games --json");
    assert_eq!(
        (&games[0]["finished"], &games[1]["score"], &games[2]["date"]),
        (&json!(false), &json!(second), &json!("1970-01-03"))
    );
}

#[test]
fn a_bare_replay_or_review_takes_the_latest_game_that_suits_it() {
    let (sandbox, [_, second]) = sandbox();
    assert_eq!(sandbox.play("replay", ""), sandbox.play("replay data/third.txt", ""));
    assert!(sandbox.play("review", "").starts_with(&format!("Your score: {second}\n")));
    for command in ["replay", "review"] {
        let run = Sandbox::new().run(command, "");
        assert_eq!(
            (run.status, run.stderr),
            (Some(1), format!("error: there is no saved game to {command}\n"))
        );
    }
}
