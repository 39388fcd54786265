//! Arguments, exit status and piped play.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::{Sandbox, finish, sweep};

/// What the numbers on the command line decide.
#[derive(Debug, PartialEq)]
struct Shape {
    rows: usize,
    cols: usize,
    swaps: Option<u32>,
}

impl Shape {
    fn with_swaps(rows: usize, cols: usize, swaps: u32) -> Self {
        Self { rows, cols, swaps: Some(swaps) }
    }

    fn without_swaps(rows: usize, cols: usize) -> Self {
        Self { rows, cols, swaps: None }
    }

    /// The shape of the first state that a game printed.
    fn of(stdout: &str) -> Self {
        let state = stdout.trim_start_matches("Game over.\n");
        // The board ends at the first line such as `Score: 0`.
        let board: Vec<_> = state.lines().take_while(|line| !line.contains(':')).collect();
        let swaps = state.lines().find_map(|line| line.strip_prefix("Remaining swaps: "));
        Self {
            rows: board.len(),
            cols: board[0].split(' ').count(),
            swaps: swaps.map(|number| number.parse().unwrap()),
        }
    }
}

#[test]
fn each_number_left_out_takes_its_default() {
    for (arguments, expected) in [
        ("fourpiece", Shape::with_swaps(10, 10, 10)),
        ("fourpiece 10 10 10", Shape::with_swaps(10, 10, 10)),
        ("gravity 6 2", Shape::with_swaps(6, 2, 10)),
        ("gravity 2 6", Shape::with_swaps(2, 6, 10)),
        ("automatch 8", Shape::with_swaps(8, 10, 10)),
        ("automatch 7 8 5", Shape::with_swaps(7, 8, 5)),
        ("gravity --swaps 0 3", Shape::with_swaps(3, 10, 0)),
        ("gravity 1000 1 1000000", Shape::with_swaps(1000, 1, 1_000_000)),
        ("classic", Shape::without_swaps(15, 15)),
    ] {
        let stdout = Sandbox::new().play(arguments, "");
        assert_eq!(Shape::of(&stdout), expected, "{arguments}");
    }
}

#[test]
fn every_variant_plays_to_its_end_and_touches_no_file() {
    let sandbox = Sandbox::new();
    let games = [
        "gravity 7 8 5",
        "fourpiece 7 8 5",
        "automatch 7 8 5",
        "classic 7 8",
        "gravity 6 2",
        "gravity 2 6",
    ];
    let ends = games.map(|game| {
        let stdout = sandbox.play(&format!("{game} --seed 1"), &sweep(7, 8));
        let end = stdout.find("Game over.").expect(game);
        format!("{game}\n{}", &stdout[end..])
    });
    insta::assert_snapshot!(ends.join("\n"));
    assert!(!sandbox.path("data").exists());
}

#[test]
fn memory_plays_to_its_end() {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "8 2 8 7\n4 6 3 1\n6 5 7 5\n1 4 3 2\n");
    let input = "\n1 1 1 3\n\n1 2 4 4\n\n1 4 3 3\n\n2 1 4 2\n\n2 2 3 1\n\n2 3 4 3\n\n2 4 4 1\n\n3 2 3 4\n\n";
    let stdout = sandbox.play("memory --board cards", &format!("{input}no\n"));
    assert!(stdout.contains("You did it in 8 turns.\n"));
    assert!(stdout.ends_with("\nGoodbye!\n"));

    // Seed 7 deals 5312 8473 1258 4676.
    let input = "\n1 1 3 3\n\n1 2 2 4\n\n1 3 3 1\n\n1 4 3 2\n\n2 1 3 4\n\n2 2 4 1\n\n2 3 4 3\n\n4 2 4 4\n\ny\n\n1 1 1 2\n";
    let stdout = sandbox.play("memory --seed 7", input);
    assert!(stdout.contains("You did it in 8 turns.\n"));
    assert_eq!(stdout, sandbox.play("memory --seed 7", input));
    assert!(sandbox.play("memory", "\n").contains("  1 2 3 4\n =========\n| * * * * |\n"));
}

#[test]
fn a_bad_number_warns_and_the_game_goes_on() {
    let mut warnings = String::new();
    for (arguments, expected) in [
        ("gravity abc 4 2", Shape::with_swaps(10, 4, 2)),
        ("gravity 3 3.5 2", Shape::with_swaps(3, 10, 2)),
        ("gravity 3 4 -3 --ordered", Shape::with_swaps(3, 4, 10)),
        ("gravity 0 1001 1000001", Shape::with_swaps(10, 10, 10)),
        ("gravity 999999999999999999999999999999999999999999", Shape::with_swaps(10, 10, 10)),
        ("gravity \x1b[2J", Shape::with_swaps(10, 10, 10)),
        ("gravity 3 4 2 more -1", Shape::with_swaps(3, 4, 2)),
        ("classic 3 4 2", Shape::without_swaps(3, 4)),
    ] {
        let run = Sandbox::new().run(arguments, "");
        assert_eq!(run.status, Some(0), "{arguments}");
        assert_eq!(Shape::of(&run.stdout), expected, "{arguments}");
        warnings += &run.stderr;
    }
    for arguments in ["memory 3 3", "memory 11 4", "memory 4 4 4"] {
        let run = Sandbox::new().run(arguments, "\n");
        assert_eq!(run.status, Some(0), "{arguments}");
        assert_eq!(run.stdout.matches("| * * * * |").count(), 4, "{arguments}");
        warnings += &run.stderr;
    }
    insta::assert_snapshot!(warnings);
}

#[test]
fn a_usage_error_has_status_2() {
    for arguments in [
        "",
        "chess",
        "\x1b]0;title\x07",
        "gravity --bogus",
        "gravity --seed -1",
        "gravity --seed \x1b[2J",
        "gravity --colors 7",
        "gravity --color sometimes",
        "gravity --swaps 1000001",
        "gravity --seed 1 --ordered",
        "gravity --seed 1 --daily",
        "gravity --seed 1 --board stripes",
        "gravity --ordered --board stripes",
        "gravity 3 --board stripes",
        "gravity 3 3 3 --swaps 3",
        "classic --swaps 3",
        "memory --ordered",
        "memory 2 2 --board stripes",
        "memory --first-card maybe",
        "scores chess",
        "gravity --clearable",
        "classic 1 1 --clearable",
        "solve",
        "solve memory",
        "solve classic --time 0",
        "solve classic --time NaN",
        "solve classic --time 1 --width 5",
        "solve --time 1 classic --width 5",
        "solve classic --threads 0",
        "solve classic --tui",
        "completions cmd",
    ] {
        let run = Sandbox::new().run(arguments, "");
        assert_eq!(run.status, Some(2), "{arguments:?}");
        assert_eq!(run.stdout, "", "{arguments:?}");
        assert!(run.stderr.starts_with("error: "), "{run:?}");
        assert!(!run.stderr.contains(['\x1b', '\x07']), "{run:?}");
    }
}

#[test]
fn a_missing_or_unknown_game_is_explained() {
    for (arguments, text) in [
        ("solve memory", "solve and arena take all but memory"),
        ("solve", "error: 'samegame solve' requires"),
        ("chess", "fourpiece, gravity, automatch, classic, memory"),
    ] {
        assert!(Sandbox::new().run(arguments, "").stderr.contains(text), "{arguments}");
    }
}

#[test]
fn help_has_examples() {
    assert!(Sandbox::new().play("--help", "").contains("samegame gravity 7 8 5"));
    assert!(Sandbox::new().play("memory --help", "").contains("--first-card shown"));
}

#[test]
fn solve_accepts_the_display_flags_and_does_not_list_them() {
    for command in ["solve --help", "solve classic --help"] {
        assert!(!Sandbox::new().play(command, "").contains("--ascii"), "{command}");
    }
    for command in ["--ascii solve classic 2 2", "solve --no-animation classic 2 2 --color never"] {
        assert_eq!(Sandbox::new().run(command, "").status, Some(0), "{command}");
    }
}

#[test]
fn a_board_comes_from_a_file_an_id_or_the_order() {
    let sandbox = Sandbox::new();
    assert!(sandbox.play("fourpiece 3 3 --ordered", "").starts_with("R G B\nY R G\nB Y R\n"));
    assert!(sandbox.play("classic --board 3x1c3s2:2,2,1", "").starts_with("G G R\nScore: 0\n"));
    sandbox.write("titled", "My board\nRGG\n");
    assert_eq!(
        sandbox.run("classic --board titled", "").stderr,
        "note: titled: line 1: skipped the title 'My board'\n"
    );
}

#[test]
fn a_bad_board_has_status_1() {
    let sandbox = Sandbox::new();
    sandbox.write("typo", "R G\nR G\nR Q\n");
    let mut cases = vec![("typo", "typo: line 3, cell 2"), ("\x1b", "cannot read \\u{1b}")];
    if cfg!(unix) {
        cases.push(("/dev/zero", "16 MiB"));
    }
    for (file, cause) in cases {
        let run = sandbox.run(&format!("gravity --board {file}"), "");
        run.assert_refused(1);
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn color_is_for_terminals_unless_asked() {
    assert!(!Sandbox::new().play("gravity", "").contains('\x1b'));
    assert!(Sandbox::new().play("gravity --color always", "").starts_with("\x1b["));
}

#[test]
fn a_program_can_play_through_pipes_and_may_close_them() {
    let sandbox = Sandbox::new();
    let mut game = sandbox.spawn("fourpiece --board stripes");
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A state is three rows and the swaps, and then the score.
    let lines_before_score = 4;
    assert_eq!(lines.nth(lines_before_score).unwrap(), "Score: 0");
    writeln!(game.stdin.as_ref().unwrap(), "m 1 1").unwrap();
    assert_eq!(lines.nth(lines_before_score).unwrap(), "Score: 1");

    // The help that is asked for has nowhere to go.
    drop(lines);
    let run = finish(game, "? ? ?");
    assert_eq!(run.status, Some(0));
    assert_eq!(run.stderr, "");
}

#[test]
fn a_link_to_tatham_s_game_gives_its_board() {
    let link = "https://example.org/samegame.html#3x2c3s2%3A1%2C2%2C3,3,2,1";
    let sandbox = Sandbox::new();
    let dialogue = sandbox.play(&format!("classic --board {link}"), "");
    assert_eq!(dialogue, sandbox.play("classic --board 3x2c3s2:1,2,3,3,2,1", ""));
}
