//! `stats`, `games`, and the commands that take the latest game.

use model::{GameType, Size};
use records::record::{Record, Timestamp, daily_seed, date};
use records::spec::{GameSpec, Origin, SameGameSetup};
use serde_json::json;

use crate::sandbox::{DAY, Sandbox};

/// More moves than a game has, so that it is played to its end.
const ALL_MOVES: usize = usize::MAX;

/// Saves a small `classic` game with at most `moves` moves, and returns its score.
fn add_game(sandbox: &Sandbox, name: &str, started: Timestamp, seed: u64, moves: usize) -> i64 {
    let size = Size::new(6, 6).unwrap();
    let setup = SameGameSetup { size, ..SameGameSetup::standard(GameType::Classic) };
    let mut game = setup.deal(seed).unwrap();
    for _ in 0..moves {
        let blocks = game.game().blocks();
        let Some(block) = blocks.first() else { break };
        game.play(block.to_move()).unwrap();
    }
    let score = game.game().score();

    let file = format!("data/{name}.txt");
    let spec = GameSpec::new(setup, Origin::Seed(seed)).unwrap();
    let record = Record::new(spec, started, game);
    sandbox.write(&file, record.to_string());
    sandbox.set_modified(&file, started.as_duration().unsigned_abs());
    score
}

/// The start of the day that is `number` days after the first of 1970.
fn day(number: u32) -> Timestamp {
    Timestamp::UNIX_EPOCH + DAY * number
}

/// The scores of the two finished games that [`add_three_games`] saves.
struct Scores {
    first: i64,
    second: i64,
}

/// Saves two finished daily deals, and then an unfinished game.
fn add_three_games(sandbox: &Sandbox) -> Scores {
    let first = add_game(sandbox, "first", day(2), daily_seed(date(day(2))), ALL_MOVES);
    let second = add_game(sandbox, "second", day(3), daily_seed(date(day(3))), ALL_MOVES);
    add_game(sandbox, "third", day(4), 7, 1);
    Scores { first, second }
}

#[test]
fn stats_are_derived_from_the_records() {
    let sandbox = Sandbox::new();
    let Scores { first, second } = add_three_games(&sandbox);
    let daily = json!({"streak": 0, "longest": 2});
    let setup = json!({
        "game": "classic",
        "rows": 6,
        "cols": 6,
        "swaps": null,
        "colors": 5,
        "clearable": false,
        "first_card": null,
        "played": 3,
        "finished": 2,
        "best": first.max(second),
        "best_seconds": null,
        "share_of_par": {"recent": [], "last_ten": null, "ten_before": null},
        "mean": (first + second) as f64 / 2.0,
    });
    assert_eq!(
        sandbox.json("stats --json"),
        json!({"daily": daily, "setups": [setup], "decks": []})
    );
    assert_eq!(
        sandbox.json("stats memory --json"),
        json!({"daily": daily, "setups": [], "decks": []})
    );
    insta::assert_snapshot!(
        sandbox.play("stats", "") + &sandbox.play("games", "").replace('\\', "/")
    );

    let games = sandbox.json("games --json");
    assert_eq!(games[0]["finished"], false);
    assert_eq!(games[1]["score"], second);
    assert_eq!(games[2]["date"], "1970-01-03");
}

#[test]
fn a_bare_replay_or_review_takes_the_latest_game_that_suits_it() {
    let sandbox = Sandbox::new();
    let Scores { second, .. } = add_three_games(&sandbox);
    assert_eq!(sandbox.play("replay", ""), sandbox.play("replay data/third.txt", ""));
    assert!(sandbox.play("review", "").starts_with(&format!("Your score: {second}\n")));
    for command in ["replay", "review"] {
        let run = Sandbox::new().run(command, "");
        assert_eq!(run.status, Some(1));
        assert_eq!(run.stderr, format!("error: there is no saved game to {command}\n"));
    }
}
