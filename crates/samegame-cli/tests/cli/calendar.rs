//! `samegame calendar`.

use insta::assert_snapshot;
use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_month_shows_the_days_that_were_played() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.play("memory 1 2 --date 2024-02-29 --save data/game.txt", "\n1 1\n1 2\n\nn\n");
    assert_snapshot!(sandbox.play("calendar 2024-02", ""));

    let days = sandbox.json("calendar 2024-02 --json");
    assert_eq!(days.as_array().unwrap().len(), 1);
    assert_eq!(days[0]["day"], "2024-02-29");
    assert_eq!(days[0]["stars"], 3);
    assert_eq!(sandbox.json("calendar --json"), json!([]));
    assert!(sandbox.play("calendar", "").contains(" today"));
    sandbox.run("calendar 2024-13", "").assert_refused(2);
}
