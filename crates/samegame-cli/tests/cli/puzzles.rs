//! `samegame puzzle`, and the other subcommands on the record of a puzzle.

use serde_json::json;

#[cfg(unix)]
use crate::pty::Terminal;
use crate::sandbox::Sandbox;

const SOLVES_1: &str = "m 1 2 m 1 1\n";
const MISSES_1: &str = "m 1 1 m 3 1\n";

/// The moves that the hints of a puzzle give, each followed in its turn.
fn hinted_moves(sandbox: &Sandbox, number: usize) -> String {
    let mut moves = String::new();
    loop {
        let output = sandbox.play(&format!("puzzle {number}"), &format!("{moves}h\n"));
        let Some((_, hint)) = output.split_once("Hint: ") else { return moves };
        moves += hint.split_once('(').unwrap().0;
    }
}

#[test]
fn a_pipe_gets_the_goal_the_usual_dialogue_and_the_result() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "RGR\nRGG\nRRR\n");
    for (moves, result) in
        [(SOLVES_1, "Solved!\n"), (MISSES_1, "1008 points short of the goal.\n"), ("m 1 2 q", "")]
    {
        let output = sandbox.play("puzzle 1", moves);
        let (introduction, rest) = output.split_once("Goal: 1017\n").unwrap();
        assert!(introduction.starts_with("Puzzle 1 of 212: Pieces fall (classic 3x3, 2 colors)\n"));
        assert_eq!(rest, sandbox.play("classic --board board", moves) + result);
    }
    assert!(!sandbox.path("data").exists());
}

#[test]
fn without_a_number_it_goes_on_from_the_first_unsolved_puzzle() {
    let sandbox = Sandbox::new();
    let second = hinted_moves(&sandbox, 2);
    let headings = |moves: &str| -> Vec<String> {
        let output = sandbox.play("puzzle", moves);
        let headings = output.lines().filter_map(|line| line.strip_prefix("Puzzle "));
        headings.map(|heading| heading[..1].to_string()).collect()
    };
    assert_eq!(headings(&format!("{SOLVES_1}{second}")), ["1", "2", "3"]);
    assert_eq!(headings(&format!("{MISSES_1}{second}")), ["1"]);

    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.play("puzzle 2 --save data/2.txt", &second);
    assert_eq!(headings(SOLVES_1), ["1", "3"]);
    sandbox.play("puzzle --save data/1.txt", SOLVES_1);
    assert_eq!(headings(""), ["3"]);
}

#[test]
fn the_hints_solve_a_puzzle_of_each_variant() {
    let sandbox = Sandbox::new();
    for number in [100, 120, 130, 150] {
        let output = sandbox.play(&format!("puzzle {number}"), &hinted_moves(&sandbox, number));
        assert!(output.ends_with("Solved!\n"), "{output}");
    }
}

#[test]
fn the_list_shows_the_ladder_and_what_is_solved() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.play("puzzle 1 --save data/1.txt", SOLVES_1);

    let list = sandbox.json("puzzle --list --json");
    assert_eq!(list.as_array().unwrap().len(), 212);
    let keys = ["number", "game", "swaps", "board", "goal", "solved", "first_try"];
    let values = |index: usize| json!(keys.map(|key| &list[index][key]));
    assert_eq!(
        values(0),
        json!([1, "classic", null, ["R G R", "R G G", "R R R"], 1017, true, true])
    );
    assert_eq!(values(10), json!([11, "fourpiece", 1, ["B R G B", "G B R G"], 1, false, false]));

    let text = sandbox.play("puzzle --list", "");
    assert!(
        text.contains("    1  classic 3x3, 2 colors             goal 1017  solved at the first")
    );
    assert!(text.ends_with("\n1 of 212 solved, 1 at the first try.\n"));
}

#[test]
fn a_number_off_the_ladder_is_refused_with_the_range() {
    let sandbox = Sandbox::new();
    for number in ["0", "213", "-1", "one", "99999999999999999999999"] {
        let run = sandbox.run(&format!("puzzle {number}"), "");
        run.assert_refused(2);
        assert!(run.stderr.contains("1 to 212"), "{run:?}");
    }
    for arguments in
        ["puzzle --json", "puzzle 1 --list", "puzzle 1 --json", "puzzle --list --save f"]
    {
        sandbox.run(arguments, "").assert_refused(2);
    }
}

#[test]
fn its_record_resumes_replays_and_reviews_and_is_no_score() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("data")).unwrap();
    sandbox.play("puzzle 1 --save data/1.txt", "m 1 1 q");
    assert!(sandbox.play("resume", "m 3 1").ends_with("1008 points short of the goal.\n"));
    assert!(sandbox.play("replay", "").contains("Move 2: m 3 1"));
    assert!(sandbox.play("games", "").contains("puzzle 1, classic 3x3, 2 colors"));
    assert_eq!(sandbox.json("games --json")[0]["puzzle"], 1);
    assert_eq!(sandbox.json("review --json")["par"], 1017);
    assert_eq!(sandbox.json("scores --json"), json!([]));
    assert_eq!(sandbox.json("stats --json"), Sandbox::new().json("stats --json"));
}

#[cfg(unix)]
#[test]
fn a_person_gets_another_try_a_nudge_and_the_next_puzzle() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame puzzle").sees("Goal: an empty board\n>");
    terminal.send("1 1\r").sees("Score: 9\nGoal: an empty board\n>");
    terminal.send("h\r").sees("out of reach").sees("Goal: an empty board\n>");
    terminal.send("3 1\r").sees("another try, or q to quit");
    terminal
        .until("raw mode", Terminal::is_raw)
        .send(" ")
        .sees("Score: 0\nGoal: an empty board\n>");
    terminal.send("m 1 2 m 1 1\r").sees("Solved!").sees("Goal: an empty board\n>");
    terminal.send("q\r").is_restored();
    assert_eq!(sandbox.json("puzzle --list --json")[0]["solved"], true);
    terminal.run("samegame puzzle --tui").sees("Puzzle 2 of 212").send("q").is_restored();
}

#[cfg(unix)]
#[test]
fn a_nudge_speaks_of_the_block_to_be_built() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame puzzle 11").sees("Goal: 1\n>");
    terminal.send("h\r").sees("builds a blue block");
}
