//! Files of several boards, `solve` on a set, and the JSON of `replay` and `review`.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const TWO_BOARDS: &str = "RRG\nRGG\n\n# the second\nRGB\nRGB\n";

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Cuts the last column off each board's row of the table, because the time differs from run to run.
fn without_seconds(line: &str) -> &str {
    let is_board_row = line.contains("yes");
    if !is_board_row {
        return line;
    }
    let (rest, _seconds) = line.rsplit_once(' ').unwrap();
    rest.trim_end()
}

#[test]
fn pick_chooses_among_several_boards() {
    let sandbox = Sandbox::new();
    sandbox.write("two", TWO_BOARDS);
    sandbox.write("cards", "1 1\n2 2\n\n3 4\n4 3");
    assert!(sandbox.play("classic --board two --pick 2", "").starts_with("R G B\nR G B\n"));
    assert!(
        sandbox.play("memory --board cards --pick 2", "\n1 1 2 2\n").contains("You found a match")
    );
    assert_eq!(
        sandbox.run("solve classic --board - --pick 1", TWO_BOARDS).stdout.lines().count(),
        2
    );
    let commands = ["classic --board two", "classic --board two --pick 3", "classic --board -"];
    let runs = commands.map(|command| {
        let run = sandbox.run(command, "");
        format!("{:?} {}", run.status, run.stderr)
    });
    insta::assert_snapshot!(runs.concat());
}

#[test]
fn pick_takes_one_board_from_each_file_of_a_set() {
    let sandbox = Sandbox::new();
    sandbox.write("two", TWO_BOARDS);
    let run = sandbox.run("solve classic --boards two - --pick 2 --json", TWO_BOARDS);
    let sources: Value = json_lines(&run.stdout).iter().map(|row| row["source"].clone()).collect();
    assert_eq!(sources, json!(["two#2", "stdin#2"]));

    let run = sandbox.run("solve classic --boards two stripes --pick 2", "");
    run.assert_refused(1);
    assert_eq!(run.stderr, "error: stripes: --pick 2 is past its last board, which is number 1\n");

    for command in ["solve classic 2 2 --seeds 1..2 --pick 2", "classic --seed 1 --pick 2"] {
        let warning = "warning: there is no file to pick from; ignoring --pick 2\n";
        assert_eq!(sandbox.run(command, "").stderr, warning);
    }
}

#[test]
fn a_set_is_solved_in_the_order_given() {
    let sandbox = Sandbox::new();
    sandbox.write("set/b10", "RRG");
    sandbox.write("set/b2", TWO_BOARDS);
    sandbox.write("set/.hidden", "junk");
    let command = "solve classic --boards set - 2:1,1,2,2 --width 5";
    let table = sandbox.play(command, "GG").replace('\\', "/");
    let lines: Vec<_> = table.lines().map(without_seconds).collect();
    insta::assert_snapshot!(lines.join("\n"));

    let rows = json_lines(&sandbox.run(&format!("{command} --json"), "GG").stdout);
    let pieces_left: Value = rows.iter().map(|row| row["pieces_left"].clone()).collect();
    assert_eq!(pieces_left, json!([0, 0, 1, 0, 0]));
    assert_eq!(rows[3]["source"], "stdin");
    assert!(rows[3]["seconds"].is_f64());
}

#[test]
fn a_width_gives_a_set_the_moves_that_each_seed_gets_alone() {
    let sandbox = Sandbox::new();
    let solve = |options: &str| {
        sandbox.run(&format!("solve gravity 7 8 5 --width 3 --json {options}"), "").stdout
    };
    let rows = json_lines(&solve("--seeds 3..7 --threads 2"));
    assert_eq!(rows.len(), 5);
    for (seed, mut row) in (3..).zip(rows) {
        for key_of_sets_only in ["source", "pieces_left", "seconds"] {
            row.as_object_mut().unwrap().remove(key_of_sets_only);
        }
        assert_eq!(row["effort"]["threads"], 2);
        row["effort"]["threads"] = json!(1);
        let alone = solve(&format!("--seed {seed} --threads 1"));
        assert_eq!(row, serde_json::from_str::<Value>(&alone).unwrap());
    }
}

#[test]
fn clear_empties_every_clearable_deal_and_names_the_other_boards_that_it_cannot() {
    let sandbox = Sandbox::new();
    let table = sandbox.play("solve classic 41 41 --colors 6 --clearable --seeds 1..3 --clear", "");
    assert!(table.ends_with("(3 boards, 3 cleared)\n"), "{table}");

    sandbox.write("two", "RRG\nRGB\n\nRG\nRG\n");
    let run = sandbox.run("solve classic --boards two stripes - --clear", "RRG");
    assert_eq!(run.stderr, "Not cleared: two#1, stdin\n");
}

#[test]
fn a_bad_board_or_range_is_named_before_any_search() {
    let sandbox = Sandbox::new();
    sandbox.write("bad", format!("{TWO_BOARDS}\nRG\nR?"));
    let run = sandbox.run("solve classic --time 9999 --boards stripes bad", "");
    run.assert_refused(1);
    assert!(run.stderr.starts_with("error: bad: line 9, cell 2: unknown piece '?'"), "{run:?}");
    for options in [
        "--seeds 7..3",
        "--seeds 1..2 --seed 1",
        "--boards bad --seeds 1..2",
        "3 3 --boards bad",
        "--pick 1",
    ] {
        let run = sandbox.run(&format!("solve classic {options}"), "");
        assert_eq!(run.status, Some(2), "{options}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_rows_that_are_done() {
    use crate::keys::CTRL_C;
    use crate::pty::Terminal;

    let sandbox = Sandbox::new();
    let first_state = sandbox.play("classic --seed 1", "");
    let (hard_board, _) = first_state.split_once("Score").unwrap();
    sandbox.write("hard", hard_board);
    let mut terminal = Terminal::new(&sandbox);
    terminal.run("samegame solve classic --time 9999 --boards stripes hard; echo status $?");
    terminal.sees("] 1 of 2");
    terminal.send(CTRL_C).sees("Total: 1003  Mean: 1003.0  (1 of 2 boards, 1 cleared)");
    terminal.sees("status 130");
}

#[test]
fn replay_and_review_give_json() {
    let sandbox = Sandbox::new();
    sandbox.play("classic --board 5x1:1,2,2,1,1 --save game", "m 1 4 m 1 2");
    sandbox.play("memory 1 2 --seed 1 --save solo", "\n1 1 1 2");
    sandbox.play("memory 1 2 --seed 1 --players Ann,Ben --save contest", "\n1 1 1 2");
    let read = |command: &str| {
        let mut keys = sandbox.json(&format!("{command} --json"));
        // The date is today's, so the snapshot gets a null for it.
        assert!(keys["seconds"].take().is_f64());
        let date = keys["date"].take();
        assert!(date.is_string());
        format!("{command}: {keys}\n")
    };
    insta::assert_snapshot!(
        ["replay game", "review game", "replay contest", "review contest", "review solo"]
            .map(read)
            .concat()
    );
}
